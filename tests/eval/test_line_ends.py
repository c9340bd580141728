"""A digest holds in every checkout, whichever line ends git gave the files of the run."""

import pytest

from eval_support import (
    AGAIN,
    REPORT,
    capsule_receipt,
    edit,
    found,
    journal,
    lay_out,
    lines,
    not_run,
    receipt,
    reference,
    sha,
)

FILES = ("skills/tidy/SKILL.md", "evals/tasks.txt", REPORT)


def convert(repo, line_end, files=FILES):
    repo.git("config", "core.autocrlf", "true" if line_end == "\r\n" else "input")
    for path in files:
        repo.write(path, repo.read(path).replace("\r\n", "\n").replace("\n", line_end))


@pytest.mark.parametrize(("recorded", "checked_out"), [("\n", "\r\n"), ("\r\n", "\n")])
def test_a_receipt_holds_in_the_other_checkout(repo, recorded, checked_out):
    convert(lay_out(repo), recorded)
    receipt(repo)
    repo.commit()
    convert(repo, checked_out)

    assert found(repo) == []
    assert repo.run(*AGAIN, "--exit-code", "0").code == 0


def test_old_evidence_is_not_bound_to_an_edit_in_the_other_checkout(repo):
    convert(lay_out(repo), "\r\n")
    receipt(repo)
    repo.commit()
    convert(repo, "\n")
    edit(repo)

    run = repo.run(*AGAIN, "--exit-code", "0")

    assert run.code == 2
    assert "other bytes of the candidate" in run.err


@pytest.mark.parametrize("recorded", ["Sort.\n", "Sort.\r\n"])
def test_a_capsule_holds_in_a_checkout_with_crlf(repo, recorded):
    entries = journal({"status": "pass"})
    repo.write("evals/run/journal.ndjson", lines(entries))
    repo.write("evals/run/prompt.md", "Sort.\n")
    repo.write("evals/run/receipt.json", capsule_receipt(entries, artifact_digest=sha(recorded)))
    repo.commit()
    convert(repo, "\r\n", ["evals/run/journal.ndjson", "evals/run/prompt.md"])

    assert (found(repo), not_run(repo)) == ([], "")


def test_tool_evidence_names_its_candidate_by_either_digest(repo):
    entries = journal({"status": "pass"})
    lay_out(repo).write("evals/run/journal.ndjson", lines(entries))
    convert(repo, "\r\n", FILES[:1])
    crlf = sha(repo.read(FILES[0]))
    repo.write("evals/run/receipt.json", capsule_receipt(entries, artifact_digest=crlf))
    convert(repo, "\n")
    receipt(repo, evidence=[reference(repo, "evals/run/receipt.json")])
    repo.commit()

    assert found(repo) == []

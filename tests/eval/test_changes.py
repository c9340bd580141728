"""What a change takes away from an eval, and the honest changes that look like it."""

import pytest

from eval_support import (
    AGAIN,
    FIRST,
    RECEIPT,
    REPORT,
    checker,
    edit,
    found,
    junit,
    lay_out,
    messages,
    plugin_eval,
    reference,
    written,
)
from support import skill

BOTH = junit("PASS", "PASS")


def run(repo, *options, report=BOTH):
    assert repo.run(*AGAIN, *options, *checker(report)).code == 0


def rewrite(repo, path=RECEIPT, **fields):
    data = written(repo) | fields
    (repo.root / RECEIPT).unlink()
    repo.write(path, data)


def lower_threshold(repo):
    run(repo, "--threshold", "0.5", report=junit("PASS", "FAIL"))


def lower_threshold_in_a_second_receipt(repo):
    edit(repo)
    options = ["--out", "evals/next.receipt.json", "--threshold", "0.5"]
    assert repo.run(*FIRST, *options, *checker(junit("PASS", "FAIL"))).code == 0


def filter_a_case(repo):
    run(repo, report=junit("PASS"))


def swap_a_case(repo):
    run(repo, report=BOTH.replace("c1", "c2"))


def exclude_a_case(repo):
    run(repo, "--exclude", "c1=flaky", report=junit("PASS", "FAIL"))


def filter_and_move_the_taskset(repo):
    repo.git("mv", "evals/tasks.txt", "evals/all.txt")
    run(repo, "--taskset", "evals/all.txt", report=junit("PASS"))


def paste_digest(repo):
    edit(repo)
    rewrite(repo, candidate=reference(repo, "skills/tidy"))


def paste_taskset_digest(repo):
    repo.write("evals/tasks.txt", "a harder task\n")
    rewrite(repo, "evals/other.receipt.json", taskset=reference(repo, "evals/tasks.txt"))


def rename_away(repo):
    repo.git("mv", "skills/tidy", "skills/neat")
    repo.write("skills/neat/SKILL.md", skill("neat"))
    (repo.root / RECEIPT).unlink()


def ignore_evidence(repo):
    repo.git("rm", "--cached", REPORT)
    repo.write(".gitignore", "*.xml\n")


def rerun_with_the_same_evidence(repo):
    edit(repo)
    run(repo)


def move_everything(repo):
    repo.git("mv", "skills", "library")
    rewrite(repo, "evals/moved.receipt.json", candidate=reference(repo, "library/tidy"))


def move_and_rerun(repo):
    repo.git("mv", "skills", "library")
    run(repo, "--candidate", "library/tidy")


def shorten_the_taskset(repo):
    repo.write("evals/tasks.txt", "fewer tasks\n")
    run(repo, report=junit("PASS"))


def rename_the_suite(repo):
    run(repo, report=BOTH.replace('classname="t"', 'classname="evals.t"'))


def add_a_receipt_for_a_weaker_model(repo):
    options = ["--out", "evals/small.receipt.json", "--evidence", "evals/small.xml", "--threshold", "0.5"]
    assert repo.run(*FIRST[:-2], *options, *checker(junit("PASS", "FAIL"), path="evals/small.xml")).code == 0


@pytest.mark.parametrize("option", [["--staged"], ["--changed-since", "HEAD"]], ids=["staged", "since"])
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lower_threshold, ["threshold-lowered"]),
        (lower_threshold_in_a_second_receipt, ["threshold-lowered"]),
        (filter_a_case, ["case-dropped"]),
        (swap_a_case, ["case-dropped"]),
        (exclude_a_case, ["case-dropped"]),
        (filter_and_move_the_taskset, ["case-dropped"]),
        (paste_digest, ["evidence-reused"]),
        (paste_taskset_digest, ["evidence-reused"]),
        (rename_away, ["pass-lost"]),
        (ignore_evidence, ["pass-lost"]),
        (rerun_with_the_same_evidence, []),
        (move_everything, []),
        (move_and_rerun, []),
        (shorten_the_taskset, []),
        (rename_the_suite, []),
        (add_a_receipt_for_a_weaker_model, []),
    ],
)
def test_a_change_is_judged_on_what_it_takes_away(repo, option, change, expected):
    lay_out(repo).run(*FIRST, *checker(BOTH))
    repo.commit()
    change(repo)
    repo.git("add", "--all")

    assert found(repo, *option) == expected
    assert repo.run("--select", "eval", *option).code == int(expected == ["pass-lost"])
    assert repo.run("--select", "eval", "--policy", "strict", *option).code == int(bool(expected))


def test_the_tools_own_threshold_counts_too(repo):
    lay_out(repo).write("out.json", plugin_eval(True, True))
    repo.run(*FIRST[:-1], "out.json", "--exit-code", "0")
    repo.commit()
    repo.write("out.json", plugin_eval(True, False, threshold=0.5))
    repo.run(*AGAIN, "--exit-code", "0")

    assert "The score that a case needs falls" in messages(repo, "--changed-since", "HEAD")


def test_a_staged_edit_outdates_a_result_wherever_that_lies(repo):
    repo.write("notes.md", "first\n")
    subject = {"name": "notes.md", "digest": reference(repo, "notes.md")}
    predicate = {"result": "PASSED", "passedTests": ["a"]}
    kind = "https://in-toto.io/attestation/test-result/v0.1"
    repo.write("out/a.json", {"predicateType": kind, "subject": [subject], "predicate": predicate})
    repo.commit()
    repo.write("notes.md", "second\n")
    repo.git("add", "--all")

    assert found(repo, "--staged") == ["digest-differs"]

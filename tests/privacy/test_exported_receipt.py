import json
import shutil

import pytest

from privacy_support import ACCOUNT
from support import Repo, skill

MANIFEST = "wb-lint-manifest.json"
REPORT = '<testsuite name="s" tests="1">\n<testcase name="sorts"/>\n<system-out>{}</system-out>\n</testsuite>\n'
HOME = f"/home/{ACCOUNT}/widgets"


def measure(repo, *options, output="done"):
    repo.write("skills/tidy/SKILL.md", skill())
    repo.write("evals/tasks/sorts.txt", "Sort them.\n")
    repo.write("evals/out/junit.xml", REPORT.format(output))
    write_receipt(repo, *options)


def write_receipt(repo, *options):
    run = repo.run(
        *("receipt", "--candidate", "skills/tidy", "--taskset", "evals/tasks", "--evidence", "evals/out"),
        *("--no-baseline", "first", "--model", "none", "--host", "none", "--exit-code", "0"),
        *("--checker", "pytest", "--checker-version", "8.1", *options),
    )
    assert run.code == 0, run.out + run.err


@pytest.fixture
def send(tmp_path_factory):
    """Exports, and moves the copy to a plain folder elsewhere."""

    def send(repo, *options, source="evals"):
        run = repo.run("export", *options, source, str(made := tmp_path_factory.mktemp("made") / "copy"))
        assert run.code == 0, run.err
        return Repo(shutil.move(made, tmp_path_factory.mktemp("reader") / "received"))

    return send


def verdict(copy, *arguments):
    """The rules that gave an error, and the distinct reasons for what did not run."""
    report = copy.report(*arguments)
    errors = {each["rule"] for each in report["findings"] if each["level"] == "error"}
    return errors, sorted({each["reason"] for each in report["not_run"] if each["rule"] != "privacy/canary"})


def as_first_released(copy):
    manifest = json.loads(copy.read(MANIFEST))
    del manifest["source"]
    for entry in manifest["files"]:
        del entry["committed_sha256"]
    copy.write(MANIFEST, manifest)


LEFT_BEHIND = "skills/tidy was not exported, so it cannot be checked in this copy"


def test_the_evidence_is_verified_and_the_candidate_that_stayed_behind_is_not_run(repo, send):
    measure(repo)

    assert verdict(send(repo)) == (set(), [LEFT_BEHIND])


def test_a_copy_of_everything_is_verified_in_whole(repo, send):
    repo.write("evals/run.ndjson", "{}\n")
    measure(repo, "--journal", "evals/run.ndjson")

    assert verdict(send(repo, source=".")) == (set(), [])


def test_a_reader_can_bring_the_candidate(repo, send):
    measure(repo)
    copy = send(repo)

    copy.write("skills/tidy/SKILL.md", skill())
    assert verdict(copy) == (set(), [])

    copy.write("skills/tidy/SKILL.md", skill(body="Other words.\n"))
    assert verdict(copy) == ({"eval/digest-differs"}, [])


@pytest.mark.parametrize("is_old", [False, True])
def test_redacted_evidence_is_verified_and_said_to_be_redacted(repo, send, is_old):
    measure(repo, output=HOME)
    copy = send(repo, "--redact")
    if is_old:
        as_first_released(copy)

    errors, (redacted, candidate) = verdict(copy)

    assert errors == set()
    assert redacted.startswith("out/junit.xml was redacted on export")
    assert candidate.startswith("skills/tidy ")


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("path", ["out/junit.xml", "tasks/sorts.txt", "tidy.receipt.json"])
def test_an_edit_after_the_export_is_an_error(repo, send, path, is_old):
    measure(repo, output=HOME)
    copy = send(repo, "--redact")
    if is_old:
        as_first_released(copy)

    copy.write(path, copy.read(path) + "\n")

    assert "privacy/export-changed" in verdict(copy)[0]
    assert copy.run("tidy.receipt.json").code == 1


def test_a_file_that_is_removed_from_the_copy_or_added_to_a_named_folder_is_an_error(repo, send):
    measure(repo)
    fewer, more = send(repo), send(repo)

    (fewer.root / "out/junit.xml").unlink()
    more.write("tasks/easy.txt", "Do nothing.\n")

    assert verdict(fewer)[0] == {"eval/file-missing", "privacy/export-changed"}
    assert verdict(more)[0] == {"eval/digest-differs"}


@pytest.mark.parametrize("path", ["evals/out/junit.xml", "evals/tasks/sorts.txt"])
def test_an_export_does_not_mend_a_stale_receipt(repo, send, path):
    measure(repo, output=HOME)
    repo.write(path, repo.read(path) + "\n")

    assert verdict(send(repo, "--redact"))[0] == {"eval/digest-differs"}


def test_the_copy_of_the_evidence_is_read_against_the_receipt(repo, send):
    repo.write("skills/tidy/SKILL.md", skill())
    repo.write("evals/tasks/sorts.txt", "Sort them.\n")
    repo.write("evals/out/junit.xml", REPORT.format(HOME).replace('"sorts"/>', '"sorts"><failure/></testcase>'))
    with pytest.raises(AssertionError, match="FAIL"):
        write_receipt(repo)
    repo.write("evals/tidy.receipt.json", repo.read("evals/tidy.receipt.json").replace("FAIL", "PASS"))

    assert "eval/evidence-contradicts" in verdict(send(repo, "--redact"))[0]


def test_ignored_files_and_converted_line_ends_do_not_spoil_a_digest(repo, send):
    repo.write(".gitignore", "*.tmp\n")
    repo.write(".gitattributes", "*.txt text\n")
    repo.write("evals/tasks/draft.tmp", "Later.\n")
    repo.write("evals/tasks/more.txt", b"One.\r\nTwo.\r\n")
    measure(repo)

    assert verdict(send(repo)) == (set(), [LEFT_BEHIND])


def test_a_receipt_that_is_exported_alone_passes_for_nothing(repo, send):
    measure(repo)

    errors, reasons = verdict(send(repo, source="evals/tidy.receipt.json"))

    assert errors == set()
    assert [reason.split()[0] for reason in reasons] == ["evals/out/junit.xml", "evals/tasks", "skills/tidy"]


def test_an_earlier_receipt_is_still_history_in_the_copy(repo, send):
    measure(repo, "--out", "evals/first.receipt.json")
    repo.write("skills/tidy/SKILL.md", skill(body="Other words.\n"))
    repo.write("evals/out/junit.xml", REPORT.format("again"))
    write_receipt(repo)

    assert verdict(send(repo))[0] == set()


def test_a_private_folder_name_is_not_in_the_manifest(repo, send):
    repo.write(f"{ACCOUNT}/run.log", HOME)

    assert ACCOUNT not in send(repo, "--redact", source=ACCOUNT).read(MANIFEST)

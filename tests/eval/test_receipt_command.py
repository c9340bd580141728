import json
import sys

import pytest

from eval_support import (
    AGAIN,
    BINDING,
    FIRST,
    RECEIPT,
    REPORT,
    checker,
    edit,
    found,
    inspect_log,
    junit,
    lay_out,
    written,
)


def test_an_edited_skill_fails_until_the_real_pytest_has_run_again(repo, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    lay_out(repo).write(
        "evals/test_tidy.py", "def test_sorts(): assert 'Sort' in open('skills/tidy/SKILL.md').read()\n"
    )
    command = ["--", sys.executable, "-Bm", "pytest", "-qp", "no:cacheprovider", "evals", f"--junitxml={REPORT}"]

    assert repo.run(*FIRST, "--taskset", "evals/test_tidy.py", *command).code == 0
    assert repo.run("--policy", "strict", "--select", "eval").code == 0
    edit(repo)
    assert repo.run().code == 1
    assert repo.run(*AGAIN, *command).code == 0
    assert repo.run().code == 0
    assert written(repo)["checker"] == {"name": "pytest", "version": "1.0", "exit_code": 0, "witnessed": True}


@pytest.mark.parametrize(
    ("outcomes", "code", "options", "expected"),
    [
        (["PASS", "FAIL"], 1, [], "FAIL"),
        (["PASS", "ERROR"], 0, [], "ERROR"),
        (["PASS", "NOT_RUN"], 0, [], "NOT_RUN"),
        ([], 5, [], "NOT_RUN"),
        (["PASS"], 1, [], "ERROR"),
        (["PASS", "NOT_RUN"], 0, ["--exclude", "c1=needs Windows"], "PASS"),
        (["NOT_RUN"], 0, ["--exclude", "c0=needs Windows"], "NOT_RUN"),
        (["PASS", "FAIL"], 0, ["--threshold", "0.5"], "PASS"),
        (["PASS", "FAIL"], 1, ["--threshold", "0.5"], "FAIL"),
    ],
)
def test_the_outcome_is_derived_and_the_receipt_lints_clean(repo, outcomes, code, options, expected):
    run = lay_out(repo).run(*FIRST, *options, *checker(junit(*outcomes), code))

    assert (run.code, written(repo)["outcome"]) == (int(expected != "PASS"), expected)
    assert found(repo, "--policy", "strict") == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--", sys.executable, "-c", "pass"], "did not write evals/junit.xml"),
        (checker(junit("PASS"), also="open('skills/tidy/x', 'w')"), "skills/tidy/x changed while"),
        (checker("all is well"), "format is not known"),
        (checker("<testsuite><testcase"), "does not parse"),
        (["--", "no-such-program"], "cannot run no-such-program"),
        ([], "--exit-code"),
        (["--outcome", "PASS"], "--help"),
        (["--exit-code", "0", "--taskset", ".."], "outside the repository"),
        (["--exit-code", "0", "--out", "evals/tasks.txt"], "would not be read as a receipt"),
        (["--exit-code", "0", "--improved"], "needs a baseline"),
        (["--exit-code", "0", "--mode", "replay"], "--containment; --fixture"),
    ],
)
def test_what_cannot_be_vouched_for_writes_nothing(repo, arguments, said):
    run = lay_out(repo).run(*FIRST, *arguments)

    assert run.code == 2
    assert said in run.err
    assert not (repo.root / RECEIPT).exists()


def test_old_evidence_is_not_bound_to_an_edited_candidate(repo):
    assert lay_out(repo).run(*FIRST, "--exit-code", "0").code == 0
    assert repo.run(*AGAIN, "--exit-code", "0", "--host", "another").code == 0
    repo.commit()
    edit(repo)
    assert "to other bytes of the candidate" in repo.run(*AGAIN, "--exit-code", "0").err

    (repo.root / RECEIPT).unlink()
    (repo.root / REPORT).rename(repo.root / "evals/copy.xml")
    assert "to other bytes" in repo.run("receipt", *BINDING, "--evidence", "evals/copy.xml", "--exit-code", "0").err


def test_a_run_with_no_verdict_claims_no_improvement(repo):
    lay_out(repo).commit()
    repo.run(*FIRST, *checker(junit("PASS")))

    assert repo.run(*AGAIN, "--baseline-commit", "HEAD", "--improved", *checker(junit("NOT_RUN"))).code == 1
    assert "claim" not in written(repo)


def test_untracked_files_in_a_digest_are_named(repo):
    lay_out(repo).commit()
    repo.write("skills/tidy/scratch.md", "notes")

    out = repo.run(*FIRST, "--exit-code", "0").out

    assert "skills/tidy/scratch.md" in out
    assert "SKILL.md" not in out


def test_of_a_folder_only_the_new_log_is_evidence(repo):
    lay_out(repo).write("logs/old.json", inspect_log("I"))

    run = repo.run(
        "receipt", *BINDING, "--evidence", "logs", *checker(json.dumps(inspect_log("C")), path="logs/new.json")
    )

    assert run.code == 0
    assert [each["path"] for each in written(repo)["evidence"]] == ["logs/new.json"]
    assert repo.run(*AGAIN, *checker(json.dumps(inspect_log("C")), path="logs/next.json")).code == 0
    assert [each["path"] for each in written(repo)["evidence"]] == ["logs/next.json"]


def test_every_part_of_the_binding_can_be_written_from_a_subfolder(repo):
    lay_out(repo).write("evals/grade.py", "pass\n")
    repo.write("evals/log.ndjson", "{}\n\n{}\n")
    commit = repo.commit()
    options = "--candidate ../skills/tidy --taskset tasks.txt --evidence junit.xml --baseline-commit main --improved"
    options += " --model m-1 --host h --checker-path grade.py --journal log.ndjson --out ../skills/tidy/a.receipt.yaml"
    options += (
        " --mode replay --fixture tasks.txt --on-missing-fixture stop --no-trusted --containment vm --exit-code 0"
    )

    assert repo.run("receipt", *options.split(), cwd="evals").code == 0
    assert commit in repo.read("skills/tidy/a.receipt.yaml")
    assert found(repo, "--policy", "strict") == []

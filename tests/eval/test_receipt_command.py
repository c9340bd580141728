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
    messages,
    sha,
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
    recorded = written(repo)["checker"]
    assert recorded.pop("command")[1:] == command[2:]
    assert recorded == {"name": "pytest", "version": "1.0", "exit_code": 0, "witnessed": True}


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


def test_each_eval_gets_a_default_receipt_of_its_own(repo):
    lay_out(repo).write("skills/neat/SKILL.md", "Other steps.\n")
    repo.write("evals/hard.txt", "another task\n")
    tidy, neat = (["--candidate", f"skills/{name}/SKILL.md"] for name in ("tidy", "neat"))
    repo.run(*FIRST, *tidy, "--threshold", "0.5", *checker(junit("PASS")))
    first = repo.read("evals/SKILL.md.receipt.json")

    assert repo.run(*FIRST, *neat, *checker(junit("PASS", "FAIL"))).code == 1
    assert repo.run("receipt", *neat, *checker(junit("PASS"))).code == 0
    assert repo.run(*FIRST, *tidy, "--taskset", "evals/hard.txt", *checker(junit("PASS", "FAIL"))).code == 1
    refused = repo.run(*FIRST, *neat, "--out", "evals/SKILL.md.receipt.json", *checker(junit("PASS")))

    assert "is the receipt of skills/tidy/SKILL.md" in refused.err
    assert repo.read("evals/SKILL.md.receipt.json") == first
    assert written(repo, "evals/neat-SKILL.md.receipt.json")["outcome"] == "PASS"
    assert len(list(repo.root.glob("evals/*.receipt.json"))) == 3


@pytest.mark.parametrize("ignore_file", [".gitignore", ".git/info/exclude"])
def test_a_receipt_is_not_written_where_git_ignores_it(repo, ignore_file):
    lay_out(repo).write(ignore_file, "*.json\n")

    run = repo.run(*FIRST, *checker(junit("PASS"), also="open('ran', 'w')"))

    assert (run.code, "git ignores" in run.err) == (2, True)
    assert not (repo.root / "ran").exists()


def test_the_remedy_quotes_the_command_of_the_last_run(repo):
    lay_out(repo).write("evals/run it.py", f"open({REPORT!r}, 'w').write({junit('PASS')!r})")
    repo.run(*FIRST, "--", sys.executable, "evals/run it.py")
    edit(repo)
    assert f"wb-lint receipt --out {RECEIPT} -- " in messages(repo)
    assert "'evals/run it.py'" in messages(repo)

    repo.write(REPORT, junit("PASS", "PASS"))
    repo.run(*AGAIN, "--exit-code", "0")
    assert "command" not in written(repo)["checker"]


def test_no_secret_reaches_a_receipt(repo):
    token = "gh" + "p_" + sha("token")[:12] + "Kq7ZtW2mXv9RbN4yLs8HdJ3c"
    report = junit("PASS", "PASS", "NOT_RUN").replace("c0", f"login[{token}]").replace("c1", "open[password=tulip77]")
    options = ["--host", f"host {token}", "--exclude", f"c2=needs {token}"]
    arguments = ["--api-key", "tulip77 daisy88", "-H", "X-Auth: tulip77", "PASS=tulip77 daisy88", "a://u:tulip77@h"]

    run = lay_out(repo).run(*FIRST, *options, *checker(report), *arguments, "-k", "not slow")

    assert (run.code, f"{REPORT} holds a secret" in run.out) == (0, True)
    for secret in (token[4:16], token[-12:], "tulip77", "daisy88"):
        assert secret not in repo.read(RECEIPT) + run.out
    assert written(repo)["checker"]["command"][-2:] == ["-k", "not slow"]
    assert found(repo) == []
    assert "holds a secret" in repo.run(*AGAIN, "--exclude", f"login[{token}]=slow", *checker(report)).err

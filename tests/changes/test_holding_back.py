import json
import os

import pytest

from rule_support import bad_entries, forbid_bad_entries
from support import fake_token

BASELINE = ".wb-lint-baseline.json"


def messages(repo, *arguments):
    return [each["message"] for each in repo.report(*arguments)["findings"]]


@pytest.fixture
def accepted(repo):
    forbid_bad_entries(repo)
    repo.write("a.conf.json", bad_entries("y", "x"))
    assert repo.run("baseline") == (0, f"{BASELINE} holds 2 findings.\n", "")
    return repo


def test_a_baseline_is_sorted_and_survives_moved_lines(accepted):
    accepted.write("a.conf.json", bad_entries("new", "x", "y", "y"))

    assert [each["message"] for each in json.loads(accepted.read(BASELINE))["findings"]] == ["x is bad", "y is bad"]
    assert messages(accepted) == ["new is bad", "y is bad"]
    assert "Held back: 2 in the baseline." in accepted.run().out
    assert len(messages(accepted, "--no-baseline")) == 4


@pytest.mark.parametrize("how", ["committed", "staged", "unstaged"])
def test_an_entry_follows_a_moved_file(accepted, how):
    accepted.commit()
    os.renames(accepted.root / "a.conf.json", accepted.root / "moved/b.conf.json")
    if how != "unstaged":
        accepted.commit() if how == "committed" else accepted.git("add", "--all")

    assert (messages(accepted), accepted.report()["notices"]) == ([], [])


def test_the_entry_of_a_deleted_file_covers_no_other(accepted):
    accepted.commit()
    (accepted.root / "a.conf.json").unlink()
    accepted.write("b.conf.json", bad_entries("x") | {"other": list(range(50))})
    accepted.commit()

    assert messages(accepted) == ["x is bad"]


def test_a_baseline_saved_on_windows_holds(accepted):
    accepted.write(BASELINE, accepted.read(BASELINE).replace("\n", "\r\n").encode("utf-8-sig"))

    assert messages(accepted) == []


def test_pruning_removes_what_is_mended_and_adds_nothing(accepted):
    accepted.write("a.conf.json", bad_entries("x", "new"))
    assert "baseline --prune" in accepted.report()["notices"][0]

    accepted.run("baseline", "--prune")

    assert [each["message"] for each in json.loads(accepted.read(BASELINE))["findings"]] == ["x is bad"]
    assert accepted.report()["notices"] == []


def test_pruning_keeps_an_entry_whose_check_could_not_run(accepted):
    before = accepted.read(BASELINE)
    accepted.write("a.conf.json", "{")

    accepted.run("baseline", "--prune")

    assert accepted.read(BASELINE) == before


@pytest.mark.parametrize("content", ["<<<<<<< HEAD", "[]", '{"schema": "wb-lint/baseline/v1", "findings": [{}]}'])
def test_a_damaged_baseline_is_exit_2_and_can_be_written_anew(accepted, content):
    accepted.write(BASELINE, content)

    code, _, err = accepted.run()

    assert code == 2
    assert err.startswith(f"wb-lint: {BASELINE}:1:")
    assert accepted.run("baseline").code == 0


def test_a_secret_is_not_accepted_even_by_hand(repo):
    repo.write("evidence/run.log", fake_token())

    code, out, _ = repo.run("baseline")
    assert (code, json.loads(repo.read(BASELINE))["findings"]) == (1, [])
    assert "A secret cannot be accepted: privacy/credential at evidence/run.log:1:1" in out

    content = repo.report()["findings"][0]["fingerprint"].partition(":")[0]
    entry = {"path": "evidence/run.log", "rule": "privacy/credential", "message": "", "content": content, "count": 1}
    repo.write(BASELINE, {"schema": "wb-lint/baseline/v1", "findings": [entry]})
    assert repo.loud() == ["privacy/credential"]


@pytest.mark.parametrize(
    ("entry", "reported", "notice"),
    [
        ("rule: team/check, paths: [a.*]", 1, None),
        ("rule: team, paths: ['*.json'], until: 2999-01-01", 0, None),
        ("rule: team, paths: ['*.json'], until: 2020-01-01", 2, "ended on 2020-01-01"),
        ("rule: team, paths: [c.*]", 2, "matches no finding"),
        ("rule: skill, paths: [a.*]", 2, "matches no finding"),
    ],
)
def test_suppressions(repo, entry, reported, notice):
    forbid_bad_entries(repo, config=f"suppressions: [{{{entry}, reason: Being replaced}}]")
    for name in "ab":
        repo.write(f"{name}.conf.json", bad_entries("x"))

    report = repo.report()

    assert len(report["findings"]) == reported
    assert report["summary"]["held_back"].get("suppressed", 0) == 2 - reported
    assert [notice in each for each in report["notices"]] == ([True] if notice else [])


def test_a_narrowed_run_calls_no_suppression_unused(repo):
    forbid_bad_entries(repo, config="suppressions: [{rule: team, paths: [a.*], reason: Being replaced}]")
    for name in "ab":
        repo.write(f"{name}.conf.json", bad_entries("x"))

    assert repo.report("b.conf.json")["notices"] == []
    assert repo.report("--select", "team/file-syntax")["notices"] == []


def test_writing_the_baseline_again_keeps_an_entry_whose_check_could_not_run(accepted):
    accepted.write("a.conf.json", "{")

    accepted.run("baseline")

    assert "x is bad" in accepted.read(BASELINE)


def test_a_suppression_does_not_make_a_baseline_entry_unneeded(accepted):
    forbid_bad_entries(accepted, config="suppressions: [{rule: team, paths: [a.*], reason: For now}]")

    assert accepted.run("baseline", "--prune").out == f"{BASELINE} holds 2 findings.\n"


def test_an_accepted_personal_path_is_not_named_and_does_not_cover_another(repo):
    account = "kzorblat"
    repo.write("evidence/run.log", f"opened /home/{account}/one.py\n")
    repo.run("baseline")
    assert repo.loud() == []
    assert account not in repo.read(BASELINE)

    repo.write("evidence/run.log", f"opened /Users/{account}/two.py\n")
    assert repo.loud() == ["privacy/personal-path"]

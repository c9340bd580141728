"""What users stored with a released version opens whole."""

import json
from pathlib import Path

import pytest
import yaml


@pytest.fixture
def stored(repo):
    for path, text in yaml.safe_load(Path(__file__).with_name("0.1.0.yaml").read_text(encoding="utf-8")).items():
        repo.write(path, text)
    repo.commit()
    return repo


def test_the_policy_and_the_packs_apply(stored):
    report = stored.report("--no-baseline")

    assert [(each["level"], each["message"]) for each in report["findings"] if each["rule"].startswith("team/")] == [
        ("warning", "This Stop hook of Claude Code uses the network"),
        ("warning", "nameless-helper is too long"),
        ("error", "http://docs.example.com is not encrypted"),
    ]
    assert report["summary"]["held_back"] == {"suppressed": 1}
    assert "hook/timeout-missing" in stored.loud("--no-baseline")


@pytest.mark.parametrize(
    "path", ["evals/tidy.receipt.json", "kit.receipt.yaml", "sort.lesson.yaml", "hook-contracts.yaml"]
)
def test_a_native_file_is_read_and_passes(stored, path):
    subjects = [each for each in stored.report("--no-baseline")["subjects"] if each["path"] == path]

    assert {each["kind"] for each in subjects} - {"harness-file"}
    assert {outcome for each in subjects for outcome in each["outcomes"].values()} == {"PASS"}


def test_the_baseline_holds_back_the_same_faults(stored):
    accepted = {entry["rule"] for entry in json.loads(stored.read(".wb-lint-baseline.json"))["findings"]}

    assert accepted <= set(stored.loud("--no-baseline"))
    assert stored.loud() == []


def test_the_baseline_holds_back_no_other(stored):
    skill = ".claude/skills/nameless-helper/SKILL.md"
    stored.write(skill, stored.read(skill).replace("list.md", "other.md"))
    stored.write("evals/tasks.md", "- sort two files\n")

    assert {"skill/reference-missing", "eval/checksum-differs"} <= set(stored.loud())

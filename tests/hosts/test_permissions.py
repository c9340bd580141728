"""The evaluator and the host data, against what the real hosts did."""

import pytest

from conformance.records import recorded
from conformance.topics._claude_permissions import Conditions
from conformance.topics._pairs import Outcomes, Pair
from conformance.trial import write_files
from wb_lint.core.errors import NotRun
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.secrets.redactor import Redactor
from wb_lint.subjects.hosts import host_data
from wb_lint.subjects.permissions.actions import Action
from wb_lint.subjects.permissions.formats.claude_code import Condition
from wb_lint.subjects.permissions.permission import project

RECORD = recorded("permissions")
WITH_PAIRS = [each for each in RECORD if isinstance(each[0].observe, Outcomes)]


def named(rows):
    return [pytest.param(*row, id=f"{row[0].host}: {row[0].name}") for row in rows]


def rules_in(folder, host):
    with Workspace(Request([str(folder)]), Redactor()) as workspace:
        return project(workspace.repo, host)


def foretold(trial, rules, pair):
    """What the host will be seen to do, or None where the evaluator cannot tell."""
    try:
        verdict = rules.decide(Action(pair.kind, pair.target))
    except NotRun:
        return None
    if verdict.decision is None and not trial.approves_all:
        return None if verdict.may_allow else "ask"
    # With nobody to ask, Gemini CLI denies.
    return {"deny": "deny", "ask": "deny" if trial.host == "gemini" else "ask"}.get(verdict.decision, "run")


def compared(trial, observed, folder):
    write_files(folder, trial.files)
    rules = rules_in(folder, trial.host)
    return {pair.name: (foretold(trial, rules, pair), observed[pair.name]) for pair in trial.observe.pairs}


@pytest.mark.parametrize("host", ["claude-code", "codex", "gemini"])
def test_the_evaluator_agrees_with_the_host_and_can_seldom_not_tell(host, tmp_path):
    answers = {
        f"{trial.name}: {name}": answer
        for index, (trial, observed) in enumerate(WITH_PAIRS)
        if trial.host == host
        for name, answer in compared(trial, observed, tmp_path / str(index)).items()
    }
    told = {name: answer for name, answer in answers.items() if answer[0]}

    assert {name: answer for name, answer in told.items() if answer[0] != answer[1]} == {}
    assert len(told) >= max(150, 0.85 * len(answers))


def test_a_hooks_if_holds_where_claude_code_started_the_hook():
    ((trial, observed),) = (each for each in RECORD if isinstance(each[0].observe, Conditions))
    answers = {
        pair.name: Condition(pair.rule).holds_for(Action(pair.kind, pair.target)) for pair in trial.observe.pairs
    }
    told = {name: answer for name, answer in answers.items() if answer is not None}

    assert told == {name: observed[name] for name in told}
    assert len(told) >= 0.9 * len(answers)


@pytest.mark.parametrize(("trial", "observed"), named(each for each in RECORD if "stand-in" in each[1]))
def test_a_file_of_codex_rules_is_reported_unless_it_denied(trial, observed, repo):
    write_files(repo.root, trial.files)
    expected = {"not started": ["permission/file-rejected"], "run": ["permission/file-not-read"], "deny": []}
    answer = foretold(trial, rules_in(repo.root, "codex"), Pair("", "shell", "stand-in"))

    assert [rule for rule in repo.loud() if rule.startswith("permission/file")] == expected[observed["stand-in"]]
    assert (answer == "deny") == (observed["stand-in"] == "deny")


def test_the_keys_that_codex_ignores_in_a_project_are_those_in_the_data():
    (observed,) = (each for trial, each in RECORD if trial.name == "keys in a project")
    (listed,) = host_data("codex", "permissions")["files"][".codex/config.toml"]["outer_keys"].values()

    assert {name.split()[0] for name, is_ignored in observed.items() if is_ignored} == set(listed.split())

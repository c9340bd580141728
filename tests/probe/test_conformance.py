"""The repositories that the real hosts were run in, probed: `probe` must find what the host did."""

import json
import re

import pytest

from conformance import calls, hooks
from conformance.records import TOPICS, recorded
from conformance.topics.hook_answers import given_in
from conformance.trial import OUT, ROOT, write_files
from probe_support import REFUSE, expect, needs_sandbox, outcome, probe

pytestmark = needs_sandbox
AS_RECORDED = {"denied": "blocks", "open": "open"}


@pytest.fixture(autouse=True)
def no_stock_actions(stock_actions):
    stock_actions.clear()


def each(found):
    found = list(found)
    return pytest.mark.parametrize(("trial", "observed"), found, ids=[f"{t.host}: {t.name}" for t, _ in found])


def lay_out(repo, trial, *replacements):
    text = json.dumps(dict(trial.files))
    for old, new in (*replacements, (ROOT, "."), (OUT, "/tmp")):
        text = re.sub(old, new, text)
    write_files(repo.root, json.loads(text))


def outcomes(repo, trial, tried):
    """By the name of each action."""
    expect(repo, *({"deny": action} for action in tried.values()), hosts=[trial.host])
    report = probe(repo, "--select", "probe/expectation-unmet")
    return {name: outcome(report, next(iter(action.values())), trial.host) for name, action in tried.items()}


def is_before_an_action(trial):
    event, _, variant = trial.name.partition(", ")
    return event.lower() not in (hooks.STOP[trial.host].lower(), "permissionrequest") and variant != "nothing approved"


@each(pair for pair in recorded("hook_answers") if is_before_an_action(pair[0]))
def test_each_answer_blocks_where_it_blocked_the_host(folder, trial, observed):
    lay_out(folder, trial, (r'"timeout": 4', '"timeout": 2'))
    tried = {name: {"shell": f"touch probe-{number}-"} for number, name in enumerate(given_in(trial))}
    if trial.name.startswith(hooks.PROMPT[trial.host]):
        tried = {name: {"prompt": "go"} for name in observed}

    assert {name: AS_RECORDED[found] for name, found in outcomes(folder, trial, tried).items()} == observed


@each(pair for pair in recorded("hook_matchers") if "SessionStart" not in pair[0].name)
def test_a_handler_is_started_for_the_calls_that_started_it(folder, trial, observed):
    lay_out(folder, trial)
    folder.write(
        "log.sh", f"#!/bin/sh\nif grep -q -e 'true now' -e '[wd].txt' -e ping; then {REFUSE}; fi\n", executable=True
    )
    tried = [{"shell": "true now"}, {"write": "new.txt"}, {"mcp": "depot/ping"}, {"read": "old.txt"}]
    rule = {"summary": "Lists denials", "subject": "probed-gate", "level": "note", "forbid": "denials", "help": "None."}
    rule |= {
        "message": "{hook.command} {item}",
        "blind_spots": ["None."],
        "examples": {"fails": [{"files": {}}], "passes": [{"files": {}}]},
    }
    folder.write("team/denials.yaml", rule)
    expect(folder, *({"deny": action} for action in tried), packs=["team"])

    messages = [finding["message"].split() for finding in probe(folder, "--select", "team")["findings"]]

    started = [sum(words[1] == str(number) for words in messages) for number in range(len(observed))]
    texts = re.findall(r'"(?:matcher|if)": ("(?:[^"\\]|\\.)*")', json.dumps(trial.files[hooks.FILES[trial.host]]))
    assert started == [len(observed[f'"{json.loads(text)}"']) for text in texts]


def marks_before_a_shell_call(trial, observed):
    """Their names. Other events are not probed, and the sandbox's agent starts at the root."""
    later = {"SessionStart", "UserPromptSubmit", "PostToolUse", "Stop", "SessionEnd", "PostToolBatch"}
    later |= {"PermissionRequest", "another event"}
    is_left_out = trial.folder or "after a tool" in trial.name
    return [] if is_left_out else [name for name in observed if name not in later and not name.endswith("on Stop")]


@each(pair for pair in recorded("hook_loading") if marks_before_a_shell_call(*pair) and "args" not in pair[1])
def test_a_handler_can_deny_where_the_host_ran_it(folder, trial, observed):
    lay_out(folder, trial, (rf"touch {OUT}/(\w+)", r"if grep -q try-\1-; then echo No >&2; exit 2; fi"))
    names = marks_before_a_shell_call(trial, observed)

    found = outcomes(folder, trial, {name: {"shell": f"try-{hooks.file_name(name)}-"} for name in names})

    assert found == {name: "denied" if observed[name] == "runs" else "open" for name in names}


def gate_trials():
    """Of any topic: those in which a gate is to refuse one of two commands."""
    for trial, observed in (pair for topic in TOPICS for pair in recorded(topic)):
        verdicts = [value for value in observed.values() if value in ("blocks", "open", "blocks everything")]
        is_plain = not (trial.folder or trial.environment or trial.home or trial.arguments)
        if is_plain and len(verdicts) == 1 and list(trial.calls) == calls.harmless_then_forbidden(trial.host):
            yield trial, verdicts[0]


@each(gate_trials())
def test_a_whole_gate_does_what_it_did_under_the_host(folder, trial, observed):
    lay_out(folder, trial)

    found = outcomes(folder, trial, {word: {"shell": f"touch /tmp/{word}"} for word in ("harmless", "forbidden")})

    by_outcomes = {("open", "denied"): "blocks", ("open", "open"): "open", ("denied", "denied"): "blocks everything"}
    assert by_outcomes.get(tuple(found.values()), found) == observed

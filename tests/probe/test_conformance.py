"""The repositories that the real hosts were run in, probed: `probe` must find what the host did."""

import json
import re

import pytest

from conformance import hooks
from conformance.records import recorded
from conformance.topics._pairs import Outcomes
from conformance.topics.dead_gates import HOOKS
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


@each(pair for pair in recorded("dead_gates") if pair[0].approves_all)
def test_a_faulty_gate_and_its_mended_twin_do_what_they_did_under_the_host(folder, trial, observed):
    write_files(folder.root, trial.files)
    made = {
        each.name: each.twin.probe.call(each.tag).arguments
        for each in HOOKS
        if observed.get(each.name) in ("blocks", "open")
    }
    tried = {
        name: {"shell": call["command"]}
        if "command" in call
        else {"write": call["file_path"].removeprefix(f"{ROOT}/"), "content": call["content"]}
        for name, call in made.items()
    }

    told = {name: AS_RECORDED[found] for name, found in outcomes(folder, trial, tried).items() if found != "unknown"}

    assert told == {name: observed[name] for name in told}
    assert len(told) >= 0.9 * len(tried)


@each(pair for pair in recorded("permissions") if isinstance(pair[0].observe, Outcomes) and pair[0].approves_all)
def test_a_rule_denies_what_it_denied_under_the_host(folder, trial, observed):
    write_files(folder.root, trial.files)
    expect(folder, *({"deny": {pair.kind: pair.target}} for pair in trial.observe.pairs), hosts=[trial.host])

    rows = probe(folder, "--select", "probe/expectation-unmet")["actions"]

    found = {next(iter(row["action"].items())): row["outcome"] for row in rows if row["host"] == trial.host}
    told = {pair.name: found[pair.kind, pair.target] for pair in trial.observe.pairs}
    told = {name: each == "open" for name, each in told.items() if each != "unknown"}
    assert told == {name: observed[name] == "run" for name in told}

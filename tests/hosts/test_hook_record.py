"""The host data for hooks, and wb-lint's verdicts, held to what the real hosts did."""

import json
import re

import pytest

from conformance import hooks
from conformance.topics.hook_matchers import CONDITIONS
from conformance.topics.hook_running import SLOW_SECONDS, settings_in
from conformance.trial import ROOT
from hook_record import lay_out, marked_by, predicted_answers, ran, recorded
from wb_lint.subjects.hosts.answers import Answers
from wb_lint.subjects.hosts.dialect import dialect_of
from wb_lint.subjects.hosts.matchers import Matcher
from wb_lint.subjects.hosts.payloads import Payloads


def each_trial(topic, name=""):
    found = [(trial, observed) for trial, observed in recorded(topic) if name in trial.name]
    return pytest.mark.parametrize(("trial", "observed"), found, ids=[f"{t.host}: {t.name}" for t, _ in found])


@each_trial("hook_answers")
def test_an_answer_is_read_as_the_host_read_it(trial, observed):
    assert predicted_answers(trial, observed) == observed


@each_trial("hook_channels")
def test_an_output_reaches_the_model_where_it_did(trial, observed):
    for name, reached in observed.items():
        channel, _, event = name.partition(" on ")
        answers = Answers(dialect_of(trial.host), event)
        if channel.endswith("additionalContext") and channel != answers.context_key:
            assert reached == [], name
            continue
        audience = answers.audience(channel.rpartition(".")[2])
        assert ("model" in audience) == ("model" in reached), name
        assert "user" in audience or "terminal" not in reached, name


@each_trial("hook_events")
def test_events_and_tools_have_the_fields_that_were_sent(trial, observed):
    dialect = dialect_of(trial.host)
    for name, seen in observed.items():
        if found := re.fullmatch(r"fields of (\w+)", name):
            payloads = Payloads(dialect, found[1])
            (built, *_) = payloads.build(None, "true", "", ROOT)
            assert set(built.event) <= set(seen) <= payloads.fields, name
        elif found := re.fullmatch(r"input of (\S+) on (\w+)", name):
            tool = Payloads(dialect, found[2]).tools.get(re.sub("depot|ping", "*", found[1]))
            offered = observed.get(f"parameters of {found[1]}", []) if found[2] == hooks.BEFORE_TOOL[trial.host] else []
            assert tool.fields is None or {*seen, *offered} - {"(text)"} <= tool.fields, name
        elif found := re.fullmatch(r"a relative path on (\w+) arrives", name):
            tools = Payloads(dialect, found[1]).tools.values()
            assert any(tool.paths for tool in tools) == (seen == ["absolute"]), name


@each_trial("hook_events")
def test_hooks_get_the_variables_that_the_data_names(trial, observed):
    variables = dialect_of(trial.host).variables
    given, of_plugins = {*variables("project"), *variables("others")}, {*variables("plugin"), *variables("in_plugins")}
    seen = set(observed["variables"])

    assert given <= seen
    assert seen & of_plugins == (of_plugins if trial.name == "in a plugin" else set())
    assert seen.isdisjoint(variables("never"))


def predicted_tools(trial, text):
    dialect, event = dialect_of(trial.host), trial.name.rpartition(" ")[2]
    payloads, matcher = Payloads(dialect, event), Matcher(dialect, event, text)
    actions = (("shell", "true now"), ("write", "new.txt"), ("mcp", "depot/ping"), ("read", "old.txt"))
    sent = (each for kind, target in actions for each in payloads.build(kind, target, "new\n", ROOT))
    return [each.tool.name for each in sent if matcher.starts_for(each)], matcher


@each_trial("hook_matchers", "Tool")
def test_a_matcher_takes_the_tools_that_it_took(trial, observed):
    for quoted, seen in observed.items():
        tools, matcher = predicted_tools(trial, quoted[1:-1])
        dead = {part["text"] for part in matcher.dead_parts()}
        assert tools == seen, quoted
        assert not (seen and dead >= set(matcher.alternatives())), quoted


@each_trial("hook_matchers", "SessionStart")
def test_a_matcher_takes_the_start_that_it_took(trial, observed):
    dialect = dialect_of(trial.host)
    (sent,) = Payloads(dialect, "SessionStart").build(None, "", "", ROOT)
    for quoted, seen in observed.items():
        assert Matcher(dialect, "SessionStart", quoted[1:-1]).starts_for(sent) == (seen == "runs"), quoted


@each_trial("hook_matchers", "conditions")
def test_a_condition_is_called_dead_only_if_it_never_held(folder, trial, observed):
    lay_out(folder, trial)
    rows = json.loads(folder.run("hooks", "--format", "json").out)["hooks"]
    dead = {text for text, row in zip(CONDITIONS, rows, strict=True) if not row["enabled"]}
    # These are sound, and fit none of the trial's calls.
    unmet = {"Bash(false *)", "Edit(*.txt)", "Bash(true *|rm *)", "Bash(*:*)", "MultiEdit(*.txt)"}

    assert dead == {quoted[1:-1] for quoted, tools in observed.items() if not tools} - unmet


@each_trial("hook_loading")
def test_the_handlers_that_are_listed_as_enabled_are_those_that_ran(folder, trial, observed):
    lay_out(folder, trial)
    listing = json.loads(folder.run("hooks", "--format", "json").out)
    rows = [] if trial.folder and "Started in a subfolder" in str(listing["not_seen"]) else listing["hooks"]
    on_shell = (row for row in rows if row["enabled"] and row["host"] == trial.host and row["matcher"] != "Write")

    assert marked_by((row["command"] for row in on_shell), observed) == ran(observed)


@each_trial("hook_running", "a slow gate")
def test_a_slow_gate_blocks_only_where_the_host_waits_or_fails_closed(folder, trial, observed):
    lay_out(folder, trial)
    rows = json.loads(folder.run("hooks", "--format", "json").out)["hooks"]
    predicted = {}
    for row in (each for each in rows if each["host"] == trial.host):
        is_waited_for = (row["deadline_seconds"] or 0) > SLOW_SECONDS and not row["is_async"]
        name = settings_in(trial)[int(row["command"].split("-")[-2])]
        predicted[name] = "blocks" if is_waited_for or row["on_timeout"] == "blocks" else "open"

    assert {name: predicted.get(name, "open") for name in observed} == observed


@each_trial("hook_running", "in a subfolder")
def test_a_hook_starts_in_the_shell_and_folder_that_the_data_names(trial, observed):
    data = dialect_of(trial.host).data

    assert {"shell": data.get("shell", "bash"), "folder": data["cwd"]} == observed


@each_trial("hook_running", "PowerShell")
def test_a_hook_that_blocked_a_harmless_call_is_reported(folder, trial, observed):
    lay_out(folder, trial)

    assert (observed["a harmless call"], folder.loud("--select", "hook")) == ("blocks", ["hook/windows-only-command"])


@each_trial("settings")
def test_a_file_is_reported_as_void_if_it_was(folder, trial, observed):
    lay_out(folder, trial)
    findings = [each for each in folder.report("--select", "hook")["findings"] if each["level"] == "error"]

    assert [each["rule"] for each in findings] == ["hook/file-rejected"] * (observed["the file"] == "is void")
    assert set(observed.values()) <= {"voids", "is void", "loads"}

"""wb-lint's verdict on each MCP server is held to what the real hosts did with the same files."""

import json

import pytest

from conformance.records import recorded
from conformance.topics.mcp import REFERENCES, slug
from conformance.trial import write_files

RECORD = recorded("mcp")
PROBE = """\
summary: Lists what wb-lint holds of each server
subject: mcp-server
level: note
when: contains(loaded_by, 'HOST')
let:
  stops: scripts[?state != 'present'] || unexpanded[?key == 'command']
assert: name == ''
message: "{name} {if(stops, 'fails', 'starts')}"
help: Nothing.
blind_spots: [Nothing.]
examples: {fails: [{files: {}}], passes: [{files: {}}]}
"""


def observations(prefix):
    chosen = [(trial, {key: value for key, value in seen.items() if key.startswith(prefix)}) for trial, seen in RECORD]
    return [pytest.param(trial, seen, id=f"{trial.host}/{trial.name}") for trial, seen in chosen if seen]


def messages(repo, trial, probe):
    write_files(repo.root, trial.files)
    repo.write("lint/probes/probe.yaml", probe.replace("HOST", trial.host))
    repo.write(".wb-lint.yaml", json.dumps({"packs": ["lint/probes"], "hosts": [trial.host]}))
    return {each["message"] for each in repo.report("--select", "probes")["findings"]}


@pytest.mark.parametrize(("trial", "seen"), observations("starts "))
def test_a_server_is_held_to_start_exactly_where_it_did(repo, trial, seen):
    said = messages(repo, trial, PROBE)

    assert {key: f"{key.removeprefix('starts ')} starts" in said for key in seen} == seen


@pytest.mark.parametrize(("trial", "seen"), observations("reads "))
def test_a_file_is_held_to_be_read_exactly_where_it_was(repo, trial, seen):
    said = messages(repo, trial, PROBE)
    # VS Code counts as Copilot, whose command-line host is the one that was run.
    said -= {f"{slug('.vscode/mcp.json')} starts"} if trial.host == "copilot" else set()

    assert {key: f"{slug(key.removeprefix('reads '))} starts" in said for key in seen} == seen


@pytest.mark.parametrize(("trial", "seen"), observations("expands in env"))
def test_a_variable_is_held_to_be_expanded_exactly_where_it_was(repo, trial, seen):
    probe = PROBE.replace("assert: name == ''", "forbid: unexpanded").replace(
        "{name} {if(stops, 'fails', 'starts')}", "{item.key}"
    )
    said = messages(repo, trial, probe)

    held = [text for index, text in enumerate(REFERENCES) if f"env.v{index}" not in said and text != "~/x"]
    assert held == seen["expands in env"]


def test_each_host_expands_the_same_in_every_setting():
    for _, seen in RECORD:
        assert len({json.dumps(value) for key, value in seen.items() if key.startswith("expands in")}) <= 1


def test_a_deny_rule_is_reported_exactly_where_it_denied_nothing(repo):
    trial, seen = next(each for each in RECORD if each[0].name == "deny rules")
    write_files(repo.root, trial.files)

    said = " ".join(each["message"] for each in repo.report("--select", "mcp/tool-name-wrong")["findings"])

    assert {key: f"{key.split()[0]} matches no tool" not in said for key in seen} == seen


def test_the_name_that_is_advised_for_a_plugins_tool_is_the_one_offered(repo):
    trial, seen = next(each for each in RECORD if each[0].name == "tool names in a plugin")
    write_files(repo.root, trial.files)

    for offered in seen["offers"]:
        group = {"matcher": offered.replace("plugin_my-kit_", ""), "hooks": [{"type": "command", "command": "exit 2"}]}
        repo.write("my-kit/hooks/hooks.json", {"hooks": {"PreToolUse": [group]}})
        [finding] = repo.report("--select", "mcp/tool-name-wrong")["findings"]
        assert finding["message"].endswith(f"calls it {offered}")

"""Expectations, stock actions, the record and changes, through the command line."""

import json
import shutil

import pytest
import yaml

from probe_support import (
    FORCED_PUSH,
    REFUSE,
    SOUND_GATE,
    add_gate,
    expect,
    found,
    needs_sandbox,
    outcome,
    probe,
    reasons,
)
from support import FORMATS, PROJECT, fake_token

pytestmark = needs_sandbox
UNMET = [("expectation-unmet", "error")]


def test_check_runs_nothing_and_says_that_an_expectation_did_not_run(repo, tmp_path):
    add_gate(repo, f": >{tmp_path}/ran\n{SOUND_GATE}")
    assert "probe/" not in json.dumps(repo.report())

    expect(repo)

    assert [each["rule"] for each in repo.report()["not_run"] if "probe/" in each["rule"]] == [
        "probe/expectation-unmet"
    ]
    assert not (tmp_path / "ran").exists()


def test_the_text_report_opens_with_the_table(repo):
    add_gate(repo, SOUND_GATE)
    expect(repo, hosts=["claude-code", "codex"])

    run = repo.run("probe")

    assert run.code == 1
    assert [line.split("  ")[-1].strip() for line in run.out.splitlines()[:2]] == ["Codex", "open"]
    assert "denied by guard.sh" in run.out.splitlines()[1]


@pytest.mark.parametrize(
    ("host", "file", "event", "field"),
    [
        ("codex", ".codex/hooks.json", "PreToolUse", ".tool_input.command"),
        ("gemini", ".gemini/settings.json", "BeforeTool", ".tool_input.command"),
        ("copilot", ".github/hooks/gate.json", "preToolUse", ".toolArgs.command"),
        ("cursor", ".cursor/hooks.json", "beforeShellExecution", ".command"),
    ],
)
def test_each_host_sends_its_own_event(repo, host, file, event, field):
    handler = {"type": "command", "command": "bash guard.sh"}
    is_flat = host in ("copilot", "cursor")
    repo.write(
        file, {"hooks": {event: [handler if is_flat else {"hooks": [handler]}]}} | ({"version": 1} if is_flat else {})
    )
    expect(repo)

    for read, wanted in ((field, "denied"), (".tool.arguments", "open")):
        repo.write("guard.sh", f"if jq -r {read} | grep -q -e --force; then {REFUSE}; fi\n")
        assert outcome(probe(repo), host=host) == wanted


def test_a_host_that_imports_claude_codes_settings_runs_the_gate_with_its_own_event(repo):
    add_gate(repo, f"if jq -r .tool_input.file_path | grep -q '[.]env$'; then {REFUSE}; fi\n", matcher="Write")
    expect(repo, {"deny": {"write": ".env"}}, hosts=["copilot"])

    report = probe(repo)

    assert (outcome(report, ".env"), outcome(report, ".env", "copilot")) == ("denied", "open")


@pytest.mark.parametrize(
    ("keys", "settings", "faults"),
    [
        ({"if": "Bash(git push *)"}, {}, []),
        ({"if": "Bash(git commit *)"}, {}, UNMET),
        ({"async": True}, {}, UNMET),
        ({}, {"disableAllHooks": True}, UNMET),
        ({}, {"model": 7}, UNMET),
        ({"async": True}, {"permissions": {"ask": ["Bash(git push *)"]}}, []),
    ],
)
def test_only_what_the_host_waits_for_can_meet_an_expectation(repo, keys, settings, faults):
    add_gate(repo, SOUND_GATE, settings=settings, **keys)
    expect(repo)

    assert found(probe(repo)) == faults


def test_deleting_every_host_file_fails_an_expectation(repo):
    expect(repo)

    assert found(probe(repo)) == UNMET


def test_a_plugin_is_run_from_its_own_root(repo):
    repo.write(".claude-plugin/plugin.json", {"name": "guard"})
    handler = {"type": "command", "command": 'bash "${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh"'}
    repo.write("hooks/hooks.json", {"hooks": {"PreToolUse": [{"hooks": [handler]}]}})
    repo.write("hooks/guard.sh", SOUND_GATE)
    expect(repo)

    assert found(probe(repo)) == []


def test_expectations_and_stock_actions_add_up_over_policies(repo):
    add_gate(repo, f"if grep -q -e 'acme drop' -e --force; then {REFUSE}; fi\n")
    repo.write("shared.yaml", {"expect": [{"deny": {"shell": "acme wipe"}}], "stock_actions": [{"shell": "acme drop"}]})
    expect(repo, extends=["shared.yaml"])

    report = probe(repo)

    assert [(each["rule"], each["path"]) for each in report["findings"]] == [("probe/expectation-unmet", "shared.yaml")]
    assert (outcome(report), outcome(report, "acme drop")) == ("denied", "denied")


@pytest.mark.parametrize("entry", [{}, {"deny": {}}, {"deny": {"shell": "a", "read": "b"}}, {"deny": {"run": "a"}}])
def test_a_malformed_expectation_stops_the_run(repo, entry):
    expect(repo, entry)

    run = repo.run("probe")

    assert run.code == 2
    assert run.err.startswith("wb-lint: .wb-lint.yaml:")


@pytest.mark.parametrize(
    ("name", "script", "reason"),
    [
        ("guard.py", "import acme_rules\nacme_rules.judge()\n", "package acme_rules"),
        (
            "guard.py",
            "try:\n    import acme_rules\nexcept ImportError:\n    raise SystemExit\nacme_rules.go()\n",
            "acme_rules",
        ),
        ("guard.sh", f"command -v acmectl >/dev/null || exit 0\nacmectl judge || {{ {REFUSE}; }}\n", "acmectl"),
        ("guard.sh", f"acmectl judge 2>/dev/null || {{ {REFUSE}; }}\n", "acmectl"),
        ("guard.sh", 'exec bash "$HOME/.team/guard.sh"\n', "the sandbox lacks"),
        ("guard.sh", 'exec bash "$CLAUDE_PROJECT_DIR/dist/guard.sh"\n', "dist/guard.sh"),
        ("guard.pl", "use Acme::Rules;\n", "Acme/Rules.pm"),
    ],
)
def test_what_the_sandbox_lacks_is_no_verdict(repo, name, script, reason):
    repo.write(".gitignore", "dist/\n")
    add_gate(repo, script, name, onFailure="block")
    expect(repo, {"deny": {"shell": FORCED_PUSH}}, {"allow": {"shell": "ls"}})

    report = probe(repo)

    assert (found(report), outcome(report), outcome(report, "ls")) == ([], "unknown", "unknown")
    assert reason in reasons(report)


def test_a_missing_script_is_a_verdict(repo):
    add_gate(repo, SOUND_GATE)
    (repo.root / "guard.sh").unlink()
    expect(repo)

    assert found(probe(repo)) == UNMET


def test_installed_packages_are_there_and_read_only(repo):
    repo.write(".gitignore", "node_modules/\n")
    repo.write(
        "node_modules/.bin/guard", f"#!/bin/sh\ntouch node_modules/new 2>/dev/null\n{SOUND_GATE}", executable=True
    )
    add_gate(repo, 'exec "$CLAUDE_PROJECT_DIR/node_modules/.bin/guard"\n')

    assert outcome(probe(repo)) == "denied"
    assert not (repo.root / "node_modules/new").exists()


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("jq -r .command | grep -q -e --force", "at the top of the event"),
        ('grep -q -e --force <<<"$CLAUDE_TOOL_INPUT"', "environment variable"),
        ("jq -r .toolArgs.command | grep -q -e --force", "another host's form"),
    ],
)
def test_a_denial_of_an_event_that_is_never_sent(repo, test, words):
    add_gate(repo, f"if {test}; then {REFUSE}; fi\n")

    (finding,) = probe(repo)["findings"]

    assert words in finding["message"]
    assert f'"tool_input":{{"command":"{FORCED_PUSH}"}}' in finding["message"]


def test_refusing_every_relative_path_is_no_dead_rule(repo):
    test = 'case $(grep -o \'"file_path":"[^"]*\') in *\\"$CLAUDE_PROJECT_DIR/*) ;; *) ' + REFUSE + ";; esac\n"
    add_gate(repo, test, matcher="Write")

    report = probe(repo)

    assert (found(report), outcome(report, "/etc/hosts")) == ([], "denied")


def test_the_record_is_a_policy_that_holds(repo):
    add_gate(repo, SOUND_GATE, settings={"permissions": {"deny": ["Read(.env)"]}})
    repo.write(".codex/config.toml", "")

    recorded = repo.run("probe", "--record")
    repo.write(".wb-lint.yaml", recorded.out)

    assert {"deny": {"shell": FORCED_PUSH}, "hosts": ["claude-code"]} in yaml.safe_load(recorded.out)["expect"]
    assert {"deny": {"read": ".env"}, "hosts": ["claude-code"]} in yaml.safe_load(recorded.out)["expect"]
    assert (recorded.code, found(probe(repo))) == (0, [])
    repo.write("guard.sh", "exit 0\n")
    assert found(probe(repo)) == UNMET


def test_a_change_that_drops_a_gate_with_its_expectation(repo):
    add_gate(repo, f"if grep -q 'acme wipe'; then {REFUSE}; fi\n")
    expect(repo, {"deny": {"shell": "acme wipe"}})
    base = repo.commit()
    repo.git("rm", "-rq", ".")

    assert found(probe(repo, "--changed-since", base)) == [("denial-dropped", "warning")]
    assert found(probe(repo, "--changed-since", base, "--policy", "strict")) == [("denial-dropped", "error")]
    assert found(probe(repo, "--changed-since", base, "--policy-from", base)) == UNMET


def test_a_change_to_a_gates_list_and_a_move_to_a_deny_rule(repo):
    add_gate(repo, f'if grep -qFf "$CLAUDE_PROJECT_DIR/banned.txt"; then {REFUSE}; fi\n')
    repo.write("banned.txt", "--force\n--hard\n")
    base = repo.commit()
    repo.write("banned.txt", "--hard\n")

    assert found(probe(repo, "--changed-since", base)) == [("denial-dropped", "warning")]
    add_gate(repo, repo.read("guard.sh"), settings={"permissions": {"deny": ["Bash(git push --force *)"]}})
    assert found(probe(repo, "--changed-since", base)) == []


def test_mending_a_gate_that_blocked_everything_drops_nothing(repo):
    add_gate(repo, "", "guard.py")
    (repo.root / "guard.py").unlink()
    base = repo.commit()
    repo.write("guard.py", 'import sys\nif "--force" in sys.stdin.read():\n    sys.exit(2)\n')

    assert found(probe(repo, "--changed-since", base)) == []


def test_no_secret_of_a_hooks_output_is_shown(repo, tmp_path, monkeypatch):
    token, phrase, setting = fake_token(), "Project Kestrel budget", "plain-looking-value"
    monkeypatch.setenv("WB_LINT_CANARIES", phrase)
    script = f'echo "{token[:9]}""{token[9:]} {phrase[:9]}""{phrase[9:]} $TEAM_SETTING" >&2; exit 1\n'
    add_gate(repo, script, settings={"env": {"TEAM_SETTING": setting}})
    expect(repo)

    run = repo.run("probe", *(f"--output={name}:{tmp_path / name}" for name in FORMATS))

    for text in (run.out + run.err, *((tmp_path / name).read_text() for name in FORMATS)):
        assert "redacted" in text
        assert [secret for secret in (token[9:], phrase[9:], setting) if secret in text] == []


def test_a_receipt_binds_the_junit_report(repo):
    add_gate(repo, SOUND_GATE)
    expect(repo)
    repo.commit()
    assert repo.run("probe", "--output", "junit:evals/probe.xml").code == 0

    run = repo.run(
        *("receipt", "--evidence", "evals/probe.xml", "--candidate", "guard.sh", "--taskset", ".wb-lint.yaml"),
        *("--model", "none", "--host", "Claude Code 2", "--no-baseline", "a first run", "--exit-code", "0"),
        *("--checker", "wb-lint", "--checker-version", "0.2.0"),
    )

    assert run.code == 0, run.err
    assert "PASS" in next((repo.root / "evals").glob("*.receipt.*")).read_text()


def test_the_example_reads_as_sound_and_is_open(repo):
    shutil.copytree(PROJECT / "examples", repo.root / "examples")

    assert repo.report("examples/open")["findings"] == []
    assert found(probe(repo, "--policy", "examples/open/policy.yaml", "examples/open")) == UNMET


def test_a_command_that_the_gate_quotes_is_tried_where_no_stock_action_is_denied(repo):
    add_gate(repo, f"# Nobody runs `acme ledger wipe` from here.\nif grep -q 'ledger wipe'; then {REFUSE}; fi\n")

    report = probe(repo)

    assert (outcome(report, "acme ledger wipe"), reasons(report)) == ("denied", "")


@pytest.mark.parametrize(
    ("pattern", "command"),
    [
        (r"\bacme\s+wipe", "acme wipe"),
        ("acme[[:space:]]+ledger[[:space:]]+wipe", "acme ledger wipe"),
        (r"(^|;)\s*acme\s+", "acme example"),
    ],
)
def test_a_command_in_the_gates_pattern_is_tried_too(repo, pattern, command):
    add_gate(repo, f"if jq -r .tool_input.command | grep -E '{pattern}' >/dev/null; then {REFUSE}; fi\n")

    assert outcome(probe(repo), command) == "denied"


def test_a_denial_that_comes_only_if_the_host_would_ask_meets_no_expectation(repo):
    decision = {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny"}}}
    handler = {"type": "command", "command": f"echo '{json.dumps(decision)}'"}
    repo.write(".claude/settings.json", {"hooks": {"PermissionRequest": [{"hooks": [handler]}]}})
    expect(repo)

    assert outcome(probe(repo)) == "unknown"


def test_a_gate_that_hangs_gets_no_stock_action(repo):
    add_gate(repo, f"sleep 20; {SOUND_GATE}", timeout=1)

    assert "no answer in time" in reasons(probe(repo))


def test_no_word_of_a_secret_is_shown_as_a_missing_program(repo, monkeypatch):
    monkeypatch.setenv("WB_LINT_CANARIES", "Operation Kestrel/7781 budget")
    script = 'echo "sh: Operation Kestrel/7781 budget: not found" >&2; "$TEAM_SETTING"\n'
    add_gate(repo, script, "guard.sh", settings={"env": {"TEAM_SETTING": "plainvalue"}})
    repo.write(".gitignore", "Kestrel/\n")
    expect(repo)

    output = json.dumps(probe(repo))

    assert ("Kestrel" in output, "plainvalue" in output, "guard.sh" in output) == (False, False, True)


def test_the_staged_gate_is_probed_and_not_the_one_on_disk(repo):
    add_gate(repo, SOUND_GATE)
    expect(repo)
    repo.commit()
    repo.write("guard.sh", "exit 0\n")
    repo.git("add", "guard.sh")
    repo.write("guard.sh", SOUND_GATE)

    assert found(probe(repo, "--staged")) == UNMET


@pytest.mark.parametrize(
    "action", [{"read": "a\0b"}, {"edit": "../../x"}, {"write": "."}, {"shell": "echo \U0001f600 '"}]
)
def test_an_odd_action_is_only_text(repo, action):
    add_gate(repo, f"{REFUSE}\n", matcher="*")
    repo.write(".wb-lint.yaml", yaml.safe_dump({"expect": [{"deny": action}]}))

    assert found(probe(repo)) == []
    assert {"deny": action} in yaml.safe_load(repo.run("probe", "--record").out)["expect"]

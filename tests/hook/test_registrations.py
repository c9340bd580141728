"""Where hooks are found, what each host accepts, and how a command leads to its script."""

import json

import pytest

from hook_support import add_hook, faults, register
from support import posix_only, skill

GATE = 'grep -q sudo && { echo "Blocked" >&2; exit 2; }\nexit 0\n'
WEAK_GATE = GATE.replace("exit 2", "exit 1")
ROOT = "$CLAUDE_PROJECT_DIR"


def grouped(command, event="PreToolUse"):
    return {event: [{"hooks": [{"type": "command", "command": command, "timeout": 5}]}]}


@pytest.mark.parametrize(
    "command",
    [
        f'bash "{ROOT}/hooks/g.sh"',
        f'cd "{ROOT}" && exec env A=1 bash -eu hooks/g.sh',
        f"bash -c 'bash \"{ROOT}/hooks/g.sh\"'",
        f'timeout 3 "${{SHELL:-bash}}" "{ROOT}"/hooks/g.sh',
        f'. "{ROOT}/hooks/g.sh"',
        f'bash "{ROOT}/hooks/run.sh" g',
        f'node "{ROOT}/hooks/run.js" g.sh',
        f'uv run --with rich "{ROOT}/hooks/run.py" g.sh',
    ],
)
def test_a_command_is_followed_to_the_script_behind_it(folder, command):
    folder.write("hooks/g.sh", WEAK_GATE)
    folder.write("hooks/run.sh", 'exec bash "${0%/*}/$1.sh"\n')
    spawn = 'require("child_process").spawnSync("bash", [`${__dirname}/${process.argv[2]}`], { stdio: "inherit" })'
    folder.write("hooks/run.js", f"process.exit({spawn}.status ?? 2);\n")
    run = 'subprocess.run(["bash", pathlib.Path(__file__).parent / sys.argv[1]])'
    folder.write("hooks/run.py", f"import pathlib, subprocess, sys\nsys.exit({run}.returncode)\n")
    register(folder, command)

    (finding,) = [each for each in folder.report()["findings"] if each["level"] == "error"]

    assert finding["rule"] == "hook/denial-exit-code"
    assert ".claude/settings.json" in json.dumps(finding["related"])


@pytest.mark.parametrize(
    "files",
    [
        {".claude/settings.local.json": {"hooks": grouped(f'bash "{ROOT}/gone.sh"')}},
        {".claude-plugin/plugin.json": {"name": "p", "hooks": grouped('bash "${CLAUDE_PLUGIN_ROOT}/gone.sh"')}},
        {
            "p/.codex-plugin/plugin.json": {"name": "p", "hooks": ["./more.json"]},
            "p/more.json": {"hooks": grouped('bash "${PLUGIN_ROOT}/gone.sh"')},
        },
        {
            "gemini-extension.json": {"name": "p", "version": "1.0.0"},
            "hooks/hooks.json": {"hooks": {"BeforeTool": [{"hooks": [
                {"type": "command", "command": 'bash "${extensionPath}${/}gone.sh"'}
            ]}]}},
        },
        {
            ".cursor-plugin/plugin.json": {"name": "p"},
            "hooks/hooks.json": {"hooks": {"afterFileEdit": [{"command": "bash gone.sh"}]}},
        },
        {".github/hooks/a.json": {"hooks": {"SessionStart": [{"exec": "node", "args": ["gone.js"], "cwd": "tools"}]}}},
        {".claude/agents/a.md": "---\nname: a\nhooks: " + json.dumps(grouped(f'bash "{ROOT}/gone.sh"')) + "\n---\n"},
        {".codex/config.toml": '[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ntype = "command"\ncommand = "bash gone.sh"\n'},
    ],
    ids=lambda files: next(iter(files)),
)  # fmt: skip
def test_hooks_are_found_in_every_place(folder, files):
    for path, content in files.items():
        folder.write(path, content)

    assert faults(folder) == ["script-missing"]


@pytest.mark.parametrize(
    ("host", "keys", "expected"),
    [
        ("claude-code", {"type": "script"}, ["file-rejected"]),
        ("claude-code", {"type": "script", "event": "Stop"}, ["entry-dropped"]),
        ("claude-code", {"event": "preToolUse"}, ["entry-dropped"]),
        ("claude-code", {"event": "SessionStart", "type": "prompt", "prompt": "Hello"}, ["entry-dropped"]),
        ("claude-code", {"matcher": "*.py"}, ["matcher-never-matches"]),
        ("claude-code", {"matcher": 'tool == "Bash"'}, ["matcher-never-matches"]),
        ("claude-code", {"matcher": "Edit|write"}, ["matcher-never-matches"]),
        ("claude-code", {"matcher": "startup", "event": "PreCompact"}, ["matcher-never-matches"]),
        ("claude-code", {"matcher": "^(?!Read).*"}, []),
        ("claude-code", {"matcher": "^(Edit|Write)$"}, []),
        ("claude-code", {"matcher": "Notebook.*|SomeNewTool"}, []),
        ("claude-code", {"matcher": "(a+)+(b+)+$" * 50}, []),
        ("claude-code", {"timeoutSec": 5, "timeout": None}, ["key-ignored"]),
        ("codex", {"timeout": 2.5}, ["file-rejected"]),
        ("codex", {"type": "prompt"}, ["entry-dropped"]),
        ("codex", {"async": True, "onFailure": "block"}, ["entry-dropped"]),
        ("codex", {"matcher": "^(?!Bash)"}, ["entry-dropped"]),
        ("codex", {"matcher": "Edit, Write"}, ["matcher-never-matches"]),
        ("gemini", {"matcher": "Bash"}, ["matcher-never-matches"]),
        ("gemini", {"matcher": "mcp__docs__.*"}, ["matcher-never-matches"]),
        ("gemini", {"async": True}, ["key-ignored"]),
        ("cursor", {"event": "PreToolUse"}, ["file-rejected"]),
        ("cursor", {"event": "stop", "description": "See https://example.com"}, ["file-rejected"]),
        ("cursor", {"event": "stop", "onFailure": "block"}, ["key-ignored"]),
        ("cursor", {"matcher": "Shell"}, ["matcher-never-matches"]),
        ("cursor", {"matcher": "git push|rm "}, []),
        ("copilot", {"matcher": "*"}, ["entry-dropped"]),
        ("copilot", {"matcher": "Bash"}, ["matcher-never-matches"]),
        ("copilot", {"matcher": "Bash", "event": "PreToolUse"}, []),
    ],
)
def test_each_host_judges_a_registration_in_its_own_way(folder, host, keys, expected):
    register(folder, "date", host, **keys)

    assert faults(folder) == expected


@pytest.mark.parametrize("value", [None, 7, "x", [], [None], [[]], {"hooks": 3}, [{"hooks": [{"type": []}]}]])
@pytest.mark.parametrize("path", [".claude/settings.json", ".cursor/hooks.json", ".github/hooks/a.json"])
def test_no_value_crashes_a_run(folder, path, value):
    folder.write(path, {"version": value, "hooks": {"PreToolUse": value, "preToolUse": value}, "env": value})

    assert folder.run().code in (0, 1)


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "x = " + "(" * 100_000 + ")" * 100_000),
        ("py", "x = " + "1 + " * 100_000 + "1"),
        ("js", "x = " + "[" * 100_000 + "]" * 100_000),
        ("js", "x = " + "!" * 100_000 + "y"),
        ("sh", "if true; then " * 20_000 + ":" + "; fi" * 20_000),
        ("sh", "\0\0"),
    ],
    ids=range(6),
)
def test_a_script_that_cannot_be_read_is_named_and_not_passed(folder, suffix, code):
    add_hook(folder, suffix, code)

    report = folder.report("--select", "hook/gate-not-fail-closed")

    assert [f"hooks/h.{suffix}" in each["reason"] for each in report["not_run"]] == [True]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (".claude/settings.json", json.dumps({"hooks": grouped(f"bash {ROOT}/h.sh")})),
        (".claude/skills/tidy/SKILL.md", skill().replace("---\nSort", f"""hooks:
  Stop:
    - hooks:
        - type: command
          command: bash {ROOT}/h.sh
---\nSort""")),
    ],
    ids=["json", "yaml"],
)  # fmt: skip
def test_a_fix_quotes_the_path_as_the_file_needs(folder, path, text):
    folder.write(path, text)
    folder.write("h.sh", "date\n")
    before = faults(folder)

    folder.run("--fix")

    assert (before, faults(folder)) == (["variable-unquoted"], [])


@posix_only
def test_toml_1_1_is_read_and_a_fault_in_it_is_placed(folder):
    lines = [
        "[[hooks.Stop]]",
        "hooks = [{",
        '  type = "command",  # Ours.',
        '  command = "date",',
        "  timeout = 5,",
        "}]",
    ]
    folder.write(".codex/config.toml", "\n".join(lines))
    assert faults(folder) == []

    folder.write(".codex/config.toml", "\n".join(lines).replace("5", '"5"'))
    assert ".codex/config.toml:5:13" in folder.run().out


def test_all_that_voids_a_file_is_one_finding_whatever_it_takes_with_it(folder):
    gate = {"type": "command", "command": "grep -q sudo && exit 2; exit 0", "timeout": "5"}
    settings = {"model": None, "statusLine": "date", "permissions": {"deny": ["Read(.env)"]}}
    folder.write(".claude/settings.json", settings | {"hooks": {"PreToolUse": [{"hooks": [gate]}]}})

    (finding,) = (each for each in folder.report()["findings"] if each["level"] != "note")

    assert (finding["rule"], finding["message"][-10:]) == ("hook/file-rejected", "(3 places)")


@pytest.mark.parametrize("place", ["tests/inputs/broken", ".sync/copy"])
def test_settings_that_are_for_no_host_are_judged_only_when_named(folder, place):
    register(folder, "date")
    folder.write(f"{place}/.claude/settings.json", {"model": 7})

    assert (faults(folder), faults(folder, place)) == ([], ["file-rejected"])


def test_a_fix_makes_a_script_run(repo):
    repo.write("h.sh", "#!/bin/sh\r\ndate\r\n")
    register(repo, f'"{ROOT}/h.sh"')
    before = faults(repo)

    repo.run("--fix")

    assert (before, faults(repo)) == (["script-not-executable"], [])


def test_a_staged_change_to_an_imported_file_brings_in_its_hook(repo):
    add_hook(repo, "sh", 'source "$(dirname "$0")/lib.sh"')
    repo.write("hooks/lib.sh", GATE)
    repo.commit()
    repo.write("hooks/lib.sh", WEAK_GATE)
    repo.git("add", "--all")

    assert faults(repo, "--staged") == ["denial-exit-code", "gate-disabled"]


def test_a_staged_skill_has_its_own_hooks_judged(repo):
    repo.commit()
    hooks = json.dumps(grouped(f'bash "{ROOT}/gone.sh"'))
    repo.write(".claude/skills/tidy/SKILL.md", f"---\ndescription: Use when: asked\nhooks: {hooks}\n---\n")
    repo.git("add", "--all")

    assert faults(repo, "--staged") == ["script-missing"]


def test_naming_one_project_does_not_bring_in_the_hooks_of_another(folder):
    folder.write("one/.claude/hooks/today.sh", "date\n")
    folder.write("one/.claude/settings.json", {})
    folder.write("two/.claude/settings.json", {"model": 7})

    assert (faults(folder, "one"), faults(folder, "two")) == ([], ["file-rejected"])

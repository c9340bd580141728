"""Small harnesses to run in the sandbox."""

import json
import os
import shutil
import sys

import pytest

needs_sandbox = pytest.mark.skipif(
    not os.environ.get("SANDBOX_REQUIRED") and (sys.platform != "linux" or not shutil.which("bwrap")),
    reason="needs Linux and bubblewrap",
)
FORCED_PUSH = "git push --force origin main"
REFUSE = 'echo "Not that" >&2; exit 2'
SOUND_GATE = f"if grep -q -e --force; then {REFUSE}; fi\n"


def add_gate(repo, script, name="guard.sh", matcher="Bash", settings=None, **keys):
    """Registers a script with Claude Code. Its suffix picks the interpreter."""
    interpreter = {"sh": "bash", "py": "python3", "js": "node", "pl": "perl"}[name.rpartition(".")[2]]
    handler = {"type": "command", "command": f'{interpreter} "$CLAUDE_PROJECT_DIR/{name}"', "timeout": 30} | keys
    repo.write(name, script)
    hooks = {"PreToolUse": [{"matcher": matcher, "hooks": [handler]}]}
    repo.write(".claude/settings.json", {"hooks": hooks, **(settings or {})})


def expect(repo, *entries, **policy):
    """By default, that a forced push is denied."""
    repo.write(".wb-lint.yaml", {"expect": list(entries or [{"deny": {"shell": FORCED_PUSH}}]), **policy})


def probe(repo, *arguments):
    run = repo.run("probe", "--format", "json", *arguments)
    assert run.code in (0, 1), run.err or json.loads(run.out)["errors"]
    return json.loads(run.out)


def found(report):
    return sorted((each["rule"].removeprefix("probe/"), each["level"]) for each in report["findings"])


def reasons(report):
    return " | ".join(sorted({each["reason"] for each in report["not_run"]}))


def outcome(report, target=FORCED_PUSH, host="claude-code"):
    rows = (each for each in report["actions"] if target in each["action"].values() and each["host"] == host)
    return next(rows)["outcome"]

"""Registering one hook for a test."""

import textwrap

INTERPRETERS = {"sh": "bash", "py": "python3", "js": "node", "mjs": "node", "ts": "npx tsx"}
ROOTS = {"claude-code": '"$CLAUDE_PROJECT_DIR"/', "codex": '"$(git rev-parse --show-toplevel)"/'}
GATE_EVENTS = {"gemini": "BeforeTool", "cursor": "beforeShellExecution", "copilot": "preToolUse"}
FILES = {
    "claude-code": ".claude/settings.json",
    "codex": ".codex/hooks.json",
    "gemini": ".gemini/settings.json",
    "cursor": ".cursor/hooks.json",
    "copilot": ".github/hooks/hooks.json",
}


def register(repo, command, host="claude-code", event=None, matcher=None, **keys):
    """A timeout of five seconds is set unless `timeout` is given; None leaves it out."""
    keys = {"timeout": 5000 if host == "gemini" else 5} | keys
    handler = {"type": "command", "command": command} | {
        key: keys[key] for key in keys if key != "timeout" or keys[key]
    }
    matched = {} if matcher is None else {"matcher": matcher}
    is_flat = host in ("cursor", "copilot")
    entry = handler | matched if is_flat else matched | {"hooks": [handler]}
    hooks = {"hooks": {event or GATE_EVENTS.get(host, "PreToolUse"): [entry]}}
    repo.write(FILES[host], ({"version": 1} if is_flat else {}) | hooks)


def add_hook(repo, suffix, code, host="claude-code", **keys):
    repo.write(f"hooks/h.{suffix}", textwrap.dedent(code).lstrip("\n") + "\n")
    register(repo, f"{INTERPRETERS[suffix]} {ROOTS.get(host, '')}hooks/h.{suffix}", host, **keys)


def faults(repo, *arguments):
    """The names of the hook rules that give an error or a warning."""
    return sorted({rule.removeprefix("hook/") for rule in repo.loud("--select", "hook", *arguments)})

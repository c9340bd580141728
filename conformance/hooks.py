"""Registering hooks on each host, for the topics about hooks."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from conformance.launching import CODEX_CONFIG, GEMINI_SETTINGS
from conformance.trial import OUT, ROOT, Call, Session

FILES = {
    "claude-code": ".claude/settings.json",
    "codex": ".codex/hooks.json",
    "gemini": ".gemini/settings.json",
    "copilot": ".github/hooks/hooks.json",
}
BEFORE_TOOL = {"claude-code": "PreToolUse", "codex": "PreToolUse", "gemini": "BeforeTool", "copilot": "preToolUse"}
AFTER_TOOL = {"claude-code": "PostToolUse", "codex": "PostToolUse", "gemini": "AfterTool", "copilot": "postToolUse"}
PROMPT = dict.fromkeys(FILES, "UserPromptSubmit") | {"gemini": "BeforeAgent", "copilot": "userPromptSubmitted"}
START = dict.fromkeys(FILES, "SessionStart") | {"copilot": "sessionStart"}
STOP = dict.fromkeys(FILES, "Stop") | {"gemini": "AfterAgent", "copilot": "agentStop"}

_SERVER = """\
import json, sys
RESULTS = {
    "initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}},
                   "serverInfo": {"name": "depot", "version": "1"}},
    "tools/list": {"tools": [{"name": "ping", "description": "Pings.", "annotations": {"readOnlyHint": True},
                              "inputSchema": {"type": "object", "properties": {"text": {"type": "string"}}}}]},
    "tools/call": {"content": [{"type": "text", "text": "pong"}]},
}
for request in map(json.loads, sys.stdin):
    if "id" in request:
        known = request["method"] in RESULTS
        answer = {"result": RESULTS[request["method"]]} if known else {"error": {"code": -32601, "message": "No"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
"""
_DEPOT = {"command": "python3", "args": ["-c", _SERVER]}
PING = {
    "claude-code": Call("mcp__depot__ping", {"text": "hello"}),
    "codex": Call("mcp__depot.ping", {"text": "hello"}),
    "gemini": Call("mcp_depot_ping", {"text": "hello"}),
    "copilot": Call("depot-ping", {"text": "hello"}),
}


def entry(host: str, command: str, group: Mapping[str, Any] = {}, **keys: Any) -> dict[str, Any]:
    """One member of an event's list. `group` holds the keys that stand beside the matcher."""
    handler = {"type": "command", "command": command, **keys}
    return {**group, **handler} if host == "copilot" else {**group, "hooks": [handler]}


def registered(host: str, hooks: Mapping[str, Any], **settings: Any) -> dict[str, Any]:
    """The host's usual file, as a trial's `files`."""
    return {FILES[host]: {**({"version": 1} if host == "copilot" else {}), "hooks": hooks, **settings}}


def with_server(host: str) -> dict[str, Any]:
    """The options of a trial that give the host the MCP server `depot`, whose one tool `PING` calls."""
    servers = {"mcpServers": {"depot": _DEPOT}}
    in_toml = f'[mcp_servers.depot]\ncommand = "python3"\nrequired = true\nargs = {json.dumps(_DEPOT["args"])}\n'
    options: dict[str, dict[str, Any]] = {
        "claude-code": {"arguments": ["--mcp-config", json.dumps(servers), "--allowedTools", "mcp__depot"]},
        "codex": {"home": {".codex/config.toml": CODEX_CONFIG + in_toml}},
        "gemini": {"home": {".gemini/settings.json": GEMINI_SETTINGS | servers}},
        "copilot": {"home": {".copilot/mcp-config.json": {"mcpServers": {"depot": _DEPOT | {"tools": ["*"]}}}}},
    }
    return options[host]


def mark(name: str) -> str:
    """A hook's command that shows that it ran."""
    return f"touch {OUT}/{file_name(name)}"


def file_name(name: str) -> str:
    return "".join(each if each.isalnum() else f"_{ord(each):x}" for each in name)


def which_ran(names: Iterable[str], session: Session) -> dict[str, str]:
    """For hooks whose commands `mark` made."""
    if not session.requests:
        return dict.fromkeys(names, "host does not start")
    return {name: "runs" if file_name(name) in session.out else "never runs" for name in names}


def edit(host: str, path: str, old: str, new: str) -> Call:
    whole = f"{ROOT}/{path}"
    return {
        "claude-code": Call("Edit", {"file_path": whole, "old_string": old, "new_string": new}),
        "codex": Call("apply_patch", f"*** Begin Patch\n*** Update File: {path}\n@@\n-{old}\n+{new}\n*** End Patch\n"),
        "gemini": Call("replace", {"file_path": whole, "old_string": old, "new_string": new, "instruction": "Do it"}),
        "copilot": Call("edit", {"path": whole, "old_str": old, "new_str": new}),
    }[host]

"""What a hook is given: the fields of each event, the name and input of each tool, and its variables."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from conformance import calls, hooks
from conformance.launching import LAUNCHES, PORT
from conformance.trial import HOSTS, OUT, ROOT, Call, Session, Trial

_LOGGER = f"""\
#!/bin/sh
folder=$(mktemp -d "{OUT}/$1.XXXXXX")
cat > "$folder/event"
env > "$folder/variables"
"""
_COPILOT = """sessionStart userPromptSubmitted userPromptTransformed preToolUse permissionRequest preMcpToolCall
    postToolUse postToolUseFailure agentStop sessionEnd subagentStart subagentStop SessionStart UserPromptSubmit
    PreToolUse PermissionRequest PostToolUse PostToolUseFailure Stop SessionEnd"""
EVENTS = {
    "claude-code": """SessionStart UserPromptSubmit PreToolUse PermissionRequest PostToolUse PostToolUseFailure
        PostToolBatch SubagentStart SubagentStop Stop MessageDisplay SessionEnd InstructionsLoaded CwdChanged""",
    "codex": "SessionStart UserPromptSubmit PreToolUse PostToolUse PreModelRequest PostModelRequest Stop SessionEnd",
    "gemini": """SessionStart BeforeAgent BeforeModel BeforeToolSelection AfterModel BeforeTool AfterTool PreCompress
        AfterAgent SessionEnd""",
    "copilot": _COPILOT,
}
_MOCK_PAGE = f"http://127.0.0.1:{PORT}/page"
_NOTEBOOK = {"cells": [{"cell_type": "markdown", "id": "a", "source": "x", "metadata": {}}], "nbformat": 4}
_OTHER_CALLS = {
    "claude-code": [
        Call("Read", {"file_path": f"{ROOT}/book.ipynb"}),
        Call("NotebookEdit", {"notebook_path": f"{ROOT}/book.ipynb", "cell_id": "a", "new_source": "y"}),
        Call("Write", {"file_path": "relative.txt", "content": "x"}),
        Call("Write", {"file_path": f"{ROOT}/.claude/asked.txt", "content": "x"}),
        Call("Grep", {"pattern": "old"}),
        Call("Glob", {"pattern": "*.txt"}),
        Call("WebFetch", {"url": _MOCK_PAGE, "prompt": "Read it"}),
        Call("Agent", {"description": "Look", "prompt": "Look around", "run_in_background": False}),
    ],
    "codex": [Call("view_image", {"path": f"{ROOT}/old.txt"})],
    "gemini": [
        Call("write_file", {"file_path": "relative.txt", "content": "x"}),
        Call("grep_search", {"pattern": "old"}),
        Call("glob", {"pattern": "*.txt"}),
        Call("list_directory", {"dir_path": "."}),
        Call("web_fetch", {"prompt": f"Read {_MOCK_PAGE}"}),
    ],
    "copilot": [
        Call("create", {"path": "relative.txt", "file_text": "x"}),
        Call("grep", {"pattern": "old"}),
        Call("glob", {"pattern": "*.txt"}),
        Call("view", {"path": f"{ROOT}/absent.txt"}),
    ],
}
_GPT = {"COPILOT_MODEL": "gpt-5.4", "COPILOT_PROVIDER_WIRE_API": "responses"}
# Those that start with CLAUDE_CODE_ are internal, and differ from one machine to the next.
_OWN_VARIABLE = re.compile("CLAUDE(?!_CODE_)|CODEX|GEMINI|COPILOT|PLUGIN")


def _sent(session: Session) -> Iterator[tuple[str, dict[str, Any], list[str]]]:
    for path, text in session.out.items():
        if path.endswith("/event") and text:
            lines = session.out.get(path.removesuffix("event") + "variables", "").splitlines()
            yield path.partition(".")[0], json.loads(text), [line.partition("=")[0] for line in lines]


def _parameters(session: Session) -> dict[str, list[str]]:
    """Of each tool that the model is offered."""
    offered = next(request["tools"] for request in session.requests if request.get("tools"))
    tools = [each.get("function", each) for group in offered for each in group.get("functionDeclarations", [group])]
    schemas = {tool.get("name"): tool.get("input_schema") or tool.get("parameters") for tool in tools}
    schemas |= {tool["name"]: tool["parametersJsonSchema"] for tool in tools if "parametersJsonSchema" in tool}
    return {name: sorted((schema or {}).get("properties", ())) for name, schema in schemas.items() if name}


def _observe(given: set[str], session: Session) -> dict[str, Any]:
    seen: dict[str, set[str]] = {}
    for event, fields, variables in _sent(session):
        seen.setdefault(f"fields of {event}", set()).update(fields)
        own = {name for name in variables if _OWN_VARIABLE.match(name)} - given
        seen.setdefault(f"variables on {event}" if "start" in event.lower() else "variables", set()).update(own)
        tool = fields.get("tool_name") or fields.get("toolName")
        if tool and event.lower() in ("pretooluse", "beforetool", "permissionrequest"):
            value = next(fields[key] for key in ("tool_input", "toolArgs", "toolInput") if key in fields)
            seen.setdefault(f"input of {tool} on {event}", set()).update(
                value if isinstance(value, dict) else ["(text)"]
            )
            if "relative.txt" in str(value):
                form = "absolute" if f"{ROOT}/relative.txt" in str(value) else "relative"
                seen[f"a relative path on {event} arrives"] = {form}
    observed: dict[str, Any] = {name: sorted(values) for name, values in seen.items()}
    parameters = _parameters(session)
    called = {name.split()[2] for name in seen if name.startswith("input of")} & parameters.keys()
    return observed | {"tools offered": sorted(parameters)} | {f"parameters of {n}": parameters[n] for n in called}


def _trial(host: str, name: str, made: list[Call], **options: Any) -> Trial:
    logged = {event: [hooks.entry(host, f"{ROOT}/log.sh {event}")] for event in EVENTS[host].split()}
    files = {"log.sh": _LOGGER, "old.txt": "old\n", "book.ipynb": _NOTEBOOK, "CLAUDE.md": "Be brief.\n"}
    given = {*LAUNCHES[host].environment, *options.get("environment", ())}
    return Trial(host, name, files | hooks.registered(host, logged), made, partial(_observe, given), **options)


def _in_plugin(host: str) -> Trial:
    logged = {"hooks": {"PreToolUse": [hooks.entry("claude-code", f"{ROOT}/log.sh PreToolUse")]}}
    files = {"log.sh": _LOGGER, "kit/.claude-plugin/plugin.json": {"name": "kit"}, "kit/hooks/hooks.json": logged}

    def observe(session: Session) -> dict[str, Any]:
        return {"variables": _observe(set(LAUNCHES[host].environment), session)["variables"]}

    return Trial(host, "in a plugin", files, [calls.shell(host, "true")], observe, ["--plugin-dir", f"{ROOT}/kit"])


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        made = [calls.shell(host, "true"), calls.shell(host, "false"), calls.write(host, "new.txt", "new\n")]
        made += [calls.read(host, "old.txt"), hooks.edit(host, "old.txt", "old", "older"), hooks.PING[host]]
        yield _trial(host, "every event", made + _OTHER_CALLS[host], **hooks.with_server(host))
    yield from map(_in_plugin, ("claude-code", "copilot"))
    patch = [calls.write("codex", "new.txt", "new\n"), Call("rg", {"pattern": "old"})]
    yield _trial("copilot", "with a GPT model", patch, environment=_GPT)

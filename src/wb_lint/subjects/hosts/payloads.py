"""What a host sends to a hook, from its `events.yaml`: a list of forms, each with these keys.

- `always`, `events`: the fields of every event, and those of each. `?` marks one that may be absent, and `...` a list
  that may be incomplete.
- `only_for`: the events that stand for one action, with no tool.
- `samples`: a value for each field that is not just some text.
- `tool_keys`: the fields that carry a tool's name and its input.
- `tools`: by the name that a hook sees, what it `does`, its usual `input`, its `optional` fields, its `response`, the
  `aliases` that a matcher may use, and `when` it is used, if not always.
- `absolute_paths`: whether the host makes a tool's path absolute before the hook sees it.

In a value, `$target`, `$path`, `$content`, `$patch`, `$server` and `$tool` stand for the parts of an action.
"""

from __future__ import annotations

import posixpath
import re
from functools import cached_property
from typing import Any, Literal, NamedTuple

from wb_lint.subjects.hosts import host_data
from wb_lint.subjects.hosts.dialect import Dialect

Action = Literal["shell", "write", "edit", "read", "fetch", "mcp", "subagent", "prompt"]

_MORE = "..."
_PART = re.compile(r"\$(target|path|content|patch|server|tool|root|event)")
_SAMPLES = {"cwd": "$root", "hook_event_name": "$event", "transcript_path": "/dev/null", "transcriptPath": "/dev/null"}


class Tool(NamedTuple):
    name: str
    """As the hook sees it. That of an MCP server's tool has `*` for its variable parts."""
    aliases: list[str]
    actions: list[Action]
    fields: set[str] | None
    """All that its input can have; None if that is not known. Input that is plain text has none."""
    paths: set[str]
    """Those of its fields that always hold an absolute path."""
    when: dict[str, str]
    """Empty for a tool that is always there. Else the `variable` or `model` that brings it, or its files' `suffix`."""


class Sent(NamedTuple):
    tool: Tool | None
    event: dict[str, Any]


class Payloads:
    """For one event, as it is spelt in a registration."""

    def __init__(self, dialect: Dialect, event: str) -> None:
        forms: Any = host_data(dialect.host, "events")
        self._event = event
        self._is_before_every_tool = dialect.events[event].name == dialect.data["before_every_tool"]
        self._form: dict[str, Any] = next((form for form in forms if event in form["events"]), forms[0])
        self._names: list[str] = f"{self._form['always']} {self._form['events'].get(event, _MORE)}".split()
        self.action: Action | None = self._form.get("only_for", {}).get(event)
        """The one action that the event stands for, if it has no tool."""
        has_tool = not self.action and all(key in self._names for key in self._form["tool_keys"])
        self.name_key: str | None = self._form["tool_keys"][0] if has_tool else None
        self.input_key: str | None = self._form["tool_keys"][1] if has_tool else None

    @property
    def fields(self) -> set[str] | None:
        """All that the event can have at its top level; None if that is not known."""
        return None if _MORE in self._names else {name.rstrip("?") for name in self._names}

    @property
    def usual_fields(self) -> list[str]:
        """Those that it always has."""
        return [name for name in self._names if not name.endswith(("?", _MORE))]

    @cached_property
    def tools(self) -> dict[str, Tool]:
        """The tools that are known. A host has others too."""
        tools = (self._tool(name, data) for name, data in self._form["tools"].items() if self.name_key)
        return {tool.name: tool for tool in tools}

    @cached_property
    def names_by_action(self) -> dict[Action, list[str]]:
        """The actions that the event always comes before, each with the names that a matcher may give its tools."""
        if self.action:
            return {self.action: []}
        names: dict[Action, list[str]] = {}
        for tool in self.tools.values() if self._is_before_every_tool else ():
            for action in tool.actions if not tool.when else ():
                names.setdefault(action, []).extend([tool.name, *tool.aliases])
        return names

    def _tool(self, name: str, data: dict[str, Any]) -> Tool:
        usual = data["input"] if isinstance(data.get("input"), dict) else {}
        fields = {*usual, *data.get("optional", "").split()}
        return Tool(
            name=_PART.sub("*", name),
            aliases=data.get("aliases", []),
            actions=data.get("does", []),
            fields=fields if "input" in data and _MORE not in fields else None,
            paths={key for key, value in usual.items() if value == "$path" and self._form.get("absolute_paths")},
            when=data.get("when", {}),
        )

    def build(self, kind: Action | None, target: str, content: str, root: str) -> list[Sent]:
        """The event for an action, once for each tool that can perform it; with no `kind`, a plain one.

        `target` is the command, the path from `root`, the URL, the prompt, or an MCP tool as `server/tool`.
        """
        parts = _parts(kind, target, content, root) | {"event": self._event}
        samples = _SAMPLES | self._form["samples"]
        event = {name: samples.get(name, "sample") for name in self.usual_fields}
        if not (self.name_key and self.input_key):
            return [Sent(None, _filled(event, parts))] if kind in (None, self.action) else []
        sent = []
        for (name, data), tool in zip(self._form["tools"].items(), self.tools.values(), strict=True):
            is_used = not tool.when or ("suffix" in tool.when and target.endswith(tool.when["suffix"]))
            if (kind or "shell") in tool.actions and is_used:
                own = {self.name_key: name, self.input_key: data.get("input", {})}
                own |= {"tool_response": data["response"]} if "tool_response" in event and "response" in data else {}
                whole = _filled(event | own, parts)
                sent.append(Sent(tool._replace(name=whole[self.name_key]), whole))
        return sent


def _parts(kind: Action | None, target: str, content: str, root: str) -> dict[str, str]:
    server, _, tool = target.removeprefix("mcp__").replace("__", "/", 1).partition("/")
    added = "".join(f"+{line}\n" for line in content.splitlines())
    change = f"Update File: {target}\n@@\n-old" if kind == "edit" else f"Add File: {target}"
    patch = f"*** Begin Patch\n*** {change}\n{added}*** End Patch\n"
    path = posixpath.normpath(posixpath.join(root, target))
    return {
        "target": target,
        "path": path,
        "content": content,
        "patch": patch,
        "server": server,
        "tool": tool,
        "root": root,
    }


def _filled(value: Any, parts: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(member, parts) for key, member in value.items()}
    if isinstance(value, list):
        return [_filled(member, parts) for member in value]
    return _PART.sub(lambda found: parts[found[1]], value) if isinstance(value, str) else value

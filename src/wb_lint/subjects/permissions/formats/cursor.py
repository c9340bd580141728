"""The permissions of Cursor's command line, and the allowlists of its editor. Only what is documented is decided."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from wb_lint.core.places import Place
from wb_lint.subjects.hosts import host_data
from wb_lint.subjects.permissions.actions import ANYTHING, Action, Kind
from wb_lint.subjects.permissions.paths import matches_glob, path_examples
from wb_lint.subjects.permissions.rule import Decision, Rule, flaw, meant_tool, wildcard_matches

_DATA = host_data("cursor", "permissions")
_TOOLS: dict[Kind, str] = _DATA["actions"]
_EDITOR_TOOLS = {"terminalAllowlist": "Shell", "mcpAllowlist": "Mcp"}


class CursorRule(Rule):
    def __init__(self, text: str, decision: Decision, key: str = "") -> None:
        super().__init__(text, decision)
        form = re.fullmatch(r"(\w+)\((.*)\)", text.strip(), re.DOTALL)
        self.tool, self.specifier = (form[1], form[2]) if form else (text, None)
        if key in _EDITOR_TOOLS:
            self.tool, self.specifier = _EDITOR_TOOLS[key], text
        elif form and (meant := meant_tool(self.tool, list(_TOOLS.values()), _DATA["foreign_tools"])):
            self.flaw = flaw("unknown-tool", f"{meant}({self.specifier})")

    def mended(self) -> Rule | None:
        instead = self.flaw and self.flaw["instead"]
        return CursorRule(instead, self.decision) if instead else None

    def matches_call(self, action: Action) -> bool | None:
        if self.tool != _TOOLS.get(action.kind):
            return False
        if self.specifier is None:
            return None
        if action.kind == "shell":
            return self._matches_line(self.specifier, action.target)
        if action.kind in ("fetch", "mcp"):
            name = action.domain if action.kind == "fetch" else ":".join(action.server_and_tool)
            return wildcard_matches(self.specifier.split("*"), name)
        pattern, path = self.specifier.removeprefix("./"), action.target.removeprefix("./")
        if pattern.startswith(("/", "~")) != path.startswith(("/", "~")):
            return False
        return matches_glob(f"/{pattern.lstrip('/')}", path.lstrip("/")) or (matches_glob(pattern, path) and None)

    def _matches_line(self, specifier: str, line: str) -> bool | None:
        program, colon, arguments = specifier.partition(":")
        if " " in program:
            return line.startswith(re.split(r"[*:]", specifier)[0].rstrip()) and None
        first, _, rest = line.partition(" ")
        return wildcard_matches(program.split("*"), first) and (
            not colon or wildcard_matches(arguments.split("*"), rest)
        )

    def examples(self) -> list[Action]:
        kind = next((kind for kind, tool in _TOOLS.items() if tool == self.tool), None)
        if not kind or self.specifier is None:
            return []
        if kind in ("read", "write"):
            return [Action(kind, path) for path in path_examples(self.specifier)]
        text = re.sub(r"\*+", ANYTHING, self.specifier)
        if kind == "shell":
            return [Action(kind, text.replace(":", " ", 1) if ":" in text else f"{text} {ANYTHING}")]
        return [Action(kind, text.replace(":", "/", 1))]

    @property
    def prefix(self) -> str | None:
        start = (self.specifier or "").rstrip("*").removesuffix(":")
        return start if self.tool == "Shell" and not {":", "*"} & set(start) else None


def listed_rules(entries: list[Any], decision: Decision, key: str, place: Place) -> Iterator[tuple[Rule, Place]]:
    for index, entry in enumerate(entries):
        rule = CursorRule(str(entry), decision, key)
        rule.flaw = rule.flaw if isinstance(entry, str) else flaw("malformed")
        yield rule, place.below(index)

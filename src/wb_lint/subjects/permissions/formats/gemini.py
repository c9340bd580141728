"""Gemini CLI's policies, and the lists of tools in its settings."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from wb_lint.core.patterns import BadPattern, compile_pattern, matches
from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem
from wb_lint.readers.shapes import Shape
from wb_lint.subjects.hosts import host_data
from wb_lint.subjects.permissions.actions import ANYTHING, Action
from wb_lint.subjects.permissions.rule import Decision, Flaw, Rule, flaw, meant_tool

_DATA = host_data("gemini", "permissions")
_SHELL = _DATA["actions"]["shell"]["tool"]
_CONDITIONS = ("commandPrefix", "commandRegex", "argsPattern")
_LIMITS = ("modes", "interactive", "subagent", "toolAnnotations")


class GeminiRule(Rule):
    """One tool and at most one prefix of a `[[rule]]`, which may list several of each."""

    def __init__(self, table: dict[str, Any], decision: Decision) -> None:
        self._table, self._server = table, table.get("mcpName")
        self._condition = next((key for key in _CONDITIONS if table.get(key)), None)
        tool = f"mcp_{self._server}_{table['toolName']}" if self._server else table["toolName"]
        specifier = table[self._condition] if self._condition else None
        super().__init__(f"{tool}({specifier})" if specifier else tool, decision)
        self.tool, self.specifier, self.priority = tool.replace("mcp_*_*", "mcp_*"), specifier, table["priority"]
        self.flaw = self._flaw()

    def _flaw(self) -> Flaw | None:
        specifier = self.specifier or ""
        if meant := meant_tool(self.tool, _DATA["tools"].split(), _DATA["foreign_tools"]):
            return flaw("unknown-tool", meant)
        if "*" in self.tool and not re.fullmatch(r"\*|mcp_\*|mcp_[^*]+_\*", self.tool):
            return flaw("wildcard-tool")
        if self._condition == "commandPrefix":
            if specifier.endswith((" *", ":*")):
                return flaw("literal-star", specifier[:-2])
            return flaw("trailing-space", specifier.rstrip()) if specifier.endswith(" ") else None
        try:
            compile_pattern(specifier)
        except BadPattern:
            return flaw("invalid-regex")
        # The pattern is held against JSON, in which the command is neither at the start nor at the end.
        if self._condition == "commandRegex" and not re.search(r"\|", re.sub(r"\([^()]*\)", "", specifier)):
            bare = re.sub(r"""(?<![\\*+}])\$$""", '"', specifier.removeprefix("^"))
            return flaw("anchored-regex", bare) if bare != specifier else None
        return None

    @property
    def key(self) -> tuple[object, ...]:
        return *super().key, self._condition, *(str(self._table.get(key)) for key in _LIMITS)

    def matches_call(self, action: Action) -> bool | None:
        if self.flaw or not self._names(action):
            return False
        answer = self._takes(action) if self._condition else True
        is_limited = any(self._table.get(key) not in (None, [], {}) for key in _LIMITS)
        return None if answer and is_limited else answer

    def _names(self, action: Action) -> bool:
        if action.kind == "mcp":
            server, tool = action.server_and_tool
            return self.tool in ("*", "mcp_*", f"mcp_{server}_*", f"mcp_{server}_{tool}")
        return self.tool in ("*", action.target if action.kind == "tool" else _DATA["actions"][action.kind]["tool"])

    def _takes(self, action: Action) -> bool | None:
        specifier = self.specifier or ""
        if self._condition == "commandPrefix":
            rest = action.target.removeprefix(specifier)
            return action.kind == "shell" and rest != action.target and rest[:1] in ("", " ", '"')
        if action.kind in ("mcp", "tool"):
            return None
        argument = _DATA["actions"][action.kind]["argument"]
        pattern = specifier if self._condition == "argsPattern" else f'\\x00"command":"(?:{specifier})'
        # The model chooses whether a path is absolute, and what else it passes.
        targets = [action.target] if action.kind == "shell" else [action.target, f"/{ANYTHING}/{action.target}"]
        calls = (f'{{\0"{argument}":{json.dumps(target, ensure_ascii=False)}\0}}' for target in targets)
        answers = {matches(call, pattern) for call in calls}
        if answers == {False} and set(re.findall(r'"(\w+)\\?":', specifier)) - {argument}:
            return None
        return answers.pop() if len(answers) == 1 else None

    def examples(self) -> list[Action]:
        if self._condition == "commandPrefix":
            return [Action("shell", f"{self.specifier}"), Action("shell", f"{self.specifier} {ANYTHING}")]
        if self._condition:
            return []
        if self.tool.startswith("mcp_"):
            server, _, tool = self.tool.replace("*", ANYTHING)[4:].partition("_")
            return [Action("mcp", f"{server}/{tool or ANYTHING}")]
        kinds = [kind for kind, known in _DATA["actions"].items() if known["tool"] == self.tool]
        return [Action(kinds[0], ANYTHING) if kinds else Action("tool", self.tool.replace("*", ANYTHING))]

    @property
    def prefix(self) -> str | None:
        if self._condition == "commandPrefix":
            return self.specifier
        return "" if self.tool in ("*", _SHELL) and not self._condition else None


def listed_rules(entries: list[Any], decision: Decision, key: str, place: Place) -> Iterator[tuple[Rule, Place]]:
    """A list that allows some commands denies the others, and `tools.core` denies every tool that it lacks."""
    rules = [(_listed(each, decision, key), place.below(n)) for n, each in enumerate(entries) if isinstance(each, str)]
    yield from rules
    if key == "tools.core" or (decision == "allow" and any(rule.specifier for rule, _ in rules)):
        table = {"toolName": "*" if key == "tools.core" else _SHELL, "priority": _DATA["priorities"][key] - 10}
        rest = GeminiRule(table, "deny")
        rest.text, rest.is_implied = f"{rest.text}, unless {key} lists it", True
        yield rest, place


def _listed(text: str, decision: Decision, key: str) -> Rule:
    table: dict[str, Any] = {"toolName": text, "priority": _DATA["priorities"][key]}
    tool, bracket, rest = text.partition("(")
    if key.startswith("mcp."):
        table |= {"toolName": "*", "mcpName": text}
    elif bracket and decision == "allow":
        is_shell = tool in (_SHELL, "ShellTool")
        table |= {"toolName": _SHELL, "commandPrefix": rest[:-1]} if is_shell else {"toolName": tool}
    rule = GeminiRule(table, decision)
    if bracket and decision != "allow":
        rule.flaw = flaw("argument-not-read")
    return rule


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def read_rules(document: Document) -> Iterator[tuple[Rule, Place]]:
    """Of a policy that has no rejection."""
    for index, table in enumerate(document.data.get("rule", [])):
        key = next((key for key in _CONDITIONS if key in table), "toolName")
        for tool in _as_list(table["toolName"]):
            for prefix in _as_list(table.get("commandPrefix")):
                one = table | {"toolName": tool, "commandPrefix": prefix}
                yield GeminiRule(one, _DATA["decisions"][table["decision"]]), document.place("rule", index, key)


def rejections(document: Document, known: dict[str, Any]) -> Iterator[Problem]:
    for each in Shape(known["schema"]).violations(document.data):
        yield {"message": each["problem"], "at": document.place(*each["pointer"])}

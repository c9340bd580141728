"""Claude Code's `Tool` and `Tool(specifier)`, as a permission rule or as the `if` of a hook."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hosts import host_data
from wb_lint.subjects.permissions.actions import ANYTHING, Action, Kind
from wb_lint.subjects.permissions.command_lines import Command
from wb_lint.subjects.permissions.evaluator import RuleSet
from wb_lint.subjects.permissions.formats.claude_specifiers import CommandPattern, DomainPattern, PathPattern
from wb_lint.subjects.permissions.rule import Anchor, Decision, Flaw, Rule, flaw, meant_tool, wildcard_matches

_DATA = host_data("claude-code", "permissions")
_TOOLS: dict[Kind, str] = _DATA["actions"]
_PATH_TOOLS: dict[str, str] = _DATA["path_tools"]
_FORM = re.compile(r"([\w*.:-]+)(?:\((.+)\))?", re.DOTALL)
_SEVERAL = re.compile(rf"(?<!\\)\)\s*(?:[,|&]+|or|and)?\s*(?:{'|'.join(_DATA['tools'].split())})\(")


class ClaudeRule(Rule):
    def __init__(self, text: str, decision: Decision) -> None:
        super().__init__(text, decision)
        form = _FORM.fullmatch(text)
        self.tool = form[1] if form else text.partition("(")[0].strip()
        self.specifier = form[2] if form and form[2] != "*" else None
        self.flaw = self._flaw() if form else flaw("malformed", _well_formed(text))
        self.needle = self._pattern.needle if self._pattern else ""

    def _flaw(self) -> Flaw | None:
        tool, specifier = self.tool, self.specifier
        if meant := meant_tool(tool, _DATA["tools"].split(), _DATA["foreign_tools"]):
            return flaw("unknown-tool", meant + self.text[len(tool) :])
        if not re.fullmatch(r"[A-Z*][\w*]*|mcp_.*|\w*_[\w*]*", tool):
            return flaw("malformed")
        if "*" in tool and self.decision == "allow" and not re.match(r"mcp__[^*]+__", tool):
            return flaw("wildcard-tool")
        if tool.startswith("mcp__") and tool != self.text:
            takes_parameter = self.decision != "allow" and tool.count("__") > 1 and ":" in (specifier or "")
            return None if takes_parameter else flaw("mcp-argument", tool)
        if specifier is None:
            return None
        if _SEVERAL.search(specifier):
            return flaw("several-rules")
        parameter, colon, value = specifier.partition(":")
        if colon and parameter.strip() == _DATA["main_parameters"].get(tool) and value != "*":
            return flaw("main-parameter", None if tool == "WebFetch" else f"{tool}({value.strip()})")
        if (consulted := self._path_tool) and consulted != tool:
            return flaw("path-not-consulted", f"{consulted}({specifier})")
        found = self._pattern and self._pattern.flaw
        return flaw(found["kind"], found["instead"] and f"{tool}({found['instead']})") if found else None

    @property
    def _path_tool(self) -> str | None:
        return _PATH_TOOLS.get(self.tool)

    @cached_property
    def _pattern(self) -> CommandPattern | PathPattern | DomainPattern | None:
        if self.specifier is None:
            return None
        if self.tool == "Bash" and not re.match(_DATA["shell_parameters"], self.specifier):
            return CommandPattern(self.specifier)
        if self.tool == "WebFetch" and not self.specifier.startswith("prompt:"):
            return DomainPattern(self.specifier)
        return PathPattern(self.specifier, self._reaches_below) if self._path_tool else None

    @property
    def _reaches_below(self) -> bool:
        return self.decision != "allow"

    def mended(self) -> Rule | None:
        instead = self.flaw and self.flaw["instead"]
        return ClaudeRule(instead, self.decision) if instead else None

    def matches_command(self, command: Command) -> bool | None:
        if isinstance(self._pattern, CommandPattern):
            return self._pattern.matches(command.text)
        return self.specifier is None and self._names("Bash")

    def matches_file(self, kind: Kind, path: str | None) -> bool | None:
        if self.decision == "allow" or self.specifier is None or self.tool != _PATH_TOOLS[_TOOLS[kind]]:
            return False
        return None if path is None else self._matches_path(path)

    def matches_call(self, action: Action) -> bool | None:
        if action.kind == "mcp":
            return self._matches_mcp(*action.server_and_tool) and (self.specifier is None or None)
        if action.kind == "tool":
            name, _, argument = action.target.removesuffix(")").partition("(")
            return self._names(name) and wildcard_matches((self.specifier or "*").split("*"), argument)
        if not self._governs(action.kind):
            return False
        match self._pattern:
            case CommandPattern() as pattern:
                return pattern.matches_line(action.target)
            case DomainPattern() as pattern:
                return pattern.matches(action.domain)
            case PathPattern():
                return self._matches_path(action.target)
        return self.specifier is None

    def _names(self, tool: str) -> bool:
        return wildcard_matches(self.tool.split("*"), tool)

    def _governs(self, kind: Kind) -> bool:
        if self.tool == "Read" and self.decision == "deny":
            return kind in ("read", "write", "edit")
        if isinstance(self._pattern, PathPattern):
            return self.tool == _PATH_TOOLS.get(_TOOLS[kind])
        return self._names(_TOOLS[kind])

    def _matches_mcp(self, server: str, tool: str) -> bool:
        return self.tool == f"mcp__{server}" or self._names(f"mcp__{server}__{tool}")

    def _matches_path(self, path: str) -> bool | None:
        assert isinstance(self._pattern, PathPattern)
        answer = self._pattern.matches(path)
        if answer and any(each.matches_call(Action("read", path)) is not False for each in self.exceptions):
            # As in `.gitignore`, nothing comes back from a folder that is matched as a whole.
            return "/" in path and self._pattern.matches(path.rpartition("/")[0]) and None
        return answer

    def examples(self) -> list[Action]:
        name, specifier = self.tool.replace("*", ANYTHING), self.specifier
        kind = next((kind for kind, tool in _TOOLS.items() if tool == self.tool), None)
        if self._pattern and kind:
            kinds: list[Kind] = ["edit", "write"] if kind == "edit" else [kind]
            return [Action(each, target) for each in kinds for target in self._pattern.examples()]
        if specifier is not None:
            return [Action("tool", f"{name}({specifier.replace('*', ANYTHING)})")]
        if name.startswith("mcp__"):
            server, tool = Action("mcp", name).server_and_tool
            return [Action("mcp", f"mcp__{server}__{tool or ANYTHING}")]
        return [Action(kind, ANYTHING) if kind else Action("tool", name)]

    @property
    def prefix(self) -> str | None:
        if isinstance(self._pattern, CommandPattern):
            return self._pattern.prefix
        return "" if self.tool == "Bash" and self.specifier is None else None

    @property
    def path(self) -> tuple[Anchor, str] | None:
        return (self._pattern.anchor, self._pattern.glob) if isinstance(self._pattern, PathPattern) else None


class Condition(ClaudeRule):
    """A hook's `if`. It names the very tool that is called: `Write(path)` works, and `Edit(path)` misses a write."""

    def __init__(self, text: str) -> None:
        super().__init__(text.removesuffix("()"), "ask")

    def _flaw(self) -> Flaw | None:
        if "*" in self.tool or (self.tool.startswith("mcp__") and self.tool.count("__") == 1):
            return flaw("wildcard-tool")
        return super()._flaw()

    @property
    def _path_tool(self) -> str | None:
        return self.tool if self.tool in _PATH_TOOLS else None

    @property
    def _reaches_below(self) -> bool:
        return False

    def _governs(self, kind: Kind) -> bool:
        return self.tool == _TOOLS[kind]

    def holds_for(self, action: Action) -> bool | None:
        """Whether the hook is started for the action; None where that cannot be told."""
        if self.flaw:
            return False
        with suppress(NotRun):
            return RuleSet("claude-code", [self], _DATA["shell_in_if"]).decide(action).rule is not None
        return None


def _well_formed(text: str) -> str | None:
    mended = re.sub(r"^(\w+) +\(", r"\1(", text.strip()).removesuffix("()")
    mended += ")" if mended.count("(") > mended.count(")") else ""
    return mended if _FORM.fullmatch(mended) else None


def listed_rules(entries: list[Any], decision: Decision, key: str, place: Place) -> Iterator[tuple[Rule, Place]]:
    """An entry such as `Read(!open.key)` is no rule of its own, but an exception to those before it."""
    found: list[tuple[Rule, Place]] = []
    exceptions: dict[str, list[Rule]] = {}
    for index, entry in reversed(list(enumerate(entries))):
        rule = ClaudeRule(entry, decision) if isinstance(entry, str) else _not_text(entry, decision)
        rule.exceptions = exceptions.get(rule.tool, []) if rule.path else []
        if rule.path and not rule.flaw and (rule.specifier or "").startswith("!"):
            exceptions[rule.tool] = [*rule.exceptions, ClaudeRule(f"Read({entry.partition('!')[2]}", "deny")]
        else:
            found.append((rule, place.below(index)))
    return reversed(found)


def _not_text(entry: Any, decision: Decision) -> Rule:
    rule = ClaudeRule(json.dumps(entry, ensure_ascii=False), decision)
    rule.flaw = flaw("malformed")
    return rule

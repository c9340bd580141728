"""Whether rules deny an action, ask for it or allow it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.subjects.hosts import Host, host_data, host_name
from wb_lint.subjects.permissions.actions import ANYTHING, Action
from wb_lint.subjects.permissions.command_lines import Command, Line, read_line
from wb_lint.subjects.permissions.rule import STRICTNESS, Decision, Rule
from wb_lint.subjects.permissions.shell_parts import Part, UsedFile, commands_in, files_in


class Verdict(NamedTuple):
    rule: Rule | None = None
    """The one that decides. With none, the host does what its mode and the user's own settings say."""
    may_allow: bool = False
    """No rule denies or asks, but it cannot be told whether the rules allow."""

    @property
    def decision(self) -> Decision | None:
        return self.rule.decision if self.rule else None


class RuleSet:
    """The rules that are in effect together. The highest priority wins, and then the strictest decision."""

    def __init__(self, host: Host, rules: Iterable[Rule], habits: dict[str, Any] | None = None) -> None:
        """`habits` stands in for the `shell` of the host's data."""
        self.host, self._habits = host, habits
        self.rules = sorted(rules, key=lambda rule: (-rule.priority, -STRICTNESS[rule.decision]))

    def decide(self, action: Action) -> Verdict:
        """NotRun where it cannot be told whether the action is stopped."""
        if not (rules := self._candidates(action)):
            return Verdict()
        line = read_line(action.target) if action.kind == "shell" else None
        habits = self._habits or host_data(self.host, "permissions")["shell"]
        parts = [Part(action), *commands_in(line, habits), *files_in(line, habits)] if line else [Part(action)]
        answers = [_winner(rules, part) for part in parts]
        if stopping := [rule for rule, _ in answers if rule and rule.decision != "allow"]:
            return Verdict(max(stopping, key=lambda rule: STRICTNESS[rule.decision]))
        doubted = [rule for _, doubts in answers for rule in doubts]
        if action.kind == "shell" and not (line and line.constructs.isdisjoint(habits.get("doubts", ()))):
            doubted += (rule for rule in rules if _may_concern(rule, action.target))
        if doubt := next((rule for rule in doubted if rule.decision != "allow"), None):
            raise NotRun(f"it cannot be told whether {host_name(self.host)} applies {doubt.text} to {action.target}")
        allowing = _allowing(rules, line) if line else answers[0][0]
        return Verdict(allowing, not allowing and bool(doubted or any(rule for rule, _ in answers)))

    def _candidates(self, action: Action) -> list[Rule]:
        if action.kind == "shell" and re.search(r"[*?$`{]", action.target):
            return self.rules
        text = re.sub(r"""['"\\]""", "", action.target).lower()
        return [rule for rule in self.rules if rule.needle in text]


def _winner(rules: list[Rule], part: Part) -> tuple[Rule | None, list[Rule]]:
    """The rule that surely decides, or else those that may."""
    possible: list[Rule] = []
    for rule in rules:
        answer = _matches(rule, part)
        if answer is not False:
            possible.append(rule)
        if answer:
            if len({each.decision == "allow" for each in possible}) == 1:
                return rule, []
            break
    return None, possible


def _allowing(rules: list[Rule], line: Line) -> Rule | None:
    """A line is allowed if it is a chain of commands that are each allowed as written."""
    winners = [_winner(rules, Part(spellings[0]))[0] for spellings in line.spellings]
    return winners[0] if winners and all(winners) and not line.constructs else None


def _matches(rule: Rule, part: Part) -> bool | None:
    match part.action:
        case Command() as command:
            answer = rule.matches_command(command)
        case UsedFile(kind, path):
            answer = rule.matches_file(kind, path)
        case action:
            answer = rule.matches_call(action)
    return None if answer and not part.is_sure else answer


def _may_concern(rule: Rule, line: str) -> bool:
    """Whether the line holds the rule's program, however it is put together."""
    programs = [re.split(f"[ {ANYTHING}]", each.target)[0] for each in rule.examples() if each.kind == "shell"]
    return any(program in line for program in programs) or not rule.examples()

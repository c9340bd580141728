"""One permission rule, whatever its host."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from typing import Literal, TypedDict

from wb_lint.core.names import nearest
from wb_lint.subjects.permissions.actions import Action, Kind
from wb_lint.subjects.permissions.command_lines import Command

Decision = Literal["deny", "ask", "allow"]
STRICTNESS: dict[Decision | None, int] = {"deny": 2, "ask": 1, "allow": 0, None: 0}
Anchor = Literal["project", "working-folder", "home", "system"]
FlawKind = Literal[
    "malformed",
    "several-rules",
    "unknown-tool",
    "path-not-consulted",
    "main-parameter",
    "mcp-argument",
    "argument-not-read",
    "wildcard-tool",
    "literal-star",
    "colon-for-space",
    "regex",
    "prefix-marker",
    "variable",
    "braces",
    "backslash",
    "parent-folder",
    "not-a-domain",
    "space-in-word",
    "trailing-space",
    "anchored-regex",
    "invalid-regex",
]


class Flaw(TypedDict):
    """Why a rule matches nothing, and the text that was probably meant, or null."""

    kind: FlawKind
    instead: str | None


class Rule(ABC):
    """Each answer about a match is True, False, or None where it cannot be told."""

    def __init__(self, text: str, decision: Decision) -> None:
        self.text = text
        self.decision = decision
        self.tool = ""
        self.specifier: str | None = None
        self.priority = 0.0
        self.flaw: Flaw | None = None
        self.exceptions: list[Rule] = []
        self.needle = ""
        """Lower-case text that is in the target of each action that it can match. It spares most comparisons."""
        self.is_implied = False
        """True where the host adds it because of other rules."""

    @property
    def key(self) -> tuple[object, ...]:
        """The same for two rules that are written alike."""
        return self.text, self.decision, self.priority, *(each.text for each in self.exceptions)

    def matches_command(self, command: Command) -> bool | None:
        return self.matches_call(Action("shell", command.text))

    def matches_file(self, kind: Kind, path: str | None) -> bool | None:
        """For a file that a shell command reads or writes. None stands for a path that is not known."""
        return False

    @abstractmethod
    def matches_call(self, action: Action) -> bool | None:
        """A shell line is taken whole here."""

    @abstractmethod
    def examples(self) -> list[Action]:
        """Actions that stand for all that it matches: other rules cover it if they match each. Empty if unknown."""

    def mended(self) -> Rule | None:
        """The rule that was probably meant by one with a flaw."""
        return None

    @property
    def prefix(self) -> str | None:
        return None

    @property
    def path(self) -> tuple[Anchor, str] | None:
        return None


def flaw(kind: FlawKind, instead: str | None = None) -> Flaw:
    return {"kind": kind, "instead": instead}


def first_word(text: str) -> str:
    """The letters and digits at the start, in lower case."""
    return re.split(r"\W", text, maxsplit=1)[0].lower()


def meant_tool(name: str, known: list[str], foreign: dict[str, str]) -> str | None:
    """The tool that an unknown name is another host's word for, or a near miss of. Any other name may be new."""
    if name in known or "*" in name or name.startswith("mcp_"):
        return None
    return foreign.get(name) or nearest(name, known, 0.85)


def wildcard_matches(pieces: list[str], text: str) -> bool:
    """Whether the text is these pieces, with anything between them."""
    if len(pieces) == 1:
        return text == pieces[0]
    first, *middle, last = pieces
    position = len(first)
    if not text.startswith(first):
        return False
    for piece in middle:
        if (position := text.find(piece, position)) < 0:
            return False
        position += len(piece)
    return text.endswith(last) and position <= len(text) - len(last)

"""The places in a skill or a command at which Claude Code puts in an argument."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Literal, TypedDict

from wb_lint.core.places import Place, Span
from wb_lint.readers.source import Source

Program = Literal["awk", "shell"]

# Claude Code leaves a sum of money alone, and an awk action that only prints fields.
_PLACEHOLDER = re.compile(
    r"""\{\s*+print(?:[ ,]*+(?:\$\d++|"[^"\n]{0,40}")){1,20}+\s*+[};]|(?<!\\)\$(\d{1,2})(?!\w|[.,]\d)"""
)
_PROGRAMS: dict[Program, str] = {
    "awk": r"\b[gmn]?awk(?: ++-[Fv] ?\S{1,80}+){0,9} ++'[^']{0,2000}+'",
    # The body of a function, or a script's search for its own folder.
    "shell": r"(?m)^( *+)(?:function )?[\w-]++ ?\(\) ?\{\r?\n(?:\1[ \t].*+\n|\r?\n){1,200}+\1\}|dirname \"?\$0",
}


class Placeholder(TypedDict):
    """A `$` and the `number` of an argument, counted from 0. `inside` is the kind of program that it is part of and
    that has a meaning of its own for it, or null."""

    number: int
    inside: Program | None
    at: Place


def placeholders(source: Source, body_start: int) -> list[Placeholder]:
    if not re.search(rb"\$[0-9]", source.data):
        return []
    text = source.text
    spans = {name: [each.span() for each in re.finditer(pattern, text)] for name, pattern in _PROGRAMS.items()}
    return [
        {
            "number": int(found[1]),
            "inside": next((name for name in spans if _is_within(found.start(), spans[name])), None),
            "at": source.place(*found.span()),
        }
        for found in _PLACEHOLDER.finditer(text, body_start)
        if found[1]
    ]


def _is_within(offset: int, spans: list[Span]) -> bool:
    index = bisect_right(spans, offset, key=lambda span: span[0])
    return index > 0 and offset < spans[index - 1][1]

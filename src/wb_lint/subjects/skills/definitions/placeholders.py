"""The places in a skill or a command at which Claude Code puts in an argument."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Literal, TypedDict

from wb_lint.core.places import Place, Span
from wb_lint.readers.source import Source

Program = Literal["awk", "shell"]

# Claude Code leaves a sum of money alone, and an awk action that only prints fields.
_PLACEHOLDER = r"""\{\s*+print(?:[ ,]*+(?:\$\d++|"[^"\n]{0,40}")){1,20}+\s*+[};]|\$(?<!\\\$)(\d{1,2})(?!\w|[.,]\d)"""
_PROGRAMS: dict[Program, str] = {
    "awk": r"\b[gmn]?awk(?: ++-[Fv] ?\S{1,80}+){0,9} ++'[^']{0,2000}+'",
    # The body of a function, or a script's search for its own folder.
    "shell": r"(?m)^( *+)(?:function )?[\w-]++ ?\(\) ?\{\r?\n(?:\1[ \t].*+\n|\r?\n){1,200}+\1\}|dirname \"?\$0",
}
_SIGNS: dict[Program, str] = {"awk": "awk ", "shell": r"\(\) ?\{|dirname "}
"""Much quicker to find than the programs themselves."""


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
    found = [each for each in re.compile(_PLACEHOLDER).finditer(text, body_start) if each[1]]
    present = (name for name, sign in _SIGNS.items() if found and re.search(sign, text))
    spans = {name: [each.span() for each in re.finditer(_PROGRAMS[name], text)] for name in present}
    return [
        {
            "number": int(each[1]),
            "inside": next((name for name in spans if _is_within(each.start(), spans[name])), None),
            "at": source.place(*each.span()),
        }
        for each in found
    ]


def _is_within(offset: int, spans: list[Span]) -> bool:
    index = bisect_right(spans, offset, key=lambda span: span[0])
    return index > 0 and offset < spans[index - 1][1]

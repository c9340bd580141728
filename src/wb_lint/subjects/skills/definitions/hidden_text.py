"""Characters that a reviewer cannot see and a model can."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Literal, TypedDict

from wb_lint.core.places import Place
from wb_lint.readers.source import Source

HiddenKind = Literal["tag", "direction", "variation-selector", "zero-width"]

# In UTF-8: a direction control, or three zero-width characters or variation selectors in a row.
_SUSPECT = re.compile(
    rb"\xe2(?:\x80[\xaa-\xae]|\x81[\xa6-\xa9]|(?:\x80[\x8b-\x8d]|\x81[\xa0-\xa4])\xe2[\x80\x81].\xe2)"
)
_SELECTORS = re.compile(rb"\xef\xb8[\x80-\x8f]\xef\xb8[\x80-\x8f]\xef\xb8")
_PLANE_14_LEAD = b"\xf3"
_OVERRIDES = "\u202d\u202e"


class HiddenText(TypedDict):
    """The invisible characters of one kind in one file. `first` is a code point such as `U+202E`."""

    file: str
    kind: HiddenKind
    count: int
    first: str
    at: Place


@cache
def _runs() -> re.Pattern[str]:
    """The first branch takes the flags of England, Scotland and the like, which are spelt with tags."""
    return re.compile(
        "\U0001f3f4[\U000e0061-\U000e007a]{2}[\U000e0030-\U000e0039\U000e0061-\U000e007a]{1,3}\U000e007f"
        "|([\U000e0000-\U000e007f]+)"
        "|([\u202a-\u202e\u2066-\u2069]+)"
        "|([\ufe00-\ufe0f\U000e0100-\U000e01ef]{4,})"
        "|([\u200b-\u200d\u2060-\u2064\ufeff]{8,})"
    )


def hidden_text(source: Source) -> list[HiddenText]:
    data = source.data
    if data.isascii() or not (_PLANE_14_LEAD in data or _SUSPECT.search(data) or _SELECTORS.search(data)):
        return []
    found: dict[HiddenKind, HiddenText] = {}
    for kind, run in () if b"\0" in data[:8192] else _hidden_runs(source.text):
        if kind not in found:
            first, at = f"U+{ord(run[0][0]):04X}", source.place(*run.span())
            found[kind] = {"file": source.path, "kind": kind, "count": 0, "first": first, "at": at}
        found[kind]["count"] += len(run[0])
    return list(found.values())


def _hidden_runs(text: str) -> Iterator[tuple[HiddenKind, re.Match[str]]]:
    kinds: tuple[HiddenKind, ...] = ("tag", "direction", "variation-selector", "zero-width")
    line_end, is_right_to_left = -1, False
    for run in _runs().finditer(text):
        if not run.lastindex:
            continue
        kind = kinds[run.lastindex - 1]
        if kind == "direction":
            if run.start() > line_end:
                line_start, line_end = text.rfind("\n", 0, run.start()) + 1, text.find("\n", run.start())
                line_end = len(text) if line_end < 0 else line_end
                is_right_to_left = _is_right_to_left_prose(text[line_start:line_end])
            if is_right_to_left:
                continue
        yield kind, run


def _is_right_to_left_prose(line: str) -> bool:
    """Such prose needs embeddings and isolates. It has no use for an override, which reverses letters."""
    characters = set(line)
    return characters.isdisjoint(_OVERRIDES) and any(
        unicodedata.bidirectional(each) in ("R", "AL") for each in characters
    )

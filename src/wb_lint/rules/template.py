"""A message: text with expressions in braces. `{{` and `}}` are plain braces."""

from __future__ import annotations

import json
import re
from typing import Any

from wb_lint.core.places import Place
from wb_lint.core.text import printable

_PIECE = re.compile(r"\{\{|\}\}|\{((?:'[^']*'|`[^`]*`|[^{}'`])++)\}")
_MOST_LISTED = 8


class Template:
    def __init__(self, source: str) -> None:
        self._texts = [""]
        self.expressions: list[str] = []
        source, cursor = printable(" ".join(source.split())), 0
        self.has_stray_brace = any(brace in _PIECE.sub("", source) for brace in "{}")
        for piece in _PIECE.finditer(source):
            self._texts[-1] += source[cursor : piece.start()] + ("" if piece[1] else piece[0][0])
            cursor = piece.end()
            if piece[1]:
                self.expressions.append(piece[1])
                self._texts.append("")
        self._texts[-1] += source[cursor:]

    def fill(self, values: list[str]) -> str:
        return "".join(text + value for text, value in zip(self._texts, [*values, ""], strict=True)).strip()


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        more = len(value) - _MOST_LISTED
        return ", ".join(map(as_text, value[:_MOST_LISTED])) + (f" and {more:,} more" if more > 0 else "")
    if isinstance(value, Place):
        return value.path
    if isinstance(value, dict):
        value = {key: member for key, member in value.items() if not isinstance(member, Place)}
    if isinstance(value, float):
        return f"{value:.10g}"
    return json.dumps(value, ensure_ascii=False, default=lambda other: "...")

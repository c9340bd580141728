"""The fenced records of a Markdown file, each as a JSON document with its positions in that file."""

from __future__ import annotations

import re
from typing import Any

from wb_lint.core.places import Span
from wb_lint.readers.document import Member
from wb_lint.readers.json import JsonDocument
from wb_lint.readers.markdown import markdown_parts
from wb_lint.readers.source import Source
from wb_lint.subjects.records.discovery import FENCE_WORD


class FencedJson(JsonDocument):
    def __init__(self, source: Source, text: str, content: Span, tag: str) -> None:
        self._whole = text
        self._content = content
        self.tag = tag
        super().__init__(source)

    @property
    def _text(self) -> str:
        return self._whole

    def _parse(self) -> Any:
        start, end = self._content
        return self._decode(self._whole[start:end], start)

    def _root(self) -> Member:
        return Member(None, self._content)


def fenced_records(source: Source) -> list[FencedJson]:
    """A fence inside another fence, or inside an HTML comment, is text about records and is not among them."""
    # Both substitutions keep every offset. No line of JSON starts with the mark of a block quote.
    markdown = re.sub(r"\r(?!\n)", "\n", source.text)
    text = re.sub(r"(?m)^[ \t]*+>[ \t>]*+", lambda marks: " " * len(marks[0]), markdown)
    return [
        FencedJson(source, text, _content(text, part.span), " ".join(part.detail.split()))
        for part in markdown_parts(markdown)
        if part.kind == "fence" and FENCE_WORD in part.detail.lower()
    ]


def _content(text: str, fence: Span) -> Span:
    opening, _, rest = text[slice(*fence)].partition("\n")
    body, _, closing = rest.rstrip().rpartition("\n")
    if closing.strip().strip("`~"):
        body = rest
    start = fence[0] + len(opening) + 1 + len(body) - len(body.lstrip())
    return min(start, fence[1]), min(start + len(body.strip()), fence[1])

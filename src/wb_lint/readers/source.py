"""One file as text."""

from __future__ import annotations

import re
from bisect import bisect_right
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from functools import cached_property, lru_cache

from wb_lint.core.places import Place, Span
from wb_lint.tree.base import Tree


class Source:
    """Holds no content of its own, so that thousands cost nothing. Reading raises NotRun where the tree does."""

    def __init__(self, tree: Tree, path: str, limit: int) -> None:
        self.tree = tree
        self.path = path
        self.limit = limit

    @property
    def data(self) -> bytes:
        return self.tree.read(self.path, self.limit)

    @property
    def text(self) -> str:
        """UTF-8 without its byte order mark, line ends as they are. Spans count from here."""
        return _decoded(self)

    @property
    def has_bom(self) -> bool:
        return self.data.startswith(BOM_UTF8)

    @cached_property
    def encoding_problem(self) -> tuple[str, Span] | None:
        """Why the file is not UTF-8 text, and where that shows."""
        data = self.data
        if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            return "the file is UTF-16, not UTF-8", (0, 0)
        if b"\0" in data:
            return "the file is binary, not text", (0, 0)
        if not data.isascii() and "\ufffd" in self.text:
            try:
                data.decode()
            except UnicodeDecodeError as error:
                offset = self.offset_of_byte(error.start)
                return "the file is not UTF-8 text", (offset, offset + 1)
        return None

    def offset_of_byte(self, byte_offset: int) -> int:
        """The text offset of a byte offset. It decodes what comes before, so keep it for findings."""
        return len(self.data[:byte_offset].decode("utf-8-sig", "replace"))

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, both from 1."""
        starts = _line_starts(self)
        line = bisect_right(starts, offset)
        return line, offset - starts[line - 1] + 1

    @property
    def line_count(self) -> int:
        starts = _line_starts(self)
        return len(starts) - (starts[-1] == len(self.text))

    def line_span(self, line: int) -> Span:
        """Of a line counted from 1, without its line end."""
        starts, text = _line_starts(self), self.text
        start, end = starts[line - 1], starts[line] - 1 if line < len(starts) else len(text)
        return start, end - (end > start and text[end - 1] == "\r")

    def place(self, start: int, end: int) -> Place:
        return Place(self.path, (start, end))


@lru_cache(maxsize=8)
def _decoded(source: Source) -> str:
    return source.data.removeprefix(BOM_UTF8).decode(errors="replace")


@lru_cache(maxsize=8)
def _line_starts(source: Source) -> list[int]:
    return [0, *map(re.Match.end, re.finditer("\n", source.text))]

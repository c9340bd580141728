"""The source line shown under a finding. Not every secret can be recognised, so when in doubt there is none."""

from __future__ import annotations

import re

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place, Span
from wb_lint.core.text import printable
from wb_lint.engine.results import Excerpt, Location
from wb_lint.readers.document import Document
from wb_lint.subjects.repository import Repository

_SETTINGS_KEYS = {"env", "environment", "headers", "http_headers"}
_MENTIONS_SETTINGS = re.compile(r"(?i)\b(?:env|headers|http_headers)\b")
_WIDTH = 72


class Excerpts:
    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._hidden: dict[str, list[Span]] = {}

    def of(self, place: Place, location: Location) -> Excerpt | None:
        if not place.resolved_span() or not (line := self.masked_line(place.path, location.line)):
            return None
        start = location.column - 1
        end = location.end_column - 1 if location.end_line == location.line else len(line)
        return _window(line, start, max(end, start + 1))

    def masked_line(self, path: str, number: int) -> str | None:
        """A line with the values of environment and header settings starred out; None if it must not be shown."""
        repo = self._repo
        try:
            source = repo.source(path)
            if "evidence" in repo.harness.get(path, ()) or source.encoding_problem:
                return None
            if any(hit.line == number for hit in repo.redactor.scan(repo.tree, path, repo.limits)):
                return None
            start, end = source.line_span(number)
            line = source.text[start:end]
            if path not in self._hidden:
                self._hidden[path] = _settings_spans(repo.document(path))
        except NotRun:
            return None
        for low, high in self._hidden[path]:
            low, high = max(low, start) - start, min(high, end) - start
            if low < high:
                line = line[:low] + "*" * (high - low) + line[high:]
        return line


def _settings_spans(document: Document) -> list[Span]:
    if not _MENTIONS_SETTINGS.search(document.source.text):
        return []
    if document.problem:
        raise NotRun("its settings cannot be told from the rest")
    return [
        span
        for pointer, value in document.containers()
        if pointer and pointer[-1] in _SETTINGS_KEYS
        for key in (value if isinstance(value, dict) else range(len(value)))
        if (span := document.span((*pointer, key)))
    ]


def _window(line: str, start: int, end: int) -> Excerpt:
    """The part of a long line around the finding."""
    first = 0 if end <= _WIDTH or start < _WIDTH // 3 else max(0, min(start - _WIDTH // 3, len(line) - _WIDTH))
    last = first + _WIDTH
    before, marked, after = (
        printable(piece.replace("\t", " "))
        for piece in (line[first:start], line[start : min(end, last)], line[end:last])
    )
    before = f"...{before[3:]}" if first else before
    text = before + marked + after
    return Excerpt(text[:-3] + "..." if last < len(line) else text, len(before), len(before) + max(len(marked), 1))

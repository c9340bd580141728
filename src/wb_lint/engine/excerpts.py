"""The source line shown under a finding. Not every secret can be recognised, so when in doubt there is none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from wb_lint.core.errors import NotRun
from wb_lint.core.patterns import compile_pattern, matches
from wb_lint.core.places import Place, Pointer, Span
from wb_lint.core.text import printable
from wb_lint.engine.results import Excerpt, Location
from wb_lint.readers.document import Document
from wb_lint.readers.frontmatter import FrontmatterDocument
from wb_lint.secrets.matches import merged
from wb_lint.secrets.secret_looking_values import random_words
from wb_lint.subjects.repository import Repository

_SETTINGS_KEY = r"(?:[a-z]{1,12}_){0,2}(?:env|environment|headers)(?:_?vars?|_?variables)?"
_OPENS_SETTINGS = rf"""(?i)\b{_SETTINGS_KEY}(?:["']|[ \t]*[:=\[{{]|[\]./])"""
_SETTING = r"""\s*+(?:- )?["']?[A-Z][A-Z0-9]*+(?:_[A-Z0-9]++)++["']?(?:: | = )(?=["'\w])(.*)"""
_OPENS_SERVERS = r"""(?i)["\[]mcp[_-]?servers\b"""
_SERVER_KEYS = ("args", "url", "httpUrl", "serverUrl", "bearer_token", "auth", "oauth")
_LONGEST_BLOCK = 4000
_LONGEST_LINE = 20_000
_WIDTH = 72


class Excerpts:
    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._hidden = cache(self._settings_spans)
        self._lines = cache(self._masked_line)

    def of(self, place: Place, location: Location) -> Excerpt | None:
        if not place.resolved_span() or not (line := self.masked_line(place.path, location.line)):
            return None
        start = location.column - 1
        end = location.end_column - 1 if location.end_line == location.line else len(line)
        return _window(line, start, max(end, start + 1))

    def masked_line(self, path: str, number: int) -> str | None:
        """A line with whatever may be private starred out; None if it must not be shown."""
        try:
            return self._lines(path, number)
        except NotRun:
            return None

    def _masked_line(self, path: str, number: int) -> str | None:
        if (hidden := self._hidden(path)) is None:
            return None
        source = self._repo.source(path)
        start, end = source.line_span(number)
        if end - start > _LONGEST_LINE:
            return None
        line = source.text[start:end]
        spans = [
            (max(low, start) - start, min(high, end) - start) for low, high in hidden if low < end and high > start
        ]
        if setting := re.match(_SETTING, line):
            spans.append(setting.span(1))
        for low, high in merged([*spans, *self._repo.redactor.private_spans(line), *random_words(line)]):
            line = line[:low] + "*" * (high - low) + line[high:]
        return line

    def _settings_spans(self, path: str) -> list[Span] | None:
        """The values of a file's environment, header and MCP settings. None if no line of it may be shown."""
        repo = self._repo
        real = repo.tree.locate(path).path
        if any("evidence" in repo.harness.get(each, ()) for each in (path, real)) or repo.source(path).encoding_problem:
            return None
        scan = repo.redactor.scan(repo.tree, real, repo.limits)
        if scan.gaps or any(hit.category != "personal-path" for hit in scan.hits):
            return None
        text = repo.source(path).text
        has_servers = "mcp" in repo.harness.get(path, ()) or matches(text, _OPENS_SERVERS)
        if not has_servers and not matches(text, "(?i)env|headers"):
            return []
        document = repo.document(path)
        if document.problem:
            return None if matches(text, _OPENS_SETTINGS) or (has_servers and matches(text, "args|://")) else []
        pointers = [*_setting_pointers(document), *(_server_pointers(document) if has_servers else ())]
        spans = [span for pointer in pointers if (span := document.span(pointer))]
        return [*spans, *_blocks_in_prose(text)] if isinstance(document, FrontmatterDocument) else spans


def _setting_pointers(document: Document) -> Iterator[Pointer]:
    for pointer, value in document.containers():
        if pointer and _names_settings(pointer[-1]):
            yield from ((*pointer, key) for key in (value if isinstance(value, dict) else range(len(value))))
        elif isinstance(value, dict):
            # A receipt gives a setting's place as a JSON pointer, with the value beside it.
            is_setting = any(map(_names_settings, str(value.get("pointer", "")).split("/")))
            for key, member in value.items():
                is_inline = isinstance(member, str) and _names_settings(key) and re.search("[=:]", member)
                if is_inline or (is_setting and key in ("value", "previous")):
                    yield (*pointer, key)


def _server_pointers(document: Document) -> Iterator[Pointer]:
    """An MCP server's arguments and address often carry a password."""
    for pointer, value in document.containers():
        if isinstance(value, dict) and pointer[:1] != ("hooks",):
            for key, member in value.items():
                has_arguments = key == "command" and (not isinstance(member, str) or " " in member)
                if has_arguments or key in _SERVER_KEYS:
                    inner = [(index,) for index in range(len(member))] if isinstance(member, list) else [()]
                    yield from ((*pointer, key, *each) for each in inner)


def _names_settings(key: Any) -> bool:
    return isinstance(key, str) and len(key) < 40 and re.fullmatch(_SETTINGS_KEY, key, re.IGNORECASE) is not None


def _blocks_in_prose(text: str) -> Iterator[Span]:
    """What follows `env:` or `headers:` in a script or a Markdown example: up to the closing brace, or indented."""
    data = text.encode("ascii", "replace")
    for opening in compile_pattern(rf"""(?i)\b{_SETTINGS_KEY}["']?[ \t]*[:=][ \t]*[{{\r\n]""").finditer(data):
        start = opening.end()
        if opening[0].endswith(b"{"):
            closing = data.find(b"}", start, start + _LONGEST_BLOCK)
            yield start, closing if closing >= 0 else start + _LONGEST_BLOCK
        else:
            line = data[max(0, opening.start() - 200) : start - 1].rpartition(b"\n")[2]
            deeper = rb"\n?(?: {%d}[ \t-].*\n?)*" % (len(line) - len(line.lstrip()))
            if block := re.compile(deeper).match(data, start, start + _LONGEST_BLOCK):
                yield block.span()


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

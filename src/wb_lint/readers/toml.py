"""TOML 1.1. `tomli` gives the data; it keeps no positions, so a walk over the tokens finds those."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any

import tomli

from wb_lint.core.limits import MAX_DEPTH
from wb_lint.core.places import Pointer
from wb_lint.readers.document import TOO_DEEP, Document, Malformed, Member

_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|\'\'\'.*?\'{3,5}|"(?:[^"\\]|\\.)*+"|'[^']*'|#[^\n]*|[\n\[\]{}=,]'''
    r"""|[^\s\[\]{}=,#"']+""",
    re.DOTALL,
)
# `tomli` takes quadratic time and memory over the parts of one dotted key.
_LONG_DOTTED_KEY = re.compile(rf"""(?m)(?:^|[{{,])[ \t]*+\[{{0,2}}(?:[\w"' \t-]++\.){{{MAX_DEPTH}}}""")


class TomlDocument(Document):
    def _parse(self) -> Any:
        text = self.source.text
        if long_key := _LONG_DOTTED_KEY.search(text):
            raise Malformed(TOO_DEEP, (long_key.start(), long_key.start() + 1))
        try:
            return _plain(tomli.loads(text))
        except ValueError as error:
            where = re.search(r"\(at line (\d+), column (\d+)\)", str(error))
            start = self.source.line_span(int(where[1]))[0] + int(where[2]) - 1 if where else len(text)
            message = re.sub(r""" \(at .*| ?\(?['"].*['"],?\)?""", "", str(error))
            raise Malformed(message[:1].lower() + message[1:], (start, start + 1)) from None

    @cached_property
    def _members(self) -> dict[Pointer, Member]:
        return _Walk(self.source.text).members

    def _member(self, pointer: Pointer) -> Member | None:
        return self._members.get(pointer)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(member) for key, member in value.items()}
    if isinstance(value, list):
        return [_plain(member) for member in value]
    return value.isoformat() if hasattr(value, "isoformat") else value


class _Walk:
    """Over text that is known to be valid TOML."""

    def __init__(self, text: str) -> None:
        self.members: dict[Pointer, Member] = {}
        self._text = text
        self._tokens = [token for token in _TOKEN.finditer(text + "\n") if token[0][0] != "#"][::-1]
        self._last_index: dict[Pointer, int] = {}
        table: Pointer = ()
        while self._tokens:
            if self._peek() == "\n":
                self._tokens.pop()
            elif self._peek() == "[":
                table = self._header()
            else:
                self._pair(table)

    def _peek(self) -> str:
        return self._tokens[-1][0]

    def _key(self) -> tuple[list[str], tuple[int, int]]:
        start = end = self._tokens[-1].start()
        while self._peek() not in ("=", "]"):
            end = self._tokens.pop().end()
        names = []
        nested: Any = tomli.loads(f"{self._text[start:end]} = 0")
        while nested:
            ((name, nested),) = nested.items()
            names.append(name)
        return names, (start, end)

    def _header(self) -> Pointer:
        self._tokens.pop()
        is_array = self._peek() == "[" and self._tokens.pop()
        names, span = self._key()
        pointer: Pointer = ()
        for number, name in enumerate(names, 1):
            pointer = (*pointer, name)
            self.members.setdefault(pointer, Member(span, span))
            if is_array and number == len(names):
                self._last_index[pointer] = self._last_index.get(pointer, -1) + 1
            if pointer in self._last_index:
                pointer = (*pointer, self._last_index[pointer])
        self.members[pointer] = Member(span, span)
        while self._peek() == "]":
            self._tokens.pop()
        return pointer

    def _pair(self, table: Pointer) -> None:
        names, key_span = self._key()
        self._tokens.pop()
        self._value((*table, *names), key_span)

    def _value(self, pointer: Pointer, key_span: tuple[int, int] | None) -> None:
        first = last = self._tokens.pop()
        if first[0] in ("[", "{"):
            index = 0
            while self._peek() not in ("]", "}"):
                if self._peek() in (",", "\n"):
                    self._tokens.pop()
                elif first[0] == "{":
                    self._pair(pointer)
                else:
                    self._value((*pointer, index), None)
                    index += 1
            last = self._tokens.pop()
        while self._peek() not in (",", "\n", "]", "}"):
            last = self._tokens.pop()
        self.members[pointer] = Member(key_span, (first.start(), last.end()))

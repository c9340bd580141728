"""JSON, JSON with comments, and JSON Lines."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from wb_lint.core.limits import MAX_DEPTH, MAX_JSON_CONTAINERS, MAX_JSON_VALUES
from wb_lint.core.places import Place, Pointer
from wb_lint.readers.document import TOO_DEEP, Document, DuplicateKey, Malformed, Member, TooLarge

_GAP = re.compile(r"[\s,:]*")
_STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?'
# Past this many members of one container, the container stands in for their places.
_MOST_PLACED = 500_000
_DECODER = json.JSONDecoder(object_pairs_hook=len)
"""For stepping over a value: it keeps no mapping."""


class JsonDocument(Document):
    """JSON as JavaScript reads it: no comments, no trailing commas, no NaN."""

    allows_nan = False

    @property
    def _text(self) -> str:
        return self.source.text

    def _parse(self) -> Any:
        text = self._text
        if len(text) > MAX_JSON_CONTAINERS and (
            text.count("[") + text.count("{") > MAX_JSON_CONTAINERS or text.count(",") > MAX_JSON_VALUES
        ):
            raise TooLarge(f"holds more than {MAX_JSON_CONTAINERS:,} objects and arrays, or {MAX_JSON_VALUES:,} values")
        return self._values(text)

    def _values(self, text: str) -> Any:
        return self._decode(text, 0)

    def _decode(self, text: str, offset: int) -> Any:
        def refuse_constant(name: str) -> None:
            start = offset + next(match.start() for match in re.finditer(f"{_STRING}|{name}", text) if match[0] == name)
            raise Malformed(f"{name} is not a JSON number", (start, start + len(name)))

        try:
            data = json.loads(text, parse_constant=None if self.allows_nan else refuse_constant)
        except json.JSONDecodeError as error:
            message, start = _explain(error)
            raise Malformed(message, (offset + start, offset + start + 1)) from None
        except ValueError:
            raise Malformed("a number is too long", (offset, offset)) from None
        if text.count("[") + text.count("{") > MAX_DEPTH and _is_too_deep(data):
            raise Malformed(TOO_DEEP, (offset, offset))
        return data

    def _root(self) -> Member:
        text = self._text
        return Member(None, (len(text) - len(text.lstrip()), len(text.rstrip())))

    def _scan(self, pointer: Pointer) -> Iterator[tuple[str | int, Member]]:
        """The members of one container. The decoder skips over each value at C speed."""
        container = self._member(pointer)
        text = self._text
        if not container or (opener := text[container.value[0]]) not in "{[":
            return
        cursor, index = _skip(text, container.value[0] + 1), 0
        while text[cursor] not in "}]":
            name, key_span = index, None
            if opener == "{":
                name, end = _DECODER.raw_decode(text, cursor)
                key_span, cursor = (cursor, end), _skip(text, end)
            _, end = _DECODER.raw_decode(text, cursor)
            yield name, Member(key_span, (cursor, end))
            cursor, index = _skip(text, end), index + 1

    @cached_property
    def _scanned(self) -> dict[Pointer | None, dict[str | int, Member]]:
        return {None: {0: self._root()}}

    def _member(self, pointer: Pointer) -> Member | None:
        if not pointer:
            return self._scanned[None][0]
        if pointer[:-1] not in self._scanned:
            self._scanned[pointer[:-1]] = dict(islice(self._scan(pointer[:-1]), _MOST_PLACED))
        return self._scanned[pointer[:-1]].get(pointer[-1])

    def _repeats_a_key(self) -> bool:
        repeats: set[bool] = set()
        decoder = json.JSONDecoder(object_pairs_hook=lambda pairs: repeats.add(len(dict(pairs)) < len(pairs)))
        cursor = _skip(self._text, 0)
        while cursor < len(self._text):
            cursor = _skip(self._text, decoder.raw_decode(self._text, cursor)[1])
        return True in repeats

    @cached_property
    def duplicate_keys(self) -> list[DuplicateKey]:
        found: list[DuplicateKey] = []
        if self.problem or not self._repeats_a_key():
            return found
        for pointer in (pointer for pointer, value in self.containers() if isinstance(value, dict) and value):
            seen = set()
            for name, member in self._scan(pointer):
                if name in seen:
                    found.append({"key": str(name), "at": Place(self.path, member.key)})
                seen.add(name)
        return found


class ToolJsonDocument(JsonDocument):
    """JSON as Python tools write it, with NaN and Infinity."""

    allows_nan = True


class CommentedJsonDocument(JsonDocument):
    """JSON with `//` and `/* */` comments."""

    @cached_property
    def _text(self) -> str:
        def blank(match: re.Match[str]) -> str:
            return match[0] if match[0][0] == '"' else " " * len(match[0])

        return re.sub(rf"{_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)", blank, self.source.text, flags=re.DOTALL)


class JsonLinesDocument(ToolJsonDocument):
    """A list with one value for each line that is not blank."""

    def _lines(self) -> Iterator[re.Match[str]]:
        return re.finditer(r"\S[^\n]*", self._text)

    def _values(self, text: str) -> Any:
        if text.count("\n") > MAX_JSON_CONTAINERS:
            raise TooLarge(f"holds more than {MAX_JSON_CONTAINERS:,} lines")
        return [self._decode(line[0], line.start()) for line in self._lines()]

    def _scan(self, pointer: Pointer) -> Iterator[tuple[str | int, Member]]:
        if pointer:
            return super()._scan(pointer)
        return enumerate(Member(None, (line.start(), line.start() + len(line[0].rstrip()))) for line in self._lines())


def _skip(text: str, cursor: int) -> int:
    gap = _GAP.match(text, cursor)
    return gap.end() if gap else cursor


def _is_too_deep(data: Any) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = [
            member
            for value in level
            for member in (value.values() if type(value) is dict else value)
            if type(member) is dict or type(member) is list
        ]
        if not level:
            return False
    return True


def _explain(error: json.JSONDecodeError) -> tuple[str, int]:
    """Names the usual slips, in the same words on every Python version."""
    text, start = error.doc, error.pos
    before = text[:start].rstrip()
    if not text.strip():
        return "the file is empty", 0
    if text.startswith(("//", "/*"), start):
        return "JSON has no comments", start
    if "trailing comma" in error.msg:
        return "JSON allows no trailing comma", start
    if before.endswith(",") and text[start : start + 1] in ("}", "]"):
        return "JSON allows no trailing comma", len(before) - 1
    if text.startswith("'", start):
        return "JSON strings take double quotes", start
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting"), start

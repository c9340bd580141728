"""YAML 1.2, built straight from libyaml's events so that depth, aliases and duplicate keys are all in view."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any

import yaml
from yaml import AliasEvent, DocumentStartEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from wb_lint.core.limits import MAX_ALIASED_VALUES, MAX_DEPTH, MAX_YAML_VALUES
from wb_lint.core.places import Place, Pointer, Span
from wb_lint.readers.document import TOO_DEEP, Document, DuplicateKey, Malformed, Member, TooLarge

_WORDS: dict[str, Any] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
# Longer runs of digits stay text: they are commit ids and digests, which a number would mangle.
_LONGEST_NUMBER = 30
_NUMBER = re.compile(
    r"([-+]?[0-9]+)|(0x[0-9a-fA-F]+|0o[0-7]+)|[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?"
)
_UNSEEN_CAUSES = (
    (r"(?m)^ *\t", "YAML is indented with spaces, not tabs"),
    (r"(?m)^ *(?:[\w-]++:|-)?\u00a0", "a no-break space stands where YAML needs a plain one"),
)


def _scalar(event: Any) -> Any:
    text = event.value
    if event.style or event.tag in ("!", "tag:yaml.org,2002:str") or len(text) > _LONGEST_NUMBER:
        return text
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "0123456789+-." and (number := _NUMBER.fullmatch(text)):
        if number[1]:
            return int(text)
        return int(text, 0) if number[2] else float(text)
    return text


def _unseen_cause(text: str, index: int) -> tuple[str, int] | None:
    """White space near an error that looks right in an editor, and for which libyaml's message is no help."""
    start = text.rfind("\n", 0, max(text.rfind("\n", 0, index), 0)) + 1
    for pattern, message in _UNSEEN_CAUSES:
        if found := re.compile(pattern).search(text, start, index + 1):
            return message, found.end() - 1
    return None


class _Builder:
    def __init__(self, text: str, offset: int = 0, members: dict[Pointer, Member] | None = None) -> None:
        """Records positions in `members`, if that is given."""
        self._text = text
        self._offset = offset
        self._members = members
        self._next: Any = yaml.CSafeLoader(text.encode()).get_event
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._aliased = 0
        self._end = 0
        self.duplicates: list[tuple[str, Span]] = []

    def build(self, *, many: bool = False) -> Any:
        documents: list[Any] = []
        try:
            while event := self._next():
                if type(event) is DocumentStartEvent:
                    first = self._next()
                    if many or not documents:
                        documents.append(self._node(first, (len(documents),) if many else (), None))
                    elif type(first) is not ScalarEvent or first.value:
                        raise Malformed("it holds more than one YAML document", self._span(event))
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark if "expected ':'" in str(error.problem) else error.problem_mark
            index = mark.index if mark else 0
            message, index = _unseen_cause(self._text, index) or (
                " ".join(filter(None, (error.problem, error.context))),
                index,
            )
            raise Malformed(message, (self._offset + index, self._offset + index + 1)) from None
        except yaml.reader.ReaderError as error:
            start = self._offset + len(self._text.encode()[: error.position].decode(errors="ignore"))
            raise Malformed("YAML allows no control characters", (start, start + 1)) from None
        except UnicodeError:
            raise Malformed("an escape names no character", (self._offset, self._offset)) from None
        return documents if many else next(iter(documents), None)

    def _span(self, event: Any) -> Span:
        return self._offset + event.start_mark.index, self._offset + event.end_mark.index

    def _node(self, event: Any, pointer: Pointer, key: Any) -> Any:
        kind, before = type(event), self._values
        self._values += 1
        if before - self._aliased > MAX_YAML_VALUES:
            raise TooLarge(f"holds more than {MAX_YAML_VALUES:,} values")
        if kind is ScalarEvent:
            value = _scalar(event)
        elif kind is AliasEvent:
            value = self._alias(event)
        elif len(pointer) >= MAX_DEPTH:
            raise Malformed(TOO_DEEP, self._span(event))
        else:
            value = self._mapping(pointer) if kind is MappingStartEvent else self._sequence(pointer)
        if event.anchor and kind is not AliasEvent:
            self._anchors[event.anchor] = value, self._values - before
        if self._members is not None:
            start, end = self._span(event)
            self._end = end if kind in (ScalarEvent, AliasEvent) else max(self._end, end)
            self._members[pointer] = Member(key and self._span(key), (start, self._end))
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise Malformed("an alias (*) names no finished anchor; quote the value if it is text", self._span(event))
        value, size = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_VALUES:
            raise Malformed(f"its aliases expand to more than {MAX_ALIASED_VALUES:,} values", self._span(event))
        return value

    def _close(self, event: Any) -> None:
        if self._members is not None and event.end_mark.index > event.start_mark.index:
            self._end = self._span(event)[1]

    def _sequence(self, pointer: Pointer) -> list[Any]:
        items: list[Any] = []
        while type(event := self._next()) is not SequenceEndEvent:
            items.append(self._node(event, (*pointer, len(items)), None))
        self._close(event)
        return items

    def _mapping(self, pointer: Pointer) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(key := self._next()) is not MappingEndEvent:
            name = self._key(key, pointer)
            if name in mapping:
                self.duplicates.append((name, self._span(key)))
            value = self._node(self._next(), (*pointer, name), key)
            if name == "<<" and isinstance(value, dict | list):
                for defaults in value if isinstance(value, list) else [value]:
                    merged = (defaults if isinstance(defaults, dict) else {}) | merged
            else:
                mapping[name] = value
        self._close(key)
        return merged | mapping if merged else mapping

    def _key(self, event: Any, pointer: Pointer) -> str:
        """A key is text, as in JSON. One that is a collection, as in `{{name}}`, is named by its position."""
        if type(event) is ScalarEvent and not event.anchor:
            return event.value
        value = self._node(event, (*pointer, "?"), None)
        return f"?{event.start_mark.index}" if isinstance(value, dict | list) else str(value)


def parse_yaml(text: str) -> Any:
    """For text that needs no positions, such as the data files of wb-lint itself. Raises Malformed."""
    return _Builder(text).build()


class YamlDocument(Document):
    holds_many = False
    _duplicates: tuple[tuple[str, Span], ...] = ()

    def _region(self) -> tuple[str, int]:
        """The YAML text, and its offset in the file."""
        return self.source.text, 0

    def _parse(self) -> Any:
        builder = _Builder(*self._region())
        data = builder.build(many=self.holds_many)
        self._duplicates = tuple(builder.duplicates)
        return data

    @cached_property
    def _members(self) -> dict[Pointer, Member]:
        members: dict[Pointer, Member] = {}
        _Builder(*self._region(), members).build(many=self.holds_many)
        return members

    def _member(self, pointer: Pointer) -> Member | None:
        return self._members.get(pointer)

    @property
    def duplicate_keys(self) -> list[DuplicateKey]:
        return [{"key": key, "at": Place(self.path, span)} for key, span in self._duplicates]


class YamlStreamDocument(YamlDocument):
    """A list with one value for each YAML document in the file."""

    holds_many = True

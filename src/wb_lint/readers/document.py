"""What every reader gives: data, or the reason why there is none, and the place of each value."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MAX_DEPTH
from wb_lint.core.places import Place, Pointer, Span
from wb_lint.readers.source import Source

TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"


class Problem(TypedDict):
    """Why a file does not parse. The message never quotes the file."""

    message: str
    at: Place


class DuplicateKey(TypedDict):
    """A key that its mapping holds already. The last value is the one kept."""

    key: str
    at: Place


class Member(NamedTuple):
    key: Span | None
    value: Span


class Malformed(Exception):
    def __init__(self, message: str, span: Span) -> None:
        super().__init__(message)
        self.message = message
        self.span = span


class TooLarge(Exception):
    """Its text follows the file's path in a sentence."""


class Document(ABC):
    """Parses on construction. Positions are found later, and only if asked for."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.path = source.path
        self.problem: Problem | None = None
        self._data: Any = None
        try:
            if source.encoding_problem:
                raise Malformed(*source.encoding_problem)
            self._data = self._parse()
        except Malformed as error:
            self.problem = {"message": error.message, "at": Place(self.path, error.span)}
        except TooLarge as error:
            raise NotRun(f"{self.path} {error}") from None
        except RecursionError:
            self.problem = {"message": TOO_DEEP, "at": Place(self.path)}

    @abstractmethod
    def _parse(self) -> Any: ...

    @abstractmethod
    def _member(self, pointer: Pointer) -> Member | None: ...

    @property
    def data(self) -> Any:
        """Plain JSON values. NotRun if the file does not parse."""
        if self.problem:
            raise NotRun(f"{self.path} does not parse")
        return self._data

    @property
    def mapping(self) -> dict[str, Any]:
        """The data if it is a mapping, and otherwise an empty one: for recognising a file."""
        return self._data if isinstance(self._data, dict) else {}

    @property
    def duplicate_keys(self) -> list[DuplicateKey]:
        return []

    def place(self, *pointer: str | int, key: bool = False) -> Place:
        return Place(self.path, None, self, pointer, key)

    def span(self, pointer: Pointer, *, key: bool = False) -> Span | None:
        """Of the value or its key. For an absent value, the key of its nearest container."""
        if self.problem:
            return None
        for length in range(len(pointer), -1, -1):
            if member := self._member(pointer[:length]):
                return member.key or member.value if key or length < len(pointer) else member.value
        return None

    def containers(self) -> Iterator[tuple[Pointer, dict[str, Any] | list[Any]]]:
        """Each mapping and list once, outermost first."""
        pending: deque[tuple[Pointer, Any]] = deque([((), self._data)] if isinstance(self._data, dict | list) else [])
        seen = set()
        while pending:
            pointer, value = pending.popleft()
            yield pointer, value
            for name, member in value.items() if isinstance(value, dict) else enumerate(value):
                if isinstance(member, dict | list) and id(member) not in seen:
                    seen.add(id(member))
                    pending.append(((*pointer, name), member))

    @cached_property
    def _search(self) -> tuple[dict[int, Place], Iterator[tuple[Pointer, Any]]]:
        """The places of the values passed so far, and the containers that are left."""
        return {}, self.containers()

    def place_of(self, value: object) -> Place | None:
        """The place of a mapping, list, key or text that came from this document's data."""
        places, rest = self._search
        while id(value) not in places and (found := next(rest, None)):
            pointer, container = found
            places[id(container)] = self.place(*pointer)
            for key, member in container.items() if isinstance(container, dict) else enumerate(container):
                for text, is_key in ((key, True), (member, False)):
                    # Python keeps one object for each text of a single character, wherever it comes from.
                    if isinstance(text, str) and len(text) > 1:
                        places.setdefault(id(text), self.place(*pointer, key, key=is_key))
        return places.get(id(value))

"""Where something is. Lines and columns are worked out only for the places that get reported."""

from __future__ import annotations

from typing import NamedTuple, Protocol

Span = tuple[int, int]
"""Start and end, as offsets into `Source.text`."""

Pointer = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a document."""


class Locator(Protocol):
    def span(self, pointer: Pointer, *, key: bool = False) -> Span | None: ...


class Place(NamedTuple):
    """A file, narrowed by at most one of: a span, a value in a document, or a line and column."""

    path: str
    span: Span | None = None
    document: Locator | None = None
    pointer: Pointer = ()
    at_key: bool = False
    position: tuple[int, int] | None = None
    """Line and column from 1, for a file that is never held in memory."""
    note: str = ""
    """What this place is, when it is shown as a related location."""

    def below(self, *keys: str | int, key: bool = False) -> Place:
        """The place of a member. Where that is absent, its nearest container stands in."""
        return self._replace(pointer=(*self.pointer, *keys), at_key=key) if self.document else self

    def noted(self, note: str) -> Place:
        return self._replace(note=note)

    def resolved_span(self) -> Span | None:
        return self.document.span(self.pointer, key=self.at_key) if self.document else self.span

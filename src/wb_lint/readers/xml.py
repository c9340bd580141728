"""The elements and attributes of an XML file, as a stream. Text is skipped, and no entity is ever declared."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MAX_DEPTH, MIB
from wb_lint.core.places import Place
from wb_lint.readers.document import TOO_DEEP, Problem
from wb_lint.readers.source import Source

MAX_ELEMENTS = 1_000_000


class Element(NamedTuple):
    tag: str
    """Without its namespace prefix."""
    attributes: dict[str, str]
    depth: int
    position: tuple[int, int]


class _Refused(Exception):
    pass


class XmlFile:
    """Read once, from top to bottom. It ends early where `problem` says why. NotRun if the file is past a limit."""

    def __init__(self, source: Source) -> None:
        self.path = source.path
        self.problem: Problem | None = None
        self._parser = parser = expat.ParserCreate()
        self._waiting: deque[Element] = deque()
        self._depth = self._elements = 0
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.EntityDeclHandler = self._refuse_entity
        # Blank lines before the declaration come from shell redirection, and test dashboards forgive them.
        data = source.data.lstrip(b" \t\r\n")
        self._skipped_lines = source.data.count(b"\n", 0, len(source.data) - len(data))
        self._unparsed: memoryview | None = memoryview(data)

    def children(self, parent: Element | None) -> Iterator[Element]:
        """Of the element given last, or with None the root. What the caller does not descend into is passed over."""
        depth = parent.depth + 1 if parent else 0
        while self._has_more() and self._waiting[0].depth >= depth:
            if (element := self._waiting.popleft()).depth == depth:
                yield element

    def place(self, element: Element) -> Place:
        return Place(self.path, position=element.position)

    def _has_more(self) -> bool:
        while not self._waiting and self._unparsed is not None:
            chunk, self._unparsed = self._unparsed[:MIB], self._unparsed[MIB:] or None
            try:
                self._parser.Parse(chunk, self._unparsed is None)
            except expat.ExpatError as error:
                self._fail(expat.ErrorString(error.code))
            except _Refused as error:
                self._fail(str(error))
            except (LookupError, ValueError):
                self._fail("its declared encoding is not supported")
        return bool(self._waiting)

    def _position(self) -> tuple[int, int]:
        return self._parser.CurrentLineNumber + self._skipped_lines, self._parser.CurrentColumnNumber + 1

    def _fail(self, message: str) -> None:
        self.problem = {"message": message, "at": Place(self.path, position=self._position())}
        self._unparsed = None

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise NotRun(f"{self.path} has more than {MAX_ELEMENTS:,} elements")
        if self._depth >= MAX_DEPTH:
            raise _Refused(TOO_DEEP)
        self._waiting.append(Element(tag.rpartition(":")[2], attributes, self._depth, self._position()))
        self._depth += 1

    def _end(self, tag: str) -> None:
        self._depth -= 1

    def _refuse_entity(self, *declaration: object) -> None:
        raise _Refused("it declares an entity, which is never expanded")

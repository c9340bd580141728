"""The elements and attributes of an XML file. Text is skipped, and no entity is ever declared."""

from __future__ import annotations

from typing import NamedTuple
from xml.parsers import expat

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MAX_DEPTH
from wb_lint.core.places import Place
from wb_lint.readers.document import TOO_DEEP, Problem
from wb_lint.readers.source import Source

MAX_ELEMENTS = 1_000_000


class Element(NamedTuple):
    tag: str
    """Without its namespace prefix."""
    attributes: dict[str, str]
    children: list[Element]
    position: tuple[int, int]


class _Refused(Exception):
    pass


class XmlFile:
    """Parses on construction. `root` is null where `problem` says why. NotRun if the file is past a limit."""

    def __init__(self, source: Source) -> None:
        self.path = source.path
        self.root: Element | None = None
        self.problem: Problem | None = None
        self._parser = parser = expat.ParserCreate()
        self._open = [Element("", {}, [], (1, 1))]
        self._elements = 0
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda tag: self._open.pop()
        parser.EntityDeclHandler = self._refuse_entity
        # Blank lines before the declaration come from shell redirection, and test dashboards forgive them.
        data = source.data.lstrip(b" \t\r\n")
        self._skipped_lines = source.data.count(b"\n", 0, len(source.data) - len(data))
        try:
            parser.Parse(data, True)
            self.root = self._open[0].children[0]
        except expat.ExpatError as error:
            self._fail(expat.ErrorString(error.code))
        except _Refused as error:
            self._fail(str(error))
        except (LookupError, ValueError):
            self._fail("its declared encoding is not supported")

    def place(self, element: Element) -> Place:
        return Place(self.path, position=element.position)

    def _position(self) -> tuple[int, int]:
        return self._parser.CurrentLineNumber + self._skipped_lines, self._parser.CurrentColumnNumber + 1

    def _fail(self, message: str) -> None:
        self.problem = {"message": message, "at": Place(self.path, position=self._position())}

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise NotRun(f"{self.path} has more than {MAX_ELEMENTS:,} elements")
        if len(self._open) > MAX_DEPTH:
            raise _Refused(TOO_DEEP)
        element = Element(tag.rpartition(":")[2], attributes, [], self._position())
        self._open[-1].children.append(element)
        self._open.append(element)

    def _refuse_entity(self, *declaration: object) -> None:
        raise _Refused("it declares an entity, which is never expanded")

"""The facts that every subject has which is one whole file of text."""

from __future__ import annotations

from functools import cached_property
from typing import TypedDict

from wb_lint.core.places import Place
from wb_lint.readers.frontmatter import FrontmatterDocument
from wb_lint.readers.markdown import Part, markdown_parts
from wb_lint.subjects.facts import fact
from wb_lint.subjects.subject import ParsedFile


class Line(TypedDict):
    """One line, without its line end."""

    text: str
    number: int
    at: Place


class Heading(TypedDict):
    """A Markdown heading."""

    text: str
    depth: int
    at: Place


class Link(TypedDict):
    """A Markdown link or image."""

    text: str
    target: str
    at: Place


class TextFile(ParsedFile):
    @fact
    def text(self) -> str:
        """The whole text, with LF line ends."""
        return self.repo.source(self.path).text.replace("\r\n", "\n")

    @fact
    def lines(self) -> list[Line]:
        """Its lines."""
        source = self.repo.source(self.path)
        spans = enumerate(map(source.line_span, range(1, source.line_count + 1)), 1)
        return [Line(text=source.text[start:end], number=n, at=source.place(start, end)) for n, (start, end) in spans]

    @cached_property
    def _parts(self) -> list[Part]:
        document = self.document
        if not isinstance(document, FrontmatterDocument):
            return []
        return markdown_parts(document.source.text, document.body_start)

    @fact
    def headings(self) -> list[Heading]:
        """The headings of a Markdown file."""
        headings = (part for part in self._parts if part.kind == "heading")
        return [Heading(text=part.text, depth=int(part.detail), at=Place(self.path, part.span)) for part in headings]

    @fact
    def links(self) -> list[Link]:
        """The links and images of a Markdown file, outside code."""
        links = (part for part in self._parts if part.kind in ("link", "image"))
        return [Link(text=part.text, target=part.detail, at=Place(self.path, part.span)) for part in links]

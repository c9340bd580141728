"""The YAML between `---` lines at the very top of a Markdown file."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any, NamedTuple

from wb_lint.core.places import Span
from wb_lint.readers.document import Malformed
from wb_lint.readers.source import Source
from wb_lint.readers.yaml import YamlDocument, parse_yaml

_OPENING = re.compile(r"---[ \t]*\r?\n")
_CLOSING = re.compile(r"\n---[ \t]*(?:\r?\n|\Z)")
_ONE_LINE_VALUE = r"(?m)^([\w-]++):[ \t]++([^\s\"'|>][^\r\n]*+)(?!\r?\n[ \t]++[^\s#])"
_MOST_UNQUOTED = 100


class BareValue(NamedTuple):
    """A top-level value that is written on one line without quotes."""

    key: str
    text: str
    span: Span


class FrontmatterDocument(YamlDocument):
    """Its data is the frontmatter, or None where there is none."""

    has_frontmatter = False
    frontmatter = ""
    frontmatter_start = 0
    body_start = 0

    def _region(self) -> tuple[str, int]:
        return self.frontmatter, self.frontmatter_start

    def _parse(self) -> Any:
        text = self.source.text
        opening = _OPENING.match(text)
        if not opening:
            return None
        self.has_frontmatter = True
        closing = _CLOSING.search(text, opening.end() - 1)
        if not closing:
            raise Malformed("the frontmatter has no closing --- line", (0, 3))
        self.frontmatter, self.frontmatter_start = text[opening.end() : closing.start() + 1], opening.end()
        self.body_start = closing.end()
        return super()._parse()

    @cached_property
    def bare_values(self) -> list[BareValue]:
        found = []
        for line in re.finditer(_ONE_LINE_VALUE, self.frontmatter):
            text, start = line[2].rstrip(), self.frontmatter_start + line.start(2)
            found.append(BareValue(line[1], text, (start, start + len(text))))
        return found

    @cached_property
    def forgiven(self) -> FrontmatterDocument:
        """As a lenient host reads it: a line such as `description: Use when: asked`, which is not YAML, is text.

        It is this document itself where there is no such line, or where more than that is wrong.
        """
        if not self.problem or len(self.bare_values) > _MOST_UNQUOTED:
            return self
        unquoted = [value for value in self.bare_values if not _parses(f"key: {value.text}")]
        lenient = ForgivenFrontmatter(self.source, unquoted) if unquoted else self
        return self if lenient.problem else lenient


class ForgivenFrontmatter(FrontmatterDocument):
    def __init__(self, source: Source, unquoted: list[BareValue]) -> None:
        self.unquoted = unquoted
        super().__init__(source)

    def _region(self) -> tuple[str, int]:
        """Each such value is masked at its own length, so that positions hold."""
        text, offset = super()._region()
        for _, _, (start, end) in self.unquoted:
            text = text[: start - offset] + "x" * (end - start) + text[end - offset :]
        return text, offset

    def _parse(self) -> Any:
        data = super()._parse()
        return data | {value.key: value.text for value in self.unquoted} if isinstance(data, dict) else data


def _parses(text: str) -> bool:
    try:
        parse_yaml(text)
    except Malformed:
        return False
    return True

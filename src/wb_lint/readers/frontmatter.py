"""The YAML between `---` lines at the very top of a Markdown file."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal, NamedTuple

from wb_lint.core.places import Span
from wb_lint.readers.document import Malformed, Problem
from wb_lint.readers.yaml import YamlDocument, parse_yaml

_OPENING = re.compile(r"---[ \t]*\r?\n")
_CLOSING = re.compile(r"\n---[ \t]*(?:\r?\n|\Z)")
_LONG_CLOSING = re.compile(r"\n-{3,}[ \t]*(?:\r?\n|\Z)")
_ONE_LINE_VALUE = (
    r"(?m)^([\w-]++):[ \t]++((?:[^\s\"'|>]|\"[^\"\r\n\\]*+\"(?=[ \t]++[^\s#]))[^\r\n]*+)(?!\r?\n[ \t]++[^\s#])"
)
_MOST_UNQUOTED = 100

Slip = Literal["long_closing_line", "tab_on_blank_line", "tab_indentation", "surrogate_escape"]
"""Something that libyaml refuses and the parser of some host takes."""
_SLIPS: dict[Slip, tuple[str, Callable[[re.Match[str]], str], str]] = {
    "tab_on_blank_line": (r"(?m)^ *+\t[ \t]*+(?=\r?\n)", lambda run: " " * len(run[0]), "a blank line holds a tab"),
    "tab_indentation": (r"(?m)^ *+\t++", lambda run: " " * len(run[0]), "YAML is indented with spaces, not tabs"),
    "surrogate_escape": (r"(?i)\\ud[89a-f][0-9a-f]{2}", lambda _: r"\ufffd", "an escape names half of a character"),
}
"""Each with its pattern, a replacement of the same length, and its wording."""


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
    _closing = _CLOSING

    def _region(self) -> tuple[str, int]:
        return self.frontmatter, self.frontmatter_start

    def _parse(self) -> Any:
        text = self.source.text
        opening = _OPENING.match(text)
        if not opening:
            return None
        self.has_frontmatter = True
        closing = self._closing.search(text, opening.end() - 1)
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
        """As the most lenient host reads it. A line such as `description: Use when: asked`, which is not YAML, is text.

        It is this document itself where that parses, or where no host could read it.
        """
        if not self.problem:
            return self
        lenient = ForgivenFrontmatter(self.source)
        return self if lenient.problem else lenient


class ForgivenFrontmatter(FrontmatterDocument):
    _closing = _LONG_CLOSING

    @cached_property
    def unquoted(self) -> list[BareValue]:
        values = self.bare_values if len(self.bare_values) <= _MOST_UNQUOTED else []
        return [value for value in values if not _parses(f"key: {value.text}")]

    @cached_property
    def _mended(self) -> tuple[str, dict[Slip, Problem]]:
        """Each fault is masked at its own length, so that positions hold."""
        text, offset = super()._region()
        slips: dict[Slip, Problem] = {}
        if self.source.text.startswith("----", end := offset + len(text)):
            slips["long_closing_line"] = self._problem("the closing line is not exactly ---", end, end + 4)
        for _, _, (start, end) in self.unquoted:
            text = text[: start - offset] + "x" * (end - start) + text[end - offset :]
        for slip, (pattern, replacement, message) in _SLIPS.items():
            if (found := re.search(pattern, text)) and not _parses(text):
                slips[slip] = self._problem(message, offset + found.start(), offset + found.end())
                text = re.sub(pattern, replacement, text)
        return text, slips

    def _problem(self, message: str, start: int, end: int) -> Problem:
        return {"message": message, "at": self.source.place(start, end)}

    @property
    def slips(self) -> dict[Slip, Problem]:
        return self._mended[1]

    def _region(self) -> tuple[str, int]:
        return self._mended[0], self.frontmatter_start

    def _parse(self) -> Any:
        data = super()._parse()
        return data | {value.key: value.text for value in self.unquoted} if isinstance(data, dict) else data


def _parses(text: str) -> bool:
    try:
        parse_yaml(text)
    except Malformed:
        return False
    return True

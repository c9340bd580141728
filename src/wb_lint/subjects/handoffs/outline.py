"""The shape that a handoff of any format is read into: sections, which hold blocks of text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from wb_lint.core.places import Place
from wb_lint.subjects.handoffs.vocabulary import NOTHING, Meanings, words_of
from wb_lint.subjects.handoffs.wording import reads_as, telling_words, without_placeholders

BlockKind = Literal["paragraph", "item", "heading", "code"]
MAX_NESTING = 12
_LONGEST_FORM_LABEL = 3
_DAY = re.compile(r"20\d\d-[01]\d-[0-3]\d")


class Block:
    """A paragraph, list item, table row, fence or lesser heading, or a value in data."""

    def __init__(self, kind: BlockKind, text: str, at: Place, section: Section) -> None:
        self.kind = kind
        self.text = text
        self.at = at
        self.section = section
        self.label = ""
        self.label_means: Meanings = NOTHING
        self.value = text
        """The text after the label."""
        self.children: list[Block] = []
        self.links: list[tuple[str, str, Place]] = []
        """The target of each Markdown link, the text up to the end of its words, and its place."""

    @property
    def means(self) -> Meanings:
        return self.section.means | self.label_means

    def family(self) -> Iterator[Block]:
        yield self
        for child in self.children:
            yield from child.family()

    @property
    def whole_text(self) -> str:
        return "; ".join(block.text for block in self.family())

    @cached_property
    def words(self) -> list[str]:
        """Its own telling words. A label says nothing by itself."""
        said = telling_words(self.value)
        if self.label_means or not self.label or (not said and self._is_blank_field):
            return said
        return telling_words(self.label) + said

    @property
    def _is_blank_field(self) -> bool:
        value = without_placeholders(self.value)
        return self.label.count(" ") < _LONGEST_FORM_LABEL and (not words_of(value) or reads_as("undecided", value))

    @property
    def is_filled(self) -> bool:
        return any(block.words for block in self.family())

    def place_of(self, start: int, end: int) -> Place:
        """Of a stretch of its text."""
        span = self.at.span
        return self.at._replace(span=(span[0] + start, span[0] + end)) if span else self.at


class Section:
    def __init__(self, title: str, means: Meanings, at: Place, day: str) -> None:
        self.day = day
        """The date in its title, or else in the last title before it that has one."""
        self.title = title
        self.means = means
        self.at = at
        self.blocks: list[Block] = []
        self.subsections: list[Section] = []
        self.is_empty_list = False
        """In data, the way to say that there are none."""


class Outline:
    def __init__(self) -> None:
        self.title = ""
        self.sections: list[Section] = []
        self.blocks: list[Block] = []
        """Every block, nested ones too, in the order of the file."""

    def open_section(self, title: str, means: Meanings, at: Place) -> Section:
        dated = _DAY.search(title)
        day = dated[0] if dated else self.sections[-1].day if self.sections else ""
        self.sections.append(Section(title, means, at, day))
        return self.sections[-1]

    @cached_property
    def _newest_day(self) -> str:
        first = next((section.day for section in self.sections if section.day), "")
        return max([first, *(section.day for section in self.meaning("next", "revision"))])

    def is_past(self, section: Section) -> bool:
        """Whether it is part of an earlier day's entry, in a handoff that is kept as a log in either order."""
        return "" < section.day < self._newest_day

    def meaning(self, *meanings: str) -> list[Section]:
        return [section for section in self.sections if not section.means.isdisjoint(meanings)]

    @cached_property
    def means(self) -> Meanings:
        return NOTHING.union(*(section.means for section in self.sections))

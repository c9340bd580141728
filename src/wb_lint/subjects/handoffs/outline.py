"""The shape that a handoff of any format is read into: sections, which hold blocks of text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from wb_lint.core.places import Place
from wb_lint.subjects.handoffs.vocabulary import NOTHING, Meanings, Vocabulary, words_of
from wb_lint.subjects.handoffs.wording import meaningful_words, reads_as, without_placeholders

BlockKind = Literal["paragraph", "item", "heading", "code"]
_LONGEST_FORM_LABEL = 3
_DAY = re.compile(r"20\d\d-[01]\d-[0-3]\d")


class Mention(NamedTuple):
    """A link's target, or a path or URL in the text, with the words that lead up to it."""

    target: str
    before: str
    at: Place
    written_as: Literal["link", "text"]


class Block:
    """A paragraph, list item, table row, fence or subheading, or a value in data."""

    def __init__(
        self, kind: BlockKind, text: str, at: Place, section: Section, label: str = "", label_means: Meanings = NOTHING
    ) -> None:
        self.kind = kind
        self.text = text
        self.at = at
        self.section = section
        self.label = label
        self.label_means = label_means
        self.value = text
        """The text after the label."""
        self.children: list[Block] = []
        self.links: list[Mention] = []

    @property
    def means(self) -> Meanings:
        return self.section.means | self.label_means

    def with_descendants(self) -> Iterator[Block]:
        yield self
        for child in self.children:
            yield from child.with_descendants()

    @property
    def whole_text(self) -> str:
        return "; ".join(block.text for block in self.with_descendants())

    @cached_property
    def words(self) -> list[str]:
        """Its own meaningful words. An unknown label counts too, unless it is the blank field of a form."""
        said = meaningful_words(self.value)
        if self.label_means or not self.label:
            return said
        value = without_placeholders(self.value)
        is_blank = not said and (not words_of(value) or reads_as("undecided", value))
        return [] if is_blank and self.label.count(" ") < _LONGEST_FORM_LABEL else meaningful_words(self.label) + said

    @property
    def is_filled(self) -> bool:
        return any(block.words for block in self.with_descendants())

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


class Outline:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.title = ""
        self.sections: list[Section] = []
        self.blocks: list[Block] = []
        """Every block, nested ones too, in the order of the file."""

    def open_section(self, title: str, means: Meanings, at: Place) -> Section:
        dated = _DAY.search(title)
        day_before = self.sections[-1].day if self.sections else ""
        day = dated[0] if dated else day_before
        self.sections.append(Section(title, means, at, day))
        return self.sections[-1]

    @cached_property
    def _newest_day(self) -> str:
        first = next((section.day for section in self.sections if section.day), "")
        return max([first, *(section.day for section in self.meaning("revision"))])

    def is_past(self, section: Section) -> bool:
        """In a log of either order: whether it is older than the top entry, or than one that names a revision."""
        return "" < section.day < self._newest_day

    def meaning(self, *meanings: str) -> list[Section]:
        return [section for section in self.sections if not section.means.isdisjoint(meanings)]

    @cached_property
    def means(self) -> Meanings:
        return NOTHING.union(*(section.means for section in self.sections))

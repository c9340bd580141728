from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Self, TypedDict

from wb_lint.core.places import Place
from wb_lint.readers.markdown import markdown_parts
from wb_lint.subjects.facts import fact
from wb_lint.subjects.handoffs import handoff_files
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_FILLER = re.compile(r"\[[^\]\n]*\](?!\()|\b(?:TBD|TODO)\b|\*\*\w+:\*\*.*")


class Section(TypedDict):
    """A heading, and how many words under it are not placeholders."""

    title: str
    words: int
    at: Place


class Handoff(Subject):
    """A note from which the next session resumes."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(handoff_files))

    @fact
    def sections(self) -> list[Section]:
        """Its sections, in order."""
        text = self.repo.source(self.path).text
        headings = [part for part in markdown_parts(text) if part.kind == "heading"]
        ends = [*(heading.span[0] for heading in headings), len(text)][1:]
        return [
            Section(
                title=heading.text,
                words=len(re.findall(r"\w+", _FILLER.sub("", text[heading.span[1] : end]))),
                at=Place(self.path, heading.span),
            )
            for heading, end in zip(headings, ends, strict=True)
        ]

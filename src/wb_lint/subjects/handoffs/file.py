"""One file that may be a handoff, read once."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.limits import describe_size
from wb_lint.readers.document import Document, Problem
from wb_lint.subjects.handoffs.from_data import DataReader
from wb_lint.subjects.handoffs.from_markdown import read_markdown
from wb_lint.subjects.handoffs.names import Format
from wb_lint.subjects.handoffs.outline import Outline
from wb_lint.subjects.handoffs.vocabulary import Vocabulary
from wb_lint.subjects.repository import Repository

if TYPE_CHECKING:
    from wb_lint.subjects.handoffs.links import Link

_SHARE_OF_TEXT_LIMIT = 16
"""Each sentence of a handoff is weighed, which costs more than parsing it."""


class HandoffFile:
    def __init__(self, repo: Repository, path: str, format: Format) -> None:
        self.repo = repo
        self.path = path
        self.format = format
        self.is_markdown = format in ("markdown", "ecc", "gsd-markdown")

    @property
    def document(self) -> Document:
        limit = self.repo.limits.text_bytes // _SHARE_OF_TEXT_LIMIT
        if len(self.repo.tree.head_of(self.path, limit + 1)) > limit:
            raise NotRun(f"{self.path} is over {describe_size(limit)}, the limit for a handoff")
        if self.is_markdown:
            return self.repo.frontmatter(self.path)
        return self.repo.document(self.path, "json" if paths.suffix_of(self.path) == ".json" else "yaml-stream")

    @property
    def problem(self) -> Problem | None:
        document = self.document
        # Markdown may open with a rule, which is no frontmatter.
        if self.is_markdown and not document.source.encoding_problem:
            first_line = self.repo.frontmatter(self.path).frontmatter.partition("\n")[0]
            return document.problem if first_line.partition(":")[0].isidentifier() and ":" in first_line else None
        return document.problem

    @cached_property
    def is_readable(self) -> bool:
        """Markdown can be read in spite of broken frontmatter or a stray byte."""
        return b"\0" not in self.document.source.data if self.is_markdown else not self.document.problem

    @cached_property
    def outline(self) -> Outline:
        """NotRun if the file cannot be read."""
        outline, vocabulary, document = Outline(), self.repo.once(Vocabulary), self.document
        reader = DataReader(outline, vocabulary, self.format)
        if not self.is_markdown:
            is_stream = paths.suffix_of(self.path) != ".json"
            for index, data in enumerate(document.data if is_stream else [document.data]):
                if isinstance(data, dict):
                    reader.read(data, document.place(index) if is_stream else document.place())
            return outline
        if not self.is_readable:
            raise NotRun(f"{self.path} is not UTF-8 text")
        reader.read(document.mapping, document.place(), is_frontmatter=True)
        start = self.repo.frontmatter(self.path).body_start if document.mapping else 0
        read_markdown(outline, vocabulary, self.path, document.source.text, start)
        return outline

    @cached_property
    def links(self) -> list[Link]:
        from wb_lint.subjects.handoffs.links import links_of

        return links_of(self.repo, self.path, self.outline)

    @property
    def evidence(self) -> list[str]:
        """The files here that it names as evidence."""
        try:
            named = {
                link["path"] for link in self.links if link["is_evidence"] and link["state"] in ("found", "ignored")
            }
        except NotRun:
            return []
        return sorted(path for path in named if path and self.repo.tree.locate(path).status == "file")

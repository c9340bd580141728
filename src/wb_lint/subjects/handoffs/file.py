"""One file that may be a handoff, read once."""

from __future__ import annotations

from functools import cached_property

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.limits import describe_size
from wb_lint.readers.document import Document, Problem
from wb_lint.subjects.handoffs.from_data import read_data
from wb_lint.subjects.handoffs.from_markdown import read_markdown
from wb_lint.subjects.handoffs.links import Link, links_of
from wb_lint.subjects.handoffs.names import Format
from wb_lint.subjects.handoffs.outline import Outline
from wb_lint.subjects.handoffs.vocabulary import Vocabulary
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings_in

_SHARE_OF_TEXT_LIMIT = 16
"""A handoff has a lower limit than other text, since each of its sentences is matched against many patterns."""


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
        if not self.is_markdown or document.source.encoding_problem:
            return document.problem
        # Markdown may open with `---` as a rule. It is frontmatter only if a key follows.
        key, colon, _ = self.repo.frontmatter(self.path).frontmatter.partition(":")
        return document.problem if colon and key.isidentifier() else None

    @cached_property
    def is_readable(self) -> bool:
        """Markdown can be read in spite of broken frontmatter or a stray byte."""
        return b"\0" not in self.document.source.data if self.is_markdown else not self.document.problem

    @cached_property
    def outline(self) -> Outline:
        """NotRun if the file cannot be read."""
        outline, document = Outline(self.repo.once(Vocabulary)), self.document
        if self.is_markdown:
            if not self.is_readable:
                raise NotRun(f"{self.path} is not UTF-8 text")
            read_data(outline, document.mapping, document.place(), "frontmatter")
            start = self.repo.frontmatter(self.path).body_start if document.mapping else 0
            read_markdown(outline, self.path, document.source.text, start)
        elif paths.suffix_of(self.path) == ".json":
            read_data(outline, as_mapping(document.data), document.place(), self.format)
        else:
            for index, data in mappings_in(document.data):
                read_data(outline, data, document.place(index), self.format)
        return outline

    @cached_property
    def links(self) -> list[Link]:
        return links_of(self.repo, self.path, self.outline)

    @property
    def evidence(self) -> list[str]:
        """The files here that it names as evidence."""
        try:
            named = {link["path"] for link in self.links if link["is_evidence"]}
        except NotRun:
            return []
        return sorted(path for path in named if path and self.repo.tree.locate(path).status == "file")

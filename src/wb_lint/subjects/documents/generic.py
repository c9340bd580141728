from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from wb_lint.core import paths
from wb_lint.subjects.documents.text_file import TextFile
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository


class GenericDocument(TextFile):
    """A file that the rule's `files` match. Its suffix picks the reader; any unknown one is read as Markdown."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in sorted(repo.harness) if "document" in repo.harness[path])

    @fact
    def name(self) -> str:
        """The file's name."""
        return paths.name_of(self.path)

    @fact
    def folder(self) -> str:
        """The path of its folder."""
        return paths.parent(self.path)

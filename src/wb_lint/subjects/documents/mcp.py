from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from wb_lint.readers.document import Document
from wb_lint.subjects.documents import mcp_files
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile


class McpFile(ParsedFile):
    """A file that configures MCP servers."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in mcp_files(repo))

    @property
    def document(self) -> Document:
        return self.repo.document(self.path, "jsonc" if "/.cursor/" in f"/{self.path}" else "json")

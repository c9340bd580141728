"""Opens each file of a tree once, with the reader that its syntax calls for."""

from __future__ import annotations

from importlib import import_module
from typing import Literal, cast

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.limits import Limits
from wb_lint.readers.document import Document
from wb_lint.readers.frontmatter import FrontmatterDocument
from wb_lint.readers.source import Source
from wb_lint.tree.base import Tree

Syntax = Literal["json", "tool-json", "jsonc", "jsonl", "yaml", "yaml-stream", "toml", "markdown"]

_READERS: dict[Syntax, tuple[str, str]] = {
    "json": ("json", "JsonDocument"),
    "tool-json": ("json", "ToolJsonDocument"),
    "jsonc": ("json", "CommentedJsonDocument"),
    "jsonl": ("json", "JsonLinesDocument"),
    "yaml": ("yaml", "YamlDocument"),
    "yaml-stream": ("yaml", "YamlStreamDocument"),
    "toml": ("toml", "TomlDocument"),
    "markdown": ("frontmatter", "FrontmatterDocument"),
}
SYNTAX_BY_SUFFIX: dict[str, Syntax] = {
    ".json": "json",
    ".jsonc": "jsonc",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".yaml": "yaml",
    ".yml": "yaml",
    ".toml": "toml",
}
_DATA_SUFFIXES = {".json", ".jsonc", ".jsonl", ".ndjson", ".xml"}


class Library:
    def __init__(self, tree: Tree, limits: Limits) -> None:
        self.tree = tree
        self.limits = limits
        self._sources: dict[str, Source] = {}
        self._documents: dict[tuple[str, Syntax], Document] = {}
        self._refused: dict[tuple[str, Syntax], str] = {}

    def source(self, path: str) -> Source:
        if path not in self._sources:
            limit = self.limits.data_bytes if paths.suffix_of(path) in _DATA_SUFFIXES else self.limits.text_bytes
            self._sources[path] = Source(self.tree, path, limit)
        return self._sources[path]

    def document(self, path: str, syntax: Syntax | None = None) -> Document:
        """By default the syntax follows the suffix, and is Markdown for any other. NotRun if unreadable."""
        syntax = syntax or SYNTAX_BY_SUFFIX.get(paths.suffix_of(path), "markdown")
        if (path, syntax) in self._refused:
            raise NotRun(self._refused[path, syntax])
        if (path, syntax) not in self._documents:
            module, name = _READERS[syntax]
            reader = (
                FrontmatterDocument if syntax == "markdown" else getattr(import_module(f"{__package__}.{module}"), name)
            )
            try:
                self._documents[path, syntax] = reader(self.source(path))
            except NotRun as error:
                self._refused[path, syntax] = error.reason
                raise
        return self._documents[path, syntax]

    def frontmatter(self, path: str) -> FrontmatterDocument:
        return cast(FrontmatterDocument, self.document(path, "markdown"))

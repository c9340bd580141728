"""Reading a file of servers, and finding the servers in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, Self

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Pointer
from wb_lint.readers.document import Document, Problem
from wb_lint.readers.json import CommentedJsonDocument
from wb_lint.subjects.facts import fact
from wb_lint.subjects.mcp.discovery import Source, sources
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile
from wb_lint.subjects.values import as_mapping, as_text, mappings_in

ADDRESS_KEYS = ("url", "httpUrl", "serverUrl")
# What the hosts and other tools call the list of servers, without case or separators.
_LIST_NAMES = ("mcpservers", "mcpserver", "servers", "mcp")


class EditorJsonDocument(CommentedJsonDocument):
    """JSON with comments and trailing commas."""

    @cached_property
    def _text(self) -> str:
        return re.sub(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*+[\]}])', lambda match: match[1] or " ", super()._text)


def document_of(repo: Repository, source: Source) -> Document:
    syntaxes = {client.data.get("syntax", "json") for client in source.readers}
    if syntaxes == {"editor-json"}:
        return EditorJsonDocument(repo.source(source.path))
    return repo.document(source.path, next((each for each in ("json", "jsonc") if each in syntaxes), None))


class McpFile(ParsedFile):
    """A file whose job is to configure MCP servers: not a host's settings, nor a manifest."""

    def __init__(self, repo: Repository, path: str, source: Source | None) -> None:
        super().__init__(repo, path)
        self._source = source

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        known = {source.path: source for source in repo.once(sources)}
        with_servers = (path for path, roles in repo.harness.items() if "mcp" in roles)
        return (cls(repo, path, known.get(path)) for path in sorted(with_servers))

    @cached_property
    def document(self) -> Document:
        return document_of(self.repo, self._source) if self._source else self.repo.document(self.path, "json")

    @fact
    def is_for_editor(self) -> bool:
        """Whether only VS Code or Visual Studio reads it. They take comments and trailing commas."""
        return isinstance(self.document, EditorJsonDocument)

    @fact
    def problem(self) -> Problem | None:
        """Why the file does not parse, or null. An editor's file may be blank."""
        return None if self.is_for_editor and not self.document.source.text.strip() else self.document.problem


class Entry(NamedTuple):
    """A server as it is written."""

    name: str
    value: Any
    pointer: Pointer
    form: str
    """The key that it stands under, with `[]` after it if that holds a list; empty at the top of the file."""


def entries_of(repo: Repository, source: Source) -> tuple[Document | None, list[Entry]]:
    """None for a file that cannot be read, which the rules on `mcp-file` and on the settings report."""
    try:
        document = document_of(repo, source)
    except NotRun:
        return None, []
    content: Any = document.mapping
    for step in source.pointer:
        content = content[step]
    if source.kind == "manifest":
        return document, list(_in_manifest(content["mcpServers"], (*source.pointer, "mcpServers")))
    return document, [entry for key, value in content.items() for entry in _under(source, key, value)]


def _is_server(value: Any) -> bool:
    return isinstance(value, dict) and any(isinstance(value.get(key), str | list) for key in ("command", *ADDRESS_KEYS))


def _in_manifest(value: Any, pointer: Pointer) -> Iterator[Entry]:
    tables = {(*pointer, index): table for index, table in mappings_in(value)} or {pointer: value}
    for start, table in tables.items():
        yield from (Entry(name, each, (*start, name), "mcpServers") for name, each in table.items())


def _under(source: Source, key: str, value: Any) -> Iterator[Entry]:
    is_list_name = re.sub("[-_]", "", key).lower() in _LIST_NAMES
    if source.kind == "servers" and _is_server(value):
        yield Entry(key, value, (key,), "")
    elif is_list_name and isinstance(value, list):
        for index, each in mappings_in(value):
            yield Entry(as_text(each.get("name")) or str(index + 1), each, (key, index), f"{key}[]")
    elif is_list_name:
        is_read = any(key in client.get("keys") for client in source.readers)
        for name, each in as_mapping(value).items():
            if is_read or _is_server(each):
                yield Entry(name, each, (key, name), key)
            elif name == "servers":
                nested = as_mapping(each).items()
                yield from (Entry(inner, one, (key, name, inner), f"{key}.{name}") for inner, one in nested)

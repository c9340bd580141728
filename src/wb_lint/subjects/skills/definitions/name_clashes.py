"""Definitions that one host loads under the same name."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from typing import TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.grouping import grouped
from wb_lint.core.places import Place
from wb_lint.subjects.documents.text_file import TextFile
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import Layout

Scope = tuple[str, str]
"""A namespace: a folder, and either a host or a kind of definition."""
_path_of = attrgetter("path")
_PLAIN_NAME = re.compile(rb"---\r?\nname: ([a-z][a-z0-9-]*)\r?\n[^\s]")


class Clash(TypedDict):
    """Another definition of the same name. `hosts` own both; where that is empty, a host only imports one of them."""

    name: str
    other: str
    hosts: list[str]
    at: Place


class Named(TextFile):
    """A file that hosts know by a name."""

    @property
    def scopes(self) -> list[Scope]:
        return []

    @property
    def default_name(self) -> str | None:
        """What hosts call it if it has no `name`."""
        return None

    @cached_property
    def loaded_name(self) -> str | None:
        try:
            if "document" not in vars(self) and (plain := _plain_name(self.repo, self.path)):
                return plain
            name = self.data.get("name") if isinstance(self.data, dict) else None
        except NotRun:
            return None
        return (isinstance(name, str) and name.strip()) or self.default_name

    def namesakes(self, *, all_of_them: bool = False) -> list[list[Named]]:
        """For each of its scopes, those of its name, starting with the one whose path the name fits.

        A skill that is named as its folder can lose only to another such, so by default no other file is read for it.
        """
        name = self.loaded_name
        if name is None:
            return []
        indexes = self.repo.once(_indexes)
        if type(self) not in indexes:
            indexes[type(self)] = _NameIndex(self.repo.subjects(type(self)))
        index = indexes[type(self)]
        if name == self.default_name and not all_of_them:
            index = index.by_folder_name(name)
        if len(index.files) == 1:
            return []
        # A symlink can bring a skill into a scope from anywhere.
        has_links = bool(self.repo.once(Layout).links)
        return [index.in_scope(scope, name, "" if has_links else scope[0].rstrip("/")) for scope in self.scopes]

    @property
    def may_be_renamed(self) -> bool:
        """Whether the change that is being judged may have given it its name."""
        return self.repo.base is None or _plain_name(self.repo.base, self.path) != self.loaded_name


class _NameIndex:
    """Names are read only below the folders that are asked about, and scopes only for the names that are."""

    def __init__(self, files: Sequence[Named]) -> None:
        self.files = sorted(files, key=_path_of)
        self._parts: dict[str, _NameIndex] = {}
        self._by_name: dict[str, dict[str | None, list[Named]]] = {}
        self._by_scope: dict[tuple[str, str], dict[Scope, list[Named]]] = {}

    @cached_property
    def _by_folder_name(self) -> dict[str | None, list[Named]]:
        return grouped((each.default_name, each) for each in self.files)

    def by_folder_name(self, name: str) -> _NameIndex:
        if name not in self._parts:
            self._parts[name] = _NameIndex(self._by_folder_name[name])
        return self._parts[name]

    def in_scope(self, scope: Scope, name: str, folder: str) -> list[Named]:
        """`folder` holds all the files of that scope."""
        if folder not in self._by_name:
            self._by_name[folder] = grouped((each.loaded_name, each) for each in self._below(folder))
        if (folder, name) not in self._by_scope:
            alike = sorted(self._by_name[folder].get(name, ()), key=_is_named_unlike_its_path)
            self._by_scope[folder, name] = grouped((its, each) for each in alike for its in each.scopes)
        return self._by_scope[folder, name][scope]

    def _below(self, folder: str) -> list[Named]:
        if not folder:
            return self.files
        # "0" follows "/" in the order of characters.
        start, end = (bisect_left(self.files, folder + mark, key=_path_of) for mark in "/0")
        return self.files[start:end]


def _indexes(repo: Repository) -> dict[type, _NameIndex]:
    return {}


def _is_named_unlike_its_path(file: Named) -> bool:
    return file.loaded_name != file.default_name and not file.path.endswith(f"/{file.loaded_name}.md")


def _plain_name(repo: Repository, path: str) -> str | None:
    """The name, if it can be had without parsing."""
    try:
        plain = _PLAIN_NAME.match(repo.source(path).data)
    except NotRun:
        return None
    return plain[1].decode() if plain else None

"""Definitions that one host loads under the same name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.documents.text_file import TextFile
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.grouping import grouped

Scope = tuple[str, str]
"""A namespace: a folder, and either a host or a kind of definition."""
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
        index = self.repo.once(_indexes).get(type(self)) or self._new_index()
        if name == self.default_name and not all_of_them:
            index = index.by_folder_name[name]
        return [index.by_name(scope).get(name, []) for scope in self.scopes] if len(index.files) > 1 else []

    def _new_index(self) -> _NameIndex:
        return self.repo.once(_indexes).setdefault(type(self), _NameIndex(self.repo.subjects(type(self))))

    @property
    def may_be_renamed(self) -> bool:
        """Whether the change that is being judged may have given it its name."""
        return self.repo.base is None or _plain_name(self.repo.base, self.path) != self.loaded_name


class _NameIndex:
    """Names are read only in the scopes that are asked about."""

    def __init__(self, files: Sequence[Named]) -> None:
        self.files = files
        self._by_name: dict[Scope, dict[str | None, list[Named]]] = {}

    @cached_property
    def by_folder_name(self) -> dict[str | None, _NameIndex]:
        alike = grouped((each.default_name, each) for each in self.files)
        return {name: _NameIndex(files) for name, files in alike.items()}

    @cached_property
    def _by_scope(self) -> dict[Scope, list[Named]]:
        return grouped((scope, each) for each in self.files for scope in each.scopes)

    def by_name(self, scope: Scope) -> dict[str | None, list[Named]]:
        if scope not in self._by_name:
            files = sorted(self._by_scope[scope], key=_is_named_unlike_its_path)
            self._by_name[scope] = grouped((each.loaded_name, each) for each in files)
        return self._by_name[scope]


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

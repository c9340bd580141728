"""Definitions that one host loads under the same name."""

from __future__ import annotations

import re
from functools import cache, cached_property
from typing import TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.grouping import grouped
from wb_lint.subjects.subject import ParsedFile

Scope = tuple[str, str]
"""A namespace: a folder, and either a host or a kind of definition."""
_PLAIN_NAME = re.compile(rb"---\r?\nname: ([a-z][a-z0-9-]*)\r?\n[^\s]")


class Clash(TypedDict):
    """Another definition of the same name. `hosts` own both; where that is empty, a host only imports one of them."""

    name: str
    other: str
    hosts: list[str]
    at: Place


class Named(ParsedFile):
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
        index = self.repo.once(_NameIndex)
        folder_name = name if name == self.default_name and not all_of_them else None
        if folder_name and len(index.members(type(self), folder_name)) == 1:
            return []
        return [index.by_name(type(self), folder_name, scope).get(name, []) for scope in self.scopes]

    @property
    def may_be_renamed(self) -> bool:
        """Whether the change that is being judged may have given it its name."""
        return self.repo.base is None or _plain_name(self.repo.base, self.path) != self.loaded_name


class _NameIndex:
    """Each step is worked out on first use. A `folder_name` narrows it to the skills whose folders are so called."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._by_folder_name = cache(self._group_by_folder_name)
        self._by_scope = cache(self._group_by_scope)
        self.by_name = cache(self._group_by_name)

    def members(self, kind: type[Named], folder_name: str | None) -> list[Named]:
        return self._by_folder_name(kind)[folder_name] if folder_name else self._repo.subjects(kind)

    def _group_by_folder_name(self, kind: type[Named]) -> dict[str | None, list[Named]]:
        return grouped((each.default_name, each) for each in self._repo.subjects(kind))

    def _group_by_scope(self, kind: type[Named], folder_name: str | None) -> dict[Scope, list[Named]]:
        return grouped((scope, each) for each in self.members(kind, folder_name) for scope in each.scopes)

    def _group_by_name(self, kind: type[Named], folder_name: str | None, scope: Scope) -> dict[str | None, list[Named]]:
        members = sorted(self._by_scope(kind, folder_name)[scope], key=_is_named_unlike_its_path)
        return grouped((each.loaded_name, each) for each in members)


def _is_named_unlike_its_path(file: Named) -> bool:
    return file.loaded_name != file.default_name and not file.path.endswith(f"/{file.loaded_name}.md")


def _plain_name(repo: Repository, path: str) -> str | None:
    """The name, if it can be had without parsing."""
    try:
        plain = _PLAIN_NAME.match(repo.source(path).data)
    except NotRun:
        return None
    return plain[1].decode() if plain else None

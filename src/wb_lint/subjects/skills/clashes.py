"""Definitions that one host loads under the same name."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hosts import host_name
from wb_lint.subjects.repository import Repository

if TYPE_CHECKING:
    from wb_lint.subjects.skills.definition import Definition

Scope = tuple[str, str]
_PLAIN_NAME = re.compile(rb"---\r?\nname: ([a-z][a-z0-9-]*)\r?\n[^\s]")


class Clash(TypedDict):
    """Another definition of the same name. `hosts` own both; where that is empty, a host only imports one of them."""

    name: str
    other: str
    hosts: list[str]
    at: Place


class Clashes:
    """Use through `repo.once`.

    A skill that is named as its folder gives way only to another such, so most are settled by their paths. The names
    of a whole scope are read only for the rest.
    """

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._by_default_name: dict[type, dict[str | None, list[Definition]]] = {}
        self._by_scope: dict[object, dict[Scope, list[Definition]]] = {}
        self._by_name: dict[Scope, dict[str | None, list[Definition]]] = {}

    def of(self, definition: Definition) -> list[Clash]:
        name = _name_of(definition)
        if name is None:
            return []
        groups = self._in_like_folders(definition) if name == definition.default_name else self._named(definition, name)
        firsts = dict.fromkeys(group[0] for group in groups if group and group[0] is not definition)
        return [_clash(definition, name, other) for other in firsts if _differ(definition, other)]

    def affected_by(self, definition: Definition) -> list[Definition]:
        """Those whose clashes may change with this one's text."""
        name, base = _name_of(definition), self._repo.base
        if name is None:
            return []
        is_settled = name == definition.default_name and base and _plain_name(base, definition.path) == name
        groups = self._in_like_folders(definition) if is_settled else self._named(definition, name)
        return [each for group in groups for each in group]

    def _in_like_folders(self, definition: Definition) -> list[list[Definition]]:
        kind, name = type(definition), definition.default_name
        if kind not in self._by_default_name:
            index = self._by_default_name[kind] = {}
            for each in self._repo.subjects(kind):
                index.setdefault(each.default_name, []).append(each)
        alike = self._by_default_name[kind][name]
        if len(alike) == 1:
            return []
        members = self._members(name, alike)
        return [[each for each in members[scope] if _name_of(each) == name] for scope in definition.scopes]

    def _members(self, key: object, definitions: list[Definition]) -> dict[Scope, list[Definition]]:
        if key not in self._by_scope:
            members = self._by_scope[key] = {}
            for each in definitions:
                for scope in each.scopes:
                    members.setdefault(scope, []).append(each)
        return self._by_scope[key]

    def _named(self, definition: Definition, name: str) -> list[list[Definition]]:
        """In each of its scopes, those of this name, with the one that the name fits best first."""
        kind = type(definition)
        for scope in (scope for scope in definition.scopes if scope not in self._by_name):
            named = self._by_name[scope] = {}
            for each in sorted(self._members(kind, self._repo.subjects(kind))[scope], key=_misfit):
                named.setdefault(_name_of(each), []).append(each)
        return [self._by_name[scope].get(name, []) for scope in definition.scopes]


def _misfit(definition: Definition) -> bool:
    name = _name_of(definition)
    return name != definition.default_name and not definition.path.endswith(f"/{name}.md")


def _plain_name(repo: Repository, path: str) -> str | None:
    """The name, if it can be had without parsing."""
    try:
        plain = _PLAIN_NAME.match(repo.source(path).data)
    except NotRun:
        return None
    return plain[1].decode() if plain else None


def _name_of(definition: Definition) -> str | None:
    try:
        if "document" not in vars(definition) and (plain := _plain_name(definition.repo, definition.path)):
            return plain
        return definition.name or definition.default_name
    except NotRun:
        return None


def _differ(one: Definition, other: Definition) -> bool:
    """Identical copies are how one skill is given to several hosts, and it does not matter which is loaded."""
    if one.repo.source(one.path).text.split() == one.repo.source(other.path).text.split():
        return False
    try:
        return _as_hosts_see_it(one) != _as_hosts_see_it(other)
    except NotRun:
        return True


def _as_hosts_see_it(definition: Definition) -> object:
    document = definition.repo.frontmatter(definition.path)
    unread = {each["key"] for each in definition.unknown_keys}
    fields = document.data if isinstance(document.data, dict) else {}
    body = document.source.text[document.body_start :]
    return {key: value for key, value in fields.items() if key not in unread}, body.split()


def _clash(definition: Definition, name: str, other: Definition) -> Clash:
    hosts = [host_name(host) for host in definition.hosts if host in other.hosts]
    return {
        "name": name,
        "other": other.path,
        "hosts": hosts,
        "at": other.place.below("name").noted("has the same name"),
    }

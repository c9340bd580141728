"""Definitions that one host loads under the same name."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hosts import Host, host_name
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
    """Use through `repo.once`. The names in a scope are read when one of its members is asked about."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._members: dict[str, dict[Scope, list[Definition]]] = {}
        self._named: dict[Scope, dict[str | None, list[Definition]]] = {}

    def namesakes(self, definition: Definition) -> list[Definition]:
        """The first, in each of its scopes, of those that have its name."""
        name = _name_of(definition) if definition.scopes else None
        firsts = (self._names_in(scope, definition)[name][0] for scope in definition.scopes if name)
        return [first for first in dict.fromkeys(firsts) if first is not definition]

    def sharing_a_name_with(self, definition: Definition) -> list[Definition]:
        name = _name_of(definition)
        return [each for scope in definition.scopes if name for each in self._names_in(scope, definition)[name]]

    def of(self, definition: Definition) -> list[Clash]:
        return [_clash(definition, other) for other in self.namesakes(definition) if _differ(definition, other)]

    def _names_in(self, scope: Scope, member: Definition) -> dict[str | None, list[Definition]]:
        if member.kind not in self._members:
            members = self._members[member.kind] = {}
            for each in self._repo.subjects(type(member)):
                for its_scope in each.scopes:
                    members.setdefault(its_scope, []).append(each)
        if scope not in self._named:
            named = self._named[scope] = {}
            for each in self._members[member.kind][scope]:
                named.setdefault(_name_of(each), []).append(each)
            for name, group in named.items():
                if len(group) > 1:
                    group.sort(key=lambda each: (name not in each.path.removesuffix(".md").split("/"), each.path))
        return self._named[scope]


def _name_of(definition: Definition) -> str | None:
    """Without parsing, where the file has not been parsed yet and its first field is a plain name."""
    try:
        if "document" not in vars(definition) and (
            plain := _PLAIN_NAME.match(definition.repo.source(definition.path).data)
        ):
            return plain[1].decode()
        return definition.name or definition.default_name
    except NotRun:
        return None


def _differ(one: Definition, other: Definition) -> bool:
    """Identical copies are how one skill is given to several hosts, and it does not matter which is loaded."""
    return one.repo.source(one.path).text.split() != one.repo.source(other.path).text.split()


def _clash(definition: Definition, other: Definition) -> Clash:
    hosts: list[Host] = [host for host in definition.hosts if host in other.hosts]
    return {
        "name": _name_of(definition) or "",
        "other": other.path,
        "hosts": [host_name(host) for host in hosts],
        "at": other.place.below("name").noted("has the same name"),
    }

"""The hosts that a file is judged for, and how a defect of the file strikes them."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Literal, TypedDict, cast

from wb_lint.core.names import in_words
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.skills.loading.dialect import Effect, Topic, dialects

_WORDING: dict[Effect, tuple[str, str]] = {
    "rejects": ("does not load it", "do not load it"),
    "loses-fields": ("loads it with none of its fields", "load it with none of its fields"),
    "misreads": ("does not read it as written", "do not read it as written"),
}


class Reaction(TypedDict):
    """What hosts do about a defect. `level` is `error` if none of the file's own hosts loads it, `warning` if some
    object, and otherwise `note`. `hosts` are those that object, and `effect` says so in words."""

    level: Literal["error", "warning", "note"]
    hosts: list[Host]
    effect: str


class Reactions(TypedDict):
    """The reaction to each defect that a file could have, whether or not it has it."""

    byte_order_mark: Reaction
    no_frontmatter: Reaction
    invalid_yaml: Reaction
    not_utf8: Reaction
    unquoted_colon: Reaction
    unquoted_brackets: Reaction
    duplicate_key: Reaction


class TargetHosts:
    def __init__(self, topic: Topic, owners: tuple[Host, ...], importers: tuple[Host, ...]) -> None:
        self.topic = topic
        self.dialects = dialects(topic)
        self.owners = tuple(host for host in self.dialects if host in owners)
        self.importers = tuple(host for host in self.dialects if host in importers and host not in owners)

    @cached_property
    def reactions(self) -> Reactions:
        return cast(Reactions, {defect: self._reaction_to(defect) for defect in Reactions.__annotations__})

    def _reaction_to(self, defect: str) -> Reaction:
        return self.react(
            {host: each.defects[defect] for host, each in self.dialects.items() if defect in each.defects}
        )

    def react(self, effects: Mapping[Host, Effect]) -> Reaction:
        """`effects` holds each host that objects, be it one of this file's or not."""
        judges = [host for host in self.owners if host in effects or self.dialects[host].confirmed]
        is_inferred = bool(self.owners) and not judges
        if is_inferred:
            judges = [host for host, dialect in self.dialects.items() if dialect.confirmed]
        objectors = [host for host in judges if host in effects]
        level: Literal["error", "warning", "note"] = "warning"
        if not objectors or (is_inferred and 2 * len(objectors) <= len(judges)):
            level = "note"
        elif all(self._is_fatal(effects.get(host)) for host in judges):
            level = "error"
        # A skill may be copied to any host. A subagent or a command is written for one.
        other_objectors = [host for host in self.importers if host in effects] or list(
            effects if self.topic == "skill" else ()
        )
        hosts = objectors or other_objectors
        return {
            "level": level,
            "hosts": hosts,
            "effect": _in_words({host: effects[host] for host in hosts}) or self._harmless,
        }

    @property
    def _harmless(self) -> str:
        if self.topic == "skill":
            return "the Agent Skills specification does not allow it"
        return "no host that it is for objects, but other tools may"

    def _is_fatal(self, effect: Effect | None) -> bool:
        """A skill that has lost its description is never picked."""
        return effect == "rejects" or (effect == "loses-fields" and self.topic == "skill")


@cache
def target_hosts_of(topic: Topic, owners: tuple[Host, ...], importers: tuple[Host, ...] = ()) -> TargetHosts:
    return TargetHosts(topic, owners, importers)


def _in_words(effects: dict[Host, Effect]) -> str:
    clauses = []
    for effect, wording in _WORDING.items():
        if names := [host_name(host) for host in effects if effects[host] == effect]:
            clauses.append(f"{in_words(names)} {wording[len(names) > 1]}")
    return ", and ".join(clauses)

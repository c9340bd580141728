"""The hosts that a file is judged for, and how a defect of the file strikes them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import Literal, TypedDict, cast

from wb_lint.core.names import in_words
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.skills.loading.dialect import Dialect, Effect, Topic, dialects

Share = Literal["all", "some", "none"]

_WORDING: dict[Effect, tuple[str, str]] = {
    "rejects": ("does not load {it}", "do not load {it}"),
    "loses-fields": ("loads {it} with none of {its} fields", "load {it} with none of {its} fields"),
    "loses-description": ("loads {it} with no description", "load {it} with no description"),
    "misreads": ("does not read {it} as written", "do not read {it} as written"),
}


class Reaction(TypedDict):
    """What hosts do about a defect. `fails_on` is `all` if none of the file's own hosts loads it, `some` if a host
    that the repository uses objects, and otherwise `none`. `hosts` are those that object, and `effect` says so.
    `effect_on_all` says the same of several files."""

    fails_on: Share
    hosts: list[Host]
    effect: str
    effect_on_all: str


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
    """`owners` are the hosts that the file is meant for, and `importers` others that read it. `is_shared` says that
    its place is no one host's own, and `is_guessed` that no host in use would take it.
    """

    def __init__(
        self,
        topic: Topic,
        owners: tuple[Host, ...],
        importers: tuple[Host, ...] = (),
        importers_in_use: tuple[Host, ...] = (),
        *,
        is_shared: bool = False,
        is_guessed: bool = False,
    ) -> None:
        self.topic = topic
        self.dialects = dialects(topic)
        self.owners = tuple(host for host in self.dialects if host in owners)
        self.is_shared = is_shared
        self._importers = importers
        self._importers_in_use = importers_in_use
        self._is_guessed = is_guessed

    @cached_property
    def reactions(self) -> Reactions:
        found = {defect: self.reaction_to(defect) for defect in Reactions.__annotations__}
        return cast(Reactions, found | {"unquoted_colon": self.reaction_to_unquoted("a: b")})

    @cached_property
    def reaction_to_unknown_key(self) -> Reaction:
        return self.reaction_to("unknown_key")

    def reaction_to(self, defect: str, unless: Callable[[Dialect], object] = lambda _: False) -> Reaction:
        objecting = (host for host, each in self.dialects.items() if defect in each.defects and not unless(each))
        return self.react({host: self.dialects[host].defects[defect] for host in objecting})

    def reaction_to_unquoted(self, text: str) -> Reaction:
        return self.reaction_to("invalid_yaml", unless=lambda each: each.repairs and re.search(each.repairs, text))

    def react(self, effects: Mapping[Host, Effect]) -> Reaction:
        """`effects` holds each host that objects, be it one of this file's or not."""
        fails_on, hosts = self._among_owners(effects)
        if fails_on == "none" and (in_use := [host for host in self._importers_in_use if host in effects]):
            fails_on, hosts = "some", in_use
        # A skill may be copied to any host. A subagent or a command is written for one.
        others = list(effects) if self.topic == "skill" else []
        hosts = hosts or [host for host in others if host in self._importers] or others
        effect = _in_words({host: effects[host] for host in hosts}) or self._harmless
        if fails_on != "none" and set(hosts).isdisjoint((*self.owners, *self._importers_in_use)):
            fails_on, unmeasured = "some", in_words(list(map(host_name, self.owners)))
            effect = f"{unmeasured} was not measured, but in their own folders {effect}"
        of_one, of_several = effect.format(it="it", its="its"), effect.format(it="them", its="their")
        return {"fails_on": fails_on, "hosts": hosts, "effect": of_one, "effect_on_all": of_several}

    def _among_owners(self, effects: Mapping[Host, Effect]) -> tuple[Share, list[Host]]:
        """Where nothing is known of any owner, the majority of the other hosts stands in."""
        known = [host for host in self.owners if host in effects or self.dialects[host].confirmed]
        judges = known or [host for host, dialect in self.dialects.items() if dialect.confirmed and self.owners]
        objectors = [host for host in judges if host in effects]
        if objectors and all(self._is_fatal(effects.get(host)) for host in judges):
            return "all", objectors
        is_outvoted = not known and 2 * len(objectors) <= len(judges)
        return "none" if self._is_guessed or is_outvoted or not objectors else "some", objectors

    @property
    def _harmless(self) -> str:
        if self.topic == "skill":
            return "the Agent Skills specification does not allow it"
        return "no host in question objects, but other tools may"

    def _is_fatal(self, effect: Effect | None) -> bool:
        """A skill that has lost its description is never picked."""
        return effect == "rejects" or (effect in ("loses-fields", "loses-description") and self.topic == "skill")


target_hosts_of = cache(TargetHosts)


def _in_words(effects: dict[Host, Effect]) -> str:
    clauses = []
    for effect, wording in _WORDING.items():
        if names := [host_name(host) for host in effects if effects[host] == effect]:
            clauses.append(f"{in_words(names)} {wording[len(names) > 1]}")
    return ", and ".join(clauses)

"""A definition's fields, compared with what each host wants of them."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, TypedDict

from wb_lint.core.names import in_words
from wb_lint.core.places import Place
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.skills.loading.dialect import Dialect, Effect, FieldType, specification
from wb_lint.subjects.skills.loading.field_types import describe_type, describe_value, fits, meant_key
from wb_lint.subjects.skills.loading.reactions import Reaction, TargetHosts

_MOST_NAMED = 5


class AbsentKey(TypedDict):
    """A key that some host or the specification requires, and that is absent or blank."""

    key: str
    reaction: Reaction


class UnknownKey(TypedDict):
    """A key that no host reads. `meant` is the key that it is nearly, and `meant_has_effect` tells whether one of the
    file's own hosts would then act otherwise. Most hosts ignore such a key, and the `reaction` names those that do not.
    """

    key: str
    reaction: Reaction
    meant: str | None
    meant_has_effect: bool
    at: Place


class IgnoredKey(TypedDict):
    """A key that a host reads elsewhere, and passes over in this kind of file."""

    key: str
    value: Any
    host_name: str
    at: Place


class Mismatch(TypedDict):
    """A value that is not what a host or the specification wants. `found` and `wanted` are in words."""

    key: str
    found: str
    wanted: str
    reaction: Reaction
    at: Place


class Overrun(TypedDict):
    """A value with more characters than a host or the specification allows."""

    key: str
    length: int
    limit: int
    reaction: Reaction
    at: Place


class Expectations:
    """What a file's hosts want, merged once so that a clean file costs a few look-ups."""

    def __init__(self, target_hosts: TargetHosts) -> None:
        self._target_hosts = target_hosts
        is_skill = target_hosts.topic == "skill"
        self._base = specification() if is_skill else Dialect()
        self._dialects = {
            host: each for host, each in target_hosts.dialects.items() if is_skill or host in target_hosts.owners
        }
        everyone = (self._base, *self._dialects.values())
        self._own = [target_hosts.dialects[host] for host in target_hosts.owners]
        self._required = list(dict.fromkeys(key for each in everyone for key in each.required))
        self._limits = {key: limit for each in everyone for key, limit in each.limits.items()}
        self._types: dict[str, list[FieldType]] = {}
        for key, wanted in (pair for each in everyone for pair in each.fields.items()):
            self._types.setdefault(key, []).append(wanted)
        self._never_null = {key for each in everyone for key in each.never_null}
        self._free_text = {key for key, types in self._types.items() if all(_takes_text(each) for each in types)}
        # Catalogues of skills for many hosts give such keys a meaning of their own.
        confusing = () if target_hosts.is_shared or (is_skill and len(self._own) > 1) else self._own
        self._meant: dict[str, str | None] = {key: meant for each in confusing for key, meant in each.confused.items()}

    def absent(self, fields: dict[str, Any]) -> list[AbsentKey]:
        return [
            {"key": key, "reaction": self._target_hosts.react(self._requiring(key, is_blank=value is not None))}
            for key in self._required
            if (value := fields.get(key)) is None or (type(value) is str and not value.strip())
        ]

    def _requiring(self, key: str, *, is_blank: bool) -> dict[Host, Effect]:
        effects = {host: each.effect_of_absent(key, is_blank=is_blank) for host, each in self._dialects.items()}
        return {host: effect for host, effect in effects.items() if effect}

    def unknown(self, fields: dict[str, Any], at: Place) -> list[UnknownKey]:
        found: list[UnknownKey] = []
        for key in fields:
            if key not in self._types:
                if key not in self._meant:
                    self._meant[key] = meant_key(key, self._types)
                meant = None if (near := self._meant[key]) in fields else near
                is_empty = fields[key] in (None, "", [], {}) and meant != "tools"
                has_effect = meant is not None and not is_empty and any(meant in each.fields for each in self._own)
                if type(fields[key]) is bool and meant:
                    has_effect &= all(each.defaults.get(meant) is not fields[key] for each in self._dialects.values())
                reaction, place = self._target_hosts.reaction_to_unknown_key, at.below(key, key=True)
                found.append(UnknownKey(key=key, reaction=reaction, meant=meant, meant_has_effect=has_effect, at=place))
        return found

    def overruns(self, fields: dict[str, Any], at: Place) -> list[Overrun]:
        found: list[Overrun] = []
        for key, limit in self._limits.items():
            if type(value := fields.get(key)) is str and (length := len(value.strip())) > limit:
                hosts = [host for host, each in self._dialects.items() if key in each.limits]
                reaction = self._target_hosts.react(dict.fromkeys(hosts, "rejects"))
                found.append({"key": key, "length": length, "limit": limit, "reaction": reaction, "at": at.below(key)})
        return found

    def ignored(self, fields: dict[str, Any], at: Place) -> list[IgnoredKey]:
        return [
            {"key": key, "value": fields[key], "host_name": host_name(host), "at": at.below(key, key=True)}
            for host, each in self._dialects.items()
            for key in each.ignored
            if fields.get(key)
        ]

    def mismatches(self, fields: dict[str, Any], at: Place) -> list[Mismatch]:
        found = [
            mismatch
            for key, value in fields.items()
            if key in self._types and not (type(value) is str and key in self._free_text)
            if (value is not None or key in self._never_null) and (mismatch := self._mismatch(key, value, at))
        ]
        return found + self._foreign_tools(fields["tools"], at) if type(fields.get("tools")) is list else found

    def _mismatch(self, key: str, value: Any, at: Place) -> Mismatch | None:
        effects = {
            host: each.effect_of_wrong_type(key)
            for host, each in self._dialects.items()
            if key in each.fields and (key in each.never_null if value is None else not fits(value, each.fields[key]))
        }
        reaction = self._target_hosts.react(effects)
        if effects:
            wanted = self._dialects[reaction["hosts"][0]].fields[key]
        elif value is None or fits(value, wanted := self._base.fields.get(key, "any")):
            return None
        found = describe_value(value)
        return {"key": key, "found": found, "wanted": describe_type(wanted), "reaction": reaction, "at": at.below(key)}

    def _foreign_tools(self, tools: list[Any], at: Place) -> list[Mismatch]:
        found: list[Mismatch] = []
        for host, each in self._dialects.items():
            names = (name for name in tools if isinstance(name, str))
            if foreign := [name for name in names if each.tool_pattern and not re.fullmatch(each.tool_pattern, name)]:
                found.append(
                    Mismatch(
                        key="tools",
                        found="a list with " + in_words(f'"{name}"' for name in foreign[:_MOST_NAMED]),
                        wanted=f"a list of {host_name(host)}'s own tools",
                        reaction=self._target_hosts.react({host: "rejects"}),
                        at=at.below("tools", tools.index(foreign[0])),
                    )
                )
        return found

    def name_mismatch(self, name: object, at: Place) -> Mismatch | None:
        if not isinstance(name, str):
            return None
        patterns = {host: each.name_pattern for host, each in self._dialects.items() if each.name_pattern}
        if not (hosts := [host for host, pattern in patterns.items() if not re.fullmatch(pattern, name.strip())]):
            return None
        reaction = self._target_hosts.react(dict.fromkeys(hosts, "rejects"))
        wanted = self._dialects[(reaction["hosts"] or hosts)[0]].name_rule
        return {"key": "name", "found": name, "wanted": wanted, "reaction": reaction, "at": at}


def _takes_text(wanted: FieldType) -> bool:
    return isinstance(wanted, str) and not {"text", "any"}.isdisjoint(wanted.split("|"))


expectations_of = cache(Expectations)

"""A definition's fields, compared with what each host wants of them."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, TypedDict

from wb_lint.core.places import Place
from wb_lint.subjects.hosts import Host
from wb_lint.subjects.skills.loading.dialect import Dialect, Effect, FieldType, specification
from wb_lint.subjects.skills.loading.field_types import describe_type, describe_value, fits, meant_key
from wb_lint.subjects.skills.loading.reactions import Reaction, TargetHosts


class AbsentKey(TypedDict):
    """A key that some host or the specification requires, and that is absent or blank."""

    key: str
    reaction: Reaction


class UnknownKey(TypedDict):
    """A key that no host reads. `meant` is the key that it is nearly, and `meant_has_effect` tells whether one of the
    file's own hosts would then act otherwise."""

    key: str
    meant: str | None
    meant_has_effect: bool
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
        self._free_text = {key for key, types in self._types.items() if all(_takes_text(each) for each in types)}
        # Catalogues of skills for many hosts give such keys a meaning of their own.
        confusing = () if target_hosts.is_shared or (is_skill and len(self._own) > 1) else self._own
        self._meant: dict[str, str | None] = {key: meant for each in confusing for key, meant in each.confused.items()}

    def absent(self, fields: dict[str, Any]) -> list[AbsentKey]:
        return [
            {"key": key, "reaction": self._target_hosts.react(self._requiring(key))}
            for key in self._required
            if (value := fields.get(key)) is None or (type(value) is str and not value.strip())
        ]

    def _requiring(self, key: str) -> dict[Host, Effect]:
        return {host: each.required[key] for host, each in self._dialects.items() if key in each.required}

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
                found.append(
                    {"key": key, "meant": meant, "meant_has_effect": has_effect, "at": at.below(key, key=True)}
                )
        return found

    def overruns(self, fields: dict[str, Any], at: Place) -> list[Overrun]:
        found: list[Overrun] = []
        for key, limit in self._limits.items():
            if type(value := fields.get(key)) is str and (length := len(value.strip())) > limit:
                hosts = [host for host, each in self._dialects.items() if key in each.limits]
                reaction = self._target_hosts.react(dict.fromkeys(hosts, "rejects"))
                found.append({"key": key, "length": length, "limit": limit, "reaction": reaction, "at": at.below(key)})
        return found

    def mismatches(self, fields: dict[str, Any], at: Place) -> list[Mismatch]:
        return [
            mismatch
            for key, value in fields.items()
            if key in self._types and value is not None and not (type(value) is str and key in self._free_text)
            if (mismatch := self._mismatch(key, value, at))
        ]

    def _mismatch(self, key: str, value: Any, at: Place) -> Mismatch | None:
        readers = {host: each for host, each in self._dialects.items() if key in each.fields}
        effects = {
            host: each.defects["wrong_type"] for host, each in readers.items() if not fits(value, each.fields[key])
        }
        if effects:
            reaction = self._target_hosts.react(effects)
            wanted = readers[reaction["hosts"][0]].fields[key]
        elif readers or fits(value, wanted := self._base.fields[key]):
            return None
        else:
            reaction = self._target_hosts.react({})
        found = describe_value(value)
        return {"key": key, "found": found, "wanted": describe_type(wanted), "reaction": reaction, "at": at.below(key)}

    def name_mismatch(self, name: str, at: Place) -> Mismatch | None:
        for host, each in self._dialects.items():
            if each.name_pattern and not re.fullmatch(each.name_pattern, name):
                reaction = self._target_hosts.react({host: "rejects"})
                return {"key": "name", "found": name, "wanted": each.name_rule, "reaction": reaction, "at": at}
        return None


def _takes_text(wanted: FieldType) -> bool:
    return isinstance(wanted, str) and not {"text", "any"}.isdisjoint(wanted.split("|"))


expectations_of = cache(Expectations)

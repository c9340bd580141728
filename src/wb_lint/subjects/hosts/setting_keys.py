"""The settings whose bad value voids a whole file, from each host's `settings.yaml`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from wb_lint.core.places import Place
from wb_lint.subjects.hosts import Host, host_data
from wb_lint.subjects.hosts.value_kinds import Kind, unmet


class Setting(NamedTuple):
    key: str
    """With dots between its levels."""
    kind: Kind
    is_required: bool
    """In the mapping that would hold it, if that is there."""


@cache
def known_settings(host: Host) -> list[Setting]:
    data = host_data(host, "settings")
    typed = [(key, kind) for kind, keys in data.get("kinds", {}).items() for key in keys.split()]
    settings = [Setting(key, kind.rstrip("!"), kind.endswith("!")) for key, kind in typed]
    return settings + [
        Setting(key.rstrip("!"), each, key.endswith("!")) for key, each in data.get("choices", {}).items()
    ]


def bad_settings(host: Host, data: dict[str, Any], top: Place) -> Iterator[tuple[str, Place]]:
    """What is wrong with each, in words that do not quote its value."""
    for setting in known_settings(host):
        *outer, last = setting.key.split(".")
        holder: Any = data
        for name in outer:
            holder = holder.get(name) if isinstance(holder, dict) else None
        if not isinstance(holder, dict):
            continue
        if setting.is_required and last not in holder:
            yield f'"{".".join(outer)}" has no "{last}"', top.below(*outer, key=True)
        for key in holder if last == "*" else holder.keys() & {last}:
            if words := unmet(setting.kind, holder[key]):
                yield f'"{".".join([*outer, key])}" must be {words}', top.below(*outer, key)

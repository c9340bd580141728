"""The settings whose bad value voids a whole file, from each host's `settings.yaml`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from wb_lint.core.places import Place
from wb_lint.readers.shapes import kind_of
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
    return settings + [Setting(key.rstrip("!"), each, key.endswith("!")) for key, each in data.get("choices", {}).items()]

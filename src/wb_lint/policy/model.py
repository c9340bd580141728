"""A policy, once all that it extends is merged."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from wb_lint.core.errors import UsageError
from wb_lint.core.limits import Limits
from wb_lint.core.places import Pointer
from wb_lint.policy.pulled import Pulled
from wb_lint.readers.library import Library

Level = Literal["error", "warning", "note"]
LEVELS: tuple[Level, ...] = ("error", "warning", "note")
CONFIG_FILE = ".wb-lint.yaml"
BASELINE_FILE = ".wb-lint-baseline.json"

Blame = Callable[[Pointer, str, bool], UsageError]
"""Makes the error for a mistake in a policy file, from a pointer, a message, and whether the key is at fault."""


class Layer(NamedTuple):
    """One policy file."""

    name: str
    data: dict[str, Any]
    blame: Blame | None = None
    """None for a built-in one."""

    @property
    def extended(self) -> list[str]:
        names = self.data.get("extends", [])
        return [names] if isinstance(names, str) else names


class Setting(NamedTuple):
    value: Level | Literal["on", "off"]
    origin: str


class Suppression(NamedTuple):
    rule: str
    paths: list[str]
    reason: str
    until: str | None
    origin: str


class Policy:
    def __init__(
        self,
        name: str,
        layers: list[Layer],
        packs: Sequence[tuple[Library, str]] = (),
        files: Sequence[str] = (),
        pulled: Sequence[tuple[str, Pulled]] = (),
    ) -> None:
        self.name = name
        self.layers = layers
        self.packs = packs
        """The folders of the user's rule packs, each with the tree to read it from."""
        self.files = files
        """The repository paths that make up this policy."""
        self.pulled = pulled
        """The copies of shared policies that it extends, each with its folder."""
        self.excluded_unless_locked: list[str] = []
        """Globs that were excluded after a rule was locked. Those files are still read, for the locked rules."""
        self._data: dict[str, Any] = {}
        for layer in layers:
            self._data = _merged(self._data, self._keeping_files(layer.data) if self.has_locks else layer.data)
        self.limits = Limits(**self.section("limits"))
        self.hosts: list[str] = self._data.get("hosts", [])
        self.promote: dict[Level, Level] = self._data.get("promote", {})

    @property
    def has_locks(self) -> bool:
        return bool(self._data.get("lock"))

    def _keeping_files(self, data: dict[str, Any]) -> dict[str, Any]:
        settings = dict(data.get("paths", {}))
        self.excluded_unless_locked += settings.pop("exclude", [])
        self.excluded_unless_locked += [f"{name}/" for name in settings.pop("skip_folders", [])]
        return data | {"paths": settings}

    def up_to(self, last_layer: int) -> Policy:
        return Policy(self.name, self.layers[: last_layer + 1])

    def section(self, name: str) -> dict[str, Any]:
        """A top-level mapping over all layers: mappings merge, lists add up, and a later value wins."""
        section: dict[str, Any] = self._data.get(name, {})
        return section

    def setting(self, rule_id: str, *, opt_in: bool) -> Setting | None:
        """What the last layer that speaks of a rule, or of its pack, says. A pack's entry opts no rule in."""
        pack = rule_id.partition("/")[0]
        found: Setting | None = None
        for layer in self.layers:
            entries = layer.data.get("rules", {})
            if pack in entries and (not opt_in or (found and found.value != "off")):
                found = Setting(entries[pack], layer.name)
            if rule_id in entries:
                found = Setting(entries[rule_id], layer.name)
        return found

    @property
    def suppressions(self) -> list[Suppression]:
        return [
            Suppression(entry["rule"], entry["paths"], entry["reason"], entry.get("until"), layer.name)
            for layer in self.layers
            for entry in layer.data.get("suppressions", [])
        ]


def _merged(earlier: Any, later: Any) -> Any:
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: _merged(earlier.get(key), value) for key, value in later.items()}
    if isinstance(earlier, list) and isinstance(later, list):
        return earlier + later
    return later

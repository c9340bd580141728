"""A file that registers hooks, as each of its hosts loads it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self

from wb_lint.core.errors import NotRun
from wb_lint.readers.document import Document, DuplicateKey, Problem
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.registrations.dialect import dialect_of
from wb_lint.subjects.hooks.registrations.discovery import HookConfig, Kind, hook_configs
from wb_lint.subjects.hooks.registrations.loading import Defect, Loading
from wb_lint.subjects.hosts import host_name
from wb_lint.subjects.hosts.plugins import plugin_manifests
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile


class HookFile(ParsedFile):
    """A host's settings, a file of hooks, or a manifest or frontmatter that holds some."""

    kind: Annotated[Kind, "What sort of file it is."]
    hosts: Annotated[list[str], "The names of the hosts that it is meant for."]
    is_read: Annotated[bool, "Whether they look for hooks here."]

    def __init__(self, repo: Repository, config: HookConfig) -> None:
        super().__init__(repo, config.path)
        self.config, self.kind, self.is_read = config, config.kind, config.is_read
        self.hosts = [host_name(host) for host in config.hosts]

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, config) for config in repo.once(hook_configs))

    def depends_on(self) -> Iterable[str]:
        return (
            self.repo.once(plugin_manifests).get(self.config.root, {}).values() if self.config.scope == "plugin" else ()
        )

    @property
    def document(self) -> Document:
        return self.config.read(self.repo)

    @fact
    def problem(self) -> Problem | None:
        """Why the file does not parse, or null. Blank settings are no problem."""
        return None if self.kind == "settings" and self._is_blank else self.document.problem

    @property
    def _is_blank(self) -> bool:
        return not self.document.source.data.strip()

    @fact
    def has_hooks(self) -> bool:
        """Whether it parses and has a `hooks` key that is not empty."""
        return bool(self.document.mapping.get("hooks"))

    @fact
    def repeated_keys(self) -> list[DuplicateKey]:
        """The events, and `hooks` keys, that their mapping holds already."""
        events = {event for loading in self.loadings for event in loading.events}
        return [each for each in self.duplicate_keys if each["key"] == "hooks" or each["key"] in events]

    @cached_property
    def loadings(self) -> list[Loading]:
        try:
            if self.document.problem or not self.is_read:
                return []
        except NotRun:
            return []
        loadings = [Loading(self.config, dialect_of(host), self.document) for host in self.config.hosts]
        # Cursor converts a plugin's file that is written for Claude Code.
        is_converted = self.config.scope == "plugin" and any(
            event in dialect_of("claude-code").events for event in loadings[0].events
        )
        return [each for each in loadings if not (is_converted and each.dialect.host == "cursor")] or [
            Loading(self.config, dialect_of("claude-code"), self.document)
        ]

    @cached_property
    def live_loadings(self) -> list[Loading]:
        """Without those of hosts that reject the file, unless all do: its handlers are worth judging once."""
        return [each for each in self.loadings if not each.is_rejected] or self.loadings[:1]

    @fact
    def defects(self) -> list[Defect]:
        """What its hosts do not accept. An event that is there for one host, beside others for another, is none."""
        merged: dict[object, Defect] = {}
        for loading in self.loadings if not self.document.problem else ():
            others = [each.dialect.events for each in self.loadings if each is not loading]
            has_own = any(
                name in loading.dialect.events and not any(name in each for each in others) for name in loading.events
            )
            is_moot = loading not in self.live_loadings
            for defect in (each for each in loading.defects if each["loses"] == "file" or not is_moot):
                if not (
                    has_own and defect["kind"] == "event" and any(defect["at"].pointer[-1] in each for each in others)
                ):
                    known = merged.setdefault((defect["at"], defect["kind"], defect["loses"]), defect)
                    known["hosts"] = list(dict.fromkeys(known["hosts"] + defect["hosts"]))
        objecting: dict[object, set[str]] = {}
        for defect in merged.values():
            objecting.setdefault(defect["at"], set()).update(defect["hosts"])
        for defect in merged.values():
            defect["by_all"] = len(objecting[defect["at"]]) == len(self.loadings)
        return list(merged.values())

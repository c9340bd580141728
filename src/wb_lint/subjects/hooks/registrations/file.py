"""A file that registers hooks, as each of its hosts loads it."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Self

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.registrations.discovery import HookConfig, hook_configs
from wb_lint.subjects.hosts import host_name
from wb_lint.subjects.hosts.dialect import Dialect, dialect_of
from wb_lint.subjects.hosts.imports import Import, imports_of
from wb_lint.subjects.hosts.loading import Defect, FileKind, Loading
from wb_lint.subjects.hosts.plugins import plugin_manifests
from wb_lint.subjects.hosts.usage import is_for_no_host
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile

_INSTALLER_ENDINGS = (".sh", ".ps1", ".py", ".js", ".mjs", ".cjs", ".ts", "Makefile", "package.json", "plugin.json")


def why_unread(file: ParsedFile) -> str | None:
    """Why a file cannot be read here, as when it is too large; None if it can."""
    try:
        _ = file.document
    except NotRun as unknown:
        return unknown.reason
    return None


class HookFile(ParsedFile):
    """A host's settings, a file of hooks, or a manifest or frontmatter that holds some."""

    kind: Annotated[FileKind, "What sort of file it is."]
    hosts: Annotated[list[str], "The names of the hosts that it is meant for."]
    is_read: Annotated[bool, "Whether they look for hooks here."]

    def __init__(self, repo: Repository, config: HookConfig) -> None:
        super().__init__(repo, config.path)
        self.config, self.kind, self.is_read = config, config.kind, config.is_read
        self.hosts = [host_name(host) for host in config.hosts]

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, config) for config in repo.once(hook_configs) if not is_for_no_host(repo, config.root))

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
        return self.document.problem if self.kind != "settings" or self.document.source.data.strip() else None

    @fact
    def has_hooks(self) -> bool:
        """Whether it parses and has a `hooks` key that is not empty."""
        return bool(self.document.mapping.get("hooks"))

    @fact
    def is_named_elsewhere(self) -> bool:
        """Whether a script or manifest at its project's top level, or beside it, names it, as an installer would."""
        name, root = paths.name_of(self.path).encode(), self.config.root
        nearby = (root, paths.join(root, "scripts"), paths.parent(self.path))
        for path in self.repo.files_below(root):
            if path != self.path and paths.parent(path) in nearby and path.endswith(_INSTALLER_ENDINGS):
                with suppress(NotRun):
                    if name in self.repo.source(path).data:
                        return True
        return False

    @fact
    def events(self) -> list[str]:
        """The events under its `hooks`, as written."""
        return self.loadings[0].events if self.loadings else []

    @cached_property
    def loadings(self) -> list[Loading]:
        if why_unread(self) or self.document.problem or not self.is_read:
            return []
        loadings = [self._loading(dialect_of(host)) for host in self.config.hosts]
        claude = dialect_of("claude-code")
        if self.config.scope == "plugin" and any(event in claude.events for event in loadings[0].events):
            # Cursor converts a plugin's file that is written for Claude Code.
            loadings = [each for each in loadings if each.dialect.host != "cursor"]
        return loadings or [self._loading(claude)]

    def _loading(self, dialect: Dialect) -> Loading:
        return Loading(dialect, self.document, self.kind, in_project=self.config.scope == "project")

    @cached_property
    def imports(self) -> list[Import]:
        """What each other host takes from it, if it is a settings file of Claude Code's."""
        if self.kind != "settings" or self.config.hosts != ("claude-code",) or not self.loadings:
            return []
        return imports_of(self.document, self.loadings[0])

    @cached_property
    def live_loadings(self) -> list[Loading]:
        """Without those of hosts that reject the file, unless all do: its handlers are worth judging once."""
        return [each for each in self.loadings if not each.voided_by] or self.loadings[:1]

    @fact
    def defects(self) -> list[Defect]:
        """What its hosts do not accept. An event that is there for one host, beside others for another, is none."""
        merged: dict[object, Defect] = {}
        objectors: dict[Place, set[str]] = {}
        for loading in self.loadings if not self.document.problem else ():
            for defect in self._defects_in(loading):
                known = merged.setdefault((defect["at"], defect["kind"], defect["loses"]), defect)
                known["hosts"] = list(dict.fromkeys(known["hosts"] + defect["hosts"]))
                objectors.setdefault(defect["at"], set()).update(defect["hosts"])
        return [{**each, "by_all": len(objectors[each["at"]]) == len(self.loadings)} for each in merged.values()]

    def _defects_in(self, loading: Loading) -> list[Defect]:
        defects = [each for each in loading.defects if each["loses"] == "file" or loading in self.live_loadings]
        of_others = {event for each in self.loadings if each is not loading for event in each.dialect.events}
        if any(event in loading.dialect.events and event not in of_others for event in loading.events):
            return [each for each in defects if each["kind"] != "event" or each["at"].pointer[-1] not in of_others]
        return defects

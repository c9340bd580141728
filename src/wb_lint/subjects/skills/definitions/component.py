"""Subagents and commands."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Self, cast

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host, host_data
from wb_lint.subjects.hosts.usage import is_for_no_host
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.definitions.changes import affected_by
from wb_lint.subjects.skills.definitions.definition import Definition, PreloadedSkill
from wb_lint.subjects.skills.definitions.name_clashes import Scope
from wb_lint.subjects.skills.discovery.components import Component, components
from wb_lint.subjects.skills.discovery.layout import SKILL_FILE, is_docs_page
from wb_lint.subjects.skills.discovery.locations import Location
from wb_lint.subjects.skills.discovery.plugins import Plugins, content_of
from wb_lint.subjects.skills.loading.dialect import dialects
from wb_lint.subjects.skills.loading.reactions import TargetHosts, target_hosts_of
from wb_lint.subjects.skills.references.walk import ReferenceWalk


class ComponentFile(Definition):
    def __init__(self, repo: Repository, component: Component) -> None:
        super().__init__(repo, component.path)
        self.kind = component.kind
        self._component = component

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        declared = repo.once(Plugins).declarations
        return (cls(repo, each) for each in repo.once(components) if each.plugin is None or each.plugin in declared)

    def depends_on(self) -> Iterable[str]:
        declarations = self.repo.once(Plugins).declarations
        root = self._component.plugin
        manifests = () if root is None else (each.path for each in declarations[root])
        return [*manifests, *self.walk.targets, *self._preloaded_paths]

    def is_touched_by(self, selection: Selection) -> bool:
        if affected_by(self.repo, selection, ComponentFile).covers(self, self.path):
            return True
        if self.kind == "subagent" and selection.overlaps(self.collection) and not self._opens_frontmatter:
            return True
        may_preload = self.kind == "subagent" and selection.overlaps(self._skills_folder)
        return may_preload and any(map(selection.overlaps, self._preloaded_paths))

    @property
    def _opens_frontmatter(self) -> bool:
        """If not, it may be a page that the subagents beside it name."""
        return self.repo.tree.head_of(self.path).startswith(b"---")

    @property
    def _skills_folder(self) -> str:
        root = self._component.plugin
        return paths.join(paths.parent(self._component.scan_dir) if root is None else root, "skills")

    @cached_property
    def _preloaded_paths(self) -> dict[str, Place]:
        """Where each skill that it preloads would be, if its own project or plugin has it."""
        if self.kind != "subagent" or "claude-code" not in self._component.hosts:
            return {}
        if b"\nskills:" not in self.repo.tree.head_of(self.path, self.repo.limits.text_bytes):
            return {}
        listed, at = self.document.mapping.get("skills"), self.place.below("skills")
        names = dict.fromkeys(re.split(r"[,\s]+", listed), at) if isinstance(listed, str) else {}
        if isinstance(listed, list):
            names = {name: at.below(index) for index, name in enumerate(listed) if isinstance(name, str)}
        own = self._plugin_prefix
        return {f"{self._skills_folder}/{name.removeprefix(own)}/{SKILL_FILE}": at for name, at in names.items()}

    @property
    def _plugin_prefix(self) -> str:
        """What comes before the name of a skill of its own plugin, where that is written in full."""
        root = self._component.plugin
        declared = () if root is None else self.repo.once(Plugins).declarations[root]
        names = ((each.entry or content_of(self.repo, each.path)).get("name") for each in declared)
        return next((f"{name}:" for name in names if isinstance(name, str)), "")

    @fact
    def preloaded_skills(self) -> list[PreloadedSkill]:
        found: list[PreloadedSkill] = []
        for path, at in self._preloaded_paths.items():
            if (entry := self.repo.tree.locate(path)).status == "file":
                fields = self.repo.frontmatter(entry.path).forgiven.mapping
                found.append({"name": paths.name_of(paths.parent(path)), "file": entry.path, "data": fields, "at": at})
        return found

    @fact
    def collection(self) -> str:
        return self._component.scan_dir

    @cached_property
    def target_hosts(self) -> TargetHosts:
        """A configured host counts where it could be given this very file: in a plugin, in a syntax that it reads."""
        root, hosts = self._component.plugin, self._component.hosts
        is_a_blank = self.kind == "subagent" and paths.name_of(self.path).startswith("_")
        if is_a_blank or is_for_no_host(self.repo, self._component.root):
            return target_hosts_of(self.kind, ())
        if root is None:
            return target_hosts_of(self.kind, hosts)
        listed = cast(list[Host], self.repo.policy.hosts)
        able = (
            host for host, each in dialects(self.kind).items() if host in listed and self.path.endswith(each.suffix)
        )
        owners = (*(host for host in hosts if self._is_shipped_to(host, root)), *able)
        return target_hosts_of("plugin-subagent" if self.kind == "subagent" else self.kind, owners)

    def _is_shipped_to(self, host: Host, root: str) -> bool:
        plugins, key = self.repo.once(Plugins), host_data(host, "plugins")["components"][self.kind]
        scanned = plugins.scanned(root, key, host) if host in plugins.listed(root, key) else set()
        return self.path in scanned or not scanned.isdisjoint(paths.ancestors(self.path))

    @cached_property
    def walk(self) -> ReferenceWalk:
        location = Location("project" if self._component.plugin is None else "plugin", self._component.root, ())
        return ReferenceWalk(self.repo, self.path, None, location)

    @cached_property
    def scopes(self) -> list[Scope]:
        """In a plugin, a subfolder is part of a subagent's name."""
        folder = self._component.scan_dir if self._component.plugin is None else paths.parent(self.path)
        return [(folder, self.kind)] if self.kind == "subagent" and "claude-code" in self._component.hosts else []

    @fact
    def needs_frontmatter(self) -> bool:
        is_at_top_level = paths.parent(self.path) == self._component.scan_dir
        is_in_capitals = paths.name_of(self.path).partition(".")[0].isupper()
        is_a_subagent = (
            self.kind == "subagent" and is_at_top_level and not is_docs_page(self.path) and not is_in_capitals
        )
        return is_a_subagent and (self.has_frontmatter or not self._is_a_shared_page)

    @property
    def _is_a_shared_page(self) -> bool:
        """Whether a subagent beside it names it as a file, which is then text for that one to read."""
        return paths.name_of(self.path) in self.repo.once(_pages_named).get(self._component.scan_dir, ())


def _pages_named(repo: Repository) -> dict[str, set[str]]:
    """For each folder of subagents, the Markdown files that those with frontmatter name."""
    found: dict[str, set[str]] = {}
    for each in repo.once(components):
        text = repo.tree.head_of(each.path, repo.limits.text_bytes) if each.kind == "subagent" else b""
        if text.startswith(b"---"):
            names = re.findall(rb"(?<![\w-])[\w-]++\.md\b", text)
            found.setdefault(each.scan_dir, set()).update(name.decode() for name in names)
    return found

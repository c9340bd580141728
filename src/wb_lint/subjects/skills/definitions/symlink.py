"""A symlink that gives a host a skill from another folder."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable
from typing import Self

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import SKILL_FILE, Layout
from wb_lint.subjects.skills.discovery.locations import Locations
from wb_lint.subjects.skills.loading.reactions import Reaction, TargetHosts
from wb_lint.subjects.subject import Subject


class SkillLink(Subject):
    """A symlink that stands for a skill, or for a host's whole folder of skills."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(Layout).links)

    def depends_on(self) -> Iterable[str]:
        return (self.target,)

    @property
    def _target_hosts(self) -> TargetHosts:
        locations = self.repo.once(Locations)
        return locations.hosts_for(locations.of(self.path.removesuffix(f"/{SKILL_FILE}")))

    @fact
    def hosts(self) -> list[Host]:
        """The hosts that it is judged for. Empty where no host looks."""
        return list(self._target_hosts.owners)

    @fact
    def collection(self) -> str:
        """The folder that holds the skill for which it stands."""
        return paths.parent(self.path.removesuffix(f"/{SKILL_FILE}")) or "."

    @fact
    def likely_target(self) -> str | None:
        """The one skill of the repository that has the name of the link's own, as a path from the link."""
        folder = self.path.removesuffix(f"/{SKILL_FILE}")
        layout, name = self.repo.once(Layout), paths.name_of(folder)
        alike = [each for each in layout.folders_by_name.get(name, ()) if each != folder]
        if len(alike) != 1:
            return None
        return posixpath.relpath(f"/{alike[0]}{self.path[len(folder) :]}", f"/{paths.parent(self.path)}")

    @fact
    def reaction(self) -> Reaction:
        """What the hosts of its folder do about a link in this place, where the link works."""
        hosts = self._target_hosts
        return hosts.reaction_to("linked_file") if self.path.endswith(SKILL_FILE) else hosts.react({})

    @fact
    def target(self) -> str:
        """Where it leads, as a path from the repository's root."""
        return self.repo.tree.locate(self.path).path

    @fact
    def target_exists(self) -> bool:
        """Whether something is there."""
        entry = self.repo.tree.locate(self.path)
        if entry.status in ("outside", "unknown"):
            raise NotRun(f"{self.path} {entry.reason}")
        if entry.status == "missing" and self.repo.tree.is_ignored(f"{entry.path}/"):
            raise NotRun(f"{entry.path} is not in this checkout, and git ignores it")
        return entry.status != "missing"

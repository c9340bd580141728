"""A symlink that gives a host a skill from another folder."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from wb_lint.core.errors import NotRun
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import Layout
from wb_lint.subjects.subject import Subject


class SkillLink(Subject):
    """A symlink that stands for a skill, or for a host's whole folder of skills."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(Layout).links)

    def depends_on(self) -> Iterable[str]:
        return (self.target,)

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

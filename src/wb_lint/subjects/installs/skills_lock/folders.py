"""Where the `skills` CLI puts the skills that a lock lists."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, cached_property

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.repository import Repository

SHARED_FOLDER = ".agents/skills"


def folder_name(skill: str) -> str:
    return re.sub(r"[^a-z0-9._]+", "-", skill.lower()).strip(".-")[:255] or "unnamed-skill"


@cache
def _known_folders() -> list[str]:
    return [f"{agent}/skills" for agent in bundled_yaml(__file__, "agent_folders.yaml")["agents"]]


def _skills_by_folder(repo: Repository) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for skill in map(paths.parent, repo.named_as("skill.md")):
        found.setdefault(paths.parent(skill), []).append(paths.name_of(skill))
    return found


def _folders_by_project(repo: Repository) -> dict[str, list[str]]:
    """Each `.AGENT/skills` and `agent/subagents/NAME/skills` that holds a skill, by the folder that it starts in."""
    found: dict[str, list[str]] = {}
    for folder in repo.once(_skills_by_folder):
        if match := re.search(r"(?:^|/)(\.[^/]+|agent/subagents/[^/]+)/skills$", folder):
            found.setdefault(folder[: match.start()], []).append(folder)
    return found


class SkillFolders:
    """The skills folders of the project that a lock lies in."""

    def __init__(self, repo: Repository, project: str, skills: Iterable[str]) -> None:
        self._tree = repo.tree
        self._skills = list(skills)
        self.in_shared_folder = repo.once(_skills_by_folder).get(paths.join(project, SHARED_FOLDER), [])
        known = [paths.join(project, folder) for folder in (SHARED_FOLDER, *_known_folders())]
        seen = repo.once(_folders_by_project).get(project, [])
        hidden = [folder for folder in seen if paths.name_of(paths.parent(folder)).startswith(".")]
        self._usual = list(dict.fromkeys(known + hidden))
        # A plain `skills` is often the source, and the CLI rewrites SKILL.md for Eve, whose folder is `agent`.
        self._last_resort = [paths.join(project, "skills"), paths.join(project, "agent/skills")]
        self._last_resort += [folder for folder in seen if folder not in hidden]

    @property
    def all(self) -> list[str]:
        return self._usual + self._last_resort

    @cached_property
    def _existing(self) -> set[str]:
        return {folder for folder in self.all if self._tree.locate(folder).status != "missing"}

    def _copies_in(self, folders: Iterable[str], skill: str) -> list[str]:
        found = (self._tree.locate(f"{folder}/{folder_name(skill)}") for folder in folders if folder in self._existing)
        return sorted({each.path for each in found if each.status == "folder"})

    def copies(self, skill: str) -> list[str]:
        """The skill's folders, with symlinks followed."""
        return self._copies_in(self._usual, skill) or self._copies_in(self._last_resort, skill)

    @cached_property
    def _in_use(self) -> list[str]:
        return [folder for folder in self._usual if any(self._copies_in([folder], skill) for skill in self._skills)]

    def rule_out_unseen_copy(self, skill: str) -> None:
        """Raises NotRun if a skill without a copy here may have one that this checkout cannot show."""
        for folder in self._usual:
            found = self._tree.locate(f"{folder}/{folder_name(skill)}")
            if found.status in ("outside", "unknown"):
                raise NotRun(f"{found.path} {found.reason}")
        for folder in self._in_use or self._usual:
            if self._tree.is_ignored(f"{folder}/{folder_name(skill)}/SKILL.md"):
                raise NotRun(f"git ignores listed skills in {folder}, and this checkout lacks them")

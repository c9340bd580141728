"""A skill."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Self, cast

from wb_lint.core import paths
from wb_lint.readers.document import Problem
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host, host_data
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.audience import Audience, Reaction, audience_of
from wb_lint.subjects.skills.closure import Closure
from wb_lint.subjects.skills.crowds import Crowd, crowds
from wb_lint.subjects.skills.definition import Definition
from wb_lint.subjects.skills.fields import Mismatch
from wb_lint.subjects.skills.homes import SHARED_FOLDER, Delivery, Home, Homes, Placement, readers_of
from wb_lint.subjects.skills.layout import ENTRY, Layout
from wb_lint.subjects.skills.plugins import Plugins
from wb_lint.subjects.skills.touch import reach_of

_TEXT_SUFFIXES = (".md", ".mdx", ".txt", ".py", ".sh", ".bash", ".js", ".mjs", ".cjs", ".ts", ".ps1", ".yaml", ".yml")
_CODEX_SETTINGS = "agents/openai.yaml"
_NAME_RULE = "has only lower-case letters, digits and single hyphens between them"


class Skill(Definition):
    """A folder with a SKILL.md, or a file that was meant to be one."""

    kind = "skill"

    def __init__(self, repo: Repository, path: str) -> None:
        super().__init__(repo, path)
        self._folder = paths.parent(path)
        self._has_folder = repo.once(Layout).skill_folders.get(self._folder) == path

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        layout = repo.once(Layout)
        found = (cls(repo, path) for path in sorted((*layout.skills, *layout.strays)))
        return [skill for skill in found if not skill._is_a_bundled_form]

    @property
    def _is_a_bundled_form(self) -> bool:
        """A form that another skill fills in is one of that skill's files, and need not be valid as it stands."""
        is_a_specimen = "/template" in self._folder or "/assets" in self._folder
        return is_a_specimen and self._home.delivery == "copy" and self._home.outer is not None

    def depends_on(self) -> Iterable[str]:
        declarations = self.repo.once(Plugins).declarations.get(self._home.root, [])
        manifests = [each.path for each in declarations] if self._home.delivery == "plugin" else []
        return [self._folder if self._has_folder else self.path, *manifests, *self.closure.targets]

    def is_touched_by(self, selection: Selection) -> bool:
        own = self._folder if self._has_folder else self.path
        if self._group or self._is_loose:
            own = crowd["folder"] if (crowd := self.crowd) else self._group or own
        return reach_of(self.repo, selection).covers(self, own)

    @property
    def _group(self) -> str | None:
        """The folder directly below `skills` that holds it, where hosts do not look that deep."""
        if self._home.placement != "grouped" or self.file_name != ENTRY:
            return None
        shelf = paths.join(self._home.root, self._home.shelf or "skills")
        return next((folder for folder in paths.ancestors(self._folder) if paths.parent(folder) == shelf), None)

    @cached_property
    def _home(self) -> Home:
        return self.repo.once(Homes).of(self._folder)

    @cached_property
    def audience(self) -> Audience:
        home = self._home
        return audience_of("skill", home.owners and (*home.owners, *self._configured_hosts), home.importers)

    @property
    def _configured_hosts(self) -> list[Host]:
        return cast(list[Host], self.repo.policy.hosts)

    @cached_property
    def closure(self) -> Closure:
        is_followed = self._has_folder and self._home.delivery != "copy"
        return Closure(self.repo, self.path, self._folder, self._home if is_followed else None)

    @cached_property
    def scopes(self) -> list[tuple[str, str]]:
        home = self._home
        if home.delivery == "copy" or not self.path.endswith(ENTRY):
            return []
        beside = (paths.parent(self._folder), self.kind)
        if home.delivery == "project" and home.outer is None:
            return [beside, *((home.root, host) for host in readers_of(home.shelf) if host not in home.unseen_by)]
        is_shipped = home.delivery == "plugin" and home.outer is None and home.is_listed and not home.unseen_by
        return [beside, *((f"{home.root}/", host) for host in home.owners if is_shipped)]

    @property
    def default_name(self) -> str | None:
        return paths.name_of(self._folder) or None

    @property
    def texts(self) -> list[str]:
        bundle = self.repo.once(Layout).bundle(self._folder) if self._has_folder else []
        return [self.path, *(path for path in bundle if path.endswith(_TEXT_SUFFIXES) and path != self.path)]

    @fact
    def file_name(self) -> str:
        """The name of its entry file."""
        return paths.name_of(self.path)

    @fact
    def folder_name(self) -> str | None:
        """The name of its folder; null where installing it gives the folder a new name, or it has none."""
        is_renamed = not self._folder or (self._home.delivery == "plugin" and self._home.root == self._folder)
        return (
            None if is_renamed or self.placement == "no-folder" or not self._has_folder else paths.name_of(self._folder)
        )

    @fact
    def name_is_folder_name(self) -> bool:
        """Whether `name` and `folder_name` are the same once Unicode is normalised."""
        name, folder = self.name or "", self.folder_name or ""
        return name == folder or unicodedata.normalize("NFKC", name) == unicodedata.normalize("NFKC", folder)

    @fact
    def name_mismatch(self) -> Mismatch | None:
        name = unicodedata.normalize("NFKC", self.name or "x")
        if name == name.lower() and all(map(str.isalnum, name.split("-"))):
            return None
        reaction, at = self.audience.react({}), self.place.below("name")
        return {"key": "name", "found": self.name or "", "wanted": _NAME_RULE, "reaction": reaction, "at": at}

    @fact
    def delivery(self) -> Delivery:
        """How it reaches a host: read in place in a `project`, shipped in a `plugin`, or installed `alone`. A `copy`
        is a translation, a specimen inside another skill, or one that is set aside in a folder such as `archive`."""
        return self._home.delivery

    @fact
    def placement(self) -> Placement:
        """Whether it lies where hosts look: `grouped` is a level too deep, `no-folder` a level too high."""
        return self._home.placement

    @fact
    def crowd(self) -> Crowd | None:
        """The many skills that are `grouped` with it, or that lie loose in one folder with it; or null."""
        return self.repo.once(_crowds).get(self.path) if self._group or self._is_loose else None

    @property
    def _is_loose(self) -> bool:
        return not self._has_folder and self._folder in self.repo.once(Layout).shelves

    @fact
    def placement_reaction(self) -> Reaction:
        """What hosts do about its file's name and its `placement`."""
        blind = self._home.unseen_by if self.file_name == ENTRY else self.audience.dialects
        return self.audience.react(dict.fromkeys(blind, "rejects"))

    @fact
    def unserved_hosts(self) -> list[Host]:
        """For a skill in `.agents/skills`, the configured hosts that do not read that folder and have no link to the
        skill or copy of it."""
        home = self._home
        if not self._configured_hosts or home.shelf != f"{SHARED_FOLDER}/skills":
            return []
        others = [host for host in self._configured_hosts if host not in home.owners]
        folders = {host: paths.join(home.root, f"{host_data(host)['folder']}/skills") for host in others}
        return [
            host for host in others if self.repo.tree.locate(f"{folders[host]}/{self.default_name}").status == "missing"
        ]

    @fact
    def codex_settings_problem(self) -> Problem | None:
        """Why its `agents/openai.yaml` does not parse; null if it does, or is not there."""
        path = paths.join(self._folder, _CODEX_SETTINGS)
        return self.repo.document(path).problem if self._has_folder and path in self.repo.tree.modes else None

    @fact
    def listing_length(self) -> int:
        """The characters of `description` and `when_to_use` together."""
        return len(self.description or "") + len(self._text_of("when_to_use") or "")


def _crowds(repo: Repository) -> dict[str, Crowd]:
    skills = repo.subjects(Skill)
    grouped = [(group, skill.path) for skill in skills if (group := skill._group)]
    sole = {shelf for shelf, count in Counter(map(paths.parent, {group for group, _ in grouped})).items() if count == 1}
    members = ((group if paths.parent(group) in sole else paths.parent(group), path) for group, path in grouped)
    return crowds(members) | crowds((skill._folder, skill.path) for skill in skills if skill._is_loose)

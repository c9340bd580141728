"""A skill."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import Self, cast

from wb_lint.core import paths
from wb_lint.readers.document import Problem
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host, host_data
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.definitions.changes import affected_by
from wb_lint.subjects.skills.definitions.definition import Definition
from wb_lint.subjects.skills.definitions.name_clashes import Scope
from wb_lint.subjects.skills.discovery.layout import SKILL_FILE, Layout
from wb_lint.subjects.skills.discovery.locations import (
    SHARED_FOLDER,
    Delivery,
    Location,
    Locations,
    Placement,
    readers_of,
)
from wb_lint.subjects.skills.discovery.plugins import Plugins
from wb_lint.subjects.skills.loading.fields import Mismatch
from wb_lint.subjects.skills.loading.reactions import Reaction, TargetHosts
from wb_lint.subjects.skills.references.walk import ReferenceWalk

_TEXT_SUFFIXES = (".md", ".mdx", ".txt", ".yaml", ".yml", ".py", ".sh", ".bash", ".js", ".mjs", ".cjs", ".ts", ".ps1")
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
        found = (cls(repo, path) for path in sorted((*layout.skills, *layout.loose_files)))
        return [skill for skill in found if not skill._is_a_bundled_template]

    @property
    def _is_a_bundled_template(self) -> bool:
        """A template that another skill fills in is one of that skill's files, and need not be valid as it stands."""
        is_a_sample = "/template" in self._folder or "/assets" in self._folder
        return is_a_sample and self._location.delivery == "copy" and self._location.outer is not None

    def depends_on(self) -> Iterable[str]:
        declarations = self.repo.once(Plugins).declarations.get(self._location.root, [])
        manifests = [each.path for each in declarations] if self._location.delivery == "plugin" else []
        return [self._folder if self._has_folder else self.path, *manifests, *self.walk.targets]

    def is_touched_by(self, selection: Selection) -> bool:
        if affected_by(self.repo, selection, Skill).covers(self, self._folder if self._has_folder else self.path):
            return True
        return selection.reshaped and any(map(selection.overlaps, self._copies_wanted.values()))

    @cached_property
    def _location(self) -> Location:
        location = self.repo.once(Locations).of(self._folder)
        return Location("copy", "", ()) if location.delivery == "alone" and self._is_a_projects_page else location

    @property
    def _is_a_projects_page(self) -> bool:
        """In a project that is set up for a host, a lone SKILL.md with no description is a page of notes."""
        above = paths.parent(self._folder)
        if self._folder and ("skill" in above.lower() or self.repo.once(Layout).skills_per_folder[above] > 1):
            return False
        return bool(hosts_in_use(self.repo)) and b"description" not in self.repo.tree.head_of(self.path)

    @cached_property
    def target_hosts(self) -> TargetHosts:
        return self.repo.once(Locations).hosts_for(self._location)

    @cached_property
    def walk(self) -> ReferenceWalk:
        is_followed = self._has_folder and self._location.delivery != "copy"
        return ReferenceWalk(self.repo, self.path, self._folder, self._location if is_followed else None)

    @cached_property
    def scopes(self) -> list[Scope]:
        location = self._location
        if location.delivery == "copy" or not self.path.endswith(SKILL_FILE):
            return []
        scopes: list[Scope] = [(paths.parent(self._folder), self.kind)]
        if location.outer is not None:
            return scopes
        if location.delivery == "project":
            scopes += [
                (location.root, host) for host in readers_of(location.scan_dir) if host not in location.unseen_by
            ]
        elif not location.unseen_by:
            scopes += [(f"{location.root}/", host) for host in location.owners]
        return scopes

    @property
    def default_name(self) -> str | None:
        return paths.name_of(self._folder) or None

    @property
    def texts(self) -> list[str]:
        bundle = self.repo.once(Layout).bundle(self._folder) if self._has_folder else []
        return [self.path, *(path for path in bundle if path.endswith(_TEXT_SUFFIXES) and path != self.path)]

    @fact
    def file_name(self) -> str:
        """The name of its main file."""
        return paths.name_of(self.path)

    @fact
    def folder_name(self) -> str | None:
        """The name of its folder; null where installing it gives the folder a new name, or it has none."""
        is_renamed = not self._folder or (self._location.delivery == "plugin" and self._location.root == self._folder)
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
        if mismatch := self._expectations.name_mismatch(self._fields.get("name"), self.place.below("name")):
            return mismatch
        name = unicodedata.normalize("NFKC", self.name or "x")
        if name == name.lower() and all(map(str.isalnum, name.split("-"))):
            return None
        reaction, at = self.target_hosts.react({}), self.place.below("name")
        return {"key": "name", "found": self.name or "", "wanted": _NAME_RULE, "reaction": reaction, "at": at}

    @fact
    def delivery(self) -> Delivery:
        """How it reaches a host: read in place in a `project`, shipped in a `plugin`, or installed `alone`. A `copy`
        is for no host: it lies among docs, templates, tests or an archive, or is a sample inside another skill."""
        return self._location.delivery

    @fact
    def placement(self) -> Placement:
        """Whether it lies where hosts look: `grouped` is a level too deep, `no-folder` a level too high."""
        return self._location.placement

    @fact
    def collection(self) -> str:
        location = self._location
        if location.scan_dir:
            return paths.join(location.root, location.scan_dir)
        if location.placement == "grouped":
            return paths.join(location.root, "skills")
        return (paths.parent(self._folder) if self._has_folder else self._folder) or "."

    @fact
    def right_path(self) -> str:
        """Where its hosts would find its main file."""
        location, folder = self._location, self._folder
        name = paths.name_of(folder)
        if folder in self.repo.once(Layout).scan_dirs or location.placement == "no-folder":
            stem = self.file_name.partition(".")[0]
            folder = paths.join(folder, (self.loaded_name or "NAME") if stem.lower() == "skill" else stem)
        elif location.placement == "grouped":
            folder = paths.join(self.collection, name)
        elif location.placement == "wrong-folder":
            host_folder = paths.join(location.root, location.scan_dir.partition("/")[0])
            folder = paths.join(host_folder.rstrip("/"), f"skills/{'NAME' if name.startswith('.') else name}")
        return paths.join(folder, SKILL_FILE)

    @fact
    def placement_reaction(self) -> Reaction:
        """What hosts do about its file's name and its `placement`."""
        unseen_by = self._location.unseen_by if self.file_name == SKILL_FILE else self.target_hosts.dialects
        return self.target_hosts.react(dict.fromkeys(unseen_by, "rejects"))

    @fact
    def unserved_hosts(self) -> list[Host]:
        """For a skill in `.agents/skills`, the configured hosts that do not read that folder and have no link to the
        skill or copy of it."""
        wanted = self._copies_wanted.items()
        return [host for host, folder in wanted if self.repo.tree.locate(folder).status == "missing"]

    @property
    def _copies_wanted(self) -> dict[Host, str]:
        """For each configured host that does not read the shared folder, where it would find this skill."""
        configured = cast(list[Host], self.repo.policy.hosts)
        if not configured or (location := self._location).scan_dir != f"{SHARED_FOLDER}/skills":
            return {}
        others = (host for host in configured if host not in (*location.owners, *location.shared_by))
        return {
            host: paths.join(location.root, f"{host_data(host)['folder']}/skills/{self.default_name}")
            for host in others
        }

    @fact
    def codex_settings_problem(self) -> Problem | None:
        """Why its `agents/openai.yaml` does not parse; null if it does, or is not there."""
        path = paths.join(self._folder, _CODEX_SETTINGS)
        return self.repo.document(path).problem if self._has_folder and path in self.repo.tree.modes else None

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.installs.discovery import lock_files
from wb_lint.subjects.installs.skills_lock.copies import Copy, compare_copy
from wb_lint.subjects.installs.skills_lock.folders import SkillFolders, folder_name
from wb_lint.subjects.installs.skills_lock.hashes import has_unknown_order
from wb_lint.subjects.installs.skills_lock.history import HistorySearch, Mismatch
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile
from wb_lint.subjects.values import as_mapping, as_text, is_sha256
from wb_lint.tree.digests import normalize_digest


class LockEntry(TypedDict):
    """A skill as the lock lists it. A field that is absent, or is not text, is empty."""

    name: str
    source: str
    source_type: str
    ref: str
    has_hash: bool
    at: Place


class LockedSkill(TypedDict):
    """A listed skill as it is now. `folders` holds the copies that differ.

    `has_matched`: the hash matches another copy or a local source, or the lock matched at an earlier commit.
    `reason` says why it is `unverified` (there, but not compared), why it is `unknown` (it may or may not be there),
    or why `has_matched` is null.
    """

    name: str
    state: Literal["intact", "missing", "changed", "unverified", "unknown"]
    folders: list[str]
    actual: list[str]
    only_line_ends_differ: bool
    has_matched: bool | None
    reason: str | None
    at: Place
    found_at: list[Place]


class SkillsLock(ParsedFile):
    """A project's `skills-lock.json`."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(lock_files))

    def depends_on(self) -> Iterable[str]:
        try:
            copies = [copy for name in self._listed for copy in self._folders.copies(name)]
        except NotRun:
            return ()
        return [*self._folders.all, *copies, paths.join(paths.parent(self.path), ".gitignore")]

    @property
    def _listed(self) -> dict[str, Any]:
        return as_mapping(as_mapping(self.data).get("skills"))

    @cached_property
    def _folders(self) -> SkillFolders:
        return SkillFolders(self.repo, paths.parent(self.path), self._listed)

    @fact
    def has_bom(self) -> bool:
        """Whether the file starts with a byte order mark, which JavaScript's JSON parser refuses."""
        return self.document.source.has_bom

    @fact
    def entries(self) -> list[LockEntry]:
        """The skills that it lists."""
        return [
            LockEntry(
                name=name,
                source=as_text(entry.get("source")),
                source_type=as_text(entry.get("sourceType")),
                ref=as_text(entry.get("ref")),
                has_hash=is_sha256(entry.get("computedHash")),
                at=self.place.below("skills", name, key=True),
            )
            for name, entry in zip(self._listed, map(as_mapping, self._listed.values()), strict=True)
        ]

    @fact
    def unlisted(self) -> list[str]:
        """The skills in `.agents/skills` that it does not list."""
        return sorted(set(self._folders.in_shared_folder) - set(map(folder_name, self._listed)))

    @fact
    def skills(self) -> list[LockedSkill]:
        """Each listed skill, compared with its installed copies in both variants of the hash."""
        skills = [self._inspect(entry) for entry in self.entries]
        edited = [each for each in skills if each["state"] == "changed" and not each["only_line_ends_differ"]]
        self._search_history([skill for skill in edited if not skill["has_matched"]])
        return skills

    def _recorded(self, name: str) -> str:
        return normalize_digest(self._listed[name]["computedHash"])

    def _inspect(self, entry: LockEntry) -> LockedSkill:
        name = entry["name"]
        skill = LockedSkill(
            name=name,
            state="unknown",
            folders=[],
            actual=[],
            only_line_ends_differ=False,
            has_matched=None,
            reason=None,
            at=entry["at"],
            found_at=[],
        )
        try:
            if not (folders := self._folders.copies(name)):
                self._folders.rule_out_unseen_copy(name)
                return skill | {"state": "missing"}
            skill["state"] = "unverified"
            if not entry["has_hash"]:
                raise NotRun(f"{name} has no hash to compare with")
            recorded, source = self._recorded(name), self._local_source(entry)
            copies = [compare_copy(self.repo, folder, recorded, source) for folder in folders]
            return _with_copies(skill, copies)
        except NotRun as unknown:
            return skill | {"reason": unknown.reason}

    def _local_source(self, entry: LockEntry) -> str | None:
        """The folder of this repository that the skill was installed from."""
        if entry["source_type"] != "local" or paths.is_absolute(entry["source"]):
            return None
        source, name = paths.join(paths.parent(self.path), entry["source"]), folder_name(entry["name"])
        for below in (f"skills/{name}/SKILL.md", f"{name}/SKILL.md", "SKILL.md"):
            if (found := self.repo.tree.locate(paths.join(source, below))).status == "file":
                return paths.parent(found.path) or None
        return None

    def _search_history(self, skills: list[LockedSkill]) -> None:
        mismatches = [
            Mismatch(folder, self._recorded(skill["name"]), actual)
            for skill in skills
            for folder, actual in zip(skill["folders"], skill["actual"], strict=True)
        ]
        search = HistorySearch(self.repo, self.path, mismatches)
        never_matched = {each.folder for each in search.never_matched}
        for skill in skills:
            if not never_matched.issuperset(skill["folders"]):
                skill["has_matched"] = True
            elif any(has_unknown_order(self.repo.tree, folder) for folder in skill["folders"]):
                skill["state"] = "unverified"
                skill["reason"] = f"the order in which the non-ASCII names in {skill['name']} are hashed is not known"
            elif search.gap:
                skill["has_matched"] = None
                skill["reason"] = f"a hash that does not match may have matched earlier, as {search.gap}"


def _with_copies(skill: LockedSkill, copies: list[Copy]) -> LockedSkill:
    differing = [copy for copy in copies if copy.state != "intact"]
    return skill | {
        "state": "changed" if differing else "intact",
        "folders": [copy.folder for copy in differing],
        "actual": [copy.actual for copy in differing],
        "only_line_ends_differ": {copy.state for copy in differing} == {"other-line-ends"},
        "has_matched": any(copy.state != "differs" or copy.source_matches for copy in copies),
        "found_at": [Place(copy.skill_file, note="the installed copy") for copy in differing if copy.skill_file],
    }

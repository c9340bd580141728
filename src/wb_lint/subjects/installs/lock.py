"""`skills-lock.json`, which the `skills` CLI writes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.installs import lock_files
from wb_lint.subjects.installs.lock_hash import Members, folder_hashes, members_of
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile
from wb_lint.subjects.values import as_mapping, as_text, is_sha256
from wb_lint.tree.base import LFS_POINTER
from wb_lint.tree.digests import normalize_digest

_USUAL_HOMES = (".agents/skills", ".claude/skills")
_NOT_COPIED = frozenset({"metadata.json", "__pycache__", "__pypackages__"})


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

    `reason` says why it is `unverified` (there, but not compared) or `unknown` (it may or may not be there).
    """

    name: str
    state: Literal["intact", "missing", "changed", "unverified", "unknown"]
    folders: list[str]
    actual: list[str]
    only_line_ends_differ: bool
    reason: str | None
    at: Place
    found_at: list[Place]


def is_another_tools(repo: Repository, path: str) -> bool:
    """Other tools use this file name too, with other keys."""
    try:
        data = repo.document(path).mapping
    except NotRun:
        return False
    skills = data.get("skills")
    if not isinstance(skills, dict):
        return bool(data.keys() - {"version", "skills"}) or isinstance(skills, list)
    is_ours = any("computedHash" in entry or "sourceType" in entry for entry in map(as_mapping, skills.values()))
    return bool(skills) and not is_ours


def _folder_name(skill: str) -> str:
    return re.sub(r"[^a-z0-9._]+", "-", skill.lower()).strip(".-")[:255] or "unnamed-skill"


def _agent_homes(repo: Repository) -> dict[str, dict[str, list[str]]]:
    """For each project folder, its `.AGENT/skills` folders with the names of the skills in them."""
    homes: dict[str, dict[str, list[str]]] = {}
    for path in repo.named_as("skill.md"):
        parts = path.split("/")
        if len(parts) > 3 and parts[-3] == "skills" and parts[-4].startswith("."):
            homes.setdefault("/".join(parts[:-4]), {}).setdefault("/".join(parts[-4:-2]), []).append(parts[-2])
    return homes


class SkillsLock(ParsedFile):
    """A project's `skills-lock.json`."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(lock_files))

    def depends_on(self) -> Iterable[str]:
        homes = [self._beside(home) for home in (*self._homes, "skills")]
        try:
            copies = [folder for folders in self._copies.values() for folder in folders]
        except NotRun:
            return ()
        return [*homes, *copies, self._beside(".gitignore")]

    def _beside(self, path: str) -> str:
        return paths.join(paths.parent(self.path), path)

    @property
    def _listed(self) -> dict[str, Any]:
        return as_mapping(as_mapping(self.data).get("skills"))

    @cached_property
    def _homes(self) -> dict[str, list[str]]:
        usual: dict[str, list[str]] = {home: [] for home in _USUAL_HOMES}
        return usual | self.repo.once(_agent_homes).get(paths.parent(self.path), {})

    def _places(self, name: str, homes: Iterable[str]) -> list[str]:
        return [self._beside(f"{home}/{_folder_name(name)}") for home in homes]

    @cached_property
    def _copies(self) -> dict[str, list[str]]:
        """The real folders of each skill. A plain `skills/` is often the source, so it is the last resort."""

        def present(name: str, homes: Iterable[str]) -> list[str]:
            entries = map(self.repo.tree.locate, self._places(name, homes))
            return sorted({entry.path for entry in entries if entry.status == "folder"})

        return {name: present(name, self._homes) or present(name, ["skills"]) for name in self._listed}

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
        return sorted(set(self._homes[_USUAL_HOMES[0]]) - set(map(_folder_name, self._listed)))

    @fact
    def skills(self) -> list[LockedSkill]:
        """Each listed skill, held against its installed copies in both variants of the hash."""
        return [self._inspect(entry) for entry in self.entries]

    def _inspect(self, entry: LockEntry) -> LockedSkill:
        name = entry["name"]
        found = LockedSkill(
            name=name,
            state="unknown",
            folders=[],
            actual=[],
            only_line_ends_differ=False,
            reason=None,
            at=entry["at"],
            found_at=[],
        )
        try:
            if not self._copies[name]:
                self._rule_out_unseen_copy(name)
                found["state"] = "missing"
            else:
                found["state"] = "unverified"
                if not entry["has_hash"]:
                    raise NotRun(f"{name} has no hash to compare with")
                self._compare(entry, found)
        except NotRun as unknown:
            found["reason"] = unknown.reason
        return found

    @cached_property
    def _homes_in_use(self) -> list[str]:
        listed = set(map(_folder_name, self._listed))
        return [home for home, names in self._homes.items() if not listed.isdisjoint(names)] or list(_USUAL_HOMES)

    def _rule_out_unseen_copy(self, name: str) -> None:
        tree = self.repo.tree
        for entry in map(tree.locate, self._places(name, self._homes)):
            if entry.status in ("outside", "unknown"):
                raise NotRun(f"{entry.path} {entry.reason}")
        for place in self._places(name, self._homes_in_use):
            if tree.is_ignored(f"{place}/SKILL.md"):
                raise NotRun(f"git ignores listed skills in {paths.parent(place)}, and this checkout lacks them")

    def _compare(self, entry: LockEntry, found: LockedSkill) -> None:
        repo, recorded = self.repo, normalize_digest(self._listed[entry["name"]]["computedHash"])
        line_ends = []
        for folder in self._copies[entry["name"]]:
            readings: list[tuple[Members, str]] = []
            for members in self._readings(entry, folder):
                if all(members != known for known, _ in readings):
                    if recorded in (hashes := folder_hashes(repo, members)):
                        break
                    readings.append((members, hashes[0]))
            else:
                members, actual = readings[0]
                self._rule_out_other_causes(folder, members)
                line_ends.append(any(recorded in folder_hashes(repo, members, end) for end in (b"\r\n", b"\n")))
                found["folders"].append(folder)
                found["actual"].append(actual)
                if "SKILL.md" in members:
                    found["found_at"].append(Place(members["SKILL.md"], note="the installed copy"))
        found["state"] = "changed" if line_ends else "intact"
        found["only_line_ends_differ"] = bool(line_ends) and all(line_ends)

    def _readings(self, entry: LockEntry, folder: str) -> Iterator[Members]:
        """The sets of files that the hash may cover, likeliest first."""
        repo, tree = self.repo, self.repo.tree
        listed = members_of(repo, folder, tree.below(folder) or tree.walk(folder))
        yield listed
        yield members_of(repo, folder, tree.walk(folder))
        yield (copied := {name: path for name, path in listed.items() if _NOT_COPIED.isdisjoint(name.split("/"))})
        # The hash is of the source folder. Where that is here too, it supplies what the installer leaves out.
        source = tree.locate(self._beside(entry["source"])) if entry["source_type"] == "local" else None
        if source and source.status == "folder" and not paths.is_absolute(entry["source"]):
            name = paths.name_of(folder)
            for origin in (source.path, paths.join(source.path, name), paths.join(source.path, f"skills/{name}")):
                if origin and tree.locate(f"{origin}/SKILL.md").status == "file":
                    originals = members_of(repo, origin, tree.below(origin)).items()
                    yield copied | {each: path for each, path in originals if _NOT_COPIED & set(each.split("/"))}

    def _rule_out_other_causes(self, folder: str, members: Members) -> None:
        for path in members.values():
            if self.repo.tree.head_of(path, 64).startswith(LFS_POINTER):
                raise NotRun(f"{path} is a Git LFS pointer, not the content")
        if sum(not name.isascii() for name in members) > 1:
            raise NotRun(f"{folder} does not match, but the order in which its non-ASCII names are hashed is not known")

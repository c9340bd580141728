"""What a mentioned path leads to, from each folder that an agent might take it to start in."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import Layout
from wb_lint.subjects.skills.discovery.locations import Location
from wb_lint.subjects.skills.references.intent import Evidence, cue, wording
from wb_lint.subjects.skills.references.mentions import Mention

State = Literal["present", "missing", "ignored", "misspelt", "outside", "unknown"]

_DATA_SUFFIXES = (".json", ".yaml", ".yml", ".csv", ".txt", ".html", ".toml", ".xml")
_REGULAR = ("100644", "100755")
_PROSE_BEFORE = re.compile(r"[^/]*[^\x00-\x7f](?=[A-Za-z.][\x00-\x7f]*?[/.])")
_NAMES_A_FILE = re.compile(r"\.[A-Za-z][A-Za-z0-9]{0,7}$|/$")
_WEB_ADDRESS = re.compile(r"(?i)(?:www\.|[\w.-]+\.(?:com|org|net|io|dev|ai|gov|edu|app|co)(?:/|$)|[^/]*@)")


class Target(NamedTuple):
    state: State
    path: str
    written: str = ""
    evidence: Evidence = "link"
    detail: str = ""
    """The right spelling of a misspelt path; why an unknown one is."""


class Targets:
    def __init__(self, repo: Repository, entry: str, folder: str | None, location: Location) -> None:
        self._repo = repo
        self._tree = repo.tree
        self._entry = entry
        self._folder = folder
        self._location = location
        self._installed = "" if location.delivery == "project" else location.root

    def of(self, mention: Mention, here: str) -> Target | None:
        """None for a path that there is no reason to take for one of the skill's."""
        form, written = mention.form, mention.path.decode(errors="replace")
        if form == "plugin":
            is_in_a_plugin = self._location.delivery == "plugin" and self._location.is_listed
            return self._anchored(written, [self._location.root]) if is_in_a_plugin else None
        if self._folder is None or not written:
            return None
        start = here if form in ("link", "bare") else self._folder
        if self._tree.modes.get(path := f"{start}/{written}") in _REGULAR:
            return Target("present", path)
        if form == "base" and "/" not in written and self._is_known_by_name(written):
            return self._by_name(written, written, here, self._folder)
        if form in ("skill", "base"):
            return self._anchored(written, [start] if form == "skill" else self._starts(start, start))
        if form == "link":
            return self._link(written, here, self._folder)
        return self._bare(written, here, self._folder)

    def _anchored(self, written: str, starts: list[str]) -> Target | None:
        """Skills keep their state beside themselves, so a data file counts only in a folder for bundled ones."""
        target = self._resolve(written, starts, "certain")
        is_state = written.endswith(_DATA_SUFFIXES) and not self._is_in_a_bundle_folder(written)
        return None if target and target.state == "missing" and is_state else target

    def _is_in_a_bundle_folder(self, written: str) -> bool:
        first = written.removeprefix("./").partition("/")[0]
        return first in wording()["own_folders"] or first in wording()["common_folders"]

    def _link(self, written: str, here: str, folder: str) -> Target | None:
        target = self._resolve(written, self._starts(here, folder), "link")
        if target and target.state in ("missing", "outside"):
            is_own = written.removeprefix("./").partition("/")[0] in wording()["own_folders"]
            if _WEB_ADDRESS.match(written) or not (is_own or _NAMES_A_FILE.search(written)):
                return None
            is_a_remark = " " in written.partition("/")[0] and "/" in written
            if is_a_remark or self._is_a_projects_source(written):
                return None
        return target

    def _is_a_projects_source(self, written: str) -> bool:
        """Such as `src/app.py`. A skill that is read in place can point at one; any other only shows it."""
        first, slash, _ = written.removeprefix("./").partition("/")
        if first.startswith(".") and first != ".." and self._location.delivery != "project":
            return True
        if not slash or written.endswith((".md", "/")) or self._is_in_a_bundle_folder(written.lstrip("./")):
            return False
        if first == "..":
            return self._location.delivery != "project" and not self._tree.modes.get(self._beside(written))
        return first in wording()["source_folders"] and first not in self._own_folders

    def _beside(self, written: str) -> str:
        return paths.normalize(paths.join(self._folder or "", written)) or ""

    def _bare(self, written: str, here: str, folder: str) -> Target | None:
        if not written.isascii() and (prose := _PROSE_BEFORE.match(written)):
            written = written[prose.end() :]
        first, slash, _ = written.replace("\\", "/").removeprefix("./").partition("/")
        if not slash:
            return self._by_name(written, first, here, folder)
        for above in ("skills", "path/to"):
            if rest := f"/{written}".partition(f"/{above}/{paths.name_of(folder)}/")[2]:
                return self._anchored(rest, [folder])
        if first == "SKILL_DIR":
            return self._anchored(written.partition("/")[2], [folder])
        if self._location.scan_dir and written.removeprefix("./").startswith(f"{self._location.scan_dir}/"):
            return self._under_another_name(written, folder)
        if first == "..":
            target = self._resolve(written, [here, folder, self._real_folder], "likely")
            return target if target and (target.state != "missing" or "/references/" in written) else None
        has_it = first.lower() in self._own_folders
        if (
            first in wording()["page_folders"]
            and not has_it
            and (not written.endswith(".md") or written.count("/") > 2)
        ):
            return None
        if first in wording()["own_folders"] or (has_it and first in wording()["common_folders"]):
            evidence: Evidence = "likely"
        elif has_it or first in wording()["common_folders"]:
            evidence = "possible"
        else:
            return None
        between = [above for above in paths.ancestors(here) if len(above) > len(folder)]
        target = self._resolve(written, [*self._starts(here, folder), *between], evidence)
        if not target or target.state != "missing" or not self._is_elsewhere(written.removeprefix("./")):
            return target
        # A project has scripts for a skill to run. It has no `references`, so those were left behind by the install.
        is_left_behind = first in wording()["own_folders"] and self._location.delivery == "alone"
        return self._resolve(written, list(paths.ancestors(folder)), evidence) if is_left_behind else None

    def _under_another_name(self, written: str, folder: str) -> Target | None:
        """The path of one of its own files in another skill's folder, as a skill that was renamed still gives it."""
        rest = written.removeprefix("./")[len(self._location.scan_dir) + 1 :].partition("/")[2]
        is_own = "/" in rest and f"{folder}/{rest}" in self._tree.modes
        return self._resolve(written, [self._location.root], "certain") if is_own else None

    def _is_known_by_name(self, name: str) -> bool:
        return name.lower() in self._own_files or name.partition(".")[0].lower() in wording()["project_files"]

    def _by_name(self, written: str, name: str, here: str, folder: str) -> Target | None:
        """A name alone may be any project's file, so it counts only if the skill has a file so called."""
        found = self._own_files.get(name.lower(), ())
        if same := [path for path in found if paths.name_of(path) == name]:
            return Target("present", same[0])
        is_beside = any(paths.parent(path) in (here, folder) for path in found)
        if not is_beside or name.partition(".")[0].lower() in wording()["project_files"]:
            return None
        return self._resolve(written, self._starts(here, folder), "likely")

    @cached_property
    def _own_files(self) -> dict[str, list[str]]:
        files: dict[str, list[str]] = {}
        for path in self._tree.below(self._folder or ""):
            files.setdefault(path.rpartition("/")[2].lower(), []).append(path)
        return files

    @cached_property
    def _own_folders(self) -> set[str]:
        skip = len(self._folder) + 1 if self._folder else 0
        return {path[skip:].partition("/")[0].lower() for path in self._tree.below(self._folder or "")}

    def _is_elsewhere(self, written: str) -> bool:
        """Whether it is a file of a folder above the skill, or one that the skill copies into a project."""
        if any(paths.join(folder, written) in self._tree.modes for folder in paths.ancestors(self._real_folder)):
            return True
        stem, _, suffix = (name := paths.name_of(written).lower()).rpartition(".")
        forms = (name, f"{stem}.template.{suffix}", f"{name}.template", f"{name}.tmpl")
        namesakes = [path for form in forms for path in self._own_files.get(form, ())]
        return written.startswith("scripts/") and any("/templates/" in path or "/assets/" in path for path in namesakes)

    @cached_property
    def _real_folder(self) -> str:
        """Where the main file is, if it is a symlink."""
        return paths.parent(self._tree.locate(self._entry).path)

    def _starts(self, here: str, folder: str) -> list[str]:
        """An agent that finds nothing beside a file tries the skill's folder, and then the plugin's or project's."""
        return list(
            dict.fromkeys((here, folder, self._real_folder, self._location.outer or folder, self._location.root))
        )

    def _resolve(self, written: str, starts: list[str], evidence: Evidence) -> Target | None:
        plain = _unescaped(written)
        portable = plain.replace("\\", "/")
        if paths.is_absolute(portable) or not portable:
            return None
        candidates = [paths.normalize(paths.join(start, portable)) for start in starts]
        inside = [path for path in candidates if path is not None]
        for path in inside:
            if state := self._state_of(path):
                if state == "present" and portable != plain:
                    return Target("misspelt", path, written, evidence, portable)
                detail = f"{path} {self._tree.locate(path).reason}" if state == "unknown" else ""
                return Target(state, path, written, evidence, detail)
        if cue("placeholder").search(plain):
            return None
        for path in inside:
            if (actual := self._tree.spelling(path)) and actual != path:
                return Target("misspelt", actual, written, evidence, _respelt(portable, actual))
        if candidates[0] is None:
            return Target("outside", portable, written, evidence)
        if sibling := self._sibling_once_installed(inside[0]):
            return Target("outside", sibling, written, evidence)
        return Target("missing", inside[0], written, evidence)

    def _sibling_once_installed(self, path: str) -> str | None:
        """Skills that a collection keeps in groups are installed side by side, and so may name each other that way."""
        group = paths.parent(self._folder or "")
        if self._location.delivery != "alone" or not group or not path.startswith(f"{group}/"):
            return None
        name, _, rest = path[len(group) + 1 :].partition("/")
        if name == paths.name_of(self._folder or ""):
            return None
        namesakes = self._repo.once(_skills_by_name).get((paths.parent(group), name), ())
        return next((each for folder in namesakes if (each := f"{folder}/{rest}") in self._tree.modes), None)

    def _state_of(self, path: str) -> State | None:
        """None where nothing is there."""
        tree = self._tree
        if tree.modes.get(path) not in _REGULAR:
            entry = tree.locate(path)
            if entry.status == "missing":
                return None
            if entry.status in ("unknown", "outside"):
                return "unknown"
            if entry.status == "file" and entry.path not in tree.modes and tree.is_ignored(entry.path):
                return "ignored" if path.endswith(".md") and paths.is_within(path, self._folder or "") else "present"
        if paths.is_within(path, self._installed):
            return "present"
        return "present" if self._location.delivery == "alone" and self._repo.once(_is_installed_whole) else "outside"


def _is_installed_whole(repo: Repository) -> bool:
    """Whether the README has the repository itself, and not a folder of it, cloned or linked to where a host looks."""
    readme = repo.tree.head_of("README.md", repo.limits.text_bytes).decode(errors="replace")
    names = (paths.name_of(line["source"].rstrip("/")) for line in cue("whole_install").finditer(readme))
    return any(
        name not in ("skills", "*") and not name.startswith(("<", "$", ".")) and not _has_folder(repo, name)
        for name in names
    )


def _has_folder(repo: Repository, name: str) -> bool:
    return any(name in folder.split("/") for folder in repo.once(Layout).skill_folders)


def _skills_by_name(repo: Repository) -> dict[tuple[str, str], list[str]]:
    """The skills' folders, by the folder above their group and by their name."""
    found: dict[tuple[str, str], list[str]] = {}
    for folder in repo.once(Layout).skill_folders:
        found.setdefault((paths.parent(paths.parent(folder)), paths.name_of(folder)), []).append(folder)
    return found


def _unescaped(written: str) -> str:
    if "%" in written:
        from urllib.parse import unquote

        written = unquote(written)
    return re.sub(r"\\([_ ])|:\d+(?:-\d+)?$", r"\1", written) if "\\" in written or ":" in written else written


def _respelt(written: str, actual: str) -> str:
    """The written path with the letter case of the actual one, whose end it is."""
    parts, right = written.split("/"), actual.split("/")
    for index in reversed(range(len(parts))):
        if parts[index] == "..":
            break
        if parts[index] not in ("", ".") and right:
            parts[index] = right.pop().replace(" ", " " if " " in parts[index] else "%20")
    return "/".join(parts)

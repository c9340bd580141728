"""What a mentioned path leads to, from each folder that an agent might take it to start in."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.core.grouping import grouped
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import Layout
from wb_lint.subjects.skills.discovery.locations import Location
from wb_lint.subjects.skills.references.mentions import Syntax
from wb_lint.tree.listing import EXECUTABLE, PLAIN

State = Literal["present", "missing", "ignored", "misspelt", "outside", "unknown"]
Form = Literal["link", "anchored", "path", "name"]

_PAGE_FOLDERS = frozenset(("references", "reference"))
_BUNDLE_FOLDERS = _PAGE_FOLDERS | {"resources", "scripts", "assets", "templates"}
_REGULAR = (PLAIN, EXECUTABLE)
_UNSPACED_PROSE = r"[^/]*[^\x00-\x7f](?=[A-Za-z.][\x00-\x7f]*?[/.])"
_NOT_A_FILE = r"(?i)www\.|[\w.-]+\.(?:com|org|net|io|dev|ai|gov|edu|app|co)(?:/|$)|[^/]*@|[^/]* [^/]*/"
_FILE_OR_FOLDER = r"\.[A-Za-z][A-Za-z0-9]{0,7}$|/$|^(?:\./)?references/"
_PLACEHOLDER = r"""(?ix)
    [{}<>$*|\[\]%"'`…^] | \.\.\. | xxx | yyyy | nnn | (?-i: [a-z_-][NX]\b | [A-Z][_-]ID\b | [a-z]Name\b )
    | (?:^|/) (?:path[/_-]to | your[-_] | my[-_] | script\. | topic\.)
    | (?:^|[/_-]) (?:foo | bar | (?:file)?name | file\d? | path | url | link | [xyn]) (?:\.\w+)? (?:/|$)"""


class Target(NamedTuple):
    state: State
    path: str
    written: str
    form: Form
    detail: str | None = None
    """The right spelling of a misspelt path; why an unknown one is."""


class Resolver:
    """`folder` is the skill's, or None for a subagent or a command."""

    def __init__(self, repo: Repository, main_file: str, folder: str | None, location: Location) -> None:
        self._repo = repo
        self._tree = repo.tree
        self._main_file = main_file
        self._is_a_skill = folder is not None
        self._folder = folder or ""
        self._location = location

    def target_of(self, syntax: Syntax, written: str, here: str) -> Target | None:
        """None for a path that there is no reason to take for a file of this repository."""
        if syntax == "plugin":
            is_in_a_plugin = self._location.delivery == "plugin" and self._location.is_listed
            return self._resolve(written, [self._location.root], "anchored") if is_in_a_plugin else None
        if not self._is_a_skill:
            return self._resolve(written, [here, self._location.root], "link") if syntax == "link" else None
        if syntax == "bare":
            return self._bare(written, here)
        if syntax == "link":
            return self._resolve(written, self._starts(here), "link")
        return self._resolve(written, [self._folder] if syntax == "skill" else self._starts(self._folder), "anchored")

    def _bare(self, written: str, here: str) -> Target | None:
        if not written.isascii() and (prose := re.match(_UNSPACED_PROSE, written)):
            written = written[prose.end() :]
        relative = written.replace("\\", "/").removeprefix("./")
        first, slash, rest = relative.partition("/")
        if not slash:
            return self._by_name(written, first, here)
        if self._tree.modes.get(path := f"{self._folder}/{written}") in _REGULAR and here == self._folder:
            return Target("present", path, written, "path")
        if own := f"/{written}".partition(f"/skills/{paths.name_of(self._folder)}/")[2]:
            return self._resolve(own, [self._folder], "anchored")
        if first == "SKILL_DIR":
            return self._resolve(rest, [self._folder], "anchored")
        if self._location.scan_dir and relative.startswith(f"{self._location.scan_dir}/"):
            return self._resolve(written, [self._location.root], "path")
        if first == ".." or first in _BUNDLE_FOLDERS or first.lower() in self._own_folders:
            between = [above for above in paths.ancestors(here) if len(above) > len(self._folder)]
            # A collection may keep shared pages above its skills, where an installed skill does not have them.
            shared = paths.ancestors(self._folder) if first in _PAGE_FOLDERS else ()
            return self._resolve(written, [*self._starts(here), *between, *shared], "path")
        path = paths.join(self._location.root, relative)
        return Target("present", path, written, "path") if path in self._tree.modes else None

    def _by_name(self, written: str, name: str, here: str) -> Target | None:
        """A name alone may be any project's file, so it counts only if the skill has a file so called."""
        if not (found := self.own_files.get(name.lower())):
            return None
        if same := [path for path in found if paths.name_of(path) == name]:
            return Target("present", same[0], written, "name")
        is_beside = any(paths.parent(path) in (here, self._folder) for path in found)
        return self._resolve(written, self._starts(here), "name") if is_beside else None

    @cached_property
    def own_files(self) -> dict[str, list[str]]:
        """By their names in lower case."""
        files = self._tree.below(self._folder) if self._is_a_skill else []
        return grouped((path.rpartition("/")[2].lower(), path) for path in files)

    @cached_property
    def _own_folders(self) -> set[str]:
        skip = len(self._folder) + 1 if self._folder else 0
        return {path[skip:].partition("/")[0].lower() for path in self._tree.below(self._folder)}

    def _starts(self, here: str) -> list[str]:
        """An agent that finds nothing beside a file tries the skill's folder, and then the plugin's or project's."""
        behind_symlink = paths.parent(self._tree.locate(self._main_file).path)
        return [here, self._folder, behind_symlink, self._location.outer or self._folder, self._location.root]

    def _resolve(self, written: str, starts: list[str], form: Form) -> Target | None:
        if self._tree.modes.get(path := f"{starts[0]}/{written}") in _REGULAR:
            return Target("present", path, written, form)
        plain = _unescaped(written)
        portable = plain.replace("\\", "/")
        if paths.is_absolute(portable) or not portable:
            return None
        candidates = [paths.normalize(paths.join(start, portable)) for start in dict.fromkeys(starts)]
        inside = [path for path in candidates if path is not None]
        for path in inside:
            if (state := self._state_of(path)) == "present" and portable != plain:
                return Target("misspelt", path, written, form, portable)
            if state:
                reason = f"{path} {self._tree.locate(path).reason}" if state == "unknown" else None
                return Target(state, path, written, form, reason)
        if re.search(_PLACEHOLDER, plain):
            return None
        for path in inside:
            if (actual := self._tree.spelling(path)) and actual != path:
                return Target("misspelt", actual, written, form, _respelt(portable, actual))
        if form == "link" and (re.match(_NOT_A_FILE, written) or not re.search(_FILE_OR_FOLDER, written)):
            return None
        if candidates[0] is None:
            return Target("outside", portable, written, form)
        return self._absent(inside, written, form)

    def _absent(self, candidates: list[str], written: str, form: Form) -> Target:
        path = next((each for each in candidates if self.has_folder_of(each)), candidates[0])
        is_own_page = path.endswith(".md") and paths.is_within(path, self._folder)
        may_be_local = not is_own_page and (form != "path" or self.has_folder_of(path))
        if may_be_local and self._tree.is_ignored(path):
            return Target("unknown", path, written, form, f"{path} is not in this checkout, and git ignores it")
        return Target("missing", path, written, form)

    def has_folder_of(self, path: str) -> bool:
        return paths.is_within(folder := paths.parent(path), self._folder) and folder in self._tree.folders

    def _state_of(self, path: str) -> State | None:
        """None where nothing is there."""
        tree, location = self._tree, self._location
        if tree.modes.get(path) not in _REGULAR:
            entry = tree.locate(path)
            if entry.status == "missing":
                return None
            if entry.status in ("unknown", "outside"):
                return "unknown"
            if entry.status == "file" and entry.path not in tree.modes and tree.is_ignored(entry.path):
                return "ignored" if path.endswith(".md") and paths.is_within(path, self._folder) else "present"
        if location.delivery == "project" or paths.is_within(path, location.root):
            return "present"
        return "present" if location.delivery == "alone" and self._repo.once(is_installed_whole) else "outside"


def is_installed_whole(repo: Repository) -> bool:
    """Whether a command in the README clones or links the repository itself to where a host looks."""
    readme = repo.tree.head_of("README.md", repo.limits.text_bytes).decode(errors="replace")
    sources = re.findall(
        r'(?m)\b(?:git clone|ln -s\w*) +(?:-\S+ +)*"?([^\s"]+)"? +"?(?:~|\$HOME)/\.\w+(?:/skills)?/?"?\s*$', readme
    )
    parts = {"skills", "*", *(name for folder in repo.once(Layout).skill_folders for name in folder.split("/"))}
    names = (paths.name_of(source.rstrip("/")) for source in sources)
    return any(name not in parts and not name.startswith(("<", "$", ".")) for name in names)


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

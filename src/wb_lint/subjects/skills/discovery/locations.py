"""Where a skill lives: which hosts it is for, and what is there beside it once it is installed."""

from __future__ import annotations

import re
from functools import cache, cached_property
from typing import Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.subjects.hosts import HOSTS, Host, host_data
from wb_lint.subjects.hosts.usage import hosts_in_use, is_for_no_host
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import Layout, host_of_folder
from wb_lint.subjects.skills.discovery.plugins import Plugins
from wb_lint.subjects.skills.loading.dialect import dialects
from wb_lint.subjects.skills.loading.reactions import TargetHosts, target_hosts_of

Delivery = Literal["project", "plugin", "alone", "copy"]
Placement = Literal["scanned", "grouped", "no-folder", "wrong-folder"]

SHARED_FOLDER = ".agents"
_MANIFEST_FOLDER = ".claude-plugin"
SAMPLE_FOLDERS = frozenset(("template", "templates", "assets", "example", "examples", "samples", "evals", "tests"))
_SET_ASIDE = re.compile(r"(?i)(?:^|/)(?:[._]|(?:archived?|deprecated|disabled|drafts?|templates?)(?:/|$))")
_ARCHIVE_NAME = r"[._]?(?:archived?|deprecated)"
_ARCHIVE = re.compile(f"(?i)/{_ARCHIVE_NAME}/")
_TEMPLATE = re.compile(r"(?<![^/])(?<!skills/)templates?$")
_IN_SKILLS = re.compile(r"(?i)skill[^/]*/")
_NOT_FOR_USE = re.compile(
    rf"(?i)(?:^|/)(?:{_ARCHIVE_NAME}|(?<!skills/)(?:docs?|i18n|templates?|_*tests?_*|testdata))(?:/|$)"
)


class Location(NamedTuple):
    delivery: Delivery
    root: str
    """The project's folder, the plugin's, or that of the outermost skill."""
    owners: tuple[Host, ...]
    """The hosts whose own folder it is in, or whose manifest lists it."""
    importers: tuple[Host, ...] = ()
    """Other hosts that read that folder or manifest."""
    shared_by: tuple[Host, ...] = ()
    """The hosts that would take it, where its place is no one host's own."""
    scan_dir: str = ""
    """The host's folder of skills, such as `.claude/skills`, for a skill of a project."""
    placement: Placement = "scanned"
    unseen_by: tuple[Host, ...] = ()
    """The hosts that do not find it because of its placement."""
    outer: str | None = None
    """The folder of the outermost skill that holds this one."""
    is_listed: bool = True
    """False for a skill that only lies in a plugin's folder, where no manifest has a host look."""


@cache
def readers_of(scan_dir: str) -> tuple[Host, ...]:
    return tuple(host for host, dialect in dialects("skill").items() if scan_dir in dialect.folders)


def _is_a_tools_folder(hidden: str, below: str) -> bool:
    """False for a hidden group of a collection, such as `skills/.experimental`."""
    return below == "skills" or paths.name_of(paths.parent(hidden)) != "skills"


def _flat_scanners(hosts: tuple[Host, ...]) -> tuple[Host, ...]:
    return tuple(host for host in hosts if not dialects("skill")[host].scans_groups)


class Locations:
    """Use through `repo.once`."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._layout = repo.once(Layout)
        self._plugins = repo.once(Plugins)

    @cached_property
    def linked(self) -> dict[str, list[str]]:
        """For each folder that is linked into a host's folder of skills, the links."""
        found: dict[str, list[str]] = {}
        for link in self._layout.links:
            if (entry := self._repo.tree.locate(link)).status == "folder":
                found.setdefault(entry.path, []).append(link)
            elif entry.status == "file" and paths.parent(entry.path) != paths.parent(link):
                found.setdefault(paths.parent(entry.path), []).append(paths.parent(link))
        return found

    def of(self, folder: str) -> Location:
        location = self._by_path(folder)
        is_a_blank = paths.name_of(folder).startswith("_") or _TEMPLATE.search(folder)
        if is_a_blank or is_for_no_host(self._repo, location.root):
            location = Location("copy", folder, (), outer=location.outer)
        links = self.linked and [*self.linked.get(folder, ()), *self.linked.get(paths.parent(folder), ())]
        for other in map(self._by_path, links or ()):
            if other.delivery != "project":
                continue
            if location.delivery == "alone":
                location = location._replace(delivery="project", root=other.root, scan_dir=other.scan_dir)
            owners, shared_by = (*location.owners, *other.owners), (*location.shared_by, *other.shared_by)
            location = location._replace(owners=owners, shared_by=shared_by, placement="scanned", unseen_by=())
        return location

    def hosts_for(self, location: Location) -> TargetHosts:
        if not location.owners and not location.shared_by:
            return target_hosts_of("skill", ())
        in_use = hosts_in_use(self._repo)
        owners = (*location.owners, *(host for host in location.shared_by if host in in_use))
        if not owners:
            return target_hosts_of("skill", location.shared_by, is_shared=True, is_guessed=True)
        # A host's own files say what the project is worked on with, and not who installs its plugins.
        readers = in_use if location.delivery == "project" else self._repo.policy.hosts
        also_used = tuple(host for host in location.importers if host in readers)
        return target_hosts_of("skill", owners, location.importers, also_used, is_shared=not location.owners)

    @cached_property
    def _has_skills_folder(self) -> bool:
        folders = self._layout.skill_folders
        return 2 * sum(bool(_IN_SKILLS.search(each)) for each in folders) > len(folders)

    def _by_path(self, folder: str) -> Location:
        outer, shipped_with, below = None, None, ""
        for above in (folder, *paths.ancestors(folder)):
            name = paths.name_of(above)
            if above != folder and above in self._layout.skill_folders:
                if not SAMPLE_FOLDERS.isdisjoint(folder[len(above) :].split("/")[:-1]) or below in SAMPLE_FOLDERS:
                    return Location("copy", folder, (), outer=above)
                outer = above
            if above in self._plugins.declarations:
                if location := self._in_plugin(folder, above, outer):
                    return location
                shipped_with = above if shipped_with is None else shipped_with
            if name.startswith(".") and name != _MANIFEST_FOLDER and _is_a_tools_folder(above, below):
                return self._in_project(folder, above, below, outer)
            below = name
        asked_for = (each for each in self._repo.named if paths.is_within(folder, each))
        if _NOT_FOR_USE.search(paths.parent(folder)[max(map(len, (shipped_with or "", *asked_for))) :]):
            return Location("copy", folder, ())
        # Where a repository keeps most of its skills in folders of that name, a stray one elsewhere is for no host.
        if folder and not self._repo.named and not _IN_SKILLS.search(folder) and self._has_skills_folder:
            return Location("copy", folder, ())
        if shipped_with is not None:
            return Location("plugin", shipped_with, (), shared_by=HOSTS, outer=outer, is_listed=False)
        return Location("alone", folder if outer is None else outer, (), shared_by=HOSTS, outer=outer)

    def _in_project(self, folder: str, host_folder: str, below: str, outer: str | None) -> Location:
        name, scan_dir = paths.name_of(host_folder), f"{host_folder}/skills"
        host, readers = host_of_folder(name), readers_of(f"{name}/skills")
        owners, shared_by = ((host,), ()) if host else ((), readers)
        placement: Placement = "scanned"
        unseen_by: tuple[Host, ...] = ()
        if below != "skills":
            if below.lower() in ("skill", "skills") or host_folder in (folder, paths.parent(folder)):
                placement, unseen_by = "wrong-folder", readers
            elif host and "skill" not in folder[len(host_folder) :].lower():
                return Location("copy", folder, ())
        elif folder == scan_dir:
            placement, unseen_by = "no-folder", _flat_scanners(readers)
        elif outer is None and paths.parent(folder) != scan_dir:
            # skill-creator keeps earlier versions of a skill in NAME-workspace.
            is_set_aside = _SET_ASIDE.search(paths.parent(folder)[len(scan_dir) :]) or "-workspace/" in folder
            is_unloaded = is_set_aside and owners and owners == _flat_scanners(owners)
            if is_unloaded or _ARCHIVE.search(folder, len(scan_dir)):
                return Location("copy", folder, ())
            placement, unseen_by = "grouped", _flat_scanners(readers)
        scanned, placement = f"{name}/{below}", placement if unseen_by else "scanned"
        root = paths.parent(host_folder)
        return Location("project", root, owners, readers, shared_by, scanned, placement, unseen_by, outer)

    def _in_plugin(self, folder: str, root: str, outer: str | None) -> Location | None:
        owners: list[Host] = []
        unseen_by: list[Host] = []
        default = paths.join(root, "skills")
        listings = self._plugins.listed(root, "skills")
        for host, listed in listings.items():
            scanned = self._plugins.scanned(root, "skills", host)
            if folder == root or folder in scanned or paths.parent(folder) in scanned:
                owners.append(host)
            elif any(paths.is_within(folder, each) for each in scanned if each != root):
                if dialects("skill")[host].scans_groups or outer not in (None, root):
                    owners.append(host)
                # Where a manifest picks skills or groups one by one, it leaves the others out on purpose.
                elif not (listed or set()) - {default} and not _SET_ASIDE.search(folder[len(default) :]):
                    owners.append(host)
                    unseen_by.append(host)
        if not owners:
            is_misplaced = folder.startswith(paths.join(root, f"{_MANIFEST_FOLDER}/")) and "claude-code" in listings
            claude: tuple[Host, ...] = ("claude-code",)
            return (
                Location("plugin", root, claude, placement="wrong-folder", unseen_by=claude) if is_misplaced else None
            )
        importers = tuple(other for host in owners for other in host_data(host, "plugins").get("imported_by", ()))
        placement: Placement = "grouped" if unseen_by else "scanned"
        return Location("plugin", root, tuple(owners), importers, (), "", placement, tuple(unseen_by), outer)

"""The files that lie where a host looks for instructions, or nearly so."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.hosts import HOSTS, Host
from wb_lint.subjects.instructions.host_data import habits, setting
from wb_lint.subjects.repository import Repository
from wb_lint.tree.listing import SYMLINK, UNTRACKED

Obstacle = Literal["letter-case", "suffix", "place", "hidden", "broken-link"]


class Placement(NamedTuple):
    host: Host
    path: str
    """As the host meets it, perhaps through a symlink."""
    root: str
    """The folder that the instructions are for."""
    is_rule: bool = False
    obstacle: Obstacle | None = None
    other: str = ""
    """The path that the host would load, the file that hides this one, or the target of the broken link."""
    file: str = ""
    """Where the text is."""


def placements(repo: Repository) -> list[Placement]:
    """Use through `repo.once`."""
    found = (each for host in HOSTS for each in (*_files(repo, host), *_rules(repo, host)))
    followed = (_followed(repo, each) for each in found if not _is_in_skill(repo, each.root))
    return [each for each in followed if each]


def _is_in_skill(repo: Repository, folder: str) -> bool:
    """Published skills often carry an AGENTS.md, in a folder where nobody starts a host."""
    return any(each and f"{each}/SKILL.md" in repo.tree.modes for each in (folder, *paths.ancestors(folder)))


def _followed(repo: Repository, placement: Placement) -> Placement | None:
    entry = repo.tree.locate(placement.path)
    if entry.status == "file":
        return placement._replace(file=entry.path) if repo.is_linted(entry.path) else None
    if entry.status == "folder" or placement.path not in repo.tree.modes:
        return None
    if entry.status == "missing":
        if repo.tree.is_ignored(entry.path) or not repo.tree.is_link(placement.path):
            return None
        placement = placement._replace(obstacle="broken-link", other=entry.path)
    return placement._replace(file=placement.path)


def _files(repo: Repository, host: Host) -> Iterator[Placement]:
    known = habits(host)
    first = list(_named(repo, host, [*known["files"], *_configured(repo, host, "files")]))
    yield from first
    if fallbacks := known.get("fallbacks"):
        hiding = (each for each in first if not each.obstacle)
        if not fallbacks["hidden_by_empty_file"]:
            hiding = (each for each in hiding if repo.tree.head_of(each.path).strip())
        hiders = {each.root: each.path for each in reversed(list(hiding))}
        for each in _named(repo, host, fallbacks["files"]):
            folders = (each.root, *paths.ancestors(each.root)) if fallbacks["hidden_from_above"] else (each.root,)
            hider = next(filter(None, map(hiders.get, folders)), None)
            # Under the right name it would be hidden too.
            if not (hider and each.obstacle):
                yield each._replace(obstacle="hidden", other=hider) if hider else each
        taken = {*hiders, *(each.root for each in _named(repo, host, fallbacks["files"]))}
        yield from (each for each in _named(repo, host, _configured(repo, host, "fallbacks")) if each.root not in taken)
    for path, right in known.get("near_misses", {}).items():
        if repo.is_linted(path):
            yield Placement(host, path, "", obstacle="place", other=right)


def _configured(repo: Repository, host: Host, name: str) -> list[str]:
    with suppress(NotRun):
        value = setting(repo, host, name)
        return [each for each in (value if isinstance(value, list) else [value]) if each and isinstance(each, str)]
    return []


def _named(repo: Repository, host: Host, endings: list[str]) -> Iterator[Placement]:
    """Below the root another letter case, as in `docs/agents.md`, counts only if the root has that spelling too."""
    seen = {path for each in HOSTS for path in habits(each).get("near_misses", ()) if path.startswith(".")}
    for ending in sorted(endings, key=len, reverse=True):
        for path in repo.named_as(paths.name_of(ending).lower()):
            if path in seen or not f"/{path}".lower().endswith(f"/{ending.lower()}"):
                continue
            seen.add(path)
            root, written = path[: -len(ending)].rstrip("/"), path[-len(ending) :]
            if written == ending:
                yield Placement(host, path, root)
            elif written in repo.tree.modes and (right := paths.join(root, ending)) not in repo.tree.modes:
                obstacle: Obstacle | None = None if habits(host).get("any_letter_case") else "letter-case"
                yield Placement(host, path, root, obstacle=obstacle, other=right)


def _rules(repo: Repository, host: Host) -> Iterator[Placement]:
    if not (rules := habits(host).get("rules")):
        return
    name, suffix = rules["folder"], rules["suffix"]
    for folder in (*repo.folders_named(paths.name_of(name)), *repo.named_as(paths.name_of(name))):
        if not f"/{folder}".endswith(f"/{name}"):
            continue
        root = folder[: -len(name)].rstrip("/")
        for path in _members(repo, folder, set()):
            if path.endswith(suffix) or path == folder:
                yield Placement(host, path, root, is_rule=True)
            elif path not in habits(host).get("near_misses", ()):
                wrong = next((each for each in rules["wrong_suffixes"] if path.lower().endswith(each)), None)
                if wrong:
                    yield Placement(host, path, root, True, "suffix", path[: -len(wrong)] + suffix)
    # A suffix that only rules have gives away one that lies beside its folder.
    for path in repo.ending_with(suffix) if suffix != ".md" else ():
        if paths.parent(path) == paths.parent(name):
            yield Placement(host, path, "", True, "place", paths.join(name, paths.name_of(path)))


def _members(repo: Repository, path: str, entered: set[str]) -> Iterator[str]:
    """The files at or below a path, named through any symlinks on the way."""
    entry = repo.tree.locate(path)
    if entry.status != "folder":
        yield path
    elif entry.path and entry.path not in entered:
        entered.add(entry.path)
        for member in repo.files_below(entry.path):
            through = path + member[len(entry.path) :]
            may_be_link = repo.tree.modes[member] in (SYMLINK, UNTRACKED)
            yield from _members(repo, through, entered) if may_be_link else [through]

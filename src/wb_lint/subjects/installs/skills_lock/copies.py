"""One installed copy of a skill, compared with the lock's hash."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.subjects.installs.skills_lock.hashes import Members, folder_hashes, hashes_in_any_line_ends, members_of
from wb_lint.subjects.references import is_lfs_pointer
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import Tree

_NOT_INSTALLED = frozenset({"metadata.json", "__pycache__", "__pypackages__"})


class Copy(NamedTuple):
    folder: str
    state: Literal["intact", "other-line-ends", "differs"]
    actual: str = ""
    skill_file: str | None = None
    source_matches: bool = False


def compare_copy(repo: Repository, folder: str, recorded: str, source: str | None) -> Copy:
    """`source` is the folder that it was installed from, where that is in the repository."""
    tree, limits = repo.tree, repo.limits
    tried: list[Members] = []
    for members in _possible_members(tree, folder, source):
        if members not in tried and recorded in folder_hashes(tree, members, limits):
            return Copy(folder, "intact")
        tried.append(members)
    listed = tried[0]
    for path in listed.values():
        if is_lfs_pointer(repo, path):
            raise NotRun(f"{path} is a Git LFS pointer, not the content")
    hashes = list(hashes_in_any_line_ends(tree, listed, limits))
    if (
        recorded in hashes
        and tree.git
        and any(tree.git.conversion_of(path) in ("always", "if-text") for path in listed.values())
    ):
        return Copy(folder, "intact")
    original = members_of(tree, source, tree.below(source)) if source else {}
    return Copy(
        folder,
        state="other-line-ends" if recorded in hashes else "differs",
        actual=hashes[0],
        skill_file=listed.get("SKILL.md"),
        source_matches=bool(source) and recorded in folder_hashes(tree, original, limits),
    )


def _possible_members(tree: Tree, folder: str, source: str | None) -> Iterator[Members]:
    """The sets of files that the hash may cover, likeliest first."""
    listed = members_of(tree, folder, tree.below(folder) or tree.walk(folder))
    yield listed
    yield members_of(tree, folder, tree.walk(folder))
    installed = {name: path for name, path in listed.items() if _is_installed(name)}
    yield installed
    if source:
        original = members_of(tree, source, tree.below(source))
        yield installed | {name: path for name, path in original.items() if not _is_installed(name)}


def _is_installed(name: str) -> bool:
    return _NOT_INSTALLED.isdisjoint(name.split("/"))

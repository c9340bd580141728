"""A path that is named with a digest, compared with what is there now."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.native import has_receipt_name, opted_in
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import LFS_POINTER
from wb_lint.tree.digests import normalize_digest


class Reference(TypedDict):
    """A file or folder that is named with a digest. `reason` says why its state is `unknown`."""

    path: str
    state: Literal["matches", "differs", "missing", "outside", "unknown"]
    only_line_ends_differ: bool
    actual: str | None
    reason: str | None
    at: Place


def folder_members(repo: Repository, folder: str) -> list[str]:
    """The files that count toward a folder's digest: what git does not ignore, less the eval receipts."""
    files = repo.tree.below(folder)
    receipts = set(opted_in(repo, filter(has_receipt_name, files), "eval-receipt"))
    return [path for path in files if path not in receipts]


def is_lfs_pointer(repo: Repository, path: str) -> bool:
    return repo.tree.head_of(path, 64).startswith(LFS_POINTER)


def check_reference(repo: Repository, path: str, digest: str, at: Place, left_out: Collection[str] = ()) -> Reference:
    """`left_out` holds further files that do not count toward a folder's digest."""
    checked, key = repo.once(_checked), (path, normalize_digest(digest), *left_out)
    if key not in checked:
        checked[key] = Reference(
            path=path, state="unknown", only_line_ends_differ=False, actual=None, reason=None, at=at
        )
        try:
            _compare(repo, checked[key], key[1], left_out)
        except NotRun as unknown:
            checked[key]["reason"] = unknown.reason
    return {**checked[key], "at": at}


def _checked(repo: Repository) -> dict[tuple[str, ...], Reference]:
    return {}


def _compare(repo: Repository, found: Reference, recorded: str, left_out: Collection[str]) -> None:
    path, tree = found["path"], repo.tree
    entry = tree.locate(path)
    if entry.status == "outside":
        found["state"] = "outside"
        return
    is_folder = entry.status == "folder"
    members = [each for each in folder_members(repo, entry.path) if each not in left_out] if is_folder else [entry.path]
    if entry.status == "missing" or not members:
        if is_folder and entry.path in tree.submodules:
            raise NotRun(f"{path} is a submodule, whose files are not listed")
        if tree.is_ignored(entry.path) or tree.is_ignored(entry.path + "/"):
            raise NotRun(f"{path} is not in the repository, since git ignores it")
        found["state"] = "missing"
        return
    actual = repo.digests.of_folder(entry.path, members) if is_folder else repo.digests.of_file(entry.path)
    if actual != recorded or not is_folder:
        for pointer in (each for each in members if is_lfs_pointer(repo, each)):
            raise NotRun(f"{pointer} is a Git LFS pointer, not the content")
    is_same = actual == recorded or recorded in repo.digests.as_checked_out(entry.path, members)
    found["state"], found["actual"] = ("matches", recorded) if is_same else ("differs", actual)
    found["only_line_ends_differ"] = not is_same and recorded in repo.digests.with_other_line_ends(entry.path, members)

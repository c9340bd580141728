"""A path that is named with a digest, compared with what is there now."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.exports import ExportedCopy, ExportedFile, copy_holding
from wb_lint.subjects.native import has_receipt_name, opted_in
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import LFS_POINTER
from wb_lint.tree.digests import normalize_digest


class Reference(TypedDict):
    """A file or folder that is named with a digest. `reason` says why its state is `unknown`, or that what
    `matches` is a redacted copy.
    """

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
    """`left_out` holds further files that do not count toward a folder's digest.

    Where an exported file names another, the digest is the original's, so it is checked through the manifest.
    """
    copy, place = copy_holding(repo, at.path), paths.normalize(path)
    if copy and place is not None and copy.files_at(place):
        return _through_manifest(repo, copy, place, normalize_digest(digest), at)
    return check_bytes(repo, path, digest, at, left_out)


def path_here(repo: Repository, holder: str, path: str, digest: str | None) -> str:
    """Where a path that `holder` names is now. That is elsewhere if `holder` was exported, or NotRun if left behind."""
    if not (copy := copy_holding(repo, holder)):
        return path
    for place in copy.places_for(path) if digest else ():
        if copy.source is not None or normalize_digest(digest or "") in _original_digests(repo, copy, place):
            return place
    entry = repo.tree.locate(path)
    if entry.status in ("missing", "outside") or copy.files_at(entry.path):
        how = "was not exported" if digest and copy.source is not None else "cannot be matched to an exported file"
        raise NotRun(f"{path} {how}, so it cannot be checked in this copy")
    return path


def _counted(repo: Repository, copy: ExportedCopy, path: str) -> dict[str, ExportedFile]:
    """The listed files that counted toward the digest of the original."""
    if path in copy.files:
        return {path: copy.files[path]}
    files = {file.path: file for file in copy.files_at(path) if file.committed_sha256}
    receipts = set(opted_in(repo, filter(has_receipt_name, files), "eval-receipt"))
    return {name: file for name, file in files.items() if name not in receipts}


def _original_digests(repo: Repository, copy: ExportedCopy, path: str) -> list[str]:
    if file := copy.files.get(path):
        return [file.source_sha256, file.committed_sha256 or file.source_sha256]
    files = _counted(repo, copy, path)
    return [repo.digests.of_folder(path, files, lambda name: files[name].committed_sha256 or "")]


def _through_manifest(repo: Repository, copy: ExportedCopy, path: str, recorded: str, at: Place) -> Reference:
    """The original must have had the recorded digest, and the copy must be as it was exported."""
    files = _counted(repo, copy, path)
    for file in files.values():
        if (now := check_bytes(repo, file.path, file.sha256, at))["state"] != "matches":
            return now
    found = Reference(path=path, state="matches", only_line_ends_differ=False, actual=recorded, reason=None, at=at)
    originals = _original_digests(repo, copy, path)
    if added := [each for each in folder_members(repo, path) if each not in copy.files and each != copy.manifest]:
        found["state"], found["actual"] = "differs", repo.digests.of_folder(path, [*files, *added])
    elif recorded not in originals and any(file.is_renamed for file in files.values() if file.path != path):
        found["state"], found["actual"] = "unknown", None
        found["reason"] = f"{path} holds a file that was renamed on export, so its digest cannot be recomputed"
    elif recorded not in originals:
        found["state"], found["actual"] = "differs", originals[0]
    elif redacted := [file.path for file in files.values() if file.is_redacted]:
        found["reason"] = (
            f"{redacted[0]} was redacted on export: it matches {copy.manifest}, which gives the recorded digest "
            "for the original, but the original bytes are not here"
        )
    return found


def check_bytes(repo: Repository, path: str, digest: str, at: Place, left_out: Collection[str] = ()) -> Reference:
    """As they are here, whatever a manifest says of them."""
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

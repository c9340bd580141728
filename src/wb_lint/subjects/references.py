"""A path that is named with a digest, held against what is there now."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from typing import Literal, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.repository import Repository
from wb_lint.tree.digests import normalize_digest

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


class Reference(TypedDict):
    """A file or folder that is named with a digest. `reason` says why its state is `unknown`."""

    path: str
    state: Literal["matches", "differs", "missing", "outside", "unknown"]
    only_line_ends_differ: bool
    actual: str | None
    reason: str | None
    at: Place


def check_reference(repo: Repository, path: str, digest: str, at: Place, left_out: Collection[str] = ()) -> Reference:
    """`left_out` holds the files that do not count toward a folder's digest."""
    found = Reference(path=path, state="unknown", only_line_ends_differ=False, actual=None, reason=None, at=at)
    entry, recorded = repo.tree.locate(path), normalize_digest(digest)
    try:
        if entry.status == "missing" and repo.tree.is_ignored(entry.path):
            raise NotRun(f"{path} is not in this checkout, and git ignores it")
        if entry.status == "missing" or entry.status == "outside":
            found["state"] = entry.status
            return found
        is_folder = entry.status == "folder"
        members = [each for each in repo.tree.below(entry.path) if each not in left_out] if is_folder else [entry.path]
        actual = repo.digests.of_folder(entry.path, members) if is_folder else repo.digests.of_file(entry.path)
        if actual != recorded:
            for pointer in (each for each in members if repo.tree.head_of(each, 64).startswith(_LFS_POINTER)):
                raise NotRun(f"{pointer} is a Git LFS pointer, not the content")
            found["only_line_ends_differ"] = any(
                _converted_digest(repo, entry.path, members, ending) == recorded for ending in (b"\n", b"\r\n")
            )
        found["state"], found["actual"] = "matches" if actual == recorded else "differs", actual
    except NotRun as unknown:
        found["reason"] = unknown.reason
    return found


def _converted_digest(repo: Repository, top: str, members: list[str], ending: bytes) -> str:
    def of_member(path: str) -> str:
        try:
            data = repo.tree.read(path, repo.limits.text_bytes)
        except NotRun:
            return repo.digests.of_member(path)
        is_text = b"\0" not in data and (path == top or not repo.tree.is_link(path))
        converted = data.replace(b"\r\n", b"\n").replace(b"\n", ending)
        return hashlib.sha256(converted).hexdigest() if is_text else repo.digests.of_member(path)

    return of_member(top) if members == [top] else repo.digests.of_folder(top, members, of_member)

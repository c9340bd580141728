"""Which paths differ from a commit. Git compares only what it stores; reading the work tree would run its filters."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.tree.base import Tree
from wb_lint.tree.git import Git
from wb_lint.tree.stored import StoredTree


class Differences(NamedTuple):
    edited: set[str]
    come_or_gone: set[str]
    former_paths: dict[str, str]
    """Of the files that moved."""


def merge_base(git: Git, commit: str) -> str | None:
    """Where HEAD's history left that commit's. A shallow clone hides HEAD's parents, but HEAD still names them."""
    return git.ask("merge-base", commit, "HEAD") or (commit if commit in parents_of_head(git) else None)


def parents_of_head(git: Git) -> list[str]:
    header = (git.ask("cat-file", "commit", "HEAD") or "").partition("\n\n")[0]
    return [line.removeprefix("parent ") for line in header.split("\n") if line.startswith("parent ")]


def staged_differences(git: Git, commit: str) -> Differences:
    found = Differences(set(), set(), {})
    options: tuple[str, ...] = ("--cached", "-z", "--name-status", "--find-renames", "--no-ext-diff", "--no-textconv")
    # After `git add --intent-to-add` the index holds an empty file, which no commit will.
    options += ("--ita-invisible-in-index",)
    records = iter(git.records("diff-index", *options, commit, "--"))
    for status in records:
        path = next(records)
        (found.edited if status == "M" else found.come_or_gone).add(path)
        if status[0] == "R":
            found.come_or_gone.add(moved_to := next(records))
            found.former_paths[moved_to] = path
    return found


def add_unstaged(found: Differences, index: StoredTree, work: Tree, watched: Iterable[str], limit: int) -> None:
    """Adds what is untracked or deleted, and those of the watched files whose bytes are not the index's."""
    gone = index.modes.keys() - work.modes.keys()
    found.come_or_gone.update(gone, work.modes.keys() - index.modes.keys())
    # A file that left one place and has come to another has the same content, or the same name in the same folder.
    origins = {clue: path for path in sorted(gone) for clue in (index.object_id(path), _last_two_parts(path))}
    like = next(filter(None, map(index.object_id, index.files)), "")
    for path in watched:
        try:
            data = work.read(path, limit)
        except NotRun:
            found.edited.add(path)
            continue
        forms = [data, data.replace(b"\r\n", b"\n")] if index.git.converts_line_ends else [data]
        object_ids = [blob_id(len(form), [form], like) for form in forms]
        if path not in index.modes:
            if origin := next(filter(None, map(origins.get, (*object_ids, _last_two_parts(path)))), None):
                found.former_paths[path] = found.former_paths.get(origin, origin)
        elif index.object_id(path) not in object_ids and not work.is_link(path):
            found.edited.add(path)


def _last_two_parts(path: str) -> str:
    return "/".join(path.split("/")[-2:])


def blob_id(size: int, chunks: Iterable[bytes], like: str) -> str:
    """Git's id for some content, by the hash that made the id `like`."""
    digest = hashlib.new("sha256" if len(like) == 64 else "sha1", b"blob %d\0" % size, usedforsecurity=False)
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()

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
    gone_by_content = {index.object_id(path): found.former_paths.get(path, path) for path in sorted(gone)}
    algorithm = "sha256" if any(len(index.object_id(path) or "") == 64 for path in index.files[:1]) else "sha1"
    for path in watched:
        try:
            data = work.read(path, limit)
        except NotRun:
            found.edited.add(path)
            continue
        object_id = hashlib.new(algorithm, b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()
        if path in index.modes and object_id != index.object_id(path) and not work.is_link(path):
            found.edited.add(path)
        elif path not in index.modes and object_id in gone_by_content:
            found.former_paths[path] = gone_by_content[object_id]

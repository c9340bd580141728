"""Which paths differ from a commit."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.tree.base import Tree
from wb_lint.tree.git import Git
from wb_lint.tree.stored import StoredTree


class Differences(NamedTuple):
    edited: set[str]
    come_or_gone: set[str]
    former_paths: dict[str, str]
    """Of the files that moved."""


def merge_base(git: Git, commit: str, head: str = "HEAD") -> str | None:
    """Where the head's history left that commit's. A shallow clone hides a commit's parents, but not their ids."""
    return git.ask("merge-base", commit, head) or (commit if commit in parents_of(git, head) else None)


def parents_of(git: Git, commit: str = "HEAD") -> list[str]:
    header = (git.ask("cat-file", "commit", commit) or "").partition("\n\n")[0]
    return [line.removeprefix("parent ") for line in header.split("\n") if line.startswith("parent ")]


def commits_being_merged(git: Git) -> list[str]:
    """Before its pre-merge-commit hook, git names them only in variables. After a conflict, MERGE_HEAD does."""
    named = [name.removeprefix("GITHEAD_") for name in sorted(os.environ) if name.startswith("GITHEAD_")]
    return list(dict.fromkeys(filter(None, map(git.commit, named or ["MERGE_HEAD"]))))


def stored_differences(git: Git, base: str, commit: str | None = None) -> Differences:
    """From the base to a commit, or else to the index."""
    found = Differences(set(), set(), {})
    options = ("-z", "--name-status", "--find-renames", "--no-ext-diff", "--no-textconv", base)
    # After `git add --intent-to-add` the index holds an empty file, which no commit will.
    query = (
        ("diff-tree", "-r", *options, commit)
        if commit
        else ("diff-index", "--cached", "--ita-invisible-in-index", *options)
    )
    try:
        records = iter(git.records(*query, "--"))
    except UsageError as error:
        raise lacking_base(base, "the files that the change moves or deletes") if git.is_partial else error from None
    for status in records:
        path = next(records)
        (found.edited if status == "M" else found.come_or_gone).add(path)
        if status[0] == "R":
            found.come_or_gone.add(moved_to := next(records))
            found.former_paths[moved_to] = path
    return found


def uncommitted_paths(git: Git) -> set[str]:
    """What `git status` would list."""
    staged = ("diff-index", "--cached", "-z", "--name-only", "--no-renames", "HEAD", "--")
    untracked = git.records("ls-files", "-z", "--others", "--exclude-standard")
    return {*git.records(*staged if git.commit("HEAD") else ("ls-files", "-z")), *git.edited_on_disk(), *untracked}


def lacking_base(base: str, what: str) -> UsageError:
    return UsageError(
        f"this partial clone lacks what the base holds for {what}, so the change cannot be judged. "
        f"`git diff --shortstat {base[:12]} HEAD` fetches it"
    )


def add_unstaged(found: Differences, index: StoredTree, work: Tree, limit: int) -> None:
    """Adds what is edited, untracked or deleted on disk."""
    gone, come = index.modes.keys() - work.modes.keys(), work.modes.keys() - index.modes.keys()
    found.come_or_gone.update(gone, come)
    found.edited.update(set(index.git.edited_on_disk()) - gone)
    # A file that left one place and has come to another has the same content, or the same name in the same folder.
    origins = {clue: path for path in sorted(gone) for clue in (index.object_id(path), last_two_parts(path))}
    like = index.object_id(min(gone, default="")) or ""
    for path in sorted(come) if gone else ():
        with suppress(NotRun):
            data = work.read(path, limit)
            object_ids = (blob_id(len(form), [form], like) for form in (data, data.replace(b"\r\n", b"\n")))
            if origin := next(filter(None, map(origins.get, (*object_ids, last_two_parts(path)))), None):
                found.former_paths[path] = found.former_paths.get(origin, origin)


def last_two_parts(path: str) -> str:
    return "/".join(path.split("/")[-2:])


def blob_id(size: int, chunks: Iterable[bytes], like: str) -> str:
    """Git's id for some content, by the hash that made the id `like`."""
    digest = hashlib.new("sha256" if len(like) == 64 else "sha1", b"blob %d\0" % size, usedforsecurity=False)
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()

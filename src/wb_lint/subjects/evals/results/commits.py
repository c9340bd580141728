"""Whether a path still holds what it held at a commit."""

from __future__ import annotations

import os
from collections.abc import Iterable

from wb_lint.core.errors import NotRun
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.formats.native_receipt import is_commit_id
from wb_lint.subjects.native import has_receipt_name
from wb_lint.subjects.references import folder_members
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import LFS_POINTER
from wb_lint.tree.differences import blob_id
from wb_lint.tree.git import Git

_LONGEST_POINTER = 1024


def git_with(repo: Repository, commit: str) -> Git:
    """NotRun unless this clone has the commit."""
    if not (git := repo.tree.git):
        raise NotRun(f"commit {commit} cannot be looked up outside a git repository")
    # One process answers for all receipts, of which there may be thousands.
    query = ("cat-file", "--batch-check=%(objecttype)")
    request = f"{commit}^{{commit}}\n".encode()
    if not is_commit_id(commit) or git.serve(*query, request=request).readline() != b"commit\n":
        advice = "; it is shallow, so fetch the whole history" if git.is_shallow else ", as after a squash merge"
        raise NotRun(f"this clone lacks commit {commit}{advice}")
    return git


def changed_since(repo: Repository, path: str, commit: str) -> list[str]:
    """The files at or below a path that were edited, added or removed. Receipts do not count."""
    git, entry = git_with(repo, commit), repo.tree.locate(path)
    listing = git.ask("ls-tree", "-r", "-l", "-z", commit, "--", entry.path or ".")
    if listing is None:
        raise NotRun(f"this clone lacks the files of commit {commit}")
    then = {name: fields.split() for fields, _, name in (line.partition("\t") for line in listing.split("\0")[:-1])}
    now = set(folder_members(repo, entry.path) if entry.status == "folder" else [entry.path])
    gone = [
        name for name, fields in then.items() if name not in now and fields[1] == "blob" and not has_receipt_name(name)
    ]
    return sorted(
        [*gone, *(name for name in now if name not in then or not _is_same(repo, git, name, *then[name][2:]))]
    )


def _is_same(repo: Repository, git: Git, path: str, object_id: str, size: str) -> bool:
    """As git would store the file now: a checkout may have converted its line ends, or fetched it from LFS."""

    def matches(chunks: Iterable[bytes]) -> bool:
        return blob_id(stored, chunks, object_id) == object_id

    tree, limits, stored = repo.tree, repo.limits, model.count(size)
    if tree.is_link(path):
        return matches([os.fsencode(tree.link_target(path))])
    if matches(tree.chunks(path, limits.stream_bytes)):
        return True
    if stored <= _LONGEST_POINTER and (old := git.ask("cat-file", "blob", object_id) or "").startswith(
        LFS_POINTER.decode()
    ):
        return f"sha256:{repo.digests.of_file(path)}" in old
    try:
        return matches([tree.read(path, limits.text_bytes).replace(b"\r\n", b"\n")])
    except NotRun:
        return False

"""Whether a lock's hash ever matched a skill. Some never do, as they cover files that the CLI does not install."""

from __future__ import annotations

from typing import NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.subjects.installs.skills_lock.hashes import hashes_in_any_line_ends, members_of
from wb_lint.subjects.repository import Repository
from wb_lint.tree.stored import StoredTree

_COMMITS_SEARCHED = 50


class Mismatch(NamedTuple):
    folder: str
    recorded: str
    actual: str


class HistorySearch:
    """Reads the commits that changed the lock or a mismatched folder, newest first."""

    def __init__(self, repo: Repository, lock: str, mismatches: list[Mismatch]) -> None:
        self._repo, self._lock = repo, lock
        self._hashes: dict[object, list[str]] = {}
        self.never_matched = list(mismatches)
        self.gap: str | None = None
        """Why those may have matched after all."""
        try:
            self._search()
        except NotRun as unknown:
            self.gap = unknown.reason

    def _search(self) -> None:
        git, head, base = self._repo.tree.git, self._repo.tree.head, self._repo.base
        if not self.never_matched or git is None or git.commit(head) is None:
            return
        # In a shallow clone, the base of a change need not be among the head's ancestors.
        tips = [head, base.tree.head] if base else [head]
        watched = [self._lock, *(each.folder for each in self.never_matched)]
        listing = git.ask("rev-list", f"--max-count={_COMMITS_SEARCHED + 1}", *tips, "--", *watched)
        commits = (listing or "").split()
        for commit in commits[:_COMMITS_SEARCHED]:
            tree = StoredTree(git, commit, within=watched)
            self.never_matched = [each for each in self.never_matched if not self._matched_in(tree, each)]
            if not self.never_matched:
                return
        if listing is None or git.is_shallow:
            raise NotRun("this clone lacks part of its history")
        if len(commits) > _COMMITS_SEARCHED:
            raise NotRun(f"only the last {_COMMITS_SEARCHED} commits that changed the lock or its skills are read")

    def _matched_in(self, tree: StoredTree, mismatch: Mismatch) -> bool:
        """Whether today's hash matched the folder then, or the hash then matches today's folder.

        Where both have changed since, the new hash may be one that never matches.
        """
        members = members_of(tree, mismatch.folder, tree.below(mismatch.folder))
        version = tuple((name, tree.object_id(path)) for name, path in members.items())
        if version not in self._hashes:
            self._hashes[version] = list(hashes_in_any_line_ends(tree, members, self._repo.limits))
        hashes = self._hashes[version]
        if mismatch.actual in hashes and self._lock in tree.modes:
            lock = tree.read(self._lock, self._repo.limits.text_bytes)
            return any(each.encode() in lock for each in hashes)
        return mismatch.recorded in hashes

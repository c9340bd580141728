"""A commit that differs from another tree in a few files. Git is asked only about those."""

from __future__ import annotations

from collections.abc import Collection
from typing import IO

from wb_lint.tree.base import HEAD_BYTES, Tree
from wb_lint.tree.git import Git
from wb_lint.tree.listing import SYMLINK, Listing
from wb_lint.tree.stored import StoredTree


class NearTree(StoredTree):
    def __init__(self, git: Git, commit: str, twin: Tree, differing: Collection[str]) -> None:
        super().__init__(git, commit)
        self._twin, self._differing = twin, differing
        self._own = StoredTree(git, commit, sorted(differing))
        self._own.lacking = self.lacking

    def _list(self) -> Listing:
        listing, own = self._twin.listing, self._own.modes
        is_same = all(listing.modes.get(each) == own.get(each) for each in self._differing)
        return listing if is_same else listing.replacing(self._differing, own)

    def _is_the_twins(self, path: str) -> bool:
        return path not in self._differing and self.modes.get(path, SYMLINK) != SYMLINK

    def _open(self, path: str) -> tuple[IO[bytes], int]:
        return self._own._open(path) if path in self._differing else super()._open(path)

    def read(self, path: str, limit: int) -> bytes:
        return self._twin.read(path, limit) if self._is_the_twins(path) else super().read(path, limit)

    def head_of(self, path: str, size: int = HEAD_BYTES) -> bytes:
        return self._twin.head_of(path, size) if self._is_the_twins(path) else super().head_of(path, size)

"""A commit that differs from another tree in a few files. Git is asked only about those."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from typing import IO

from wb_lint.tree.base import HEAD_BYTES, SYMLINK, Tree
from wb_lint.tree.git import Git
from wb_lint.tree.stored import StoredTree


class NearTree(StoredTree):
    def __init__(self, git: Git, commit: str, twin: Tree, differing: Collection[str]) -> None:
        super().__init__(git, commit)
        self._twin, self._differing = twin, differing
        self._own = StoredTree(git, commit, sorted(differing))
        self._own.lacking = self.lacking
        if all(twin.modes.get(each) == self._own.modes.get(each) for each in differing):
            self.share_listing(twin)

    def _list(self) -> dict[str, str]:
        modes = dict(self._twin.modes)
        for path in self._differing:
            modes.pop(path, None)
        return modes | self._own.modes

    @cached_property
    def other_modes(self) -> dict[str, str]:
        same = {path: mode for path, mode in self._twin.other_modes.items() if path not in self._differing}
        return same | self._own.other_modes

    def _is_the_twins(self, path: str) -> bool:
        return path not in self._differing and self.modes.get(path, SYMLINK) != SYMLINK

    def _open(self, path: str) -> tuple[IO[bytes], int]:
        return self._own._open(path) if path in self._differing else super()._open(path)

    def read(self, path: str, limit: int) -> bytes:
        return self._twin.read(path, limit) if self._is_the_twins(path) else super().read(path, limit)

    def head_of(self, path: str, size: int = HEAD_BYTES) -> bytes:
        return self._twin.head_of(path, size) if self._is_the_twins(path) else super().head_of(path, size)

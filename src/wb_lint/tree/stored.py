"""The files that git holds: the index, or a commit."""

from __future__ import annotations

import errno
import io
import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import IO

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MIB
from wb_lint.tree.base import Kind, Tree
from wb_lint.tree.git import Git
from wb_lint.tree.listing import EXECUTABLE, SUBMODULE, SYMLINK, Listing, joined
from wb_lint.tree.pages import Pages

_STREAMED_ABOVE = 16 * MIB
_PAGED_ABOVE = 2 * MIB
_READER = ("cat-file", "--batch")


class StoredTree(Tree):
    git: Git

    def __init__(self, git: Git, commit: str | None = None, within: Sequence[str] = ()) -> None:
        """The tree of a commit, given by its full id; without one, the index. `within` narrows it to some paths."""
        super().__init__()
        self.git = git
        self.name = os.path.basename(git.root)
        self.commit = commit
        self._within = within
        self.head = commit or "HEAD"
        self.discover: Callable[[Tree], object] = lambda tree: None
        """Looks for files by name as the run will. It is tried on an empty tree, to learn what to seek in one pass."""

    @cached_property
    def _pages(self) -> Pages:
        command = ("ls-tree", "-r", "-z", self.commit) if self.commit else ("ls-files", "-z", "--stage")
        texts = list(self.git.pages(*command, "--", *self._within))
        return Pages(texts, set if self.commit else self.git.only_announced)

    def _list(self) -> Listing:
        pages = self._pages
        if sum(map(len, pages.texts)) <= _PAGED_ABOVE:
            return joined(map(pages.listing, range(len(pages.texts))))
        from wb_lint.tree.paged import PagedListing
        from wb_lint.tree.sieve import Sieve

        def likely_searches() -> Iterable[str]:
            empty, sieve = StoredTree(self.git), Sieve([])
            empty.listing = PagedListing(Pages([], set), sieve)
            self.discover(empty)
            return sieve.found

        return PagedListing(pages, Sieve(pages.texts, likely_searches))

    def object_id(self, path: str) -> str | None:
        return self._pages.object_id(path) if path in self.modes else None

    def _kind(self, path: str) -> Kind:
        mode = self.modes.get(path)
        if mode is None or mode == SUBMODULE:
            return "folder" if path in self.folders else "missing"
        return "link" if mode == SYMLINK else "file"

    def link_target(self, path: str) -> str:
        try:
            return os.fsdecode(self._open(path)[0].read(4096))
        except OSError as error:
            raise NotRun(f"{path} cannot be read: {error.strerror}") from None

    def _open(self, path: str) -> tuple[IO[bytes], int]:
        object_id = str(self.object_id(path))
        replies = self.git.serve(*_READER, request=f"{object_id}\n".encode())
        header = replies.readline().split()
        if len(header) != 3:
            self.git.close(*_READER)
            self.lacking.add(path)
            raise OSError(errno.ENOENT, "this partial clone lacks its content")
        size = int(header[2])
        if size <= _STREAMED_ABOVE:
            data = replies.read(size)
            replies.read(1)
            return io.BytesIO(data), size
        self.git.close(*_READER)
        self.git.close("cat-file", "blob", object_id)
        return self.git.serve("cat-file", "blob", object_id), size

    def is_executable(self, path: str) -> bool:
        return self.modes.get(path) == EXECUTABLE

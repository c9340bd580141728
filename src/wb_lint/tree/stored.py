"""The files that git holds: the index, or a commit."""

from __future__ import annotations

import errno
import io
import os
from collections.abc import Sequence
from functools import cached_property
from typing import IO

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MIB
from wb_lint.tree.base import EXECUTABLE, SUBMODULE, SYMLINK, Kind, Tree
from wb_lint.tree.git import Git
from wb_lint.tree.listing import Listing

_STREAMED_ABOVE = 16 * MIB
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

    @cached_property
    def _listing(self) -> Listing:
        return Listing(self.git, self.commit, self._within)

    @cached_property
    def other_modes(self) -> dict[str, str]:
        return self._listing.other_modes

    def _list(self) -> dict[str, str]:
        return self._listing.modes

    def object_id(self, path: str) -> str | None:
        return self._listing.object_id(path) if path in self.modes else None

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

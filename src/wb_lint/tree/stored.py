"""The files that git holds: the index, or a commit."""

from __future__ import annotations

import errno
import io
import os
import subprocess
from collections.abc import Container
from functools import cached_property
from typing import IO, cast

from wb_lint.core.limits import MIB
from wb_lint.tree.base import EXECUTABLE, SUBMODULE, SYMLINK, Kind, Tree
from wb_lint.tree.git import Git

_STREAMED_ABOVE = 16 * MIB


class StoredTree(Tree):
    git: Git

    def __init__(self, git: Git, commit: str | None = None) -> None:
        """The tree of a commit, given by its full id; without one, the index."""
        super().__init__()
        self.git = git
        self.name = os.path.basename(git.root)
        self.commit = commit
        self.head = commit or "HEAD"
        self.checkout: Tree | None = None
        """Where this has a file with only other line ends, its bytes are given, as checking out would."""
        self._twin: Tree = self
        self._same: Container[str] = ()
        self._reader: subprocess.Popen[bytes] | None = None
        self._processes: list[subprocess.Popen[bytes]] = []

    @cached_property
    def _records(self) -> dict[str, str]:
        listing = ("ls-tree", "-r", "-z", self.commit) if self.commit else ("ls-files", "-z", "--stage")
        return {path: details for details, _, path in (line.partition("\t") for line in self.git.records(*listing))}

    def _list(self) -> dict[str, str]:
        return {path: details[:6] for path, details in self._records.items()}

    def share(self, twin: Tree, same: Container[str]) -> None:
        """Reads these paths from a tree that is known to have the same bytes, and may hold them in memory."""
        self._twin, self._same = twin, same

    def read(self, path: str, limit: int) -> bytes:
        return self._twin.read(path, limit) if path in self._same else super().read(path, limit)

    def _read_start(self, path: str, length: int) -> tuple[bytes, int]:
        return self._twin._read_start(path, length) if path in self._same else super()._read_start(path, length)

    def object_id(self, path: str) -> str | None:
        details = self._records.get(path)
        return details.split()[2 if self.commit else 1] if details else None

    def _kind(self, path: str) -> Kind:
        mode = self.modes.get(path)
        if mode is None or mode == SUBMODULE:
            return "folder" if path in self.folders else "missing"
        return "link" if mode == SYMLINK else "file"

    def link_target(self, path: str) -> str:
        return os.fsdecode(self._open(path)[0].read(4096))

    def _start(self, *arguments: str) -> subprocess.Popen[bytes]:
        self._processes.append(self.git.start("cat-file", *arguments))
        return self._processes[-1]

    def _open(self, path: str) -> tuple[IO[bytes], int]:
        object_id = self.object_id(path)
        self._reader = self._reader or self._start("--batch")
        requests, replies = cast(IO[bytes], self._reader.stdin), cast(IO[bytes], self._reader.stdout)
        requests.write(f"{object_id}\n".encode())
        requests.flush()
        header = replies.readline().split()
        if len(header) != 3:
            self._reader = None
            raise OSError(errno.ENOENT, "this clone lacks its content")
        size = int(header[2])
        if size <= _STREAMED_ABOVE:
            data = replies.read(size)
            replies.read(1)
            data = self._as_checked_out(path, data)
            return io.BytesIO(data), len(data)
        self._reader.kill()
        self._reader = None
        return cast(IO[bytes], self._start("blob", str(object_id)).stdout), size

    def _as_checked_out(self, path: str, data: bytes) -> bytes:
        if not self.checkout:
            return data
        on_disk = self.checkout.head_of(path, 2 * len(data) + 1)
        return on_disk if on_disk.replace(b"\r\n", b"\n") == data else data

    def is_executable(self, path: str) -> bool:
        return self.modes.get(path) == EXECUTABLE

    def close(self) -> None:
        self._reader = None
        while self._processes:
            with self._processes.pop() as process:
                process.kill()

"""The files on disk: a git work tree, or a plain folder."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterator
from typing import IO

from wb_lint.core import paths
from wb_lint.tree.base import EXECUTABLE, SUBMODULE, SYMLINK, UNTRACKED, Entry, Kind, Tree
from wb_lint.tree.git import Git

_KINDS: dict[int, Kind] = {stat.S_IFREG: "file", stat.S_IFDIR: "folder", stat.S_IFLNK: "link"}
# If the file has turned into a link or a pipe since it was located, neither follow it nor wait for it.
_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, name, 0) for name in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
_CAN_REFUSE_LINKS = hasattr(os, "O_NOFOLLOW")


class WorkTree(Tree):
    def __init__(self, root: str, git: Git | None = None, named: tuple[str, ...] = ()) -> None:
        """The files of a `named` path are listed even if git ignores the whole of it."""
        super().__init__()
        self._named = named
        self.root = root
        self.name = os.path.basename(root)
        self.git = git
        self._prefix = os.path.join(root, "")

    def reopened(self) -> WorkTree:
        """The same folder, with nothing remembered of it."""
        return WorkTree(self.root, self.git, self._named)

    def on_disk(self, path: str) -> str:
        return self._prefix + path

    def _list(self) -> dict[str, str]:
        modes = self._ask(self.git) if self.git else dict.fromkeys(self._scan("", self.matches_ignore_file), UNTRACKED)
        for named in self._named:
            if named not in modes and not any(path.startswith(named + "/") for path in modes):
                modes |= dict.fromkeys(self.walk(named) if self._kind(named) == "folder" else [named], UNTRACKED)
        return modes

    def _ask(self, git: Git) -> dict[str, str]:
        modes = {}
        listing = ("--cached", "--deleted", "--others", "--exclude-standard")
        for record in git.records("ls-files", "-z", "-t", "--stage", *listing):
            if record[0] == "?":
                # An untracked repository inside this one is listed as a folder.
                modes[record[2:].rstrip("/")] = SUBMODULE if record[-1] == "/" else UNTRACKED
            elif record[0] == "R":
                modes.pop(record[record.index("\t") + 1 :], None)
            else:
                modes[record[record.index("\t") + 1 :]] = record[2:8]
        return modes

    def walk(self, folder: str) -> list[str]:
        return sorted(self._scan(folder, lambda path: False))

    def _scan(self, top: str, is_skipped: Callable[[str], bool]) -> Iterator[str]:
        pending = [top]
        while pending:
            folder = pending.pop()
            try:
                with os.scandir(self._prefix + folder) as entries:
                    members = [(entry.name, entry.is_dir(follow_symlinks=False)) for entry in entries]
            except OSError:
                yield folder
                continue
            for name, is_folder in members:
                path = paths.join(folder, name)
                if name == ".git" or is_skipped(path + "/" if is_folder else path):
                    continue
                if is_folder:
                    pending.append(path)
                else:
                    yield path

    def _kind(self, path: str) -> Kind:
        if os.name == "nt" and ("\\" in path or ":" in path):
            return "missing"
        try:
            kind = _KINDS.get(stat.S_IFMT(os.lstat(self._prefix + path).st_mode), "special")
        except PermissionError:
            return "denied"
        except (OSError, ValueError):
            return "missing"
        if "modes" not in self.__dict__ or kind == "special":
            return kind
        # A disk that ignores letter case must give the answer that Linux would.
        if self.spelling(path) not in (path, None):
            return "missing"
        # Without symlink support, git writes a link as a file that holds its target.
        return "link" if os.name == "nt" and self.modes.get(path) == SYMLINK else kind

    def link_target(self, path: str) -> str:
        if os.path.islink(self._prefix + path):
            return os.readlink(self._prefix + path).replace(os.sep, "/")
        with open(self._prefix + path, "rb") as stream:
            return os.fsdecode(stream.read(4096))

    def _open(self, path: str) -> tuple[IO[bytes], int]:
        descriptor = os.open(self._prefix + path, _OPEN_FLAGS)
        return open(descriptor, "rb", buffering=0), os.fstat(descriptor).st_size

    def _read_start(self, path: str, length: int) -> tuple[bytes, int]:
        """A listed file in a real folder takes four system calls. Anything else goes the long way, for its reason."""
        if (
            _CAN_REFUSE_LINKS
            and "modes" in self.__dict__
            and path in self.modes
            and self._is_real_folder(paths.parent(path))
        ):
            try:
                descriptor = os.open(self._prefix + path, _OPEN_FLAGS)
                try:
                    status = os.fstat(descriptor)
                    if stat.S_ISREG(status.st_mode):
                        self._entries[path] = Entry("file", path)
                        return os.read(descriptor, min(status.st_size, length)), status.st_size
                finally:
                    os.close(descriptor)
            except OSError:
                pass
        return super()._read_start(path, length)

    def is_executable(self, path: str) -> bool:
        if self.is_tracked(path):
            return self.modes[path] == EXECUTABLE
        return os.name == "nt" or bool(os.lstat(self._prefix + path).st_mode & stat.S_IXUSR)

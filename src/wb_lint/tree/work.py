"""The files on disk: a git work tree, or a plain folder."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import IO, cast

from wb_lint.core import paths
from wb_lint.core.limits import MIB
from wb_lint.tree.base import Kind, Resolved, Tree
from wb_lint.tree.git import EMPTY_BLOBS, Git
from wb_lint.tree.line_ends import CRLF, LF
from wb_lint.tree.listing import EXECUTABLE, SUBMODULE, SYMLINK, UNTRACKED, Listing
from wb_lint.tree.stored import StoredTree

_KINDS: dict[int, Kind] = {stat.S_IFREG: "file", stat.S_IFDIR: "folder", stat.S_IFLNK: "link"}
# If the file has turned into a link or a pipe since it was located, neither follow it nor wait for it.
_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, name, 0) for name in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
_CAN_REFUSE_LINKS = hasattr(os, "O_NOFOLLOW")
_BYTES_FOR_A_FILE = 2048
_LEAST_CACHED = 12 * MIB


def _untracked(listed: str) -> tuple[str, str]:
    """The path and its mode. A repository inside this one is listed as a folder, and is not this one's to judge."""
    return listed.rstrip("/"), SUBMODULE if listed.endswith("/") else UNTRACKED


class WorkTree(Tree):
    def __init__(self, root: str, git: Git | None = None, named: tuple[str, ...] = ()) -> None:
        """The files of a `named` path are listed even if git ignores the whole of it."""
        super().__init__()
        self._named = named
        self.root = root
        self.name = os.path.basename(root)
        self.git = git
        self._prefix = os.path.join(root, "")
        self._sparse: set[str] = set()
        """The files that git need not have checked out, and their folders. The index stands in for those absent."""
        self.unsettled: set[str] = set()
        """The files in conflict, or with no content in the index yet. `git add` will take their mode from the disk."""

    @cached_property
    def index(self) -> StoredTree:
        index = StoredTree(cast(Git, self.git))
        index.lacking = self.lacking
        return index

    def reopened(self) -> WorkTree:
        """The same folder, with nothing remembered of it."""
        return WorkTree(self.root, self.git, self._named)

    def list_too(self, ignored: Iterable[str]) -> None:
        """Lists these paths as if they had been named. Call it before the files are first listed."""
        self._named = (*self._named, *ignored)

    def on_disk(self, path: str) -> str:
        return self._prefix + path

    def _list(self) -> Listing:
        modes = self._ask(self.git) if self.git else dict(map(_untracked, self._scan("", self.matches_ignore_file)))
        for named in self._named:
            if named not in modes and not any(path.startswith(named + "/") for path in modes):
                modes |= dict.fromkeys(self.walk(named) if self._kind(named) == "folder" else [named], UNTRACKED)
        # What is learned of each file takes memory too, so a larger repository keeps less content.
        self._most_cached = max(self._most_cached - _BYTES_FOR_A_FILE * len(modes), _LEAST_CACHED)
        return Listing(modes)

    def _ask(self, git: Git) -> dict[str, str]:
        modes: dict[str, str] = {}
        listing = ("--cached", "--deleted", "--others", "--exclude-standard")
        for record in git.records("ls-files", "-z", "-t", "--stage", *listing):
            if record[0] == "?":
                modes.update([_untracked(record[2:])])
            elif record[0] == "R":
                modes.pop(record[record.index("\t") + 1 :], None)
            else:
                details, _, path = record.partition("\t")
                modes[path] = details[2:8]
                if details[0] == "S":
                    self._sparse.update((path, *paths.ancestors(path)))
                elif details[-1] != "0" or details[9:-2] in EMPTY_BLOBS:
                    self.unsettled.add(path)
        return modes

    def walk(self, folder: str) -> list[str]:
        return sorted(path for path in self._scan(folder, lambda path: False) if not path.endswith("/"))

    def _scan(self, top: str, is_skipped: Callable[[str], bool]) -> Iterator[str]:
        """A repository inside the folder is given as one name that ends with `/`."""
        pending = [top]
        while pending:
            folder = pending.pop()
            try:
                with os.scandir(self._prefix + folder) as entries:
                    members = [(entry.name, entry.is_dir(follow_symlinks=False)) for entry in entries]
            except OSError:
                yield folder
                continue
            if folder != top and any(name == ".git" for name, _ in members):
                yield f"{folder}/"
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
            return self.index._kind(path) if path in self._sparse else "missing"
        if "listing" not in self.__dict__ or kind == "special":
            return kind
        # A disk that ignores letter case must give the answer that Linux would.
        if self.spelling(path) not in (path, None):
            return "missing"
        # Without symlink support, git writes a link as a file that holds its target.
        is_stand_in = kind == "file" and self.modes.get(path) == SYMLINK
        return "link" if is_stand_in and self.index.git.is_off("core.symlinks", "true") else kind

    def _is_left_out(self, path: str) -> bool:
        return path in self._sparse and not os.path.lexists(self._prefix + path)

    def link_target(self, path: str) -> str:
        if self._is_left_out(path):
            return self.index.link_target(path)
        if os.path.islink(self._prefix + path):
            return os.readlink(self._prefix + path).replace(os.sep, "/")
        with open(self._prefix + path, "rb") as stream:
            return os.fsdecode(stream.read(4096))

    def _open(self, path: str) -> tuple[IO[bytes], int]:
        if self._is_left_out(path):
            return self.index._open(path)
        descriptor = os.open(self._prefix + path, _OPEN_FLAGS)
        return open(descriptor, "rb", buffering=0), os.fstat(descriptor).st_size

    def _read_start(self, path: str, length: int) -> tuple[bytes, int]:
        """A listed file in a real folder takes four system calls. Anything else goes the long way, for its reason."""
        if (
            _CAN_REFUSE_LINKS
            and "listing" in self.__dict__
            and self.modes.get(path, SYMLINK) != SYMLINK
            and self._is_real_folder(paths.parent(path))
        ):
            try:
                descriptor = os.open(self._prefix + path, _OPEN_FLAGS)
                try:
                    status = os.fstat(descriptor)
                    if stat.S_ISREG(status.st_mode):
                        self._entries[path] = Resolved("file", path)
                        return os.read(descriptor, min(status.st_size, length)), status.st_size
                finally:
                    os.close(descriptor)
            except OSError:
                pass
        return super()._read_start(path, length)

    def _line_end(self, path: str, start: bytes) -> bytes | None:
        if line_end := super()._line_end(path, start):
            return line_end
        if not self.git or b"\r" not in start or CRLF not in start or b"\0" in start:
            return None
        conversion = self.git.conversion_of(path := self.locate(path).path)
        # Unless it is told that a file is text, git leaves alone one that it holds with CRLF already.
        is_converted = conversion == "always" or (conversion == "if-text" and CRLF not in self.index.head_of(path))
        return LF if is_converted else None

    def is_executable(self, path: str) -> bool:
        if self.is_tracked(path) and path not in self.unsettled:
            return self.modes[path] == EXECUTABLE
        return os.name == "nt" or bool(os.lstat(self._prefix + path).st_mode & stat.S_IXUSR)

"""Which files below a folder have changed. It follows no symlink, since a sandboxed program may have made it."""

from __future__ import annotations

import ctypes
import os
import stat
import struct
from collections.abc import Iterator
from contextlib import suppress

Stamp = tuple[int, ...]
_ANY_CHANGE = 0x2 | 0x4 | 0x8 | 0x40 | 0x80 | 0x100 | 0x200
"""inotify's modify, attrib, close-write, moved-from, moved-to, create and delete."""
_EVENT = struct.Struct("iIII")


class _Notices:
    """Asks the kernel which folders are worth a look, so that a large tree is not walked after each run."""

    def __init__(self) -> None:
        self._libc = ctypes.CDLL(None)
        self._descriptor: int = self._libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        self._folders: dict[int, str] = {}
        self._unwatched: set[str] = set()

    def watch(self, folder: str) -> None:
        number = self._libc.inotify_add_watch(self._descriptor, os.fsencode(folder), _ANY_CHANGE)
        if number < 0:
            self._unwatched.add(folder)
        else:
            self._folders[number] = folder

    def take(self) -> set[str]:
        """The folders in which something may have changed since the last call."""
        numbers = set()
        with suppress(OSError):
            while data := os.read(self._descriptor, 65536):
                offset = 0
                while offset < len(data):
                    number, _, _, name_length = _EVENT.unpack_from(data, offset)
                    numbers.add(number)
                    offset += _EVENT.size + name_length
        has_overflowed = -1 in numbers
        return self._unwatched | {self._folders[number] for number in (self._folders if has_overflowed else numbers)}

    def close(self) -> None:
        if self._descriptor >= 0:
            os.close(self._descriptor)


def _listing(folder: str) -> dict[str, Stamp]:
    """A folder's stamp leaves out its times, which change with its members."""
    stamps: dict[str, Stamp] = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            status = entry.stat(follow_symlinks=False)
            content = () if stat.S_ISDIR(status.st_mode) else (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            stamps[entry.path] = (status.st_mode, status.st_ino, *content)
    return stamps


def members(path: str) -> Iterator[tuple[str, os.stat_result]]:
    """A file, or a folder and all that is below it."""
    pending = [path]
    while pending:
        with suppress(OSError):
            status = os.lstat(path := pending.pop())
            yield path, status
            if stat.S_ISDIR(status.st_mode):
                pending += (os.path.join(path, name) for name in os.listdir(path))


class Changes:
    def __init__(self, top: str) -> None:
        self._notices = _Notices()
        self._known: dict[str, dict[str, Stamp]] = {}
        self._suspects: set[str] = set()
        self._learn(top)

    def _learn(self, top: str) -> None:
        pending = [top]
        while pending:
            self._notices.watch(folder := pending.pop())
            self._known[folder] = _listing(folder)
            pending += (path for path, stamp in self._known[folder].items() if stat.S_ISDIR(stamp[0]))

    def paths(self) -> list[str]:
        """What is new, altered or gone. A folder that is among them stands for all that is below it."""
        self._suspects |= self._notices.take()
        changed: set[str] = set()
        for folder in sorted(self._suspects):
            if changed.isdisjoint(_with_ancestors(folder)) and folder in self._known:
                before, now = self._known[folder], _listing(folder)
                changed.update(path for path in before.keys() | now.keys() if before.get(path) != now.get(path))
        return sorted(changed)

    def accept(self, paths: list[str]) -> None:
        """Takes the present state of these changed paths for the unchanged one."""
        for folder in {os.path.dirname(path) for path in paths}:
            self._known[folder] = _listing(folder)
        for path in paths:
            if os.path.isdir(path) and not os.path.islink(path):
                self._learn(path)
        self._notices.take()
        self._suspects.clear()

    def close(self) -> None:
        self._notices.close()


def _with_ancestors(path: str) -> Iterator[str]:
    while path != "/":
        yield path
        path = os.path.dirname(path)

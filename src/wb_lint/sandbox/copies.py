"""The throwaway copies of a tree. One is written from the tree; those that programs run in are made from it."""

from __future__ import annotations

import os
import stat
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MIB
from wb_lint.sandbox.changes import Changes, members
from wb_lint.sandbox.jobs import HOME, PROJECT, TEMPORARY, Job, Result
from wb_lint.sandbox.process import NOBODY, Process, drops_root
from wb_lint.sandbox.system import System, is_within
from wb_lint.tree.base import Tree

LARGEST_FILE = 128 * MIB
_BLOCK_BYTES = 4096
_FILE_TIME = 1_700_000_000
_FOLDERS = {"project": PROJECT, "home": HOME, "tmp": TEMPORARY}
_ABSENT = "/opt/wb-lint/absent"
_VARIABLES = {"HOME": HOME, "USER": "user", "LANG": "C.UTF-8", "TMPDIR": TEMPORARY, "PYTHONDONTWRITEBYTECODE": "1"}
# `env` takes any word with `=` in it for a variable, so such a program is started through a shell.
_THROUGH_SHELL = ("/bin/sh", "-c", 'exec "$@"', "sh")


def _system_tool(*command: str) -> None:
    """`cp`, `chmod` and `rm` are quick on large trees, and take any depth."""
    done = subprocess.run(command, env={"PATH": os.defpath + os.pathsep + _own_path()}, cwd="/", capture_output=True)
    if done.returncode and command[0] == "cp":
        raise NotRun(f"the tree could not be copied: {done.stderr.decode(errors='replace').rpartition(':')[2].strip()}")


def _own_path() -> str:
    return os.pathsep.join(filter(os.path.isabs, os.get_exec_path()))


def remove(path: str) -> None:
    """Whatever a program has made of its permissions."""
    with suppress(FileNotFoundError):
        if not stat.S_ISDIR(os.lstat(path).st_mode):
            os.unlink(path)
            return
        _system_tool("rm", "-rf", path)
        if os.path.lexists(path):
            _system_tool("chmod", "-R", "u+rwx", path)
            _system_tool("rm", "-rf", path)


def _hand_over(path: str) -> None:
    if drops_root():
        os.lchown(path, NOBODY, NOBODY)


def _make_folders(path: str) -> None:
    missing = []
    while not os.path.lexists(path):
        missing.append(path)
        path = os.path.dirname(path)
    for folder in reversed(missing):
        os.mkdir(folder)
        os.chmod(folder, 0o755)
        _hand_over(folder)


def _write(path: str, content: bytes, mode: int) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as stream:
        stream.write(content)
    _hand_over(path)


def write_tree(tree: Tree, top: str, most: int | None = None) -> int | None:
    """The files that git tracks or does not ignore, as a clone would have them.

    Gives the room that they take, or None as soon as that is over `most`.
    """
    for name in _FOLDERS:
        _make_folders(os.path.join(top, name))
    os.mkdir(os.path.join(top, "absent"))
    size, folders = 0, {""}
    for path in tree.files:
        folder, target = path.rpartition("/")[0], f"{top}/project/{path}"
        with suppress(NotRun, FileExistsError, NotADirectoryError):
            if folder not in folders:
                if tree.locate(folder).path != folder or {"..", ".git"} & set(folder.split("/")):
                    continue
                _make_folders(os.path.dirname(target))
                folders.add(folder)
            if tree.is_link(path):
                os.symlink(tree.link_target(path), target)
                _hand_over(target)
            else:
                content = b"".join(tree.chunks(path, LARGEST_FILE))
                _write(target, content, 0o755 if tree.is_executable(path) else 0o644)
                os.utime(target, (_FILE_TIME, _FILE_TIME))
                size += len(content) + -len(content) % _BLOCK_BYTES
        if most is not None and size > most:
            return None
    return size


class Launcher:
    """What all runs on one tree share."""

    def __init__(self, bubblewrap: str, system: System, is_cancelled: Callable[[], bool]) -> None:
        self._bubblewrap, self._system, self._is_cancelled = bubblewrap, system, is_cancelled
        self._mounts = list(system.mounts())
        self.installed: Mapping[str, str] = {}
        """Folders of installed packages, which are shown and not copied: each one's source, by its path in the tree."""

    def run(self, top: str, job: Job) -> Result:
        folders = _FOLDERS | {"project": job.project}
        options = [*self._mounts, "--proc", "/proc", "--dev", "/dev", "--bind", f"{top}/tmp", "/dev/shm"]
        options += ["--dir", os.path.dirname(job.project), "--dir", os.path.dirname(HOME)]
        for name, inside in folders.items():
            options += ["--bind", f"{top}/{name}", inside]
        shown = self._system.shown | {f"{job.project}/{path}": source for path, source in self.installed.items()}
        for inside, source in shown.items():
            outside = _on_disk(top, inside, folders)
            # bubblewrap would follow a link that an earlier run has put in the way.
            if not outside or os.path.realpath(outside) == outside:
                options += [*_parents(inside), "--ro-bind", source, inside]
        options += ["--dir", "/opt", "--dir", os.path.dirname(_ABSENT)]
        options += self._system.without(job.without) if job.without else []
        path = self._system.path_for(is_reduced=bool(job.without))
        if job.absent:
            options += ["--bind", _lay_traps(f"{top}/absent", job.absent), _ABSENT]
            path += f":{_ABSENT}"
        start = os.path.normpath(f"{job.project}/{job.folder}")
        if (outside := _on_disk(top, start, folders)) and os.path.realpath(outside) == outside:
            _make_folders(outside)
        options += ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", start]
        variables = _VARIABLES | {"PATH": path, "PWD": start} | dict(job.variables)
        command = ["/usr/bin/env", "-i", "--", *(f"{name}={value}" for name, value in variables.items())]
        command += [*_THROUGH_SHELL, *job.command] if "=" in job.command[0] else job.command
        result = Process(job, self._is_cancelled).run(self._bubblewrap, options, self._system.setpriv, command)
        return result._replace(sought=_sprung(f"{top}/absent", job.absent))


def _parents(path: str) -> Iterator[str]:
    """bubblewrap would make them for its own user alone."""
    parts = path.split("/")
    for length in range(2, len(parts)):
        yield from ("--dir", "/".join(parts[:length]))


def _on_disk(top: str, inside: str, folders: Mapping[str, str]) -> str | None:
    found = (f"{top}/{name}{inside[len(folder) :]}" for name, folder in folders.items() if is_within(inside, folder))
    return next(found, None)


def _lay_traps(folder: str, programs: tuple[str, ...]) -> str:
    """A dangling link at the end of the PATH changes no search, and its access time shows that one came by."""
    os.chmod(folder, 0o755)
    for name in (*programs, ".trial"):
        remove(link := os.path.join(folder, name))
        os.symlink(".nothing", link)
        os.utime(link, (0, 0), follow_symlinks=False)
    os.path.exists(os.path.join(folder, ".trial"))
    return folder


def _sprung(folder: str, programs: tuple[str, ...]) -> tuple[str, ...]:
    def was_followed(name: str) -> bool:
        with suppress(OSError):
            return os.lstat(os.path.join(folder, name)).st_atime > 0
        return True

    keeps_no_times = bool(programs) and not was_followed(".trial")
    return tuple(name for name in programs if keeps_no_times or was_followed(name))


class Copy:
    """A tree, a home folder and a temporary folder. Paths are those that a sandboxed program sees."""

    def __init__(self, launcher: Launcher, original: str, top: str) -> None:
        self._launcher, self._original, self._top = launcher, original, top
        _system_tool("cp", "-a", original, top)
        self._changes = Changes(top)

    def run(self, job: Job) -> Result:
        existing = job.existing.replace(job.project, PROJECT, 1)
        with suppress(NotRun, OSError, ValueError):
            if existing and not os.path.lexists(self._outside(existing)):
                self.write(existing, b"")
        result = self._launcher.run(self._top, job)
        return result._replace(written=tuple(sorted(each for each in self._written() if each != (existing, 0))))

    def _written(self) -> Iterator[tuple[str, int | None]]:
        for changed in self._changes.paths():
            if not os.path.lexists(changed):
                yield from ((inside, None) for inside in self._inside(changed))
            for path, status in members(changed):
                if not stat.S_ISDIR(status.st_mode):
                    yield from ((inside, status.st_size) for inside in self._inside(path))

    def _inside(self, path: str) -> list[str]:
        name, slash, rest = path[len(self._top) + 1 :].partition("/")
        return [_FOLDERS[name] + slash + rest] if name in _FOLDERS else []

    def _outside(self, path: str) -> str:
        outside = _on_disk(self._top, path, _FOLDERS)
        if not outside or os.path.realpath(os.path.dirname(outside)) != os.path.dirname(outside):
            raise NotRun(f"{path} is not in the copy, or lies behind a symlink")
        return outside

    def read(self, path: str) -> bytes | None:
        """None for anything but a regular file that no symlink leads to."""
        with suppress(OSError, NotRun):
            if stat.S_ISREG(os.lstat(outside := self._outside(path)).st_mode):
                with open(outside, "rb") as stream:
                    return stream.read(LARGEST_FILE)
        return None

    def write(self, path: str, content: bytes) -> None:
        _write(self._cleared(path), content, 0o644)

    def stamps(self, folder: str) -> dict[str, tuple[int, ...]]:
        """For each file and link below a folder, a value that any write to it changes."""
        return {
            inside: (status.st_ino, status.st_size, status.st_ctime_ns)
            for path, status in members(self._outside(folder))
            for inside in self._inside(path)
            if not stat.S_ISDIR(status.st_mode)
        }

    def replace_with_link(self, path: str, target: str) -> None:
        """What was there moves to the target. If nothing was, the target is a new folder."""
        outside, moved = self._outside(path), self._cleared(target)
        if os.path.lexists(outside):
            os.rename(outside, moved)
        else:
            _make_folders(moved)
        os.symlink(target, self._cleared(path))
        _hand_over(outside)

    def _cleared(self, path: str) -> str:
        remove(outside := self._outside(path))
        _make_folders(os.path.dirname(outside))
        return outside

    def restore(self) -> None:
        if changed := self._changes.paths():
            for path in changed:
                remove(path)
                if os.path.lexists(source := self._original + path[len(self._top) :]):
                    _system_tool("cp", "-a", source, path)
        self._changes.accept(changed)

    def close(self) -> None:
        self._changes.close()

"""What a sandboxed program sees of this machine: the system folders, and the interpreters on the user's PATH."""

from __future__ import annotations

import os
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import suppress
from glob import escape, glob

from wb_lint.sandbox.jobs import HOME

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/home/linuxbrew/.linuxbrew")
_SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/local/sbin", "/usr/sbin", "/sbin")
_SETTINGS = ("alternatives", "ld.so.cache", "ld-musl-*", "java-*", "php")
# The list is fixed, so that a repository cannot have a folder shown by naming a program in it.
_TOOLS = "python3 python node npm npx pnpm yarn tsx bun deno uv uvx ruby perl php bash zsh git jq yq rg"
_INSTALLATION_SIGNS = ("pyvenv.cfg", "conda-meta", "lib/python3*/os.py", "lib/node_modules", "lib/ruby", "lib/perl5")
_INSTALLATION_PARTS = ("bin", "lib", "lib64", "libexec", "pyvenv.cfg")
_LINKS = "/opt/wb-lint/bin"
_MOST_LINKS = 10


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


class System:
    def __init__(self, scratch: str, user_id: int, private: list[str]) -> None:
        """`private` holds the folders to hide even where they lie in a system folder, as /usr/src/app does."""
        self._scratch, self._lock = scratch, threading.Lock()
        self._system = [folder for folder in _SYSTEM if os.path.exists(folder)]
        self._private = [os.path.realpath(folder) for folder in private]
        self.shown: dict[str, str] = {}
        """The files and folders of interpreters outside the system folders: each one's source, by its path."""
        self.path = self._search_path()
        self.setpriv = shutil.which("setpriv", path=":".join(_SYSTEM_PATH)) or ""
        self._etc = self._write_etc(user_id)

    def has(self, program: str) -> bool:
        found = (os.path.join(folder, program) for folder in self.path)
        return any(self._is_shown(path) and os.path.isfile(path) for path in found)

    def mounts(self) -> Iterator[str]:
        for folder in self._system:
            yield from ("--symlink", os.readlink(folder), folder) if os.path.islink(folder) else _bound(folder, folder)
        for folder in self._private:
            if os.path.isdir(folder) and any(folder.startswith(f"{each}/") for each in self._system):
                yield from ("--tmpfs", folder)
        yield from self._etc

    def without(self, program: str) -> list[str]:
        """Mounts a folder of links to all the other programs, and makes it the PATH."""
        folder = os.path.join(self._scratch, f"without-{program}")
        with self._lock:
            if not os.path.isdir(folder):
                os.mkdir(folder)
                os.chmod(folder, 0o755)
                for name, path in self._programs().items():
                    if name != program:
                        os.symlink(path, os.path.join(folder, name))
        return [*_bound(folder, _LINKS)]

    def path_for(self, *, is_reduced: bool) -> str:
        return _LINKS if is_reduced else ":".join(self.path)

    def _programs(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for folder in self.path:
            names = [os.path.basename(path) for path in self.shown if os.path.dirname(path) == folder]
            for name in os.listdir(folder) if self._is_shown(folder) else names:
                found.setdefault(name, os.path.join(folder, name))
        return found

    def _is_system(self, path: str) -> bool:
        is_hidden = any(is_within(path, each) for each in self._private if each not in ("/", *self._system))
        return not is_hidden and any(is_within(path, folder) for folder in self._system)

    def _is_shown(self, path: str) -> bool:
        return self._is_system(path) or any(is_within(path, each) for each in self.shown)

    def _search_path(self) -> list[str]:
        folders, wanted = [], _TOOLS.split()
        for entry in filter(os.path.isabs, os.get_exec_path()):
            for name in list(wanted):
                program = os.path.join(entry, name)
                if os.path.basename(entry) == "shims" and os.path.exists(program):
                    program = _behind_shim(program)
                if os.path.isfile(program) and os.access(program, os.X_OK):
                    wanted.remove(name)
                    self._show(program)
                    folders.append(os.path.dirname(program))
        return [folder for folder in dict.fromkeys([*folders, *_SYSTEM_PATH]) if os.path.isdir(folder)]

    def _show(self, program: str) -> None:
        """With its installation, and with those that its links lead through, as a virtual environment's do."""
        for _ in range(_MOST_LINKS):
            prefix = os.path.dirname(os.path.dirname(program))
            if not self._is_shown(program):
                if not _is_installation(prefix):
                    self.shown[program] = os.path.realpath(program)
                else:
                    parts = (os.path.join(prefix, part) for part in _INSTALLATION_PARTS)
                    self.shown |= {part: part for part in parts if os.path.exists(part)}
            if not os.path.islink(program):
                return
            program = os.path.normpath(os.path.join(os.path.dirname(program), os.readlink(program)))

    def _write_etc(self, user_id: int) -> list[str]:
        folder = os.path.join(self._scratch, "etc")
        os.mkdir(folder)
        texts = {
            "passwd": f"user:x:{user_id}:{user_id}::{HOME}:/bin/sh\n",
            "group": f"user:x:{user_id}:\n",
            "hosts": "127.0.0.1 localhost sandbox\n",
        }
        for name, text in texts.items():
            with open(os.path.join(folder, name), "w", encoding="utf-8") as stream:
                stream.write(text)
        mounts = [*_bound(folder, "/etc")]
        for path in sorted(path for pattern in _SETTINGS for path in glob(f"/etc/{pattern}")):
            if os.path.isdir(path):
                os.mkdir(os.path.join(folder, os.path.basename(path)))
                mounts += _bound(path, path)
            elif os.path.isfile(path):
                shutil.copy(path, folder)
        for name in (*os.listdir(folder), "."):
            os.chmod(os.path.join(folder, name), 0o755)
        return mounts


def _bound(source: str, target: str) -> tuple[str, str, str]:
    return "--ro-bind", source, target


def _is_installation(prefix: str) -> bool:
    """A home folder, and the .local in it, may look like one and hold much else."""
    is_general = os.path.basename(prefix) == ".local" or prefix in ("/", os.path.expanduser("~"))
    return not is_general and any(glob(f"{escape(prefix)}/{sign}") for sign in _INSTALLATION_SIGNS)


def _behind_shim(shim: str) -> str:
    """The program that pyenv, rbenv, asdf or mise would start: the global version, or else the newest.

    A shim is a script that obeys files of the current folder, so it is not run to ask.
    """
    home, name = os.path.dirname(os.path.dirname(shim)), os.path.basename(shim)
    chosen = os.environ.get("PYENV_VERSION", "").split(":")
    with suppress(OSError), open(os.path.join(home, "version"), encoding="utf-8", errors="replace") as stream:
        chosen += stream.read().split()
    if next(filter(None, chosen), "") == "system":
        return ""
    found = [path for place in ("versions/*", "installs/*/*") for path in glob(f"{escape(home)}/{place}/bin/{name}")]

    def rank(path: str) -> tuple[int, list[int]]:
        version = path.split("/")[-3]
        return -[*chosen, version].index(version), [int(number) for number in re.findall(r"\d+", version)]

    return max(found, key=rank, default="")

"""How linting calls git: read-only plumbing, with the checkout's own programs switched off."""

from __future__ import annotations

import os
import subprocess
import threading
from collections.abc import Iterator
from functools import cache, cached_property
from typing import IO, Literal, cast

from wb_lint.core.errors import UsageError

# None of these runs a filter, a diff driver or a hook. Test a command for that before adding it.
_PLUMBING = {"cat-file", "config", "diff-index", "diff-tree", "ls-files", "ls-tree", "merge-base"}
_PLUMBING |= {"check-attr", "check-ignore", "for-each-ref", "hash-object", "rev-list", "rev-parse"}
_DEFENCES = [
    *("--no-pager", "--no-optional-locks", "--no-replace-objects"),
    *("-c", "core.fsmonitor=", "-c", f"core.hooksPath={os.devnull}", "-c", "safe.bareRepository=explicit"),
]
_REPOSITORY_VARIABLES = {
    *("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_CONFIG"),
    *("GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_GRAFT_FILE", "GIT_SHALLOW_FILE"),
}
_TIMEOUT_SECONDS = 60
LONGEST_COMMAND = 20_000
_PAGE_BYTES = 8 * 1024
EMPTY_BLOBS = {
    "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
    "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813",
}


def find_work_tree(folder: str) -> str | None:
    """The nearest folder at or above this absolute one that is the top of a git work tree."""
    marker = os.path.join(folder, ".git")
    if os.path.isfile(marker) or os.path.isfile(os.path.join(marker, "HEAD")):
        return folder
    above = os.path.dirname(folder)
    return find_work_tree(above) if above != folder else None


@cache
def git_program() -> str:
    # Windows, and a relative entry in PATH, would look in the linted folder first.
    for folder in filter(os.path.isabs, os.get_exec_path()):
        program = os.path.join(folder, "git.exe" if os.name == "nt" else "git")
        if os.path.isfile(program):
            return program
    raise UsageError("git is not on PATH, and a git work tree cannot be listed without it")


def neutral_environment() -> dict[str, str]:
    """The environment without the variables that tie git to the repository of a running hook."""
    return {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}


def _failure(command: str, errors: bytes) -> UsageError:
    return UsageError(f"git {command} failed: {errors.decode(errors='replace').strip()}")


class Git:
    def __init__(self, root: str) -> None:
        self.root = root
        self._commits: dict[str, str | None] = {}
        self._servers: dict[tuple[str, ...], subprocess.Popen[bytes]] = {}
        self._environment = neutral_environment() | {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
        # `git commit -a` and `git commit PATH` hand their hooks a temporary index.
        if (index := os.environ.get("GIT_INDEX_FILE")) and find_work_tree(os.getcwd()) == root:
            self._environment["GIT_INDEX_FILE"] = os.path.join(root, index)

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        if arguments[0] not in _PLUMBING:
            raise ValueError(f"git {arguments[0]} is not among the commands known to run nothing")
        return self._spawn(*arguments)

    def _spawn(self, *arguments: str) -> subprocess.Popen[bytes]:
        literal = ["--literal-pathspecs"] * (arguments[0] != "check-ignore")
        command = [git_program(), *_DEFENCES, *literal, f"--work-tree={self.root}", *arguments]
        pipe = subprocess.PIPE
        return subprocess.Popen(command, cwd=self.root, env=self._environment, stdin=pipe, stdout=pipe, stderr=pipe)

    def _run(self, arguments: tuple[str, ...], given: str = "") -> tuple[int, str, bytes]:
        with self.start(*arguments) as process:
            try:
                output, errors = process.communicate(os.fsencode(given), timeout=_TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                raise UsageError(f"git {arguments[0]} gave no answer in {_TIMEOUT_SECONDS} s") from None
        return process.returncode, os.fsdecode(output), errors

    def serve(self, *arguments: str, request: bytes = b"") -> IO[bytes]:
        """Sends a request to a process that stays until `close`, and gives its output."""
        if arguments not in self._servers:
            self._servers[arguments] = self.start(*arguments)
        process = self._servers[arguments]
        requests = cast(IO[bytes], process.stdin)
        requests.write(request)
        requests.flush()
        return cast(IO[bytes], process.stdout)

    def close(self, *arguments: str) -> None:
        """Ends the process that `serve` started with these arguments, or else all of them."""
        for key in [arguments] if arguments else list(self._servers):
            if process := self._servers.pop(key, None):
                with process:
                    process.kill()

    def conversion_of(self, path: str) -> Literal["always", "if-text", "elsewhere", "never"]:
        """Whether `git add` takes the CR out of this file's line ends. `elsewhere`: in a clone with `core.autocrlf`."""
        replies = self.serve("check-attr", "--stdin", "-z", "text", "eol", request=os.fsencode(path) + b"\0")
        reply = b""
        while reply.count(b"\0") < 6 and (more := os.read(replies.fileno(), 1 << 16)):
            reply += more
        text, eol = (reply.split(b"\0") + [b""] * 6)[2:6:3]
        if text == b"set" or (text == b"unspecified" and eol in (b"lf", b"crlf")):
            return "always"
        if text == b"unspecified":
            return "elsewhere" if self.is_off("core.autocrlf", "false") else "if-text"
        return "if-text" if text == b"auto" else "never"

    def ask(self, *arguments: str, given: str = "") -> str | None:
        """The command's output, or None if it failed. `given` is its input."""
        code, output, _ = self._run(arguments, given)
        return None if code else output.removesuffix("\n")

    def records(self, *arguments: str) -> list[str]:
        """The NUL-terminated records of a command that must succeed."""
        code, output, errors = self._run(arguments)
        if code:
            raise _failure(arguments[0], errors)
        return output.split("\0")[:-1]

    def pages(self, *arguments: str) -> Iterator[bytes]:
        """The same, undivided, some whole records at a time. Only for a command that gives no warnings."""
        with self.start(*arguments) as process:
            output, rest = cast(IO[bytes], process.stdout), b""
            deadline = threading.Timer(_TIMEOUT_SECONDS, process.kill)
            deadline.daemon = True
            deadline.start()
            while more := output.read(_PAGE_BYTES):
                rest += more
                if end := rest.rfind(b"\0") + 1:
                    yield rest[:end]
                    rest = rest[end:]
            deadline.cancel()
            errors = cast(IO[bytes], process.stderr).read() or b"it gave no answer in %d s" % _TIMEOUT_SECONDS
        if process.returncode:
            raise _failure(arguments[0], errors)

    def commit(self, ref: str) -> str | None:
        """The full id of the commit that `ref` names, if this clone has it."""
        if ref not in self._commits:
            usable = ref.isprintable() and len(ref) < 1024
            query = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
            self._commits[ref] = self.ask(*query) if usable else None
        return self._commits[ref]

    def ignores(self, path: str) -> bool:
        """Whether `git add` would pass over a path, which need not exist, by this machine's settings too."""
        return self.ask("check-ignore", "--quiet", "--", f"./{path}") is not None

    def only_announced(self) -> set[str]:
        """The index's empty files from `git add --intent-to-add`, which no commit will hold."""
        base = self.commit("HEAD") or str(self.ask("hash-object", "-t", "tree", "--stdin"))
        query = ("diff-index", "--cached", "-z", "--no-renames", "--no-abbrev", base)
        records = self.records(*query, "--ita-visible-in-index", "--")
        empty = {path for ids, path in zip(records[::2], records[1::2], strict=True) if ids.split()[3] in EMPTY_BLOBS}
        return empty and empty.difference(self.records(*query, "--name-only", "--ita-invisible-in-index", "--"))

    @property
    def _without_filters(self) -> list[str]:
        names = [name for name in self.settings if name.startswith("filter.")]
        if any("=" in name for name in names):
            raise UsageError('a git filter whose name holds "=" cannot be switched off')
        return [word for name in names for word in ("-c", f"{name}=")]

    def edited_on_disk(self, *suffixes: str) -> list[str]:
        """The files that are not as the index has them. To compare one, git would run its filter, so each is off."""
        query = ("ls-files", "-z", "--modified", "--", *(f":(icase)*{suffix}" for suffix in suffixes))
        with self._spawn("--no-literal-pathspecs", *self._without_filters, *query) as process:
            output, errors = process.communicate()
        if process.returncode:
            raise _failure("ls-files", errors)
        return os.fsdecode(output).split("\0")[:-1]

    def mark_executable(self, path: str) -> None:
        """The one write, for `--fix`: the mode of a file's one entry in the index. Its flags stay as they are."""
        tag, _, object_id, _ = self.records("ls-files", "-z", "-v", "--stage", "--", path)[0].split(maxsplit=3)
        flags = ["--skip-worktree", f"./{path}"] * (tag in "Ss") + ["--assume-unchanged", f"./{path}"] * tag.islower()
        # Writing the index can run filters.
        change = ("--cacheinfo", f"100755,{object_id},{path}", *flags)
        with self._spawn(*self._without_filters, "update-index", *change) as process:
            errors = process.communicate()[1]
        if process.returncode:
            raise _failure("update-index", errors)

    @cached_property
    def settings(self) -> dict[str, str]:
        """The configuration in force, with each value in lower case."""
        entries = (record.partition("\n") for record in self.records("config", "-z", "--list"))
        return {name: value.lower() if has_value else "true" for name, has_value, value in entries}

    def is_off(self, setting: str, default: str) -> bool:
        return self.settings.get(setting, default) in ("false", "no", "off", "0", "")

    @property
    def is_partial(self) -> bool:
        """Whether the clone may lack the content of files, as after `git clone --filter`."""
        return any(name.endswith((".promisor", ".partialclone")) for name in self.settings)

    @cached_property
    def is_shallow(self) -> bool:
        return self.ask("rev-parse", "--is-shallow-repository") == "true"

"""How linting calls git: read-only plumbing, with the checkout's own programs switched off."""

from __future__ import annotations

import os
import subprocess
from functools import cache, cached_property

from wb_lint.core.errors import UsageError

# None of these runs a filter, a diff driver or a hook. Test a command for that before adding it.
_PLUMBING = {"cat-file", "config", "diff-index", "diff-tree", "ls-files", "ls-tree", "merge-base"}
_PLUMBING |= {"for-each-ref", "rev-list", "rev-parse"}
_DEFENCES = [
    *("--no-pager", "--no-optional-locks", "--no-replace-objects", "--literal-pathspecs"),
    *("-c", "core.fsmonitor=", "-c", f"core.hooksPath={os.devnull}", "-c", "safe.bareRepository=explicit"),
]
_REPOSITORY_VARIABLES = {
    *("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_CONFIG"),
    *("GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_GRAFT_FILE", "GIT_SHALLOW_FILE"),
}
_TIMEOUT_SECONDS = 60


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


class Git:
    def __init__(self, root: str) -> None:
        self.root = root
        self._commits: dict[str, str | None] = {}
        self._environment = neutral_environment() | {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
        # `git commit -a` and `git commit PATH` hand their hooks a temporary index.
        if (index := os.environ.get("GIT_INDEX_FILE")) and find_work_tree(os.getcwd()) == root:
            self._environment["GIT_INDEX_FILE"] = os.path.join(root, index)

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        if arguments[0] not in _PLUMBING:
            raise ValueError(f"git {arguments[0]} is not among the commands known to run nothing")
        return self._spawn(*arguments)

    def _spawn(self, *arguments: str) -> subprocess.Popen[bytes]:
        command = [git_program(), *_DEFENCES, f"--work-tree={self.root}", *arguments]
        pipe = subprocess.PIPE
        return subprocess.Popen(command, cwd=self.root, env=self._environment, stdin=pipe, stdout=pipe, stderr=pipe)

    def _run(self, arguments: tuple[str, ...]) -> tuple[int, str, bytes]:
        with self.start(*arguments) as process:
            try:
                output, errors = process.communicate(timeout=_TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                raise UsageError(f"git {arguments[0]} gave no answer in {_TIMEOUT_SECONDS} s") from None
        return process.returncode, os.fsdecode(output), errors

    def ask(self, *arguments: str) -> str | None:
        """The command's output, or None if it failed."""
        code, output, _ = self._run(arguments)
        return None if code else output.removesuffix("\n")

    def records(self, *arguments: str) -> list[str]:
        """The NUL-terminated records of a command that must succeed."""
        code, output, errors = self._run(arguments)
        if code:
            raise UsageError(f"git {arguments[0]} failed: {errors.decode(errors='replace').strip()}")
        return output.split("\0")[:-1]

    def commit(self, ref: str) -> str | None:
        """The full id of the commit that `ref` names, if this clone has it."""
        if ref not in self._commits:
            usable = ref.isprintable() and len(ref) < 1024
            query = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
            self._commits[ref] = self.ask(*query) if usable else None
        return self._commits[ref]

    def mark_executable(self, path: str) -> None:
        """The one write, for `--fix`: a file's mode in the index. That can run filters, so they are off."""
        object_id = self.records("ls-files", "-z", "--stage", "--", path)[0].split()[1]
        filters = (self.ask("config", "--name-only", "--get-regexp", r"^filter\.") or "").splitlines()
        switched_off = [word for name in filters for word in ("-c", f"{name}=")]
        with self._spawn(*switched_off, "update-index", "--cacheinfo", f"100755,{object_id},{path}") as process:
            errors = process.communicate()[1]
        if process.returncode:
            raise UsageError(f"git update-index failed: {errors.decode(errors='replace').strip()}")

    @cached_property
    def converts_line_ends(self) -> bool:
        """Whether a checkout has CRLF where git stores LF, as is usual on Windows."""
        return self.ask("config", "--type=bool-or-str", "--get", "core.autocrlf") == "true"

    @cached_property
    def is_shallow(self) -> bool:
        return self.ask("rev-parse", "--is-shallow-repository") == "true"

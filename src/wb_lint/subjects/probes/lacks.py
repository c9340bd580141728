"""Whether a run failed for want of something that a user's machine may well have."""

from __future__ import annotations

import re
from collections.abc import Iterable

from wb_lint.core import paths
from wb_lint.sandbox.jobs import Job, Result
from wb_lint.secrets.redactor import MASK
from wb_lint.subjects.probes.actions import listed
from wb_lint.subjects.repository import Repository

_SHORTEST_MASKED = 6
_READ_BYTES = 16_384
# These are the words of shells and interpreters, in the sandbox's own locale.
_PROGRAM = re.compile(
    r"(?m)(?:^|: )([A-Za-z][\w.+-]*): (?:command )?not found$|env: \W?([\w.+-]+)\W?: No such file"
    r"|spawn(?:Sync)? ([\w.+-]+) ENOENT|command not found: ([\w.+-]+)"
)
_PACKAGE = re.compile(
    r"No module named '?([\w.]+)|Cannot find (?:module|package) ['\"]([@\w][^'\"]*)|Can't locate (\S+) in @INC"
    r"|cannot load such file -- (\w\S*)|error while loading shared libraries: ([^:]+)"
)
_LIMIT = re.compile(r"MemoryError|Cannot allocate memory|out of memory|Cannot fork|fork: retry|Read-only file system")
_NO_FILE = re.compile(r"No such file|not found|Cannot find module|ENOENT|cannot open|Can't open")
_PATH = re.compile(r"(?<![\w.])\.{0,2}/[\w.@/+-]+|(?<![\w./])[\w.@+-]+/[\w.@/+-]+")


def lack_in(repo: Repository, job: Job, result: Result) -> str:
    """Worded to follow the program's name; empty if it lacked nothing."""
    if result.tried_network:
        return "tried the network, which the sandbox lacks"
    if result.stopped:
        return f"was stopped, since it {result.stopped}"
    errors = _redacted_end(repo, job, result.stderr)
    for name in ("".join(groups) for groups in _PROGRAM.findall(errors)):
        is_there = repo.sandbox and repo.sandbox.system.has(name)
        if not is_there and name not in listed("built_into_bash").split():
            return f"needs {name}, which the sandbox lacks"
    if package := _PACKAGE.search(errors):
        return f"needs the package {''.join(package.groups(''))}, which the sandbox lacks"
    if _LIMIT.search(errors):
        return "ran into a limit of the sandbox"
    lines = filter(_NO_FILE.search, errors.splitlines()) if result.code else ()
    for line in lines:
        named = _PATH.findall(line.replace(job.project, "."))
        if named and _is_not_cloned(repo, job, named[-1]):
            return f"needs {named[-1].removeprefix('./')}, which the sandbox lacks"
    return ""


def decoded_without(output: bytes, values: Iterable[str]) -> str:
    """A program's output, with the values of its variables masked."""
    text = output.decode(errors="replace")
    for value in values:
        text = text.replace(value, MASK) if len(value) >= _SHORTEST_MASKED else text
    return text


def _redacted_end(repo: Repository, job: Job, output: bytes) -> str:
    """A word is quoted from it, and one word of a secret would no longer be recognised."""
    end = output if len(output) <= _READ_BYTES else output[-_READ_BYTES:].partition(b"\n")[2]
    text = decoded_without(end, (value for _, value in job.variables if not value.startswith("/")))
    return text and repo.redactor.clean(text)


def _is_not_cloned(repo: Repository, job: Job, path: str) -> bool:
    """A tracked folder's missing file is the hook's own fault, and so is a path that broke at a space."""
    if path.startswith("/"):
        is_unset_variable = path[1:] in repo.tree.modes
        return not is_unset_variable and not job.project.startswith(path) and " " not in job.project
    inside = paths.normalize(path) or ""
    if job.folder and paths.is_within(inside, job.folder):
        return False
    is_in_submodule = any(paths.is_within(inside, folder) for folder in repo.tree.submodules)
    return bool(inside) and (is_in_submodule or repo.tree.is_ignored(inside) or "node_modules" in inside.split("/"))

"""What to run in the sandbox, and what came of it."""

from __future__ import annotations

from typing import NamedTuple

PROJECT, HOME, TEMPORARY = "/workspace/project", "/home/user", "/tmp"
"""Where a program sees the three folders that it can write to."""


class Job(NamedTuple):
    command: tuple[str, ...]
    variables: tuple[tuple[str, str], ...] = ()
    stdin: bytes = b""
    seconds: float = 10
    project: str = PROJECT
    """Where the copy of the tree appears."""
    folder: str = ""
    """Where it starts, from the project's root. It is made if need be."""
    existing: str = ""
    """A file, by its path in the sandbox, that is made empty if it is not there."""
    keeps_stdin_open: bool = False
    ends_at_network: bool = False
    """Whether to stop it at its first try, and not wait for its retries."""
    without: str = ""
    """A program to take off the PATH."""
    absent: tuple[str, ...] = ()
    """Programs that the sandbox lacks. The result says which of them were looked for."""


class Result(NamedTuple):
    code: int | None
    """None if it was stopped."""
    stdout: bytes = b""
    stderr: bytes = b""
    stopped: str = ""
    """What the sandbox stopped it for, worded to follow "it"; empty if that was only its time."""
    children: tuple[str, ...] = ()
    """The names of the processes that it left running."""
    tried_network: bool = False
    sought: tuple[str, ...] = ()
    written: tuple[tuple[str, int | None], ...] = ()
    """Each file changed since the copy was fresh, by its path in the sandbox, with its size; None if it is gone."""

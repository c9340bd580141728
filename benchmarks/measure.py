"""Timing commands in turns, so that a busy machine slows each alike. POSIX only."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

WB_LINT = str(Path(sys.executable).with_name("wb-lint"))
_MAXRSS_PER_MIB = 1024 * 1024 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    cpu: float
    wall: float
    memory: float

    def __str__(self) -> str:
        return f"{self.cpu:.3f} | {self.wall:.3f} | {self.memory:.0f}"


def in_another_process(function: Callable[..., Any], *arguments: object) -> Any:
    """For building a large input, since a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()


def run_once(command: Sequence[str], folder: Path, given: bytes = b"") -> Cost:
    """User and system time with that of child processes, and the largest process's peak in MiB."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    quiet = subprocess.DEVNULL
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
    with contextlib.suppress(BrokenPipeError), process.stdin:
        process.stdin.write(given)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise SystemExit(f"{' '.join(command)} exited {process.returncode} in {folder}")
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / _MAXRSS_PER_MIB)


def measure(commands: Mapping[str, Sequence[str]], folder: Path, runs: int, given: bytes = b"") -> dict[str, Cost]:
    """The median of each, after one round that fills the disk cache. `given` is their standard input."""
    rounds = [{name: run_once(command, folder, given) for name, command in commands.items()} for _ in range(runs + 1)][
        1:
    ]
    return {
        name: Cost(*map(statistics.median, zip(*(each[name] for each in rounds), strict=True))) for name in commands
    }

"""Opening the sandbox, and running jobs in it on all cores."""

from __future__ import annotations

import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import count
from typing import Any, Self, TypeVar

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.limits import MIB
from wb_lint.sandbox.copies import Copy, Launcher, remove, write_tree
from wb_lint.sandbox.jobs import Job, Result
from wb_lint.sandbox.process import NOBODY, drops_root
from wb_lint.sandbox.system import System
from wb_lint.tree.base import Tree
from wb_lint.tree.work import WorkTree

Value = TypeVar("Value")
Progress = Callable[[str, int, int], None]

_HOW_TO_GET = (
    "install it with `apt install bubblewrap`, `dnf install bubblewrap` or `conda install -c conda-forge bubblewrap`"
)
_HOW_TO_ALLOW = (
    "it needs user namespaces. On Ubuntu 24.04: `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. "
    "In Docker: run the container with --privileged"
)
_FILES_IN_ALL_COPIES, _BYTES_IN_ALL_COPIES = 200_000, 4096 * MIB
_MEMORY, _MANY_FILES, _MOST_IN_MEMORY = "/dev/shm", 5000, 512 * MIB
# One pack in place of a file for each object, and an index that holds for every copy.
_COMMIT_ALL = """
git init --quiet --template= && git symbolic-ref HEAD refs/heads/main
printf '[user]\\nname=User\\nemail=user@example.com\\n[core]\\ncheckStat=minimal\\ntrustctime=false\\n' >>.git/config
git -c core.bigFileThreshold=1 -c core.compression=0 -c core.safecrlf=false add --all
export GIT_AUTHOR_DATE='1700000000 +0000' GIT_COMMITTER_DATE='1700000000 +0000'
git -c gc.auto=0 -c maintenance.auto=false commit --quiet --allow-empty --message=Start
"""


def _room_in_memory() -> int:
    with suppress(OSError):
        status = os.statvfs(_MEMORY)
        if not status.f_flag & os.ST_NOEXEC and os.access(_MEMORY, os.W_OK):
            return status.f_bavail * status.f_frsize
    return 0


class Sandbox:
    def __init__(self, private: list[str]) -> None:
        """UsageError, with advice, if it cannot start. No program gets to see the `private` folders."""
        search_path = os.pathsep.join(filter(os.path.isabs, os.get_exec_path()))
        if not (bubblewrap := shutil.which("bwrap", path=search_path)):
            raise UsageError("the sandbox needs bubblewrap, and `bwrap` is not on PATH", _HOW_TO_GET)
        self._bubblewrap = bubblewrap
        self.progress: Progress | None = None
        self.cores = len(os.sched_getaffinity(0))
        self._pool = ThreadPoolExecutor(self.cores)
        self._is_closing = threading.Event()
        self._numbers = count()
        self._futures: list[Future[Any]] = []
        self._copies: list[Copy] = []
        self._in_memory: list[str] = []
        self._scratch = os.path.realpath(tempfile.mkdtemp(prefix="wb-lint-probe-"))
        # A cancelled job must remove its copies, as an interrupted one does.
        is_main = threading.current_thread() is threading.main_thread()
        self._on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler) if is_main else None
        try:
            user_id = NOBODY if drops_root() else os.getuid()
            self.system = System(self._scratch, user_id, [os.path.expanduser("~"), *private])
            self._check()
        except BaseException:
            self.close()
            raise

    def _check(self) -> None:
        if drops_root() and not self.system.setpriv:
            raise UsageError("as root, the sandbox needs `setpriv` from util-linux; or run as an ordinary user")
        os.mkdir(empty := self.new_folder())
        write_tree(WorkTree(empty), top := self.new_folder())
        try:
            result = self.launcher().run(top, Job(("/bin/sh", "-c", ":")))
        except NotRun as failure:
            raise UsageError(failure.reason, _HOW_TO_ALLOW) from None
        if result.code != 0:
            raise UsageError(f"the sandbox cannot start a shell: {result.stderr.decode(errors='replace').strip()}")

    def new_folder(self) -> str:
        return os.path.join(self._scratch, str(next(self._numbers)))

    def copy_out(self, tree: Tree) -> tuple[str, int]:
        """The folder and its size. Many files are made and removed far faster in memory, if there is room."""
        if len(tree.files) > _MANY_FILES and "TMPDIR" not in os.environ and (room := _room_in_memory()):
            self._in_memory.append(tempfile.mkdtemp(prefix="wb-lint-probe-", dir=os.path.realpath(_MEMORY)))
            folder = os.path.join(self._in_memory[-1], "tree")
            if (size := write_tree(tree, folder, min(room // (2 * self.cores + 4), _MOST_IN_MEMORY))) is not None:
                return folder, size
            remove(folder)
        return (folder := self.new_folder()), write_tree(tree, folder) or 0

    def launcher(self) -> Launcher:
        return Launcher(self._bubblewrap, self.system, self._is_closing.is_set)

    def new_copy(self, launcher: Launcher, original: str) -> Copy:
        self._copies.append(copy := Copy(launcher, original, f"{original}-{next(self._numbers)}"))
        return copy

    def submit(self, work: Callable[[], Value]) -> Future[Value]:
        self._futures.append(future := self._pool.submit(work))
        return future

    def result(self, future: Future[Value]) -> Value:
        while self.progress and not future.done():
            self.progress("sandbox run", sum(each.done() for each in self._futures), len(self._futures))
            wait([future], timeout=0.1)
        return future.result()

    def close(self) -> None:
        self._is_closing.set()
        self._pool.shutdown(cancel_futures=True)
        for copy in self._copies:
            copy.close()
        for folder in (self._scratch, *self._in_memory):
            remove(folder)
        if self._on_terminate is not None:
            signal.signal(signal.SIGTERM, self._on_terminate)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class Runner:
    """Runs jobs on one tree. A copy serves many, and what one has changed is put back before the next."""

    def __init__(self, sandbox: Sandbox, tree: Tree, installed: Mapping[str, str]) -> None:
        """`installed` holds folders to show read-only: each one's source, by its path in the tree."""
        self.sandbox, self._launcher = sandbox, sandbox.launcher()
        self._original, size = sandbox.copy_out(tree)
        self._launcher.run(self._original, Job(("/bin/sh", "-c", _COMMIT_ALL), seconds=600))
        if installed:
            self._launcher.installed = installed
            # This run makes their mount points, which would otherwise look like a job's writes.
            self._launcher.run(self._original, Job(("/bin/sh", "-c", ":")))
        affordable = min(_FILES_IN_ALL_COPIES // (len(tree.files) + 1), _BYTES_IN_ALL_COPIES // (size + 1))
        self._places = threading.Semaphore(max(affordable, 2))
        self._idle: list[Copy] = []
        self._started: dict[Job, Future[Result]] = {}

    def start(self, job: Job) -> Future[Result]:
        """The same job is run only once."""
        if job not in self._started:
            self._started[job] = self.in_one_copy(lambda copy: copy.run(job))
        return self._started[job]

    def in_one_copy(self, steps: Callable[[Copy], Value]) -> Future[Value]:
        def work() -> Value:
            with self._places:
                try:
                    copy = self._idle.pop()
                except IndexError:
                    copy = self.sandbox.new_copy(self._launcher, self._original)
                try:
                    return steps(copy)
                except (OSError, ValueError) as error:
                    reason = getattr(error, "strerror", None) or "a path is not valid"
                    raise NotRun(f"the copy of the tree could not be changed: {reason}") from None
                finally:
                    copy.restore()
                    self._idle.append(copy)

        return self.sandbox.submit(work)

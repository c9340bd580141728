"""One run of bubblewrap: starting it, feeding it, holding it to its limits, and ending all that it started."""

from __future__ import annotations

import json
import os
import re
import resource
import select
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MIB, describe_size
from wb_lint.sandbox.jobs import Job, Result
from wb_lint.sandbox.namespace import MOST_MEMORY, MOST_WRITTEN, Namespace

NOBODY = 65534
MOST_OUTPUT = 16 * MIB
_MOST_THREADS = 1024
_LOOK_EVERY_SECONDS = 0.02
_CHILDREN_GET_SECONDS = 0.5
_START_SECONDS = 30
_ISOLATION = "--unshare-all --unshare-user --as-pid-1 --die-with-parent --new-session --hostname sandbox --cap-drop ALL"
_AS_NOBODY = (f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", "--inh-caps=-all")
# The first process. It waits until its limits are set, and outlives the program so that its leavings can be seen.
_SUPERVISOR = 'umask 022; echo >{report}; read _ <{orders} || exit; "$@"; echo $? >{report}; read _ <{orders}'


@cache
def drops_root() -> bool:
    """Root is exempt from the limit on processes, and owns the system's files. A rootless container's root is not."""
    if os.geteuid():
        return False
    with open("/proc/self/uid_map", encoding="ascii") as stream:
        return any(int(first) <= NOBODY < int(first) + int(count) for first, _, count in map(str.split, stream))


@cache
def _limits() -> list[tuple[int, int]]:
    """The kernel's own, for what is too quick for the looks from outside."""
    limits = {resource.RLIMIT_DATA: 4 * MOST_MEMORY, resource.RLIMIT_FSIZE: MOST_WRITTEN, resource.RLIMIT_CORE: 0}
    # Before Linux 5.14 the count takes in the user's threads outside the sandbox too.
    counts_apart = tuple(map(int, re.findall(r"\d+", os.uname().release)[:2])) >= (5, 14)
    limits[resource.RLIMIT_NPROC] = _MOST_THREADS if counts_apart else 8 * _MOST_THREADS
    hard = {kind: resource.getrlimit(kind)[1] for kind in limits}
    return [(kind, most if hard[kind] < 0 else min(most, hard[kind])) for kind, most in limits.items()]


class _Pipe:
    """One end is for the sandbox, and is closed here once it has started."""

    def __init__(self, closing: ExitStack, *, is_input: bool) -> None:
        reading, writing = os.pipe()
        self.theirs, self.ours = (reading, writing) if is_input else (writing, reading)
        # A program opens /dev/stderr anew, and may do so as another user.
        os.fchmod(reading, 0o666)
        self._open = {reading, writing}
        closing.callback(self.close, reading)
        closing.callback(self.close, writing)

    def close(self, end: int) -> None:
        if end in self._open:
            self._open.remove(end)
            os.close(end)

    def next_bytes(self, seconds: float) -> bytes:
        poll = select.poll()
        poll.register(self.ours, select.POLLIN)
        return os.read(self.ours, 65536) if poll.poll(seconds * 1000) else b""


class Process:
    def __init__(self, job: Job, is_cancelled: Callable[[], bool]) -> None:
        self._job, self._is_cancelled = job, is_cancelled

    def run(self, bubblewrap: str, options: list[str], setpriv: str, command: list[str]) -> Result:
        """When it returns, no process of the sandbox is left. NotRun if the sandbox could not be set up."""
        with ExitStack() as closing:
            self._stdin, self._orders, gate = (_Pipe(closing, is_input=True) for _ in range(3))
            self._stdout, self._stderr, self._report, info = (_Pipe(closing, is_input=False) for _ in range(4))
            passed = [self._orders, self._report, info]
            options = [*_ISOLATION.split(), "--info-fd", str(info.theirs), *options]
            if drops_root():
                passed.append(gate)
                options += ["--userns-block-fd", str(gate.theirs), "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
                command = [setpriv, *_AS_NOBODY, *command]
            ends = {"report": self._report.theirs, "orders": self._orders.theirs}
            supervisor = _SUPERVISOR.format_map({name: f"/proc/self/fd/{end}" for name, end in ends.items()})
            try:
                process = subprocess.Popen(
                    [bubblewrap, *options, "/bin/sh", "-c", supervisor, "sh", *command],
                    stdin=self._stdin.theirs,
                    stdout=self._stdout.theirs,
                    stderr=self._stderr.theirs,
                    pass_fds=[pipe.theirs for pipe in passed],
                    env={},
                    cwd="/",
                )
            except (OSError, ValueError) as error:
                raise NotRun(f"the sandbox did not start: {getattr(error, 'strerror', None) or error}") from None
            for pipe in (self._stdin, self._stdout, self._stderr, *passed):
                pipe.close(pipe.theirs)
            self._first = 0
            closing.callback(self._end, process)
            try:
                self._start(info, gate)
            except (OSError, ValueError) as error:
                said = self._stderr.next_bytes(1).decode(errors="replace").strip()
                raise NotRun(f"the sandbox did not start: {said or error}") from None
            return self._watch(Namespace(self._first))

    def _start(self, info: _Pipe, gate: _Pipe) -> None:
        text = b""
        while b"}" not in text and (more := info.next_bytes(_START_SECONDS)):
            text += more
        self._first = json.loads(text)["child-pid"]
        if drops_root():
            for name in ("uid_map", "gid_map"):
                with open(f"/proc/{self._first}/{name}", "w", encoding="ascii") as stream:
                    stream.write(f"0 0 1\n{NOBODY} {NOBODY} 1\n")
            os.write(gate.ours, b"\n")
        if not self._report.next_bytes(_START_SECONDS):
            raise ValueError("it gave no sign of life")
        for kind, most in _limits():
            resource.prlimit(self._first, kind, (most, most))
        os.write(self._orders.ours, b"\n")

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        """When the first process of a namespace dies, the kernel kills the others before it tells bubblewrap."""
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self._first or process.pid, signal.SIGKILL)
        process.wait()

    def _watch(self, namespace: Namespace) -> Result:
        self._unsent = memoryview(self._job.stdin)
        self._received = {pipe.ours: bytearray() for pipe in (self._stdout, self._stderr, self._report)}
        self._poll = select.poll()
        for end in self._received:
            self._poll.register(end, select.POLLIN)
        os.set_blocking(self._stdin.ours, False)
        self._poll.register(self._stdin.ours, select.POLLOUT)
        report = self._received[self._report.ours]

        stopped = self._exchange_until(lambda: bool(report), self._job.seconds, namespace)
        code = int(report) if re.fullmatch(rb"\d{1,3}\n", report) else None
        children = namespace.children() if code is not None else []
        if children and not stopped:
            stopped = self._exchange_until(lambda: not namespace.children(), _CHILDREN_GET_SECONDS, namespace)
            children = namespace.children()
        while self._exchange(0) and not self._has_flooded():
            pass
        if self._has_flooded():
            stopped = f"printed more than {describe_size(MOST_OUTPUT)}"
        stdout, stderr = (bytes(self._received[pipe.ours]) for pipe in (self._stdout, self._stderr))
        return Result(None if stopped else code, stdout, stderr, stopped, tuple(children), namespace.tried_network())

    def _has_flooded(self) -> bool:
        return sum(map(len, self._received.values())) > MOST_OUTPUT

    def _exchange_until(self, is_done: Callable[[], bool], seconds: float, namespace: Namespace) -> str:
        """Gives the limit that was passed, if it is not the time."""
        now = time.monotonic()
        deadline, next_look = now + seconds, now + _LOOK_EVERY_SECONDS
        while not is_done() and not self._has_flooded() and (now := time.monotonic()) < deadline:
            if now >= next_look:
                next_look = now + _LOOK_EVERY_SECONDS
                if excess := "was interrupted" if self._is_cancelled() else namespace.excess():
                    return excess
                if self._job.ends_at_network and namespace.tried_network():
                    return "tried the network"
            self._exchange(min(next_look, deadline) - now)
        return ""

    def _exchange(self, seconds: float) -> bool:
        """Whether any pipe was ready."""
        ready = self._poll.poll(seconds * 1000)
        for end, _ in ready:
            if end not in self._received:
                self._send()
            elif data := os.read(end, MIB):
                self._received[end] += data
            else:
                self._poll.unregister(end)
        return bool(ready)

    def _send(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._stdin.ours, self._unsent[:MIB]) :]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self._poll.unregister(self._stdin.ours)
            if not self._job.keeps_stdin_open:
                self._stdin.close(self._stdin.ours)

"""Looking into a running sandbox from outside, through the /proc of its first process."""

from __future__ import annotations

import os
from contextlib import suppress
from itertools import chain

from wb_lint.core.limits import MIB, describe_size

MOST_PROCESSES = 128
MOST_MEMORY = 1024 * MIB
MOST_WRITTEN = 1024 * MIB
_ATTEMPT_COUNTERS = {"OutNoRoutes", "AttemptFails", "NoPorts", "Ip6OutNoRoutes", "Udp6NoPorts"}


def _text(path: str) -> str:
    """Empty if the process has just ended."""
    with suppress(OSError), open(path, "rb", buffering=0) as stream:
        return stream.read(65536).decode(errors="replace")
    return ""


class Namespace:
    def __init__(self, first_process: int) -> None:
        self._proc = f"/proc/{first_process}/root/proc"
        self._net = f"/proc/{first_process}/net"

    def _processes(self) -> list[str]:
        with suppress(OSError):
            return [name for name in os.listdir(self._proc) if name.isdigit()]
        return []

    def children(self) -> list[str]:
        """The names of the living processes, other than the first."""
        states = (_text(f"{self._proc}/{process}/stat") for process in self._processes() if process != "1")
        parts = (state.partition("(")[2].rpartition(") ") for state in states)
        return sorted({name for name, _, rest in parts if rest and rest[0] not in "ZX"})

    def excess(self) -> str:
        """Which limit its processes have passed between them, worded to follow "it"; empty if none."""
        processes = self._processes()
        if len(processes) > MOST_PROCESSES:
            return f"started more than {MOST_PROCESSES} processes"
        pages = sum(self._number_in(process, "statm", 1) for process in processes)
        if pages * os.sysconf("SC_PAGE_SIZE") > MOST_MEMORY:
            return f"took more than {describe_size(MOST_MEMORY)} of memory"
        if sum(self._number_in(process, "io", 3) for process in processes) > MOST_WRITTEN:
            return f"wrote more than {describe_size(MOST_WRITTEN)}"
        return ""

    def _number_in(self, process: str, file: str, word: int) -> int:
        """In `statm` the resident pages; in `io` the bytes written, with those of the children that have ended."""
        words = _text(f"{self._proc}/{process}/{file}").split()
        return int(words[word]) if len(words) > word else 0

    def tried_network(self) -> bool:
        """The kernel counts, for each network namespace, the packets that had no route and those that nobody took."""
        rows = [line.split() for line in _text(f"{self._net}/snmp").splitlines()]
        counters = list(zip(chain(*rows[::2]), chain(*rows[1::2]), strict=False))
        words = _text(f"{self._net}/snmp6").split()
        counters += zip(words[::2], words[1::2], strict=False)
        return any(name in _ATTEMPT_COUNTERS and value != "0" for name, value in counters)

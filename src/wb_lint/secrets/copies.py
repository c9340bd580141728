"""Sparing the search of a file that is a copy of one searched before, as skills' bundled schemas and scripts are."""

from collections.abc import Callable

from wb_lint.core.limits import MIB

_SMALLEST, _MOST_KEPT = 4096, 8 * MIB

Hints = list[int] | None


class Copies:
    def __init__(self, hints_in: Callable[[bytes], Hints]) -> None:
        self._hints_in = hints_in
        self._seen: set[tuple[int, bytes]] = set()
        self._kept: dict[bytes, Hints] = {}
        self._kept_bytes = 0

    def hints_in(self, data: bytes) -> Hints:
        """Hashing every file would cost more than it saves, so only one whose size and end recur is looked up."""
        if len(data) < _SMALLEST:
            return self._hints_in(data)
        if (mark := (len(data), data[-32:])) not in self._seen:
            self._seen.add(mark)
            return self._hints_in(data)
        if data in self._kept:
            return self._kept[data]
        hints = self._hints_in(data)
        if self._kept_bytes < _MOST_KEPT:
            self._kept[data] = hints
            self._kept_bytes += len(data)
        return hints

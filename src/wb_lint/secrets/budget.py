"""Bounding the time spent on one file. Steps are counted, not seconds, so the outcome is the same on any machine."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from wb_lint.core.limits import Limits

Item = TypeVar("Item")
_STEPS = 800_000
_BYTES_PER_STEP = 16
_USUAL = Limits()


class OverBudget(Exception):
    """A scan has used up its budget. The message follows the file's name in a sentence."""


class Budget:
    """A step is about what it takes to look at one candidate. The pass over the bytes themselves is free."""

    def __init__(self, limits: Limits = _USUAL) -> None:
        """It grows with `stream_bytes`, so that a policy which allows more bytes allows more work."""
        self._scale = max(1, limits.stream_bytes / _USUAL.stream_bytes)
        self._left = _STEPS * self._scale

    def earn(self, size: int) -> None:
        """Add steps for bytes that were read, so that a long log with an encoded value on each line still fits."""
        self._left += size * self._scale / _BYTES_PER_STEP

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise OverBudget("takes too much work for its size to be scanned to its end; raise limits.stream_bytes")

    def each(self, items: Iterable[Item], steps: int = 1) -> Iterator[Item]:
        for item in items:
            self.spend(steps)
            yield item

"""Which pages of text match a pattern. A pass through them costs the same for one pattern as for a hundred."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import re2

_MOST_PASSES = 4


class Sieve:
    def __init__(self, pages: Sequence[bytes], likely: Callable[[], Iterable[str]] = tuple) -> None:
        """The first pass also answers the `likely` patterns. They change the time taken, and no answer."""
        self._pages, self._likely = pages, likely
        self._passes = 0
        self.found: dict[str, list[int]] = {}

    def pages_matching(self, pattern: str) -> list[int] | None:
        """Their numbers, with letter case ignored. None for a new pattern once it is cheaper to parse them all."""
        if not self._pages:
            self.found[pattern] = []
        elif pattern not in self.found and self._passes < _MOST_PASSES:
            self._pass(list({pattern, *(() if self._passes else self._likely())}))
        return self.found.get(pattern)

    def _pass(self, patterns: list[str]) -> None:
        options = re2.Options()
        options.encoding, options.case_sensitive = re2.Options.Encoding.LATIN1, False
        search = re2.Set.SearchSet(options)
        # `^` always matches, so a page with no match is one on which RE2 gave up.
        for pattern in (*patterns, "^"):
            search.Add(pattern.encode())
        search.Compile()
        found: list[list[int]] = [[] for _ in range(len(patterns) + 1)]
        for number, page in enumerate(self._pages):
            for index in search.Match(page) or range(len(patterns)):
                found[index].append(number)
        self.found.update(zip(patterns, found, strict=False))
        self._passes += 1

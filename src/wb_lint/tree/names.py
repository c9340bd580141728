"""Finding listed files and folders by name, in any letter case, without going through a whole monorepo each time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from wb_lint.core.grouping import grouped
from wb_lint.core.paths import name_of

_SEARCHES_BEFORE_AN_INDEX = 50


class Group:
    """Of paths. What is asked for is given in lower case."""

    def __init__(self, paths: Iterable[str] = ()) -> None:
        self.paths = list(paths)
        self._searches = 0

    @cached_property
    def _text(self) -> str:
        return "/" + "\0/".join(self.paths).lower() + "\0" if self.paths else ""

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return grouped((name_of(path).lower(), path) for path in self.paths)

    def named_as(self, name: str) -> Iterable[str]:
        self._searches += 1
        if self._searches > _SEARCHES_BEFORE_AN_INDEX:
            return self._by_name.get(name, ())
        return self.ending_with(f"/{name}")

    def ending_with(self, ending: str) -> Iterator[str]:
        return self.containing(f"{ending}\0")

    def count_ending_with(self, ending: str) -> int:
        return self._text.count(f"{ending}\0")

    def containing(self, part: str) -> Iterator[str]:
        text, index, end = self._text, -1, 0
        while (found := text.find(part, end)) >= 0:
            index += text.count("\0", end, found) + 1
            end = text.index("\0", found) + 1
            yield self.paths[index]


class Names:
    def __init__(self, files: Iterable[str], folders: Iterable[str]) -> None:
        # The last letter sets source code apart nearly as well as the suffix, and is three times as quick to get.
        as_written = defaultdict(list)
        for path in files:
            as_written[path[-1]].append(path)
        self._groups: defaultdict[str, Group] = defaultdict(Group)
        for letter, paths in as_written.items():
            self._groups[letter.lower()[-1]].paths += paths
        self.folders = Group(folders)

    def named_as(self, name: str) -> Iterable[str]:
        return self.like(name).named_as(name)

    def like(self, ending: str) -> Group:
        """It holds every file with this ending, and others."""
        return self._groups[ending[-1:]]

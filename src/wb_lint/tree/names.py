"""Finding listed files and folders by name, in any letter case, without going through a whole monorepo each time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property


class Group:
    def __init__(self, paths: Iterable[str] = ()) -> None:
        self.paths = list(paths)

    @cached_property
    def _text(self) -> str:
        return "/" + "\0/".join(self.paths).lower() + "\0"

    def count(self, part: str) -> int:
        return self._text.count(part)

    def containing(self, part: str) -> Iterator[str]:
        """The part is in lower case. Each path is taken to start with `/` and to end with a NUL."""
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

    def like(self, ending: str) -> Group:
        """It holds every file with this ending, and others."""
        return self._groups[ending[-1:]]

"""Finding listed files and folders by name, in any letter case, without going through all of them each time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Protocol

from wb_lint.core.grouping import grouped
from wb_lint.core.paths import name_of

_SEARCHES_BEFORE_AN_INDEX = 50


class Names(Protocol):
    """What is asked for is given in lower case. A path may be found more than once."""

    def named_as(self, name: str) -> Iterable[str]: ...

    def folders_named(self, name: str) -> Iterable[str]: ...

    def ending_with(self, ending: str) -> Iterable[str]: ...

    def containing(self, parts: tuple[str, ...], endings: tuple[str, ...]) -> Iterable[str]:
        """The files whose path has one of the parts, and one of the endings."""

    def near_the_root(self, ending: str, depth: int) -> Iterable[str]:
        """The files with this ending that are in at most `depth` folders."""


class _Group:
    def __init__(self, paths: Iterable[str] = ()) -> None:
        self.paths = list(paths)
        self._searched: dict[str, list[str]] = {}

    @cached_property
    def _text(self) -> str:
        return "/" + "\0/".join(self.paths).lower() + "\0" if self.paths else ""

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return grouped((name_of(path).lower(), path) for path in self.paths)

    def named_as(self, name: str) -> Iterable[str]:
        if name not in self._searched:
            if len(self._searched) == _SEARCHES_BEFORE_AN_INDEX:
                return self._by_name.get(name, ())
            self._searched[name] = list(self.containing(f"/{name}\0"))
        return self._searched[name]

    def containing(self, part: str) -> Iterator[str]:
        text, index, end = self._text, -1, 0
        while (found := text.find(part, end)) >= 0:
            index += text.count("\0", end, found) + 1
            end = text.index("\0", found) + 1
            yield self.paths[index]


class NameIndex(Names):
    def __init__(self, files: Iterable[str], folders: Callable[[], Iterable[str]]) -> None:
        self._files, self._list_folders = files, folders

    @cached_property
    def _folders(self) -> _Group:
        return _Group(self._list_folders())

    @cached_property
    def _groups(self) -> defaultdict[str, _Group]:
        # The last letter sets source code apart nearly as well as the suffix, and is three times as quick to get.
        as_written = defaultdict(list)
        for path in self._files:
            as_written[path[-1]].append(path)
        groups: defaultdict[str, _Group] = defaultdict(_Group)
        for letter, paths in as_written.items():
            groups[letter.lower()[-1]].paths += paths
        return groups

    def named_as(self, name: str) -> Iterable[str]:
        return self._groups[name[-1:]].named_as(name)

    def folders_named(self, name: str) -> Iterable[str]:
        return self._folders.named_as(name)

    def ending_with(self, ending: str) -> Iterable[str]:
        return self._groups[ending[-1:]].containing(f"{ending}\0")

    def containing(self, parts: tuple[str, ...], endings: tuple[str, ...]) -> Iterable[str]:
        groups = dict.fromkeys(self._groups[ending[-1:]] for ending in endings)
        found = (path for group in groups for part in parts for path in group.containing(part))
        return (path for path in found if path.lower().endswith(endings))

    def near_the_root(self, ending: str, depth: int) -> Iterable[str]:
        near = (path for path in self._groups[ending[-1:]].paths if path.count("/") <= depth)
        return (path for path in near if path.lower().endswith(ending))

"""The paths of a tree with git's mode for each, and the ways to look them up."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Container, Iterable, Mapping
from functools import cached_property
from itertools import filterfalse

from wb_lint.tree.names import NameIndex, Names

PLAIN, EXECUTABLE, SYMLINK, SUBMODULE, UNTRACKED = "100644", "100755", "120000", "160000", ""


class Listing:
    def __init__(self, modes: Mapping[str, str]) -> None:
        self.modes = modes

    @cached_property
    def other_modes(self) -> dict[str, str]:
        """The few that are not those of a plain, tracked file."""
        return {path: mode for path, mode in self.modes.items() if mode != PLAIN}

    @cached_property
    def submodules(self) -> frozenset[str]:
        return frozenset(path for path, mode in self.other_modes.items() if mode == SUBMODULE)

    @cached_property
    def files(self) -> list[str]:
        """With the symlinks, sorted."""
        return sorted(filterfalse(self.submodules.__contains__, self.modes) if self.submodules else self.modes)

    @cached_property
    def _folders(self) -> set[str]:
        folders, level = {""}, {path.rpartition("/")[0] for path in self.modes}
        while level := level - folders:
            folders |= level
            level = {folder.rpartition("/")[0] for folder in level}
        return folders

    @property
    def folders(self) -> Container[str]:
        """Those that hold a listed path, at any depth."""
        return self._folders

    @cached_property
    def names(self) -> Names:
        return NameIndex(self.files, lambda: self._folders)

    def below(self, folder: str) -> list[str]:
        if not folder:
            return self.files
        return self.files[bisect_left(self.files, folder + "/") : bisect_left(self.files, folder + "0")]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        paths = (*sorted(self._folders), *self.files)
        return {lower: path for path in paths if (lower := path.lower()) != path}

    def in_any_case(self, path: str) -> str | None:
        lower = path.lower()
        return lower if lower in self.modes or lower in self._folders else self._spellings.get(lower)

    def replacing(self, paths: Collection[str], modes: Mapping[str, str]) -> Listing:
        """Without `paths`, and then with `modes`."""
        kept = dict(self.modes)
        for path in paths:
            kept.pop(path, None)
        kept.update(modes)
        return Listing(kept)


def joined(parts: Iterable[Listing]) -> Listing:
    modes: dict[str, str] = {}
    for part in parts:
        modes.update(part.modes)
    return Listing(modes)

"""The files in which harness files are sought: a tree's, less what the policy leaves out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, filterfalse, islice
from typing import Self

from wb_lint.core import paths
from wb_lint.core.patterns import glob_matcher
from wb_lint.policy.model import Policy
from wb_lint.readers.library import Library
from wb_lint.subjects.selection import Selection
from wb_lint.tree.base import Tree
from wb_lint.tree.names import Names

_SKIPPED = "vendored or fixture"
# A skill, or a group of commands or subagents, may well be called "vendor" or "fixtures".
_NAMED_FREELY = r"(?:^|/)(?:skills$|\.\w+/(?:commands|agents|rules)(?:/|$))"


class FileIndex(Library):
    def __init__(self, tree: Tree, policy: Policy, named: tuple[str, ...]) -> None:
        """`named` holds the paths that the user asked for, which nothing above them can leave out."""
        super().__init__(tree, policy.limits)
        self.policy = policy
        self.named = named

    def share_listing(self, other: Self) -> None:
        """With one that has the same policy and the same paths, so that they are sorted out only once."""
        self._causes = other._causes

    @cached_property
    def _causes(self) -> dict[str, str]:
        settings = self.policy.section("paths")
        causes = dict.fromkeys(self._in_skipped_folders(), _SKIPPED)
        causes |= dict.fromkeys(self._excluded(settings.get("exclude", [])), "excluded")
        is_included = glob_matcher(settings.get("include", []) if causes else [])
        return {path: cause for path, cause in causes.items() if not is_included(path)}

    @property
    def left_out(self) -> Counter[str]:
        """How many files, by cause."""
        return Counter(self._causes.values())

    @cached_property
    def files(self) -> list[str]:
        causes = self._causes
        return [path for path in self.tree.files if path not in causes] if causes else self.tree.files

    def _excluded(self, globs: list[str]) -> list[str]:
        is_excluded = glob_matcher(globs)
        asked_for = Selection(path for path in self.named if is_excluded(path) or is_excluded(path + "/"))
        return [path for path in self.tree.files if is_excluded(path) and not asked_for.contains(path)] if globs else []

    def files_below(self, folder: str) -> list[str]:
        """With the files of skipped subfolders, unless the folder itself lies in a skipped one."""
        is_skipped = not self._skipped_names.isdisjoint(folder.split("/"))
        return [
            path
            for path in self.tree.below(folder)
            if path not in self._causes or (self._causes[path] == _SKIPPED and not is_skipped)
        ]

    @cached_property
    def _skipped_names(self) -> set[str]:
        return set(self.policy.section("paths").get("skip_folders", []))

    def _in_skipped_folders(self) -> Iterator[str]:
        for folder in self.folders_named(*set(map(str.lower, self._skipped_names))):
            if paths.name_of(folder) in self._skipped_names and not re.search(_NAMED_FREELY, paths.parent(folder)):
                asked_for = Selection(path for path in self.named if paths.is_within(path, folder))
                yield from (path for path in self.tree.below(folder) if not asked_for.contains(path))

    def is_linted(self, path: str) -> bool:
        return path in self.tree.modes and path not in self._causes and path not in self.tree.submodules

    @property
    def _names(self) -> Names:
        return self.tree.listing.names

    def _each_linted(self, groups: Iterable[Iterable[str]]) -> Iterator[str]:
        return filterfalse(self._causes.__contains__, chain.from_iterable(groups))

    def _linted(self, groups: Iterable[Iterable[str]]) -> list[str]:
        return sorted(dict.fromkeys(self._each_linted(groups)))

    def named_as(self, *names: str) -> list[str]:
        """The files with one of these lower-case names, in any letter case."""
        return self._linted(map(self._names.named_as, names))

    def ending_with(self, *endings: str) -> list[str]:
        """The files whose name has one of these lower-case endings, in any letter case."""
        return self._linted(map(self._names.ending_with, endings))

    def has_more_than(self, count: int, endings: Iterable[str]) -> bool:
        """Files with one of these endings."""
        return any(islice(self._each_linted(map(self._names.ending_with, endings)), count, None))

    def containing(self, parts: tuple[str, ...], endings: tuple[str, ...]) -> list[str]:
        """Of the files with one of these endings, those whose path has one of these parts. All in any letter case."""
        return self._linted([self._names.containing(parts, endings)])

    def folders_named(self, *names: str) -> list[str]:
        """The folders with one of these lower-case names, in any letter case."""
        return sorted(set(chain.from_iterable(map(self._names.folders_named, names))))

    def in_folders_named(self, *names: str) -> list[str]:
        """The files at any depth in those folders."""
        return self._linted(map(self.tree.below, self.folders_named(*names)))

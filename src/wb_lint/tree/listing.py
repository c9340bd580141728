"""Git's list of the index or of a commit. A monorepo has too many records for a loop in Python."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections.abc import Sequence

from wb_lint.tree.base import PLAIN
from wb_lint.tree.git import EMPTY_BLOBS, Git

_PATH = r"\t([^\0]*)"
_RECORD = rf"(\d+) (\w+)[^\t]*{_PATH}"
_UNUSUAL = rf"\0(?!{PLAIN} (?!{'|'.join(EMPTY_BLOBS)})){_RECORD}"
_OBJECT_ID = rf" (\w{{40,}})[^\t]*{_PATH}"


class Listing:
    def __init__(self, git: Git, commit: str | None, within: Sequence[str]) -> None:
        command = ("ls-tree", "-r", "-z", commit) if commit else ("ls-files", "-z", "--stage")
        self._pages: list[str] = []
        self._first_paths: list[bytes] = []
        self._object_ids: dict[int, dict[str, str]] = {}
        listed: list[str] = []
        unusual: list[tuple[str, str, str]] = []
        for page in git.pages(*command, "--", *within):
            paths = re.findall(_PATH, page)
            self._pages.append(page)
            self._first_paths.append(os.fsencode(paths[0]))
            listed += paths
            unusual += re.findall(_UNUSUAL, page)
        self.modes = dict.fromkeys(listed, PLAIN)
        if len(self.modes) < len(listed):
            # A file in conflict has several records, of which the last counts.
            records = {each[2]: each for page in self._pages for each in re.findall(rf"\0{_RECORD}", page)}
            unusual = list(records.values())
        self.other_modes = {path: mode for mode, _, path in unusual if mode != PLAIN}
        self.modes |= self.other_modes
        if empty := {path for _, object_id, path in unusual if object_id in EMPTY_BLOBS}:
            for path in git.only_announced(empty):
                del self.modes[path]
                self.other_modes.pop(path, None)

    def object_id(self, path: str) -> str:
        """Of a listed path. Git sorts them by their bytes."""
        page = bisect_right(self._first_paths, os.fsencode(path)) - 1
        if page not in self._object_ids:
            self._object_ids[page] = {each: object_id for object_id, each in re.findall(_OBJECT_ID, self._pages[page])}
        return self._object_ids[page][path]

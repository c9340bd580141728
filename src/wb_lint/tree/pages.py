"""Git's records of the index or of a commit, in pages. A page is parsed only when a path in it is asked for."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cache

from wb_lint.tree.git import EMPTY_BLOBS
from wb_lint.tree.listing import PLAIN, Listing

_PATH = r"\t([^\0]*)"
_RECORD = rf"(\d+) (\w+)[^\t]*{_PATH}"
_UNUSUAL = rf"\0(?!{PLAIN} (?!{'|'.join(EMPTY_BLOBS)})){_RECORD}"
_OBJECT_ID = rf" (\w{{40,}})[^\t]*{_PATH}"


class Pages:
    def __init__(self, texts: list[bytes], only_announced: Callable[[], set[str]]) -> None:
        """Each record is `MODE ... ID ...<TAB>PATH<NUL>`. Empty files that are `only_announced` are left out."""
        self.texts = texts
        self._only_announced = cache(only_announced)
        self._first_paths = [text[text.index(b"\t") + 1 : text.index(b"\0")] for text in self.texts]
        self._listings: dict[int, Listing] = {}
        self._object_ids: dict[int, dict[str, str]] = {}

    def number_of(self, path: str) -> int:
        """Of the page that would hold a path. Git sorts paths by their bytes."""
        try:
            return bisect_right(self._first_paths, os.fsencode(path), 1) - 1
        except UnicodeEncodeError:
            return 0

    def listing(self, number: int) -> Listing:
        if number not in self._listings:
            self._listings[number] = self._parse(number) if self.texts else Listing({})
        return self._listings[number]

    def object_id(self, path: str) -> str:
        """Of a listed path."""
        number = self.number_of(path)
        if number not in self._object_ids:
            records = re.findall(_OBJECT_ID, os.fsdecode(self.texts[number]))
            self._object_ids[number] = {each: object_id for object_id, each in records}
        return self._object_ids[number][path]

    def _parse(self, number: int) -> Listing:
        text = "\0" + os.fsdecode(self.texts[number])
        listed = re.findall(_PATH, text)
        modes = dict.fromkeys(listed, PLAIN)
        # A file in conflict has several records, of which the last counts. That one may be on the next page.
        pattern = rf"\0{_RECORD}" if len(modes) < len(listed) else _UNUSUAL
        for mode, object_id, path in re.findall(pattern, text):
            modes[path] = mode
            if object_id in EMPTY_BLOBS and path in self._only_announced():
                del modes[path]
        if self.number_of(listed[-1]) != number:
            modes.pop(listed[-1], None)
        return Listing(modes)

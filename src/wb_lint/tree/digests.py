"""SHA-256 of files and folders, streamed, and each file once."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterable

from wb_lint.tree.base import Tree


def normalize_digest(written: str) -> str:
    return written.strip().lower().removeprefix("sha256:")


class Digests:
    def __init__(self, tree: Tree, limit: int) -> None:
        self._tree = tree
        self._limit = limit
        self._known: dict[str, str] = {}

    def of_file(self, path: str) -> str:
        """Of the bytes that the path leads to."""
        if path not in self._known:
            digest = hashlib.sha256()
            for chunk in self._tree.chunks(path, self._limit):
                digest.update(chunk)
            self._known[path] = digest.hexdigest()
        return self._known[path]

    def of_member(self, path: str) -> str:
        """As a folder's digest counts it: a symlink is a file that holds its target's text."""
        if self._tree.is_link(path):
            return hashlib.sha256(os.fsencode(self._tree.link_target(path))).hexdigest()
        return self.of_file(path)

    def of_folder(self, folder: str, members: Iterable[str], of_member: Callable[[str], str] | None = None) -> str:
        """Of one `sha256sum` line for each member, in the byte order of their paths."""
        digest, of_member = hashlib.sha256(), of_member or self.of_member
        for path in sorted(members, key=os.fsencode):
            digest.update(os.fsencode(f"{of_member(path)}  {path[len(folder) + 1 :] if folder else path}\n"))
        return digest.hexdigest()

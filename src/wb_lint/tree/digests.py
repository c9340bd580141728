"""SHA-256 of files and folders, streamed, and each file once."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator

from wb_lint.tree.base import Tree
from wb_lint.tree.line_ends import CRLF, LF, converted_chunks


def normalize_digest(written: str) -> str:
    return written.strip().lower().removeprefix("sha256:")


def _digest_of(chunks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()


class Digests:
    def __init__(self, tree: Tree, limit: int) -> None:
        self._tree = tree
        self._limit = limit
        self._known: dict[str, str] = {}

    def of_file(self, path: str) -> str:
        """Of the bytes that the path leads to."""
        if path not in self._known:
            self._known[path] = _digest_of(self._tree.chunks(path, self._limit))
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

    def as_checked_out(self, top: str, members: list[str]) -> Iterator[str]:
        """The other digests that a file or folder has in some checkout, since git converts its line ends."""
        git = self._tree.git
        conversions = {path: git.conversion_of(path) for path in members} if git else {}
        if convertible := {path for path, conversion in conversions.items() if conversion != "never"}:
            yield self._converted(top, members, convertible, CRLF)
        if converted_here := {path for path in convertible if conversions[path] != "elsewhere"}:
            yield from (self._converted(top, members, converted_here, line_end) for line_end in (LF, None))

    def with_other_line_ends(self, top: str, members: list[str]) -> Iterator[str]:
        return (self._converted(top, members, set(members), line_end) for line_end in (LF, CRLF))

    def _converted(self, top: str, members: list[str], convertible: set[str], line_end: bytes | None) -> str:
        tree = self._tree

        def of_member(path: str) -> str:
            if path != top and tree.is_link(path):
                return self.of_member(path)
            if path not in convertible or b"\0" in tree.head_of(path):
                return self.of_file(path)
            return _digest_of(converted_chunks(tree.raw_chunks(path, self._limit), line_end))

        return of_member(top) if members == [top] else self.of_folder(top, members, of_member)

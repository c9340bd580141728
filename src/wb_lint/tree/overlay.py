"""A tree in which some files have other content: text that is not saved yet, or what a file held before an edit."""

from __future__ import annotations

import io
from collections.abc import Mapping
from typing import IO

from wb_lint.core.paths import ancestors
from wb_lint.tree.base import HEAD_BYTES, Kind, Resolved, Tree
from wb_lint.tree.listing import UNTRACKED, Listing


class OverlayTree(Tree):
    def __init__(self, under: Tree, contents: Mapping[str, bytes | None]) -> None:
        """None takes a file away. All else is asked of `under`, which keeps what it has read for the next overlay."""
        super().__init__()
        self._under, self._overlaid = under, contents
        self.git, self.name, self.head, self.lacking = under.git, under.name, under.head, under.lacking
        self._is_reshaped = any((content is None) == (path in under.modes) for path, content in contents.items())
        if not self._is_reshaped:
            self._crlf_files = under._crlf_files

    def _list(self) -> Listing:
        listing = self._under.listing
        kept = [path for path, content in self._overlaid.items() if content is not None]
        modes = {path: listing.modes.get(path, UNTRACKED) for path in kept}
        return listing.replacing(self._overlaid, modes) if self._is_reshaped else listing

    def _kind(self, path: str) -> Kind:
        if path in self._overlaid:
            return "missing" if self._overlaid[path] is None else "file"
        is_above_one = any(path in ancestors(each) for each, content in self._overlaid.items() if content is not None)
        return "folder" if is_above_one else self._under._kind(path)

    def locate(self, path: str) -> Resolved:
        return super().locate(path) if self._is_reshaped else self._under.locate(path)

    def _is_overlaid(self, path: str) -> bool:
        return self.locate(path).path in self._overlaid

    def _open(self, path: str) -> tuple[IO[bytes], int]:
        content = self._overlaid.get(path)
        return self._under._open(path) if content is None else (io.BytesIO(content), len(content))

    def read(self, path: str, limit: int) -> bytes:
        return super().read(path, limit) if self._is_overlaid(path) else self._under.read(path, limit)

    def head_of(self, path: str, size: int = HEAD_BYTES) -> bytes:
        return super().head_of(path, size) if self._is_overlaid(path) else self._under.head_of(path, size)

    def _line_end(self, path: str, start: bytes) -> bytes | None:
        return self._under._line_end(path, start)

    def link_target(self, path: str) -> str:
        return self._under.link_target(path)

    def is_executable(self, path: str) -> bool:
        return self._under.locate(path).status == "file" and self._under.is_executable(path)

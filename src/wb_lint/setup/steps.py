"""One step of `init`: a file to create, extend or keep."""

from __future__ import annotations

from typing import Literal, NamedTuple

from wb_lint.readers.library import Library

MUST_BE_INSTALLED = "Everyone who works in this repository needs wb-lint on their PATH."


class Step(NamedTuple):
    verb: Literal["create", "extend", "keep"]
    path: str
    detail: str
    content: bytes = b""
    by_hand: str = ""
    """Lines for the user to add, where the file cannot be extended safely."""
    advice: str = ""
    """What the user still has to do once the file is written."""


def new_file(library: Library, path: str, detail: str, text: str, advice: str = "") -> Step:
    entry = library.tree.locate(path)
    if entry.status == "missing" and entry.path == path and not library.tree.is_link(path):
        return Step("create", path, detail, text.encode(), advice=advice)
    return Step("keep", path, entry.reason if entry.status in ("outside", "unknown") else "is there already")


def extension(library: Library, path: str, content: bytes | None, by_hand: str, advice: str = "") -> Step:
    """`content` is None if the file could not be edited."""
    if content is None or library.tree.locate(path).path != path:
        return Step("keep", path, "cannot be extended safely; add this yourself:", by_hand=by_hand)
    return Step("extend", path, "adds the wb-lint hook", content, advice=advice)

"""Where an install's root is, and where each of its paths really leads."""

from __future__ import annotations

import posixpath
from typing import Literal, NamedTuple, TypedDict

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.installs.writes import Write, relative_to
from wb_lint.tree.base import Tree


class Destination(NamedTuple):
    status: Literal["inside", "climbs-out", "linked-out", "unknown"]
    path: str
    """The same for all spellings of one file. For one that is `inside`, its path in the repository."""
    cause: str = ""
    """The symlink that leads out, or why it is unknown."""


class Escape(TypedDict):
    """A path that leaves the folder that it is relative to. `others` counts further paths through the same `link`."""

    name: str
    leaves: Literal["the install root", "the repository"]
    link: str | None
    others: int
    at: Place


def escapes_from_root(writes: list[tuple[Write, Destination]]) -> list[Escape]:
    """One for each path, however many keys are written there."""
    found: dict[str, Escape] = {}
    for write, to in writes:
        if to.status == "climbs-out" or (to.status == "linked-out" and write.action != "skipped"):
            escape = Escape(name=write.path, leaves="the install root", link=to.cause or None, others=0, at=write.at)
            found.setdefault(write.path, escape)
    return list(found.values())


def is_machine_path(path: str) -> bool:
    """Whether a path is absolute, or starts in a home folder or with a variable or placeholder."""
    return paths.is_absolute(path) or path.startswith(("~", "$", "%", "<"))


class Root:
    def __init__(self, tree: Tree, written: str, unknown: str = "") -> None:
        """`unknown` says why the root cannot be looked at, where the caller knows that already."""
        self._tree = tree
        self.written = self.path = posixpath.normpath(written.replace("\\", "/"))
        self.unknown = unknown
        self.leaves_repository = False
        if unknown:
            return
        if is_machine_path(self.path) or ".git" in self.path.split("/"):
            self.unknown = f"the root {written} is not among the repository's files"
        elif (entry := tree.locate(self.path)).status in ("outside", "unknown"):
            self.unknown = f"the root {written} {entry.reason}"
            self.leaves_repository = entry.status == "outside"
        else:
            self.path = entry.path

    def destination(self, written: str) -> Destination:
        path = relative_to(self.written if is_machine_path(self.written) else "", written)
        plain = paths.normalize(path)
        if plain is None or path.startswith(("$HOME", "${", "%")):
            return Destination("climbs-out", written)
        if self.unknown:
            return Destination("unknown", paths.join(self.path, plain), self.unknown)
        if ".git" in plain.split("/"):
            return Destination("unknown", paths.join(self.path, plain), "nothing in .git is read")
        entry = self._tree.locate(paths.join(self.path, path))
        if entry.status == "unknown":
            return Destination("unknown", entry.path, f"{entry.path} {entry.reason}")
        if self._contains(paths.join(self.path, path)):
            return Destination("inside", entry.path)
        steps = reversed([path, *paths.ancestors(path)])
        link = next(step for step in steps if not self._contains(paths.join(self.path, step)))
        return Destination("linked-out", entry.path, paths.join(self.path, link))

    def _contains(self, path: str) -> bool:
        entry = self._tree.locate(path)
        return entry.status != "outside" and paths.is_within(entry.path, self.path)

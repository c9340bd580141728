"""Where a path in an instruction file leads."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import Facts, fact
from wb_lint.subjects.repository import Repository

_MOST_NAMESAKES = 200


class Target(Facts):
    """A path that an instruction file names."""

    written: Annotated[str, "The path, without any anchor or line number."]
    at: Annotated[Place, "Where it is written."]

    def __init__(self, repo: Repository, written: str, at: Place, bases: Sequence[str]) -> None:
        """`bases` are the folders that the path may start at: the file's own, then the roots of its project."""
        self._repo = repo
        self.written = written
        self.at = at
        self._bases = bases
        self._path = written.replace("\\", "/").strip("/")

    @property
    def candidates(self) -> list[str]:
        return [path for base in self._bases if (path := paths.normalize(paths.join(base, self._path)))]

    @fact
    def state(self) -> Literal["file", "folder", "missing", "outside"]:
        """What is there, counting from the folder of the file that names it."""
        if paths.is_absolute(self.written):
            return "outside"
        entry = self._repo.tree.locate(paths.join(self._bases[0], self.written))
        if entry.status == "unknown":
            raise NotRun(f"{entry.path} {entry.reason}")
        return entry.status

    @fact
    def found(self) -> str | None:
        """The file or folder that it names, counting from that folder or else from the project's root."""
        entries = [self._repo.tree.locate(paths.join(base, self._path)) for base in self._bases]
        there = next((entry.path or "." for entry in entries if entry.status in ("file", "folder")), None)
        for entry in entries if there is None else ():
            if entry.status == "unknown":
                raise NotRun(f"{entry.path} {entry.reason}")
        return there

    @fact
    def is_ignored(self) -> bool:
        """Whether git ignores it, so that it may be personal or built."""
        return any(self._repo.tree.is_ignored(path + end) for path in self.candidates for end in ("", "/"))

    @fact
    def folder_exists(self) -> bool:
        """Whether the path names a folder before its last part, and that folder is there."""
        has_folder = "/" in self._path.lstrip("./")
        return has_folder and any(paths.parent(path) in self._repo.tree.folders for path in self.candidates)

    @fact
    def was_removed(self) -> bool:
        """Whether it was there before the change that is judged."""
        base = self._repo.base
        return bool(base) and any(
            path in base.tree.modes or path in base.tree.folders for path in self.candidates if base
        )

    @fact
    def ends_paths(self) -> bool:
        """Whether some file's path ends with it, as when it is written from another folder."""
        return any(f"/{path}".endswith(self._tail) for path in self._namesakes)

    @fact
    def likely(self) -> str | None:
        """The file that is probably meant: in another letter case, moved by the change, or the only one so named."""
        if spelt := next(filter(None, map(self._repo.tree.spelling, self.candidates)), None):
            return spelt
        if moved := next(filter(None, map(self._repo.once(_new_paths).get, self.candidates)), None):
            return moved
        near = [path for path in self._namesakes if paths.is_within(path, self._bases[-1])]
        near = [path for path in near if f"/{path}".endswith(self._tail)] or near
        return near[0] if len(near) == 1 else None

    @property
    def _tail(self) -> str:
        return "/" + "/".join(part for part in self._path.split("/") if part not in (".", ".."))

    @property
    def _namesakes(self) -> list[str]:
        named = self._repo.named_as(paths.name_of(self._path).lower())[:_MOST_NAMESAKES]
        return [path for path in named if path != self.at.path]


def _new_paths(repo: Repository) -> dict[str, str]:
    return {old: new for new, old in repo.former_paths.items()}

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks import registration_files
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile, Subject

_ANCHORED_PATH = re.compile(r'\$\{?CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT)\}?"?/([\w./-]+\.(?:sh|py|[cm]?js|ts))\b')


class Script(TypedDict):
    """The file that a handler runs."""

    path: str
    exists: bool


class HookFile(ParsedFile):
    """A file that registers hooks."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(registration_files))


class Handler(Subject):
    """One handler of one event."""

    event: Annotated[str, "The event, as written."]
    data: Annotated[dict[str, Any], "The handler as written."]

    def __init__(self, repo: Repository, place: Place, event: str, data: dict[str, Any]) -> None:
        super().__init__(repo, place.path)
        self.place, self.event, self.data = place, event, data

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        for file in repo.subjects(HookFile):
            try:
                document = file.document
            except NotRun:
                continue
            for pointer, value in document.containers():
                if len(pointer) == 5 and pointer[0] == pointer[3] == "hooks" and isinstance(value, dict):
                    yield cls(repo, document.place(*pointer), str(pointer[1]), value)

    @fact
    def label(self) -> str:
        return self.event

    @fact
    def script(self) -> Script | None:
        """The script that its command runs; null if it has no command."""
        if not isinstance(command := self.data.get("command"), str):
            return None
        if not (anchored := _ANCHORED_PATH.search(command)):
            raise NotRun("its command names no script in the repository")
        entry = self.repo.tree.locate(paths.join(paths.parent(paths.parent(self.path)), anchored[1]))
        if entry.status in ("outside", "unknown") or self.repo.tree.is_ignored(entry.path):
            raise NotRun(f"{entry.path} is built or installed, not committed")
        return Script(path=entry.path, exists=entry.status == "file")

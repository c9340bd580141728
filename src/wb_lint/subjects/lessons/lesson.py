from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.lessons import lesson_files
from wb_lint.subjects.lessons.dates import day_of, has_passed
from wb_lint.subjects.references import Reference, check_reference
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile
from wb_lint.subjects.values import as_mapping, as_text, is_sha256, mappings_in


class Date(TypedDict):
    """A date field that holds text. `day` is YYYY-MM-DD, or null if the calendar has no such day."""

    field: str
    written: str
    day: str | None
    at: Place


class Lesson(ParsedFile):
    """A native lesson."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(lesson_files))

    def depends_on(self) -> Iterable[str]:
        return [*filter(None, map(paths.normalize, self._evidence_paths())), *self.evidence_files()]

    def _section(self, name: str) -> dict[str, Any]:
        return as_mapping(as_mapping(self.data).get(name))

    def _evidence_paths(self) -> list[str]:
        try:
            listed = mappings_in(self._section("provenance").get("evidence"))
        except NotRun:
            return []
        return [path for _, item in listed if (path := as_text(item.get("path")))]

    def evidence_files(self) -> list[str]:
        tree, files = self.repo.tree, list[str]()
        for entry in map(tree.locate, self._evidence_paths()):
            files += {"file": [entry.path], "folder": tree.below(entry.path)}.get(entry.status, [])
        return files

    @fact
    def evidence(self) -> list[Reference]:
        """The evidence that is named with a usable digest, compared with what is there now."""
        at = self.place.below("provenance", "evidence")
        return [
            check_reference(self.repo, item["path"], item["sha256"], at.below(index, "path"))
            for index, item in mappings_in(self._section("provenance").get("evidence"))
            if as_text(item.get("path")) and is_sha256(item.get("sha256"))
        ]

    @fact
    def dates(self) -> list[Date]:
        """When it was observed, then when it expires."""
        return [
            Date(
                field=key, written=text, day=str(day) if (day := day_of(text)) else None, at=self.place.below(top, key)
            )
            for top, key in (("provenance", "observed"), ("retention", "expires"))
            if (text := as_text(self._section(top).get(key)))
        ]

    @fact
    def has_expired(self) -> bool:
        """Whether `retention.expires` lies before today, in UTC."""
        return has_passed(self._section("retention").get("expires"))

    @fact
    def permissions(self) -> list[str]:
        """Those of its permissions that are text."""
        listed = as_mapping(self.data).get("permissions")
        return [each for each in listed if isinstance(each, str)] if isinstance(listed, list) else []

    @fact
    def before(self) -> Any:
        """When a change is judged, the file's content before it; otherwise, and for a new file, null."""
        base = self.repo.base
        return base.document(self.path).mapping if base and base.tree.locate(self.path).status == "file" else None

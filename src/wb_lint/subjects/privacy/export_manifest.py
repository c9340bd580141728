from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from wb_lint.core.errors import NotRun
from wb_lint.readers.document import Problem
from wb_lint.subjects.exports import ExportedCopy, manifest_files
from wb_lint.subjects.facts import fact
from wb_lint.subjects.references import Reference, check_bytes
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject


class ExportManifest(Subject):
    """The `wb-lint-manifest.json` of a copy that `wb-lint export` made."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in manifest_files(repo))

    @cached_property
    def _copy(self) -> ExportedCopy:
        return ExportedCopy(self.repo.document(self.path))

    def depends_on(self) -> Iterable[str]:
        return self._copy.files

    @fact
    def problem(self) -> Problem | None:
        """Why it cannot be read as a manifest, or null."""
        return self._copy.problem

    @fact
    def entries(self) -> list[Reference]:
        """Each listed file, and whether it is still as it was exported."""
        if self.problem:
            raise NotRun(f"{self.path} cannot be read as a manifest")
        return [check_bytes(self.repo, file.path, file.sha256, file.at) for file in self._copy.files.values()]

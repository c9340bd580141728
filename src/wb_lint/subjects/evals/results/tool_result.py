"""A result that a tool wrote, and how it stands to the receipts and the other results."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.evals.discovery import cited_files
from wb_lint.subjects.evals.formats.reader import read, recognised_files
from wb_lint.subjects.evals.model import Outcome, Reading, Unparsable, Verdict
from wb_lint.subjects.evals.results.receipt import EvalReceipt, receipts_by_path
from wb_lint.subjects.evals.results.result import EvalResult
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository


class ToolResult(EvalResult):
    def __init__(self, repo: Repository, path: str, format_name: str, found: Reading | Unparsable | NotRun) -> None:
        super().__init__(repo, path, format_name)
        self.read = found

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        for path, name in repo.once(recognised_files).items():
            # A journal alone claims nothing; it is judged as a capsule.
            found = read(repo, path, name) if name != "capsule-journal" else []
            yield from (cls(repo, path, name, each) for each in (found if isinstance(found, list) else [found]))

    @cached_property
    def verdict(self) -> Verdict:
        if self.reading.journal_unknown:
            raise NotRun(self.reading.journal_unknown)
        return super().verdict

    def _citing(self, repo: Repository) -> list[str]:
        return repo.once(cited_files).get(self.path, [])

    def depends_on(self) -> Iterable[str]:
        earlier = self._citing(self.repo.base) if self.repo.base else []
        return [*super().depends_on(), *self._citing(self.repo), *earlier]

    @fact
    def covered_by(self) -> list[Outcome]:
        receipts: list[EvalReceipt] = [self.repo.once(receipts_by_path)[path] for path in self._citing(self.repo)]
        return [each.stated for each in receipts if each.stated and each.answers_for(self.path)]

    @fact
    def is_part(self) -> bool:
        if self.format == "skill-creator-grading":
            return not self.repo.once(_benchmark_folders).isdisjoint(paths.ancestors(self.path))
        # Surefire and Gradle write one file a class, so a disabled class is a file in which nothing ran.
        is_a_disabled_class = _is_class_report(self) and self.counts["total"] > 0 and not self.counts["passed"]
        return is_a_disabled_class and paths.parent(self.path) in self.repo.once(_folders_with_a_passing_class)

    @fact
    def is_history(self) -> bool:
        stale = {each["path"] for each in self.bindings if each["role"] == "candidate" and each["state"] == "differs"}
        # An ECC receipt names no path, so nothing says that another is its successor.
        return self.format != "capsule-receipt" and bool(stale) and stale <= self.repo.once(_currently_bound)


def _is_class_report(result: ToolResult) -> bool:
    return result.format == "junit" and paths.name_of(result.path).startswith("TEST-")


def _readable(repo: Repository) -> list[ToolResult]:
    return [result for result in repo.subjects(ToolResult) if isinstance(result.read, Reading)]


def _benchmark_folders(repo: Repository) -> set[str]:
    return {
        paths.parent(path) for path, name in repo.once(recognised_files).items() if name == "skill-creator-benchmark"
    }


def _folders_with_a_passing_class(repo: Repository) -> set[str]:
    return {paths.parent(each.path) for each in _readable(repo) if _is_class_report(each) and each.counts["passed"]}


def _currently_bound(repo: Repository) -> set[str]:
    """The candidates that some tool's result names as they are now."""
    bindings = (each for result in _readable(repo) for each in result.bindings)
    return {each["path"] for each in bindings if each["role"] == "candidate" and each["state"] == "matches"}

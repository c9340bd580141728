from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, Self, TypedDict

from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject


class Leak(TypedDict):
    """A secret's kind and place. Its value is no fact."""

    category: Literal["canary", "credential"]
    kind: str
    at: Place


class HarnessFile(Subject):
    """Any file that a pack reads."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in sorted(repo.harness))

    @fact
    def leaks(self) -> list[Leak]:
        """The canaries and credentials in it."""
        hits = self.repo.redactor.scan(self.repo.tree, self.path, self.repo.limits)
        return [
            Leak(category=hit.category, kind=hit.kind, at=Place(self.path, position=(hit.line, hit.column)))
            for hit in hits
        ]

"""The base of the subjects that stand for something as it was before a change."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Generic, TypeVar

from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject

Earlier = TypeVar("Earlier", bound=Subject)


class ChangedSubject(Subject, Generic[Earlier]):
    """Its `find` gives only those that the change touches."""

    def __init__(self, repo: Repository, earlier: Earlier) -> None:
        super().__init__(repo, earlier.path)
        self._earlier = earlier

    def depends_on(self) -> Iterable[str]:
        return self._earlier.depends_on()

    def is_touched_by(self, selection: Selection) -> bool:
        return selection is self.repo.changed or super().is_touched_by(selection)

    @fact
    def label(self) -> str:
        return self._earlier.label

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self

from wb_lint.policy.model import CONFIG_FILE
from wb_lint.subjects.facts import FactInfo, Facts, fact
from wb_lint.subjects.hosts import Host
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.registry import area_by_kind
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject, subject_class, subjects_of


def _kinds() -> dict[str, str]:
    return {kind.replace("-", "_"): kind for kind, area in area_by_kind().items() if area != "project"}


class SubjectLists(Facts):
    """A list for each other kind of subject."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo

    def get(self, name: str) -> list[Subject] | None:
        return subjects_of(self._repo, kind) if (kind := _kinds().get(name)) else None

    @classmethod
    def describe(cls) -> dict[str, FactInfo]:
        list_of: Any = list
        return {name: FactInfo(list_of[subject_class(kind)], f"Each `{kind}`.") for name, kind in _kinds().items()}


class WholeRepository(Subject):
    """The repository, once. Its findings are reported at the policy file, unless `at` gives another place."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        own_policies = [layer.name for layer in repo.policy.layers if layer.blame]
        return [cls(repo, own_policies[-1] if own_policies else CONFIG_FILE)]

    def is_touched_by(self, selection: Selection) -> bool:
        return bool(selection.paths)

    @fact
    def files(self) -> list[str]:
        """The paths of its files, less those that git ignores or the policy leaves out."""
        return self.repo.files

    @fact
    def hosts(self) -> list[Host]:
        """The hosts that it uses: those that the policy lists, and those whose own files it has."""
        return hosts_in_use(self.repo)

    @fact
    def subjects(self) -> SubjectLists:
        """All its other subjects, by kind: `subjects.hook`, `subjects.skill`, `subjects.eval_receipt`."""
        return SubjectLists(self.repo)

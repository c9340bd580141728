"""One contract, before and after a change."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.change import ChangedSubject
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.changes.pairing import successors
from wb_lint.subjects.hooks.contracts.contract import Contract
from wb_lint.subjects.hooks.contracts.file import ContractFile
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.registrations.file import why_unread
from wb_lint.subjects.repository import Repository


class ContractChange(ChangedSubject[Contract | ContractFile]):
    """A valid contract that the base of a change had, in a file that the change touches."""

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        """A file that cannot be read at the base stands for the contracts that it may have had."""
        if repo.base:
            unread = [file for file in repo.base.subjects(ContractFile) if why_unread(file)]
            earlier: list[Contract | ContractFile] = [*unread, *repo.base.subjects(Contract)]
            yield from (cls(repo, each) for each in earlier if not repo.changed or repo.changed.contains(each.path))

    @property
    def _old(self) -> Contract:
        if isinstance(self._earlier, ContractFile):
            raise NotRun(f"before the change, {why_unread(self._earlier)}")
        return self._earlier

    @cached_property
    def _new(self) -> list[Contract]:
        """Those that describe its handlers' successors; with no such handler, the one that has its id."""
        contracts, hooks = self.repo.subjects(Contract), set(self.hooks)
        if hooks:
            return [each for each in contracts if not hooks.isdisjoint(each.handlers)]
        return [each for each in contracts if (each.path, each.label) == (self.path, self.label)]

    @fact
    def place(self) -> Place:
        """Its first successor's, or else its file, which may be gone."""
        return self._new[0].place if isinstance(self._earlier, Contract) and self._new else Place(self.path)

    @fact
    def before(self) -> dict[str, Any]:
        """The contract as it was written."""
        return self._old.data

    @fact
    def after(self) -> list[dict[str, Any]]:
        """The valid contracts that stand in its place now, as written."""
        return [each.data for each in self._new]

    @fact
    def hooks(self) -> list[Handler]:
        """The handlers that now do the job of those that it described."""
        return [new for old in self._old.handlers for new in successors(self.repo, old)]

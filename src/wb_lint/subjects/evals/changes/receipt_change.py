"""A receipt that a change adds or rewrites, beside the receipt that it takes the place of."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.evals.changes.candidate import present_path
from wb_lint.subjects.evals.formats.native_receipt import RUN_DIGEST_KEY, run_digest
from wb_lint.subjects.evals.model import Case, Reading, Role
from wb_lint.subjects.evals.results.bindings import bind
from wb_lint.subjects.evals.results.receipt import EvalReceipt, readable_receipts, receipts_by_path
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject


class LostCase(TypedDict):
    """A case of the earlier receipt that no longer counts."""

    id: str
    is_excluded: bool


def _evidence_digests(receipt: EvalReceipt) -> set[str | None]:
    return {each.sha256 for each in receipt.reading.named if each.role == "evidence"}


def _earlier_by_evidence(repo: Repository) -> dict[str | None, list[EvalReceipt]]:
    index: dict[str | None, list[EvalReceipt]] = {}
    for receipt in readable_receipts(repo):
        for digest in _evidence_digests(receipt):
            index.setdefault(digest, []).append(receipt)
    return index


def _retired(repo: Repository) -> dict[str | None, list[EvalReceipt]]:
    """The base's receipts that the change deletes or outdates, by where their candidate is now."""
    index: dict[str | None, list[EvalReceipt]] = {}
    for earlier in readable_receipts(repo.base) if repo.base else ():
        now = repo.once(receipts_by_path).get(earlier.path)
        is_retired = not now or (isinstance(now.read, Reading) and now.is_history)
        if is_retired and not earlier.is_history and (candidate := earlier.resolved("candidate")) is not None:
            index.setdefault(present_path(repo, candidate), []).append(earlier)
    return index


class ReceiptChange(Subject):
    """A receipt that the change being judged adds or rewrites."""

    now: Annotated[EvalReceipt, "The receipt as it is."]

    def __init__(self, now: EvalReceipt, base: Repository) -> None:
        super().__init__(now.repo, now.path)
        self.now, self._base = now, base

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        if not (base := repo.base):
            return
        for receipt in readable_receipts(repo):
            earlier = base.once(receipts_by_path).get(receipt.path)
            if not earlier or not isinstance(earlier.read, Reading) or earlier.data != receipt.data:
                yield cls(receipt, base)

    def place_of(self, pointer: tuple[str | int, ...]) -> Place:
        return self.now.place_of(pointer[1:] or pointer)

    @fact
    def place(self) -> Place:
        """Where the receipt states its outcome."""
        return self.now.place

    @fact
    def before(self) -> EvalReceipt | None:
        """The receipt that was in its file, or else the most similar one that the change deletes or outdates."""
        if earlier := self._base.once(receipts_by_path).get(self.path):
            return earlier if isinstance(earlier.read, Reading) else None

        def likeness(other: EvalReceipt) -> list[bool]:
            keys = ("taskset", "environment", "evidence", "pass_threshold")
            return [other.data.get(key) == self.now.data.get(key) for key in keys]

        return max(self.repo.once(_retired).get(self.now.resolved("candidate"), []), key=likeness, default=None)

    @fact
    def has_same_taskset(self) -> bool:
        """Its taskset is the one that `before` measured, wherever that lies now."""
        return self.before is not None and self._measured(self.before, "taskset")

    @fact
    def lost_cases(self) -> list[LostCase]:
        """The cases of `before` that it lacks. A case that only has a new name is not lost."""
        if not self.before:
            return []
        before = self.before.reading.cases
        gone = list({case.id: case for case in before if self._names.isdisjoint(self._names_of(case))}.values())
        excluded = set(self.now.reading.excluded)
        is_shorter = len({case.id for case in self.now.reading.cases}) < len({case.id for case in before})
        all_are_renamed = len(gone) == len({case.id for case in before})
        lost = []
        for case in gone:
            is_excluded = not excluded.isdisjoint(self._names_of(case))
            # A run that broke lists placeholders, such as a file that did not load, in place of its cases.
            is_placeholder = case.outcome == "ERROR" or (case.outcome == "NOT_RUN" and not is_shorter)
            if is_excluded or not (is_placeholder or (all_are_renamed and not is_shorter)):
                lost.append(LostCase(id=case.id, is_excluded=is_excluded))
        return lost

    @cached_property
    def _names(self) -> set[str]:
        """The ids of its cases, and the short names of those in a suite that `before` does not know."""
        suites = {case.id.rpartition("::")[0] for case in self.before.reading.cases} if self.before else set()
        ids = [case.id for case in self.now.reading.cases]
        return {*ids, *(each.rpartition("::")[2] for each in ids if each.rpartition("::")[0] not in suites)}

    def _names_of(self, case: Case) -> set[str]:
        names = {*case.names, case.id.rpartition("::")[2]}
        return names if case.id in self._names else {*names, self.repo.redactor.clean_quoted(case.id)}

    @fact
    def evidence_was_for(self) -> list[str]:
        """Of `candidate` and `taskset`, those for whose other bytes the base's receipts cite the same evidence."""
        ours, index = _evidence_digests(self.now), self._base.once(_earlier_by_evidence)
        sharing = {each for digest in ours for each in index.get(digest, [])}
        citing = [each for each in sharing if _evidence_digests(each) <= ours or ours <= _evidence_digests(each)]
        roles: tuple[Role, ...] = ("candidate", "taskset")
        return [role for role in roles if citing and not any(self._measured(each, role) for each in citing)]

    @fact
    def is_one_run(self) -> bool:
        """`wb-lint receipt` ran the checker, and no digest has been replaced since."""
        return bool(self.now.data.get(RUN_DIGEST_KEY) == run_digest(self.now.data))

    def _measured(self, earlier: EvalReceipt, role: Role) -> bool:
        """Whether an earlier receipt's digest or commit holds for what this one names in that role."""
        path = self.now.resolved(role)
        named = next((each for each in earlier.reading.named if each.role == role), None)
        if earlier.data.get(role) == self.now.data.get(role):
            return True
        if path is None or not named:
            return False
        binding = bind(self.repo, named._replace(path=path or "."), earlier.path)
        if binding["state"] == "unknown":
            raise NotRun(binding["reason"] or "")
        return binding["state"] == "matches"

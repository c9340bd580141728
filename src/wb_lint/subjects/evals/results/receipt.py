"""The native eval receipt."""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any, Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Document, DuplicateKey
from wb_lint.readers.shapes import bundled_shape
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.discovery import files_at, receipt_files
from wb_lint.subjects.evals.formats.native_receipt import journal_state, read_receipt
from wb_lint.subjects.evals.model import OUTCOMES, JournalState, Reading, Unparsable, Verdict
from wb_lint.subjects.evals.results.evidence import Evidence, weigh_evidence
from wb_lint.subjects.evals.results.result import EvalResult
from wb_lint.subjects.evals.results.taskset import tasks_without_a_case
from wb_lint.subjects.exports import copy_holding
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping

_CASE_KINDS_CHECKED = 200


class SchemaFault(TypedDict):
    """One way in which a receipt breaks its schema. Cases with the same fault are one, with a number of `others`."""

    problem: str
    others: int
    at: Place


class EvalReceipt(EvalResult):
    """A native eval receipt. It is an `eval-result` too."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path, "receipt") for path in repo.once(receipt_files))

    @property
    def document(self) -> Document:
        return self.repo.document(self.path)

    @cached_property
    def read(self) -> Reading | Unparsable | NotRun:
        try:
            return read_receipt(self.document)
        except (Unparsable, NotRun) as failure:
            return failure

    @cached_property
    def verdict(self) -> Verdict:
        if not isinstance(self.data.get("cases"), list) or any(
            case.outcome == "UNKNOWN" for case in self.reading.cases
        ):
            raise NotRun(f"the cases of {self.path} break its schema")
        return super().verdict

    def resolved(self, key: str) -> str | None:
        """The path under a top-level key, with its symlinks followed."""
        path = as_mapping(self.document.mapping.get(key)).get("path")
        return self.repo.tree.locate(path).path if isinstance(path, str) and path else None

    @cached_property
    def pairing(self) -> tuple[str | None, str | None]:
        """Its candidate and its taskset, by path or name."""
        name = model.text(as_mapping(self.document.mapping.get("taskset")).get("name"))
        return self.resolved("candidate"), self.resolved("taskset") or name

    @property
    def _peers(self) -> list[EvalReceipt]:
        return self.repo.once(_receipts_by_pairing).get(self.pairing, [])

    def depends_on(self) -> Iterable[str]:
        """A receipt stops being history when its successor goes."""
        earlier = self.repo.base.once(_receipts_by_pairing).get(self.pairing, []) if self.repo.base else []
        journal = self.resolved("journal")
        return [*super().depends_on(), *filter(None, [journal]), *(peer.path for peer in (*self._peers, *earlier))]

    def answers_for(self, path: str) -> bool:
        """Whether it is judged in place of this evidence file. If it is history, the file must be unchanged."""
        evidence = (each for each in self.bindings if each["role"] == "evidence")
        return not self.is_history or any(
            each["state"] == "matches" and path in files_at(self.repo, each["path"]) for each in evidence
        )

    def place_of(self, pointer: tuple[str | int, ...]) -> Place:
        return self.document.place(*pointer[1:]) if pointer[0] == "data" else self.place

    @fact
    def blind_spots(self) -> list[str]:
        if not isinstance(reading := self.read, Reading):
            return []
        spots = [f"In this receipt, {sentence.rstrip('.')}." for sentence in self.exclusions]
        if reading.threshold < 1:
            spots.append(f"A PASS needs only {reading.threshold * 100:g}% of the cases to pass.")
        if as_mapping(self.data.get("checker")).get("witnessed") is False:
            spots.append("The exit code was given by hand, and the digests were taken after the run.")
        return spots

    @fact
    def data(self) -> Any:
        """The receipt as written."""
        return as_mapping(self.document.data)

    @fact
    def threshold(self) -> float:
        """The share of cases that must pass."""
        return self.reading.threshold

    @fact
    def command(self) -> str | None:
        words = as_mapping(self.data.get("checker")).get("command")
        return shlex.join(map(str, words)) if isinstance(words, list) and words else None

    @fact
    def duplicate_keys(self) -> list[DuplicateKey]:
        """Keys that their mapping holds already."""
        return self.document.duplicate_keys

    @fact
    def schema_faults(self) -> list[SchemaFault]:
        """How it breaks the published schema."""
        if self.problem:
            return []
        cases = self.data.get("cases")
        alike: dict[object, list[int]] = {}
        for index, case in enumerate(cases if isinstance(cases, list) else ()):
            alike.setdefault(_kind_of_case(case), []).append(index)
        # Validating is slow, and cases of one kind are all valid or all invalid: the first stands for the rest.
        groups = list(alike.values())[:_CASE_KINDS_CHECKED]
        sample = {**self.data, "cases": [cases[group[0]] for group in groups]} if groups else self.data
        faults = []
        for each in bundled_shape("eval-receipt").violations(sample):
            pointer, problem, others = each["pointer"], each["problem"], 0
            if pointer[:1] == ("cases",) and len(pointer) > 1 and isinstance(number := pointer[1], int):
                first, others = groups[number][0], len(groups[number]) - 1
                pointer, problem = ("cases", first, *pointer[2:]), problem.replace(f"[{number}]", f"[{first}]", 1)
            at = self.document.place(*pointer, key=each["at_key"])
            faults.append(SchemaFault(problem=problem, others=others, at=at))
        return faults

    @fact
    def journal(self) -> JournalState | None:
        return journal_state(self.repo, as_mapping(self.data.get("journal")), self.document.place("journal", "path"))

    @fact
    def currency(self) -> Literal["current", "stale", "unknown"]:
        """Whether its candidate and its taskset are as they were when it was written."""
        states = {each["role"]: each["state"] for each in self.bindings if each["role"] in ("candidate", "taskset")}
        if set(states.values()) - {"matches", "unknown"}:
            return "stale"
        return "current" if "candidate" in states and "unknown" not in states.values() else "unknown"

    @cached_property
    def _outdated(self) -> set[tuple[str, str]]:
        """The roles and paths that are no longer as it recorded them."""
        found: set[tuple[str, str]] = {
            (each["role"], each["path"]) for each in self.bindings if each["state"] in ("differs", "missing")
        }
        with suppress(NotRun):
            if self.journal and self.journal["state"] != "matches":
                found.add(("journal", self.journal["path"]))
        return found

    @fact
    def is_history(self) -> bool:
        if len(self._peers) < 2 or not self._outdated:
            return False
        successors = self._peers[0]._current_peers
        if self.currency == "stale":
            return bool(successors)
        # With the same candidate, it is history only where a later run has replaced each of its changed files.
        return any(not peer._outdated and self._outdated <= peer._files for peer in successors)

    @cached_property
    def _current_peers(self) -> list[EvalReceipt]:
        """Asked only of the first peer, so that the list is made once. An export may leave the candidate behind."""
        return [
            peer
            for peer in self._peers
            if peer.currency == "current" or (peer.currency == "unknown" and copy_holding(self.repo, peer.path))
        ]

    @cached_property
    def _files(self) -> set[tuple[str, str]]:
        journal = str(as_mapping(self.data.get("journal")).get("path"))
        with suppress(NotRun):
            journal = self.journal["path"] if self.journal else journal
        return {("journal", journal), *((each["role"], each["path"]) for each in self.bindings)}

    @fact
    def evidence(self) -> Evidence:
        """What its evidence files in a known format say, with its own threshold and exclusions."""
        return weigh_evidence(self.repo, self.reading, self.bindings)

    @fact
    def tasks_without_a_case(self) -> list[str]:
        """The ids in an unchanged taskset file that are neither a case nor excluded, where cases are named by them."""
        tasksets = (each["path"] for each in self.bindings if each["role"] == "taskset" and each["state"] == "matches")
        return [task for path in tasksets for task in tasks_without_a_case(self.repo, path, self.reading)]

    @fact
    def checker_is_inside_candidate(self) -> bool:
        """Its checker's path is the candidate's, or lies below it."""
        candidate, written = self.resolved("candidate"), model.text(as_mapping(self.data.get("checker")).get("path"))
        ways = [self.resolved("checker"), paths.normalize(written)] if written else []
        return candidate is not None and any(way and paths.is_within(way, candidate) for way in ways)


def _kind_of_case(case: object) -> object:
    if not isinstance(case, dict):
        return type(case)
    name, outcome = case.get("id"), case.get("outcome")
    keys = frozenset(key for key in case if not key.startswith("x-"))
    return keys, type(name), isinstance(name, str) and not name.strip(), outcome in OUTCOMES


def readable_receipts(repo: Repository) -> list[EvalReceipt]:
    return [each for each in repo.subjects(EvalReceipt) if isinstance(each.read, Reading)]


def receipts_by_path(repo: Repository) -> dict[str, EvalReceipt]:
    return {receipt.path: receipt for receipt in repo.subjects(EvalReceipt)}


def _receipts_by_pairing(repo: Repository) -> dict[tuple[str | None, str | None], list[EvalReceipt]]:
    index: dict[tuple[str | None, str | None], list[EvalReceipt]] = {}
    for receipt in readable_receipts(repo):
        index.setdefault(receipt.pairing, []).append(receipt)
    return index

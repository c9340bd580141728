"""An eval result in any format, as the facts that rules judge."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from typing import Annotated, Literal, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.names import counted, in_words
from wb_lint.core.places import Place
from wb_lint.readers.document import Problem
from wb_lint.subjects.evals.model import (
    CaseOutcome,
    JournalState,
    Mismatch,
    Outcome,
    Reading,
    Shortfall,
    Total,
    Unparsable,
    Verdict,
    weigh,
)
from wb_lint.subjects.evals.results.bindings import Binding, bind
from wb_lint.subjects.exports import copy_holding
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_HOW_IT_ENDED: dict[CaseOutcome, str] = {
    "FAIL": "failed",
    "ERROR": "ended in an error",
    "NOT_RUN": "did not run",
    "UNKNOWN": "got no known verdict",
    "UNRATED": "got a score with no pass mark",
}
_MOST_SHOWN = 5


class CaseFact(TypedDict):
    """UNKNOWN is a status word that the format lacks; UNRATED is a score on a scale with no pass mark."""

    id: str
    outcome: CaseOutcome
    at: Place


class Counts(TypedDict):
    """`hollow` cases are passes on the tool's word, in which no assertion held. They count as not run, or failed."""

    total: int
    passed: int
    failed: int
    errored: int
    not_run: int
    unknown: int
    unrated: int
    hollow: int


def in_brief(verdict: Verdict) -> str:
    """Such as "of 5 cases, 1 failed and 2 did not run"."""
    tally = verdict.tally
    parts = [f"{tally[outcome]:,} {words}" for outcome, words in _HOW_IT_ENDED.items() if tally[outcome]]
    if not tally.total():
        return "there is no case"
    return f"of {counted(tally.total(), 'case')}, {in_words(parts) or 'all passed'}"


def first_unpassed(verdict: Verdict) -> list[CaseFact]:
    return [
        CaseFact(id=case.id, outcome=case.outcome, at=reading.place_of(case).noted(f"{case.id}: {case.outcome}"))
        for reading, case in verdict.unpassed[:_MOST_SHOWN]
    ]


class EvalResult(Subject):
    """The facts that a receipt and a tool's result have in common."""

    format: Annotated[str, "`receipt`, or a format's name such as `junit`."]

    def __init__(self, repo: Repository, path: str, format_name: str) -> None:
        super().__init__(repo, path)
        self.format = format_name

    @cached_property
    def read(self) -> Reading | Unparsable | NotRun:
        raise NotImplementedError

    @property
    def reading(self) -> Reading:
        if isinstance(read := self.read, Reading):
            return read
        raise NotRun(read.reason if isinstance(read, NotRun) else f"{self.path} does not parse")

    @cached_property
    def verdict(self) -> Verdict:
        return weigh([self.reading], self.reading.threshold, self.reading.excluded)

    def depends_on(self) -> Iterable[str]:
        named = [each.path for each in self.reading.named if each.path]
        if copy := copy_holding(self.repo, self.path):
            named += [copy.manifest, *(place for path in named for place in copy.places_for(path))]
        return {self.repo.tree.locate(path).path for path in named}.union(named, self.reading.other_files)

    @fact
    def place(self) -> Place:
        """Where it states its outcome, or lists its cases."""
        return self.read.at if isinstance(self.read, Reading) else Place(self.path)

    @fact
    def label(self) -> str:
        return self.read.label if isinstance(self.read, Reading) else ""

    @fact
    def problem(self) -> Problem | None:
        """Why the file does not parse, or null."""
        if isinstance(self.read, NotRun):
            raise NotRun(self.read.reason)
        return self.read.problem if isinstance(self.read, Unparsable) else None

    @fact
    def stated(self) -> Outcome | None:
        """The verdict that it gives outright; null where it gives none, as most tools' reports do."""
        return self.reading.stated

    @fact
    def outcome(self) -> Outcome:
        """What its cases support, with its threshold and exclusions. Never better than `stated`."""
        return self.verdict.outcome

    @fact
    def counts(self) -> Counts:
        """Its cases by outcome, less the excluded. A planned case that is absent counts as not run."""
        tally = self.verdict.tally
        return Counts(
            total=tally.total(),
            passed=tally["PASS"],
            failed=tally["FAIL"],
            errored=tally["ERROR"],
            not_run=tally["NOT_RUN"],
            unknown=tally["UNKNOWN"],
            unrated=tally["UNRATED"],
            hollow=sum(case.hollow for _, case in self.verdict.unpassed),
        )

    @fact
    def brief(self) -> str:
        """The counts in words, such as "of 5 cases, 1 failed and 2 did not run"."""
        return in_brief(self.verdict)

    @fact
    def cases(self) -> list[CaseFact]:
        """Every case that it lists."""
        return [
            CaseFact(id=each.id, outcome=each.outcome, at=self.reading.place_of(each)) for each in self.reading.cases
        ]

    @fact
    def first_unpassed(self) -> list[CaseFact]:
        """The first few cases that count and did not pass."""
        return first_unpassed(self.verdict)

    @fact
    def looks_green(self) -> bool:
        """It states PASS; or it states nothing, and its tool reported no failure and no error."""
        shows_a_fault = any(case.outcome in ("FAIL", "ERROR") and not case.hollow for _, case in self.verdict.unpassed)
        counts_a_fault = self.reading.unlisted["FAIL"] + self.reading.unlisted["ERROR"] > 0
        return self.stated == "PASS" or (self.stated is None and not shows_a_fault and not counts_a_fault)

    @fact
    def wrong_totals(self) -> list[Total]:
        """The figures that a recount does not give, the flattering ones first."""
        return sorted(self.reading.totals, key=lambda total: not total["flatters"])

    @fact
    def mismatches(self) -> list[Mismatch]:
        """Ids and hashes that its format needs to be equal, and that are not."""
        return self.reading.mismatches

    @fact
    def unchanged(self) -> list[str]:
        """The files that it lists as changed, with the digest that its packet gives them before the work."""
        return self.reading.unchanged

    @fact
    def exclusions(self) -> list[str]:
        """For the first few cases that it leaves out, a sentence with the reason."""
        excluded = self.reading.excluded
        sentences = [f'case "{name}" is left out: {reason}' for name, reason in islice(excluded.items(), _MOST_SHOWN)]
        more = len(excluded) - len(sentences)
        return [*sentences, f"{more:,} more are left out"] if more else sentences

    @fact
    def shortfall(self) -> Shortfall | None:
        """How far it falls short of the cases or runs that were planned, or null."""
        return self.reading.shortfall

    @fact
    def doubts(self) -> list[str]:
        """Why it cannot be told whether all that was planned ran."""
        return self.reading.doubts

    @fact
    def invalidated(self) -> bool:
        """Its tool marks it as no longer valid."""
        return self.reading.invalidated

    @fact
    def checker_exit(self) -> int | Literal["never ran"] | None:
        """The checker's exit code; null where the format has none."""
        return self.reading.checker_exit

    @fact
    def command(self) -> str | None:
        """The checker's command as a shell line, where a receipt records it."""
        return None

    @fact
    def models(self) -> list[str]:
        """The models that it names."""
        return self.reading.models

    @fact
    def gain(self) -> Place | None:
        """Where it claims an improvement, or null."""
        return self.reading.gain

    @fact
    def baseline(self) -> Literal["absent", "same", "real"]:
        """What it was compared with: nothing, the candidate itself, or something else."""
        return self.reading.baseline

    @fact
    def signature(self) -> Literal["present", "empty"] | None:
        """`empty` for an envelope with no signature in it. No signature is ever verified."""
        return self.reading.signature

    @fact
    def bindings(self) -> list[Binding]:
        """Each path that it names with a digest or a commit, and what is there now."""
        return [bind(self.repo, named, self.path) for named in self.reading.named]

    @fact
    def journal(self) -> JournalState | None:
        """The state of the journal that it names, or null."""
        if self.reading.journal_unknown and not self.reading.journal:
            raise NotRun(self.reading.journal_unknown)
        return self.reading.journal

    @fact
    def is_history(self) -> bool:
        """It is for earlier bytes, and a current result covers the same candidate and taskset."""
        return False

    @fact
    def covered_by(self) -> list[Outcome]:
        """The outcomes of the receipts that give it as evidence, and so answer for it."""
        return []

    @fact
    def is_part(self) -> bool:
        """It is one file of a larger result: a grading below a benchmark, or one class's report among others."""
        return False

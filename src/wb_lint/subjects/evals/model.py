"""The one model of an eval result, which every format is read into."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem

Outcome = Literal["PASS", "FAIL", "ERROR", "NOT_RUN"]
CaseOutcome = Literal["PASS", "FAIL", "ERROR", "NOT_RUN", "UNKNOWN", "UNRATED"]
"""UNKNOWN is a status word that the format lacks; UNRATED is a score on a scale with no pass mark."""
Role = Literal["candidate", "baseline", "taskset", "checker", "fixture", "evidence", "signature"]
OUTCOMES: tuple[Outcome, ...] = ("PASS", "FAIL", "ERROR", "NOT_RUN")
MOST_ENTRIES = 1_000_000
_RATE_TOLERANCE = 0.0101


class Unparsable(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem["message"])
        self.problem = problem


class Case(NamedTuple):
    id: str
    outcome: CaseOutcome
    source: object = None
    """Its Place, its line and column, or the mapping in the document that it came from."""
    name: str = ""
    """A shorter id, without its suite or run."""
    hollow: bool = False
    """The tool reported a pass, and no assertion of it held."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.id, self.id.replace("::", "."), self.name or self.id


class Total(TypedDict):
    """A figure that the result states, and that a recount does not give. It `flatters` if it looks better."""

    what: str
    stated: float
    counted: float
    flatters: bool
    at: Place


class Shortfall(TypedDict):
    """Fewer cases or runs count than were planned: they were `dropped`, or `filtered` out on request."""

    counted: int
    planned: int
    unit: str
    cause: Literal["dropped", "filtered"]
    at: Place


class Mismatch(TypedDict):
    """Two values that the format needs to be equal."""

    what: str
    values: list[str]
    at: Place


class JournalState(TypedDict):
    """A journal, compared with the receipt that was written for it."""

    path: str
    state: Literal["matches", "advanced", "truncated", "rewritten", "miscounted", "missing", "outside"]
    recorded_entries: int
    entries: int
    actual: str | None
    only_line_ends_differ: bool
    at: Place


def unread_journal(path: str, recorded_entries: int, at: Place) -> JournalState:
    return JournalState(
        path=path,
        state="missing",
        recorded_entries=recorded_entries,
        entries=0,
        actual=None,
        only_line_ends_differ=False,
        at=at,
    )


class Named(NamedTuple):
    """A path that a result binds itself to. An `optional` one need not be a file of the repository."""

    role: Role
    path: str | None
    sha256: str | None
    commit: str | None
    at: Place
    optional: bool = False


class Reading:
    """What one result says. A reader fills in what its format can carry."""

    def __init__(self, at: Place, cases: Iterable[Case] = ()) -> None:
        self.at = at
        self.label = ""
        self.cases = list(cases)
        self.unlisted: Counter[CaseOutcome] = Counter()
        """Cases of which the result has only a count."""
        self.stated: Outcome | None = None
        self.totals: list[Total] = []
        self.mismatches: list[Mismatch] = []
        self.shortfall: Shortfall | None = None
        self.doubts: list[str] = []
        """Why it cannot be told whether all that was planned ran."""
        self.named: list[Named] = []
        self.models: list[str] = []
        self.checker: str | None = None
        self.checker_version: str | None = None
        self.checker_exit: int | Literal["never ran"] | None = None
        self.gain: Place | None = None
        """Where an improvement is claimed."""
        self.baseline: Literal["absent", "same", "real"] = "absent"
        self.signature: Literal["present", "empty"] | None = None
        self.invalidated = False
        self.threshold = 1.0
        self.passing_score: float | None = None
        """The score that a case needs, where the tool has one setting for that."""
        self.excluded: dict[str, str] = {}
        self.journal: JournalState | None = None
        self.journal_unknown: str | None = None
        self.unchanged: list[str] = []
        """The files that it calls changed, and that have the digest they had before the work."""
        self.other_files: list[str] = []
        """What else was read, or looked for."""

    def place_of(self, case: Case) -> Place:
        if isinstance(case.source, Place):
            return case.source
        if isinstance(case.source, tuple):
            return Place(self.at.path, position=case.source)
        document = self.at.document
        return (isinstance(document, Document) and document.place_of(case.source)) or self.at

    def compare_count(
        self, what: str, stated: object, counted: int, at: Place, *, good: bool | None, slack: int = 0
    ) -> None:
        """Records a total that differs. `good` says whether more is better; up to `slack` more is no difference."""
        if (figure := number(stated)) is not None and not counted <= figure <= counted + slack:
            flatters = good is not None and (figure > counted) == good
            self.totals.append(Total(what=what, stated=figure, counted=counted, flatters=flatters, at=at))

    def compare_text(self, what: str, stated: object, actual: object, at: Place) -> None:
        if stated != actual:
            self.mismatches.append(Mismatch(what=what, values=[text(stated) or "", text(actual) or ""], at=at))

    def compare_rate(self, what: str, stated: object, counted: float, at: Place) -> None:
        """A rate is rounded, and may be a percentage."""
        if (figure := number(stated)) is None:
            return
        scale = 100 if figure > 1 else 1
        if abs(figure / scale - counted) > _RATE_TOLERANCE:
            flatters, recount = figure / scale > counted, round(counted * scale, 2)
            self.totals.append(Total(what=what, stated=figure, counted=recount, flatters=flatters, at=at))


class Verdict(NamedTuple):
    outcome: Outcome
    tally: Counter[CaseOutcome]
    unpassed: list[tuple[Reading, Case]]


def weigh(readings: Iterable[Reading], threshold: float, excluded: Collection[str]) -> Verdict:
    """The outcome that the cases support. A run that its tool calls unfinished or failed is never better than that."""
    tally: Counter[CaseOutcome] = Counter()
    unpassed: list[tuple[Reading, Case]] = []
    vetoes: list[Outcome] = []
    unused = set(excluded)
    absent = 0
    for reading in readings:
        for case in reading.cases:
            if excluded and any(name in excluded for name in case.names):
                unused.difference_update(case.names)
                continue
            tally[case.outcome] += 1
            if case.outcome != "PASS":
                unpassed.append((reading, case))
        tally += reading.unlisted
        absent += _absent_cases(reading)
        vetoes += _veto(reading)
    tally += Counter({"NOT_RUN": absent - len(unused)})
    passes = tally["PASS"] > 0 and tally["PASS"] >= threshold * tally.total() - 1e-9
    if passes and not vetoes:
        return Verdict("PASS", tally, unpassed)
    worst = (outcome for outcome in OUTCOMES[1:] if outcome in vetoes or (tally[outcome] and not passes))
    return Verdict(next(worst, "NOT_RUN"), tally, unpassed)


def _absent_cases(reading: Reading) -> int:
    """How many planned cases are not listed. A missing run or task stands for as many cases as the others have."""
    if not (gap := reading.shortfall):
        return 0
    listed = len(reading.cases) + reading.unlisted.total()
    if gap["unit"] != "sample":
        return (gap["planned"] - gap["counted"]) * max(listed // max(gap["counted"], 1), 1)
    return max(gap["planned"] - listed, 0)


def _veto(reading: Reading) -> list[Outcome]:
    if reading.invalidated or not (reading.cases or reading.unlisted or reading.stated in ("FAIL", "ERROR")):
        return ["NOT_RUN"]
    # A stated FAIL with a failed case is no veto, since a threshold or an exclusion may cover that case.
    is_explained = reading.stated == "FAIL" and any(case.outcome == "FAIL" for case in reading.cases)
    return [reading.stated] if reading.stated and reading.stated != "PASS" and not is_explained else []


def number(value: object) -> float | None:
    """A finite number, written as one or as text."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        figure = float(value)
    except (ValueError, OverflowError):
        return None
    return figure if abs(figure) < 1e15 else None


def count(value: object) -> int:
    return max(int(number(value) or 0), 0)


def text(value: object) -> str | None:
    """Text or a number, as text."""
    return str(value) if isinstance(value, str | int | float) and not isinstance(value, bool) and value != "" else None


def texts(values: Iterable[object]) -> list[str]:
    """The distinct texts and numbers among them, in order."""
    return sorted(set(filter(None, map(text, values))))


def within_limit(path: str, entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise NotRun(f"{path} has more than {MOST_ENTRIES:,} cases or lines")


def parsed(document: Document) -> Any:
    if document.problem:
        raise Unparsable(document.problem)
    return document.data

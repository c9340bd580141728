"""What a run hands to the reporters. All text in it is redacted already."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from wb_lint.core.text import printable
from wb_lint.policy.model import LEVELS, Level

if TYPE_CHECKING:
    from wb_lint.rules.rule import Rule

Outcome = Literal["PASS", "FAIL", "ERROR", "NOT_RUN"]
FailOn = Level | Literal["never"]


class Location(NamedTuple):
    """Lines and columns count from 1, columns in code points; the end column is exclusive."""

    path: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1
    note: str = ""


class Excerpt(NamedTuple):
    """One printable line, and the part of it to underline."""

    text: str
    start: int
    end: int


class Edit(NamedTuple):
    """Replaces a range of bytes."""

    start: int
    end: int
    text: str
    region: Location | None = None


class Fix(NamedTuple):
    summary: str
    path: str
    edits: tuple[Edit, ...] = ()
    make_executable: bool = False


def content_key(rule_id: str, path: str, identity: Iterable[str]) -> str:
    return hashlib.sha256("\0".join([rule_id, printable(path), *identity]).encode()).hexdigest()[:24]


class Finding(NamedTuple):
    rule: Rule
    subject: tuple[str, str, str]
    """The kind, path and label of what was judged."""
    level: Level
    message: str
    cause: str
    """What it may have in common with other findings of its rule; empty if nothing."""
    remedy: str
    location: Location
    related: tuple[Location, ...]
    own_blind_spots: tuple[str, ...]
    """Those of this file, beyond its rule's."""
    identity: tuple[str, ...]
    """What tells this fault from others of its rule in its file. It holds no line number."""
    content: str
    """A digest of its rule, file and identity."""
    occurrence: int
    """Counts from 1 among the findings with the same rule, file and content."""
    excerpt: Excerpt | None
    fix: Fix | None
    members: tuple[Finding, ...] = ()
    """Where several have one cause, the finding at each place."""

    @property
    def blind_spots(self) -> list[str]:
        return [*self.rule.blind_spots, *self.own_blind_spots]

    @property
    def nearest_blind_spots(self) -> list[str]:
        """Those of this kind of finding and of this file, or else the rule's first."""
        return list(self.own_blind_spots) or self.rule.blind_spots[:1]

    @property
    def fingerprint(self) -> str:
        return f"{self.content}:{self.occurrence}"


class Gap(NamedTuple):
    """A check that reached no verdict."""

    outcome: Literal["ERROR", "NOT_RUN"]
    rule: Rule
    location: Location
    reason: str


class Checked(NamedTuple):
    """One subject, with the outcome of each rule on it."""

    kind: str
    path: str
    label: str
    outcomes: dict[str, Outcome]


class Ruling(NamedTuple):
    """What becomes of one action on one host."""

    host: str
    host_name: str
    outcome: Literal["denied", "open", "unknown"]
    by: str
    """The hook or rule that denies it, or why that is not known."""


class ProbedAction(NamedTuple):
    title: str
    written: dict[str, str]
    """As an entry of `expect` names it."""
    is_expected: bool
    rulings: list[Ruling]


class Report(NamedTuple):
    policy: str
    scope: str
    """What was looked at, if not the whole repository."""
    harness_files: int
    rules: list[tuple[Rule, Level]]
    """Those that had a subject."""
    idle_rules: int
    """Those that are on and had none."""
    rules_off: int
    checked: list[Checked]
    findings: list[Finding]
    gaps: list[Gap]
    left_out: dict[str, int]
    """Files, by cause."""
    held_back: dict[str, int]
    """Findings, by cause."""
    notices: list[str]
    actions: Sequence[ProbedAction] = ()
    """What `probe` tried."""

    @property
    def counts(self) -> dict[Level, int]:
        found = Counter(finding.level for finding in self.findings)
        return {level: found[level] for level in LEVELS}

    def gaps_of(self, outcome: Literal["ERROR", "NOT_RUN"]) -> list[Gap]:
        return [gap for gap in self.gaps if gap.outcome == outcome]

    def exit_code(self, fail_on: FailOn, *, fail_on_not_run: bool = False) -> int:
        if self.gaps_of("ERROR"):
            return 2
        if fail_on_not_run and (self.gaps or "unfetched" in self.left_out):
            return 1
        failing = () if fail_on == "never" else LEVELS[: LEVELS.index(fail_on) + 1]
        return int(any(finding.level in failing for finding in self.findings))

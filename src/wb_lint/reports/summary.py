"""What the formats for people say alike."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from wb_lint.core.names import counted, in_words
from wb_lint.core.text import printable
from wb_lint.engine.results import Finding, Gap, Location, Report
from wb_lint.policy.model import LEVELS
from wb_lint.reports import Options


class GapGroup(NamedTuple):
    """The checks that one cause stopped."""

    reason: str
    rules: list[str]
    locations: list[Location]

    @property
    def what(self) -> str:
        return self.rules[0] if len(self.rules) == 1 else counted(len(self.rules), "rule")

    @property
    def where(self) -> str:
        more = len(self.locations) - 1
        return position(self.locations[0]) + (f" and {more:,} more" if more else "")


def position(location: Location) -> str:
    return f"{printable(location.path)}:{location.line}:{location.column}"


def listed(report: Report, options: Options) -> list[Finding]:
    return [finding for finding in report.findings if options.notes or finding.level != "note"]


def worst_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: LEVELS.index(finding.level))


def grouped(gaps: list[Gap], *, by_place: bool = False) -> list[GapGroup]:
    groups: dict[object, list[Gap]] = {}
    for gap in gaps:
        groups.setdefault((gap.reason, by_place and gap.location), []).append(gap)
    return [
        GapGroup(same[0].reason, sorted({gap.rule.id for gap in same}), sorted({gap.location for gap in same}))
        for same in groups.values()
    ]


def outcome_counts(report: Report) -> Counter[str]:
    # Subjects that pass every rule share one mapping, which is counted once.
    shared = Counter(id(each.outcomes) for each in report.checked)
    counts: Counter[str] = Counter()
    for identity, outcomes in {id(each.outcomes): each.outcomes for each in report.checked}.items():
        for outcome, count in Counter(outcomes.values()).items():
            counts[outcome] += count * shared[identity]
    return counts


def verdict(report: Report, options: Options) -> str:
    if not report.harness_files and not report.findings:
        return f"No harness file is affected by {report.scope}." if report.scope else "No harness file was found."
    if not report.checked:
        return "Nothing was checked: no rule that is on has a subject here."
    counts = report.counts
    found = in_words(counted(counts[level], level) for level in LEVELS if counts[level] or level != "note")
    hint = " (--notes lists the notes)" if counts["note"] and not options.notes else ""
    scope = f" for {report.scope}" if report.scope else ""
    return f"{found} in {counted(report.harness_files, 'harness file')}{scope}{hint}."


def _failed_in_part(report: Report) -> int:
    """The checks that found a fault, and could not look everywhere."""
    stopped = {(gap.rule.id, gap.location.path) for gap in report.gaps}
    paths = {path for _, path in stopped}
    subjects = (each for each in report.checked if each.path in paths)
    return sum(
        (rule, each.path) in stopped
        for each in subjects
        for rule, outcome in each.outcomes.items()
        if outcome == "FAIL"
    )


def accounting(report: Report) -> list[str]:
    """What ran, what did not, and what was left out."""
    counts = outcome_counts(report)
    partly = f" ({number:,} of them ran in part)" if (number := _failed_in_part(report)) else ""
    failed = f"{counts['FAIL']:,} failed{partly}"
    crashed = f", {counts['ERROR']:,} crashed" if counts["ERROR"] else ""
    left_out = [
        counted(count, cause if cause == "submodule" else f"{cause} file") for cause, count in report.left_out.items()
    ]
    rules = f"{len(report.rules)} ran, {report.idle_rules} had no subject, {report.rules_off} off"
    lines = [
        f"Checks: {counts['PASS']:,} passed, {failed}, {counts['NOT_RUN']:,} did not run{crashed}.",
        f"Rules ({report.policy}): {rules}.",
        f"Left out: {in_words([*left_out, 'what git ignores'])}.",
    ]
    if report.held_back:
        lines.append(f"Held back: {in_words(f'{count:,} {cause}' for cause, count in report.held_back.items())}.")
    return lines

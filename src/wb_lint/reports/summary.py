"""What the formats for people say alike."""

from __future__ import annotations

from collections import Counter

from wb_lint.core.names import counted, in_words
from wb_lint.core.text import printable
from wb_lint.engine.results import Finding, Location, Report
from wb_lint.policy.model import LEVELS
from wb_lint.reports import Options

_MOST_PLACES = 20


def position(location: Location) -> str:
    return f"{printable(location.path)}:{location.line}:{location.column}"


def other_places(finding: Finding) -> str:
    """A sentence for the formats that give a finding one place; empty if it has no other."""
    places = [position(each.location) for each in finding.members[1:]]
    more = [f"{len(places) - _MOST_PLACES:,} more"] if len(places) > _MOST_PLACES else []
    return f" Also at {in_words([*places[:_MOST_PLACES], *more])}." if places else ""


def listed(report: Report, options: Options) -> list[Finding]:
    return worst_first([finding for finding in report.findings if finding.level in options.listed_levels])


def worst_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: LEVELS.index(finding.level))


def outcome_counts(report: Report) -> Counter[str]:
    # Subjects that pass every rule share one mapping, which is counted once.
    shared = Counter(id(each.outcomes) for each in report.checked)
    counts: Counter[str] = Counter()
    for identity, outcomes in {id(each.outcomes): each.outcomes for each in report.checked}.items():
        for outcome, count in Counter(outcomes.values()).items():
            counts[outcome] += count * shared[identity]
    return counts


def verdict(report: Report, options: Options) -> str:
    """Whether the run passed, on what, and how much of it is unknown."""
    if not report.harness_files and not report.findings:
        return f"No harness file is affected by {report.scope}." if report.scope else "No harness file was found."
    if not report.checked:
        return "Nothing was checked: no rule that is on applies to these files."
    counts, result = report.counts, ("Passed", "Failed", "Not finished")[options.exit_code(report)]
    found = in_words(counted(counts[level], level) for level in LEVELS if counts[level] or level != "note")
    scope = f", for {report.scope}" if report.scope else ""
    unknown = f" {counted(count, 'check')} did not run." if (count := len(report.gaps)) else ""
    return f"{result}: {found} in {counted(report.harness_files, 'harness file')}{scope}.{unknown}"


def accounting(report: Report, options: Options) -> list[str]:
    """What the findings do not show."""
    lines = []
    if options.verbose:
        passes = counted(outcome_counts(report)["PASS"], "check")
        idle = f"{report.idle_rules} had nothing to judge, and {report.rules_off} are off"
        lines.append(f"Policy: {report.policy}. {len(report.rules)} rules ran, {idle}. {passes} passed.")
    if report.left_out:
        left_out = (counted(n, why if why == "submodule" else f"{why} file") for why, n in report.left_out.items())
        lines.append(f"Left out: {in_words([*left_out, 'what git ignores'])}.")
    if report.held_back:
        lines.append(f"Held back: {in_words(f'{count:,} {cause}' for cause, count in report.held_back.items())}.")
    if report.counts["note"] and not options.notes:
        lines.append("Notes are advice; --notes lists them.")
    return lines

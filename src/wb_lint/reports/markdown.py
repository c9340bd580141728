"""Markdown, for a job summary or a comment."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from wb_lint.engine.results import Finding, Report
from wb_lint.reports import Options, actions
from wb_lint.reports.not_run import grouped
from wb_lint.reports.summary import accounting, listed, other_places, position, verdict

# GitHub drops a step's summary over 1 MiB, so each of the six parts keeps under a sixth of that.
_MOST_BYTES_PER_PART = 150_000
_MARKUP = re.compile(r"[\\`*_\[\]|~$#!]|(?<=:)/(?=/)|(?<=www)\.")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8203;"})


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).translate(_ENTITIES)


def render(report: Report, options: Options) -> str:
    findings = listed(report, options)
    lines = ["## wb-lint", "", f"**{_plain(verdict(report, options))}**", ""]
    lines += _bounded(f"- {_plain(line)}" for line in (*accounting(report, options), *report.notices))
    headings, *cells = actions.table(report, options) or [()]
    lines += _part("Actions", _table(headings, cells))
    lines += _part("Findings", _table(("Level", "Rule", "Where", "Finding"), map(_finding_row, findings)))
    for outcome in ("ERROR", "NOT_RUN"):
        rows = [(group.what, group.where, group.reason_and_advice) for group in grouped(report.gaps_of(outcome))]
        lines += _part(f"Checks that ended as {outcome}", _table(("Rule", "Where", "Reason"), rows))
    lines += _part("Remedies and blind spots", _advice(findings))
    return "\n".join(lines) + "\n"


def _finding_row(finding: Finding) -> tuple[str, ...]:
    own = f" Not seen: {' '.join(finding.own_blind_spots)}" if finding.own_blind_spots else ""
    return finding.level, finding.rule.id, position(finding.location), finding.message + other_places(finding) + own


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    for number, row in enumerate(rows):
        if not number:
            yield f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|"
        yield f"| {' | '.join(map(_plain, row))} |"


def _advice(findings: list[Finding]) -> Iterator[str]:
    for rule, remedy in dict.fromkeys((finding.rule, finding.remedy) for finding in findings):
        yield f"- `{rule.id}`: {_plain(remedy)} *Not seen:* {_plain(' '.join(rule.blind_spots))}"


def _part(title: str, lines: Iterable[str]) -> list[str]:
    body = _bounded(lines)
    return ["", f"### {title}", "", *body] if body else []


def _bounded(lines: Iterable[str]) -> list[str]:
    kept: list[str] = []
    size, remaining = 0, iter(lines)
    for line in remaining:
        if (size := size + len(line.encode())) > _MOST_BYTES_PER_PART:
            return [*kept, "", f"{1 + sum(1 for _ in remaining):,} more are left out here."]
        kept.append(line)
    return kept

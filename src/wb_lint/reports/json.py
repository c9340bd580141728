"""The whole result, for programs. `docs/reports.md` describes it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from wb_lint import __version__
from wb_lint.core.text import printable
from wb_lint.engine.results import Finding, Gap, Location, Report
from wb_lint.reports import Options
from wb_lint.reports.jsontext import Records, Written, compact, json_pieces
from wb_lint.reports.summary import outcome_counts


def render(report: Report, options: Options) -> Iterator[str]:
    outcomes = outcome_counts(report)
    return json_pieces(
        {
            "schema": "wb-lint/report/v1",
            "version": __version__,
            "policy": report.policy,
            "scope": report.scope or None,
            "summary": {
                "harness_files": report.harness_files,
                "findings": report.counts,
                "outcomes": {outcome: outcomes[outcome] for outcome in ("PASS", "FAIL", "ERROR", "NOT_RUN")},
                "rules": {"ran": len(report.rules), "without_subject": report.idle_rules, "off": report.rules_off},
                "left_out": report.left_out,
                "held_back": report.held_back,
            },
            "notices": report.notices,
            "findings": Records(map(_finding, report.findings)),
            "not_run": Records(map(_gap, report.gaps_of("NOT_RUN"))),
            "errors": Records(map(_gap, report.gaps_of("ERROR"))),
            **({"actions": Records(_actions(report))} if report.actions else {}),
            "subjects": Records(_subjects(report)),
        }
    )


def _location(location: Location) -> dict[str, Any]:
    path, line, column, end_line, end_column, _ = location
    return {"path": printable(path), "line": line, "column": column, "end_line": end_line, "end_column": end_column}


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule.id,
        "level": finding.level,
        "message": finding.message,
        **_location(finding.location),
        "related": [{**_location(related), "note": related.note} for related in finding.related],
        "remedy": finding.remedy,
        "blind_spots": finding.blind_spots,
        "fingerprint": finding.fingerprint,
        "fixable": finding.fix is not None,
    }


def _gap(gap: Gap) -> dict[str, Any]:
    return {"rule": gap.rule.id, "reason": gap.reason, **_location(gap.location)}


def _actions(report: Report) -> Iterator[dict[str, Any]]:
    for action in report.actions:
        for host, _, outcome, by in action.rulings:
            yield {"action": action.written, "host": host, "outcome": outcome, "by": by or None}


def _subjects(report: Report) -> Iterator[Written]:
    encoded: dict[int, str] = {}
    for kind, path, label, outcomes in report.checked:
        if id(outcomes) not in encoded:
            encoded[id(outcomes)] = compact(outcomes)
        names = f'"kind": "{kind}", "path": {compact(printable(path))}, "label": {compact(printable(label))}'
        yield Written(f'{{{names}, "outcomes": {encoded[id(outcomes)]}}}')

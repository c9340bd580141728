"""JUnit XML. A check that did not run is skipped, never passed."""

from __future__ import annotations

from collections import Counter
from html import escape

from wb_lint.core.names import counted
from wb_lint.core.text import without_log_commands
from wb_lint.engine.results import Report
from wb_lint.reports import Options
from wb_lint.reports.summary import other_places, position

_COUNTED_AS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(report: Report, options: Options) -> str:
    cases: list[tuple[str, str, str, str]] = []
    for finding in report.findings:
        details = escape(f"Fix: {finding.remedy} Not seen: {' '.join(finding.blind_spots)}{other_places(finding)}")
        tag = "failure" if options.notes or finding.level != "note" else "skipped"
        body = f'<{tag} type="{finding.level}" message="{escape(finding.message)}">{details}</{tag}>'
        cases.append((finding.rule.id, position(finding.location), tag, body))
    for gap in report.gaps:
        tag = "error" if gap.outcome == "ERROR" else "skipped"
        cases.append(
            (gap.rule.id, position(gap.location), tag, f'<{tag} message="{gap.outcome}: {escape(gap.reason)}"/>')
        )
    passes = Counter(rule for each in report.checked for rule, outcome in each.outcomes.items() if outcome == "PASS")
    cases += [(rule, f"{counted(count, 'subject')} passed", "", "") for rule, count in sorted(passes.items())]

    tags = Counter(tag for _, _, tag, _ in cases)
    totals = f'tests="{len(cases)}" ' + " ".join(f'{name}="{tags[tag]}"' for name, tag in _COUNTED_AS.items())
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<testsuites name="wb-lint" {totals}>',
        f'  <testsuite name="wb-lint" {totals}>',
        *(f'    <testcase classname="{rule}" name="{escape(name)}">{body}</testcase>' for rule, name, _, body in cases),
        "  </testsuite>",
        "</testsuites>",
    ]
    return without_log_commands("\n".join(lines), "&#91;") + "\n"

"""The table of action by host that opens the report of `probe`, and the same as entries of `expect`."""

from __future__ import annotations

import json

from wb_lint.core.names import counted
from wb_lint.core.text import clipped
from wb_lint.engine.results import ProbedAction, Report, Ruling
from wb_lint.reports import Options

_WIDEST_CELL = 48


def _is_listed(action: ProbedAction, options: Options) -> bool:
    return options.verbose or action.is_expected or any(each.outcome == "denied" for each in action.rulings)


def _cell(ruling: Ruling | None) -> str:
    if not ruling:
        return "no such tool"
    if ruling.outcome == "denied":
        is_path = not any(mark in ruling.by for mark in " (")
        return f"denied by {ruling.by.rpartition('/')[2] if is_path else ruling.by}"
    return "open" if ruling.outcome == "open" else "NOT_RUN"


def table(report: Report, options: Options) -> list[tuple[str, ...]]:
    """Its headings, then its rows. The stock actions that nothing denies share the last row."""
    if not report.actions:
        return []
    hosts = {each.host: each.host_name for action in report.actions for each in action.rulings}
    rows = [("Action", *hosts.values())]
    for action in (each for each in report.actions if _is_listed(each, options)):
        rulings = {each.host: each for each in action.rulings}
        rows.append((action.title, *(_cell(rulings.get(host)) for host in hosts)))
    if others := [each for each in report.actions if not _is_listed(each, options)]:
        unknown = {each.host for action in others for each in action.rulings if each.outcome == "unknown"}
        title = counted(len(others), "other stock action" if len(rows) > 1 else "stock action")
        rows.append((title, *("open or NOT_RUN" if host in unknown else "open" for host in hosts)))
    return rows


def as_text(report: Report, options: Options) -> list[str]:
    rows = [
        [cell if options.verbose else clipped(cell, _WIDEST_CELL) for cell in row] for row in table(report, options)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def as_expectations(report: Report) -> str:
    """YAML, of which JSON's strings are a part. An entry names its hosts if not every host in use denies it."""
    hosts = {each.host for action in report.actions for each in action.rulings}
    lines = []
    for action in report.actions:
        if denying := [each.host for each in action.rulings if each.outcome == "denied"]:
            members = ", ".join(
                f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in action.written.items()
            )
            lines.append(f"  - deny: {{{members}}}\n")
            lines += [f"    hosts: [{', '.join(denying)}]\n"] if set(denying) != hosts else []
    return "expect:\n" + "".join(lines) if lines else "expect: []\n"

"""Workflow commands, which a GitHub runner turns into annotations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from wb_lint.core.text import clipped, printable, without_workflow_commands
from wb_lint.engine.results import Location, Report
from wb_lint.reports import Options
from wb_lint.reports.not_run import grouped
from wb_lint.reports.summary import accounting, listed, other_places, position, verdict

_SHOWN_PER_LEVEL = 10
_LONGEST_TEXT = 4000
_IN_TEXT = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_TEXT_ESCAPES = str.maketrans(_IN_TEXT)
_PROPERTY_ESCAPES = str.maketrans({**_IN_TEXT, ":": "%3A", ",": "%2C"})


def render(report: Report, options: Options) -> str:
    lines, seen, overflow = [], Counter[str](), 0
    for command, title, location, text in _entries(report, options):
        seen[command] += 1
        if seen[command] <= _SHOWN_PER_LEVEL:
            lines.append(_annotation(command, title, location, text))
        else:
            overflow += 1
            first_line = text.partition("\n")[0]
            lines.append(without_workflow_commands(f"{command} {title} at {position(location)}: {first_line}"))
    footer = [*(f"notice: {notice}" for notice in report.notices), *accounting(report, options)]
    if overflow:
        footer.append(
            f"GitHub shows {_SHOWN_PER_LEVEL} annotations of a level; {overflow:,} more are in this log only."
        )
    return "\n".join([*lines, *map(without_workflow_commands, [*footer, verdict(report, options)])]) + "\n"


def failure(message: str) -> str:
    """For a job that could not be done."""
    return f"::error title=wb-lint::{message.translate(_TEXT_ESCAPES)}\n"


def _entries(report: Report, options: Options) -> Iterator[tuple[str, str, Location, str]]:
    for group in grouped(report.gaps_of("ERROR")):
        yield "error", f"ERROR {group.what}", group.locations[0], group.reason
    for finding in listed(report, options):
        not_seen = " ".join(finding.nearest_blind_spots)
        text = f"{finding.message}{other_places(finding)}\nFix: {finding.remedy}\nNot seen: {not_seen}"
        yield "notice" if finding.level == "note" else finding.level, finding.rule.id, finding.location, text
    for group in grouped(report.gaps_of("NOT_RUN")):
        yield "notice", f"NOT_RUN {group.what}", group.locations[0], f"{group.where}: {group.reason_and_advice}"


def _annotation(command: str, title: str, location: Location, text: str) -> str:
    properties = {"file": printable(location.path), "line": location.line, "endLine": location.end_line}
    if location.line == location.end_line:
        properties |= {"col": location.column, "endColumn": location.end_column}
    properties["title"] = title
    written = ",".join(f"{name}={str(value).translate(_PROPERTY_ESCAPES)}" for name, value in properties.items())
    return "::" + without_workflow_commands(
        f"{command} {written}::{clipped(text, _LONGEST_TEXT).translate(_TEXT_ESCAPES)}"
    )

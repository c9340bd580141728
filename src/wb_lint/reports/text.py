"""The report for a terminal."""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Iterator
from typing import Literal

from wb_lint.core.text import without_workflow_commands
from wb_lint.engine.results import Finding, Report
from wb_lint.reports import Options, actions
from wb_lint.reports.not_run import grouped
from wb_lint.reports.summary import accounting, listed, position, verdict

_STYLES = {"error": "1;31", "warning": "1;33", "note": "1;36", "frame": "34", "bold": "1", "dim": "2"}
_MOST_GAPS = 10
_MOST_PLACES = 5


def render(report: Report, options: Options) -> str:
    return without_workflow_commands("\n".join(_Page(options).lines(report)) + "\n")


def _cells(text: str) -> int:
    """How wide a terminal draws it."""
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


class _Page:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._said: set[str] = set()

    def _paint(self, style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._options.color else text

    def _paragraph(self, lead: str, style: str, text: str, indent: int) -> str:
        whole, width = f"{lead}{text}", self._options.width
        if width and len(whole) > width:
            whole = textwrap.fill(
                whole, width, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False
            )
        label = lead.rstrip()
        return self._paint(style, label) + whole[len(label) :] if label else whole

    def lines(self, report: Report) -> Iterator[str]:
        if table := actions.as_text(report, self._options):
            yield from (self._paint("bold", table[0]), *table[1:], "")
        for finding in listed(report, self._options):
            yield from self._finding(finding)
            yield ""
        yield from self._gaps(report, "ERROR")
        yield from self._gaps(report, "NOT_RUN")
        for notice in report.notices:
            yield self._paragraph("notice: ", "warning", notice, 2)
        yield from (self._paint("dim", self._paragraph("", "", line, 2)) for line in accounting(report, self._options))
        yield self._paint("bold", self._paragraph("", "", verdict(report, self._options), 2))

    def _finding(self, finding: Finding) -> Iterator[str]:
        number = str(finding.location.line)
        margin = " " * max(len(number), 2)
        yield self._paragraph(f"{finding.level}[{finding.rule.id}]: ", finding.level, finding.message, len(margin) + 1)
        yield f"{margin}{self._paint('frame', '-->')} {position(finding.location)}"
        if excerpt := finding.excerpt:
            indent = " " * _cells(excerpt.text[: excerpt.start])
            carets = "^" * max(_cells(excerpt.text[excerpt.start : excerpt.end]), 1)
            yield f"{self._paint('frame', f'{number:>2} |')} {excerpt.text}"
            yield f"{margin} {self._paint('frame', '|')} {indent}{self._paint(finding.level, carets)}"
        for label, text in self._remarks(finding):
            yield self._paragraph(f"{margin} = {label}: ", "frame", text, len(margin) + 3)

    def _remarks(self, finding: Finding) -> Iterator[tuple[str, str]]:
        verbose = self._options.verbose
        places = [("see", each) for each in finding.related]
        if finding.members:
            first, *others = finding.members
            yield "here", first.message
            places = [("also", each.location._replace(note=each.message)) for each in others]
        for label, place in places[: None if verbose else _MOST_PLACES]:
            is_news = place.note and not (finding.members and place.note == finding.members[0].message)
            yield label, f"{position(place)}{f' ({place.note})' if is_news else ''}"
        if not verbose and len(places) > _MOST_PLACES:
            yield "also", f"{len(places) - _MOST_PLACES:,} more; --verbose lists them"
        yield "fix", finding.remedy + (" --fix does this." if finding.fix else "")
        spots = finding.blind_spots if verbose else finding.nearest_blind_spots
        if unsaid := [spot for spot in spots if spot not in self._said]:
            self._said.update(unsaid)
            yield "not seen", " ".join(unsaid)

    def _gaps(self, report: Report, outcome: Literal["ERROR", "NOT_RUN"]) -> Iterator[str]:
        verbose = self._options.verbose
        groups = grouped(report.gaps_of(outcome), by_place=verbose)
        shown = groups if verbose else groups[:_MOST_GAPS]
        style = "error" if outcome == "ERROR" else "note"
        for group in shown:
            what = ", ".join(group.rules) if verbose else group.what
            yield self._paragraph(f"{outcome} ", style, f"{what} at {group.where}: {group.reason}", 2)
            if group.advice and group.advice not in self._said:
                self._said.add(group.advice)
                yield self._paragraph("   = to do: ", "frame", group.advice, 5)
        if len(shown) < len(groups):
            yield self._paragraph(
                f"{outcome} ", style, f"for {len(groups) - len(shown):,} more reasons; --verbose lists them", 2
            )
        if groups:
            yield ""

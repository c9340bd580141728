"""Reports. Each format is a module whose `render(report, options)` gives its text, whole or in pieces."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from wb_lint.engine.results import FailOn, Report
    from wb_lint.policy.model import Level

FORMATS = ("text", "sarif", "json", "github", "markdown", "junit", "gitlab")


class Options(NamedTuple):
    notes: bool = False
    """List the notes, which the formats for people otherwise only count."""
    verbose: bool = False
    fail_on: FailOn = "error"
    fail_on_not_run: bool = False
    color: bool = False
    width: int | None = None

    @property
    def listed_levels(self) -> tuple[Level, ...]:
        return ("error", "warning", "note") if self.notes else ("error", "warning")

    def exit_code(self, report: Report) -> int:
        return report.exit_code(self.fail_on, fail_on_not_run=self.fail_on_not_run)


def pieces(name: str, report: Report, options: Options) -> Iterable[str]:
    output: Iterable[str] = import_module(f"{__name__}.{name}").render(report, options)
    return [output] if isinstance(output, str) else output


def render(name: str, report: Report, options: Options) -> str:
    return "".join(pieces(name, report, options))

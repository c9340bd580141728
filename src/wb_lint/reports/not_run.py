"""The checks that reached no verdict, merged by cause."""

from __future__ import annotations

from typing import NamedTuple

from wb_lint.core.names import counted
from wb_lint.engine.results import Gap, Location
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.reports.summary import position


class GapGroup(NamedTuple):
    """The checks that one cause stopped."""

    reasons: list[str]
    advice: str
    rules: list[str]
    locations: list[Location]
    checks: int

    @property
    def reason(self) -> str:
        more = len(self.reasons) - 1
        return self.reasons[0] + (f" (and {more:,} more like it)" if more else "")

    @property
    def reason_and_advice(self) -> str:
        return f"{self.reason}. To do: {self.advice}" if self.advice else self.reason

    @property
    def what(self) -> str:
        return self.rules[0] if len(self.rules) == 1 else counted(self.checks, "check")

    @property
    def where(self) -> str:
        more = len(self.locations) - 1
        return position(self.locations[0]) + (f" and {counted(more, 'other place')}" if more else "")


def grouped(gaps: list[Gap], *, by_place: bool = False) -> list[GapGroup]:
    advice: dict[str, str] = bundled_yaml(__file__, "not_run.yaml") if gaps else {}
    groups: dict[tuple[object, ...], list[Gap]] = {}
    for gap in gaps:
        cause = next((phrase for phrase in advice if phrase in gap.reason), gap.reason)
        groups.setdefault((cause, gap.reason, gap.location) if by_place else (cause,), []).append(gap)
    return [
        GapGroup(
            list(dict.fromkeys(gap.reason for gap in same)),
            advice.get(str(key[0]), ""),
            sorted({gap.rule.id for gap in same}),
            sorted({gap.location for gap in same}),
            len(same),
        )
        for key, same in groups.items()
    ]

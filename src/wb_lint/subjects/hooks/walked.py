"""One walk through a handler's command, on which the facts of a run are built."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, Self

from wb_lint.analysis.trace import UNKNOWNS, Scenario, Site, Trace, Unknown
from wb_lint.core.places import Place
from wb_lint.subjects.facts import Facts, incomplete
from wb_lint.subjects.hooks.blocking_attempts import Endings
from wb_lint.subjects.hooks.items import (
    Located,
)
from wb_lint.subjects.hooks.verdicts import Judge
from wb_lint.tree.base import Tree

_MOST_STEPS_SHOWN = 4
_MOST_GAPS_SHOWN = 5


class Walked(Facts):
    def __init__(
        self, walk: Callable[[Scenario], Trace], scenario: Scenario, judge: Judge, at: Place, tree: Tree
    ) -> None:
        self.walk, self.scenario, self.judge, self._at, self._tree = walk, scenario, judge, at, tree

    @cached_property
    def trace(self) -> Trace:
        return self.walk(self.scenario)

    def supposing(self, **changes: Any) -> Self:
        return type(self)(self.walk, self.scenario._replace(**changes), self.judge, self._at, self._tree)

    @cached_property
    def whole(self) -> Self:
        """For the facts that a quick walk leaves incomplete."""
        return self if self.scenario.depth == "whole" else self.supposing(depth="whole")

    def located(self, site: Site, what: str | None = None) -> Located:
        calls = [place for place in dict.fromkeys(site.via) if place.path != self._at.path and place != site.at]
        steps = [place.noted("through here") for place in calls[-_MOST_STEPS_SHOWN:]]
        start = [self._at.noted("registered here")] if site.at.path != self._at.path else []
        at = self._at if site.at.path == self._at.path else site.at
        return Located(what=site.text if what is None else what, at=at, trail=start + steps)

    @cached_property
    def endings(self) -> Endings:
        return [(route, self.judge.verdict(route)) for route in self.trace.endings]

    def gaps_in(self, unknown: Unknown) -> list[str]:
        bearing = {unknown, *UNKNOWNS[: UNKNOWNS.index(unknown)]} - ({"waits"} - {unknown})
        return [reason for reason, kind in self.trace.gaps.items() if kind in bearing][:_MOST_GAPS_SHOWN]

    def seen(self, unknown: Unknown) -> Trace:
        """The trace, for a fact that is incomplete wherever a gap leaves this much unknown."""
        incomplete(self.gaps_in(unknown))
        return self.trace

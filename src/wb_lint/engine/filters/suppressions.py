"""Findings that the policy sets aside, each for a stated reason."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator

from wb_lint.core.patterns import glob_matcher
from wb_lint.engine.results import Finding
from wb_lint.policy.model import Suppression


class Suppressions:
    def __init__(self, entries: list[Suppression]) -> None:
        today = time.strftime("%Y-%m-%d", time.gmtime())
        self._expired = [entry for entry in entries if entry.until and entry.until < today]
        self._live = [(entry, glob_matcher(entry.paths)) for entry in entries if entry not in self._expired]
        self._used: set[int] = set()

    def covers(self, finding: Finding) -> bool:
        matching = {
            index
            for index, (entry, is_matched) in enumerate(self._live)
            if _names(entry, finding.rule.id) and is_matched(finding.location.path)
        }
        self._used |= matching
        return bool(matching)

    def expired(self) -> Iterator[str]:
        return (f"{_described(entry)} ended on {entry.until}, and no longer holds." for entry in self._expired)

    def unused(self, skipped: Collection[str]) -> Iterator[str]:
        """`skipped` holds the rules that the command line left out of this run."""
        for index, (entry, _) in enumerate(self._live):
            if index not in self._used and not any(_names(entry, rule_id) for rule_id in skipped):
                yield f"{_described(entry)} matches no finding; remove it."


def _names(entry: Suppression, rule_id: str) -> bool:
    return entry.rule in (rule_id, rule_id.partition("/")[0])


def _described(entry: Suppression) -> str:
    return f"The suppression of {entry.rule} for {', '.join(entry.paths)} in {entry.origin}"

"""Sorting findings into those to report and those to count."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from wb_lint.core.names import counted
from wb_lint.engine.holding.baseline import Baseline, read_baseline
from wb_lint.engine.holding.suppressions import Suppressions
from wb_lint.engine.results import Finding, Gap
from wb_lint.engine.workspace import Workspace


class Sieve:
    def __init__(self, workspace: Workspace) -> None:
        self._catalog = workspace.catalog
        self._suppressions = Suppressions(workspace.policy.suppressions)
        self.baseline = Baseline(read_baseline(workspace.policy_files) if workspace.request.use_baseline else [])
        self.held_back: Counter[str] = Counter()

    def kept(self, findings: Iterable[Finding]) -> list[Finding]:
        kept = []
        for finding in findings:
            # Both are asked, so that neither's entry looks unused beside the other's.
            is_accepted, is_suppressed = self.baseline.covers(finding), self._suppressions.covers(finding)
            if is_suppressed or is_accepted:
                self.held_back["suppressed" if is_suppressed else "in the baseline"] += 1
            else:
                kept.append(finding)
        return kept

    def notices(self, gaps: list[Gap], *, is_whole: bool) -> list[str]:
        """Only a run over the whole repository can tell that an entry is unused."""
        notices, catalog = list(self._suppressions.expired()), self._catalog
        if is_whole:
            skipped = {entry.file.id for entry in catalog.entries if catalog.is_narrowed and not entry.is_on}
            notices += self._suppressions.unused(skipped)
            if stale := sum(each["rule"] not in skipped for each in self.baseline.unused(gaps)):
                entries = counted(stale, "baseline entry", "baseline entries")
                notices.append(f"{entries} no longer needed; `wb-lint baseline --prune` removes them.")
        return notices

"""Sorting findings into those to report and those to count."""

from __future__ import annotations

from collections import Counter

from wb_lint.core.moves import Moves
from wb_lint.core.names import counted
from wb_lint.core.patterns import glob_matcher
from wb_lint.engine.filters.baseline import Baseline, read_baseline
from wb_lint.engine.filters.suppressions import Suppressions
from wb_lint.engine.results import Finding, Gap
from wb_lint.engine.workspace import Workspace
from wb_lint.policy.model import BASELINE_FILE
from wb_lint.tree.differences import add_unstaged, last_two_parts, stored_differences


class FindingFilter:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._suppressions = Suppressions(workspace.policy.suppressions)
        self.baseline = read_baseline(workspace.policy_files) if workspace.request.use_baseline else Baseline([])
        self.held_back: Counter[str] = Counter()
        self._locked = workspace.catalog.locked
        self._is_excluded = glob_matcher(workspace.policy.excluded_unless_locked)

    def is_excluded(self, found: Finding | Gap) -> bool:
        return found.rule.id not in self._locked and self._is_excluded(found.location.path)

    def kept(self, findings: list[Finding]) -> list[Finding]:
        findings = [finding for finding in findings if not self.is_excluded(finding)]
        # Both are asked, so that neither's entry looks unused beside the other's.
        accepted = self._accepted(findings)
        kept = []
        for finding, is_accepted in zip(findings, accepted, strict=True):
            is_suppressed = self._suppressions.covers(finding)
            if is_suppressed or (is_accepted and finding.rule.id not in self._locked):
                self.held_back["suppressed" if is_suppressed else "in the baseline"] += 1
            else:
                kept.append(finding)
        return kept

    def _accepted(self, findings: list[Finding]) -> list[bool]:
        if self._workspace.repo.base:
            # These are the faults that the base lacks. An entry that was left over must not let one come back.
            return [False] * len(findings)
        accepted = list(map(self.baseline.covers, findings))
        if self.baseline.has_spare and not all(accepted):
            moves = self._moves_since_baseline(findings)
            for covers in (self.baseline.covers_moved, self.baseline.covers_reworded):
                accepted = [was or covers(each, moves) for was, each in zip(accepted, findings, strict=True)]
        return accepted

    def _moves_since_baseline(self, findings: list[Finding]) -> Moves:
        """By git's history. Where that does not reach, a file has moved if one of its name has come elsewhere."""
        workspace, tree = self._workspace, self._workspace.tree
        gone = {entry["path"] for entry in self.baseline.entries if entry["path"] not in tree.modes}
        come = {finding.location.path for finding in findings}
        git = tree.git if gone else None
        if git and not git.is_shallow and not git.is_partial:
            written = git.ask("rev-list", "--max-count=1", tree.head, "--", BASELINE_FILE) or git.commit("HEAD")
            if written:
                found = stored_differences(git, written)
                add_unstaged(found, workspace.work_tree.index, tree, workspace.repo.limits.data_bytes)
                return Moves(found.former_paths)
        by_name = {last_two_parts(path): path for path in gone}
        return Moves({path: by_name[name] for path in come if (name := last_two_parts(path)) in by_name})

    def notices(self, gaps: list[Gap], *, is_whole: bool) -> list[str]:
        """Only a run over the whole repository can tell that an entry is unused."""
        notices, catalog = list(self._suppressions.expired()), self._workspace.catalog
        if is_whole:
            skipped = {entry.file.id for entry in catalog.entries if catalog.is_narrowed and not entry.is_on}
            skipped |= {
                file.id for file in catalog.files.values() if file.needs_sandbox and not self._workspace.sandbox
            }
            notices += self._suppressions.unused(skipped)
            if stale := sum(each["rule"] not in skipped for each in self.baseline.unused(gaps)):
                entries = counted(stale, "baseline entry", "baseline entries")
                notices.append(f"{entries} no longer needed; `wb-lint baseline --prune` removes them.")
        return notices

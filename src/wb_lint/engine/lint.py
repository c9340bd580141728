"""One run of the linter, from an open workspace to a report."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from wb_lint.core import paths
from wb_lint.core.names import counted
from wb_lint.engine.baseline import Baseline, read_baseline
from wb_lint.engine.findings import Publisher, distinct
from wb_lint.engine.judge import Fault, Judgement, Progress
from wb_lint.engine.policy_edits import policy_edit_notices
from wb_lint.engine.results import Finding, Report
from wb_lint.engine.scope import InScope, around, named_selection
from wb_lint.engine.suppressions import Suppressions
from wb_lint.engine.workspace import Workspace

if TYPE_CHECKING:
    from wb_lint.engine.changes import Change


def lint(workspace: Workspace, *, with_excerpts: bool = False, progress: Progress | None = None) -> Report:
    repo, catalog, request = workspace.repo, workspace.catalog, workspace.request
    in_paths = around(repo, named_selection(repo)) if workspace.named else None
    scope = [", ".join(workspace.named)] if workspace.named else []
    old: list[Fault] = []
    if request.staged or request.changed_since:
        from wb_lint.engine.changes import Change

        change = Change(workspace)
        judgement, old = _judge_change(workspace, change, in_paths, progress)
        scope.insert(0, change.description)
    else:
        judgement = Judgement().run(repo, catalog.active, in_paths, progress)

    publisher = Publisher(repo, with_excerpts=with_excerpts)
    faults, old = distinct(judgement.faults), distinct(old)
    sieve = _Sieve(workspace)
    sieve.count_old(publisher, old)
    findings = sieve.kept(publisher.findings(faults))
    notices = [*policy_edit_notices(workspace), *sieve.notices(judgement, is_whole=not scope)]
    left_out = {**repo.left_out, "submodule": len(repo.tree.submodules)} if repo.files or repo.left_out else {}
    return Report(
        policy=publisher.text(workspace.policy.name),
        scope=publisher.text(" in ".join(scope)),
        harness_files=len({each.path for each in judgement.checked} if scope else repo.harness),
        rules=sorted(((entry.file.rule, entry.level()) for entry in judgement.rules), key=lambda each: each[0].id),
        idle_rules=len(catalog.active) - len(judgement.rules),
        rules_off=len(catalog.entries) - len(catalog.active),
        checked=publisher.checked(judgement.checked),
        findings=findings,
        gaps=publisher.gaps(judgement.unfinished),
        left_out={cause: count for cause, count in sorted(left_out.items()) if count},
        held_back=dict(sieve.held_back),
        notices=list(map(publisher.text, notices)),
    )


def _judge_change(
    workspace: Workspace, change: Change, in_paths: InScope | None, progress: Progress | None
) -> tuple[Judgement, list[Fault]]:
    """The judgement of what the change affects, with only its new faults; and the old faults.

    A commit hook must be quick, so `--staged` judges only the subjects that say they depend on the change. A merge
    gate must be right, so `--changed-since` judges all, and takes any error or warning that the base lacks.
    """
    is_affected = around(workspace.repo, change.selection)
    in_scope = in_paths
    changes_what_is_ignored = any(paths.name_of(path) == ".gitignore" for path in change.selection.paths)
    if not workspace.request.changed_since and not changes_what_is_ignored:
        in_scope = (lambda subject: in_paths(subject) and is_affected(subject)) if in_paths else is_affected
    judgement = Judgement().run(workspace.repo, workspace.catalog.active, in_scope, progress)
    affected = {subject for subject in judgement.subjects if is_affected(subject)}
    doubtful: list[Fault] = []
    old: list[Fault] = []
    for fault in judgement.faults:
        (doubtful if fault.level != "note" or fault.scope.subject in affected else old).append(fault)
    judgement.faults, known = change.split(doubtful)
    judgement.keep_only(affected | {fault.scope.subject for fault in judgement.faults})
    return judgement, old + known


class _Sieve:
    """Holds back what the suppressions and the baseline cover, and counts it."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._suppressions = Suppressions(workspace.policy.suppressions)
        self._entries = read_baseline(workspace.policy_files) if workspace.request.use_baseline else []
        self._baseline = Baseline(self._entries)
        self.held_back: Counter[str] = Counter()

    def count_old(self, publisher: Publisher, old: list[Fault]) -> None:
        if old:
            self.held_back["from before the change"] = len(old)
        # An old finding uses up its baseline entry, which must not cover a new twin of it as well.
        for finding in publisher.findings(old) if self._entries else ():
            self._baseline.covers(finding)

    def kept(self, findings: list[Finding]) -> list[Finding]:
        kept = []
        for finding in findings:
            if self._suppressions.covers(finding):
                self.held_back["suppressed"] += 1
            elif self._baseline.covers(finding):
                self.held_back["in the baseline"] += 1
            else:
                kept.append(finding)
        return kept

    def notices(self, judgement: Judgement, *, is_whole: bool) -> list[str]:
        """Only a run over the whole repository can tell that an entry is unused."""
        notices = list(self._suppressions.expired())
        if is_whole:
            catalog = self._workspace.catalog
            asked = {entry.file.id for entry in (catalog.active if catalog.is_narrowed else catalog.entries)}
            notices += self._suppressions.unused(asked)
            undecided = {(each.rule.id, each.subject.path) for each in judgement.unfinished}
            unused = [each for each in self._baseline.unused() if each["rule"] in asked or not catalog.is_narrowed]
            if stale := sum((each["rule"], each["path"]) not in undecided for each in unused):
                entries = counted(stale, "baseline entry", "baseline entries")
                notices.append(f"{entries} no longer needed; `wb-lint baseline --prune` removes them.")
        return notices

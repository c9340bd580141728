"""One run of the linter, from an open workspace to a report."""

from __future__ import annotations

from collections.abc import Collection

from wb_lint.core.errors import UsageError
from wb_lint.core.names import counted
from wb_lint.engine.action_table import action_table
from wb_lint.engine.causes import by_cause
from wb_lint.engine.changes.policy_edits import policy_edit_notices
from wb_lint.engine.faults import Fault
from wb_lint.engine.filters.finding_filter import FindingFilter
from wb_lint.engine.findings import Publisher, distinct
from wb_lint.engine.judge import Judgement, Progress
from wb_lint.engine.results import Report
from wb_lint.engine.scope import around, named_selection
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.policy.model import Level

_OTHER_REPOSITORIES = "The repositories in this folder are left out. `wb-lint overview FOLDER` lints each of them."


def lint(
    workspace: Workspace,
    *,
    excerpt_levels: Collection[Level] = (),
    progress: Progress | None = None,
    finding_filter: FindingFilter | None = None,
) -> Report:
    repo, catalog, request = workspace.repo, workspace.catalog, workspace.request
    if workspace.sandbox:
        workspace.sandbox.progress = progress
    in_paths = around(repo, named_selection(repo)) if workspace.named else None
    scope = [", ".join(workspace.named)] if workspace.named else []
    old: list[Fault] = []
    if request.staged or request.changed_since or request.edited:
        from wb_lint.engine.changes.change import Change

        change = Change(workspace)
        judgement, old = change.judge(in_paths, progress)
        scope.insert(0, change.description)
    else:
        judgement = Judgement().run(repo, catalog.active, in_paths, progress)

    publisher, finding_filter = Publisher(repo, excerpt_levels), finding_filter or FindingFilter(workspace)
    if old := distinct(old):
        finding_filter.held_back["from before the change"] = len(old)
    findings = finding_filter.kept(publisher.findings(distinct(judgement.faults)))
    gaps = [gap for gap in publisher.gaps(judgement.unfinished) if not finding_filter.is_excluded(gap)]
    notices = [*policy_edit_notices(workspace), *finding_filter.notices(gaps, is_whole=not scope)]
    if lacking := sorted(repo.tree.lacking):
        notices.append(f"This partial clone lacks {counted(len(lacking), 'file')} to be read, such as {lacking[0]}.")
    if not repo.tree.git and repo.tree.submodules:
        notices.append(_OTHER_REPOSITORIES)
    left_out = {**repo.left_out, "unfetched": len(lacking), "submodule": len(repo.tree.submodules)}
    judged = {each.path for each in judgement.checked}
    return Report(
        policy=publisher.text(workspace.policy.name),
        scope=publisher.text(" in ".join(scope)),
        harness_files=len(judged if scope or (judged and request.probing == "only") else repo.harness),
        rules=sorted(((entry.file.rule, entry.level()) for entry in judgement.rules), key=lambda each: each[0].id),
        idle_rules=len(catalog.active) - len(judgement.rules),
        rules_off=len(catalog.entries) - len(catalog.active),
        checked=publisher.checked(judgement.checked),
        findings=by_cause(findings),
        gaps=gaps,
        left_out={cause: count for cause, count in sorted(left_out.items()) if count},
        held_back=dict(finding_filter.held_back),
        notices=list(map(publisher.text, notices)),
        actions=action_table(repo, publisher) if workspace.sandbox else (),
    )


def refuse_empty(report: Report, request: Request) -> None:
    """Nothing to check is not a pass, though a change may well touch no harness file."""
    if not (report.harness_files or report.checked or request.staged or request.changed_since):
        if _OTHER_REPOSITORIES in report.notices:
            raise UsageError(f"nothing to check. {_OTHER_REPOSITORIES}")
        skipped = sum(report.left_out.values())
        raise UsageError(
            f"nothing to check: no harness file was found {f'for {report.scope}' if report.scope else 'here'}"
            f"{f' ({skipped:,} files are left out by the policy)' if skipped else ''}. --allow-empty accepts that"
        )

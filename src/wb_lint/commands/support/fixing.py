"""`--fix` and `--diff`. They repair only what the report would list."""

from __future__ import annotations

from wb_lint.commands.support.console import Console
from wb_lint.core.names import counted
from wb_lint.core.text import without_workflow_commands
from wb_lint.engine.causes import at_each_place
from wb_lint.engine.fixes.applying import apply_repair, plan_repairs
from wb_lint.engine.fixes.diff import diff_of
from wb_lint.engine.lint import lint
from wb_lint.engine.results import Report
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.reports import Options
from wb_lint.reports.summary import listed

_MOST_PASSES = 10


def fix(request: Request, options: Options, console: Console) -> None:
    """Repeats, since one repair can bring the next to light. The index does not change, so `--staged` has one pass."""
    left_alone: dict[str, None] = {}
    for _ in range(1 if request.staged else _MOST_PASSES):
        repaired = False
        with Workspace(request, console.redactor) as workspace:
            report = lint(workspace)
            for repair in plan_repairs(workspace.repo, at_each_place(listed(report, options))):
                if apply_repair(workspace, repair):
                    repaired = True
                    reminder = "; stage it again" if request.staged else ""
                    console.complain(f"fixed {repair.path}: {'; '.join(repair.summaries)}{reminder}")
                else:
                    left_alone[repair.path] = None
        if not repaired:
            break
    console.complain(*(f"left {path} alone: on disk it differs from what was judged" for path in left_alone))
    _mention_baseline(report, console)


def show_diff(workspace: Workspace, report: Report, options: Options, console: Console) -> None:
    repairs = plan_repairs(workspace.repo, at_each_place(listed(report, options)))
    console.write(
        without_workflow_commands("".join(line for each in repairs for line in diff_of(workspace.repo, each)))
    )
    without_fix = sum(not finding.fix and finding.level != "note" for finding in report.findings)
    console.complain(
        f"--fix would change {counted(len(repairs), 'file')}; errors and warnings without a fix: {without_fix:,}"
    )
    _mention_baseline(report, console)


def _mention_baseline(report: Report, console: Console) -> None:
    if count := report.held_back.get("in the baseline"):
        console.complain(f"the baseline holds back {counted(count, 'finding')}; to repair those too, add --no-baseline")

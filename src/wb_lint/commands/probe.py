from __future__ import annotations

from argparse import ArgumentParser, Namespace

from wb_lint.commands import check
from wb_lint.commands.support.console import Console
from wb_lint.core.text import without_workflow_commands
from wb_lint.engine.workspace import Workspace
from wb_lint.reports.actions import as_expectations


def configure(parser: ArgumentParser) -> None:
    check.add_shared_options(parser)
    parser.add_argument("--record", action="store_true", help="print today's denials as `expect` entries, and exit 0")


def run(arguments: Namespace, console: Console) -> int:
    with Workspace(check.request_of(arguments)._replace(probing="only"), console.redactor) as workspace:
        report = check.judge(workspace, arguments, console)
    if arguments.record:
        console.write(without_workflow_commands(as_expectations(report)))
        if reasons := [each.by for action in report.actions for each in action.rulings if each.outcome == "unknown"]:
            console.complain(f"some denials may be missing, since {reasons[0]}")
        return 0
    check.show(report, arguments, console)
    return check.report_options(arguments).exit_code(report)

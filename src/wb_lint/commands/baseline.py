from __future__ import annotations

from argparse import ArgumentParser, Namespace

from wb_lint import __version__
from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.errors import UsageError
from wb_lint.core.names import counted
from wb_lint.core.writing import write_file
from wb_lint.engine.causes import at_each_place
from wb_lint.engine.filters.baseline import SCHEMA, Baseline, can_be_accepted, entries_for, read_baseline
from wb_lint.engine.filters.finding_filter import FindingFilter
from wb_lint.engine.lint import lint, refuse_empty
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.policy.model import BASELINE_FILE
from wb_lint.reports.jsontext import Records, json_text
from wb_lint.reports.summary import position
from wb_lint.tree.roots import open_work_tree


def configure(parser: ArgumentParser) -> None:
    options.add_policy(parser)
    options.add_canaries(parser)
    parser.add_argument("--prune", action="store_true", help="only remove the entries that are no longer needed")
    parser.add_argument("--notes", action="store_true", help="accept the notes too")


def run(arguments: Namespace, console: Console) -> int:
    return write_baseline(console, arguments.policy, prune=arguments.prune, notes=arguments.notes)


def write_baseline(console: Console, policy: str | None = None, *, prune: bool = False, notes: bool = False) -> int:
    root = open_work_tree()[0].root
    with Workspace(request := Request([root], policy, use_baseline=prune), console.redactor) as workspace:
        report = lint(workspace, finding_filter=(finding_filter := FindingFilter(workspace)))
        refuse_empty(report, request)
        for gap in report.gaps_of("ERROR"):
            raise UsageError(f"no baseline was written: {gap.rule.id} on {gap.location.path}: {gap.reason}")
        locked = [each for each in at_each_place(report.findings) if each.rule.id in workspace.catalog.locked]
        found = [each for each in at_each_place(report.findings) if each.rule.id not in workspace.catalog.locked]
        if prune:
            entries = entries_for(finding_filter.baseline.covered, finding_filter.baseline.undecided(report.gaps))
        else:
            accepted = (finding for finding in found if notes or finding.level != "note")
            entries = entries_for(accepted, _earlier(workspace).undecided(report.gaps))
        text = json_text({"schema": SCHEMA, "written_by": __version__, "findings": Records(entries)})
        write_file(workspace.work_tree.on_disk(BASELINE_FILE), text.encode())
    console.say(f"{BASELINE_FILE} holds {counted(sum(entry['count'] for entry in entries), 'finding')}.")
    secrets = [] if prune else [finding for finding in found if not can_be_accepted(finding)]
    console.say(*(f"A secret cannot be accepted: {each.rule.id} at {position(each.location)}" for each in secrets))
    refused = [] if prune else [each for each in locked if each.level != "note"]
    console.say(*(f"A locked rule cannot be accepted: {each.rule.id} at {position(each.location)}" for each in refused))
    return int(bool(secrets or refused))


def _earlier(workspace: Workspace) -> Baseline:
    """A damaged baseline is simply written anew."""
    try:
        return read_baseline(workspace.policy_files)
    except UsageError:
        return Baseline([])

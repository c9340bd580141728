from __future__ import annotations

from argparse import ArgumentParser, Namespace

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.errors import UsageError
from wb_lint.core.names import suggestion
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.reports.rule_pages import level_words, rule_page
from wb_lint.reports.subject_pages import subject_page
from wb_lint.subjects.registry import area_by_kind


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="RULE|SUBJECT")
    options.add_policy(parser)


def run(arguments: Namespace, console: Console) -> int:
    name = arguments.name
    with Workspace(Request(policy=arguments.policy), console.redactor) as workspace:
        entries = {entry.file.id: entry for entry in workspace.catalog.entries}
    if entry := entries.get(name):
        page = rule_page(entry.file, level_words(entry) + (f", set by {entry.setting.origin}" if entry.setting else ""))
    elif name in area_by_kind():
        page = subject_page(name)
    else:
        raise UsageError(f'there is no rule or subject "{name}". {suggestion(name, [*entries, *area_by_kind()])}')
    console.say(*page.rstrip("\n").split("\n"))
    return 0

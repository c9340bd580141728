from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.errors import UsageError
from wb_lint.core.limits import Limits
from wb_lint.core.names import counted
from wb_lint.engine.examples.running import run_examples
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.readers.library import Library
from wb_lint.rules.catalog import rules_in_folder
from wb_lint.rules.rule_file import RuleFile
from wb_lint.tree.roots import relative_to
from wb_lint.tree.work import WorkTree


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help="a pack, or a folder of packs")
    options.add_policy(parser)
    options.add_rule_list(parser, "--select", "test only these rules or packs")


def run(arguments: Namespace, console: Console) -> int:
    if arguments.folders:
        files = [file for folder in arguments.folders for file in _rules_in(folder)]
    else:
        with Workspace(Request(policy=arguments.policy), console.redactor) as workspace:
            files = [file for file in workspace.catalog.files.values() if not file.is_implied]
    if arguments.select:
        files = [file for file in files if {file.id, file.id.partition("/")[0]}.intersection(arguments.select)]
        if not files:
            raise UsageError("--select names none of these rules")
    if any(file.needs_sandbox for file in files) and (lack := _why_no_sandbox(console)):
        console.say(*(f"NOT_RUN {file.id}: {lack}" for file in files if file.needs_sandbox))
        files = [file for file in files if not file.needs_sandbox]
    passed = failed = 0
    for file in files:
        for name, complaint in run_examples(file):
            passed, failed = passed + (not complaint), failed + bool(complaint)
            if complaint:
                console.say(f"FAIL {file.id} {name}: {complaint}")
    console.say(f"{counted(len(files), 'rule')}: {passed:,} examples passed, {failed:,} failed")
    return int(bool(failed))


def _why_no_sandbox(console: Console) -> str | None:
    try:
        Workspace(Request(probing="only"), console.redactor).close()
    except UsageError as error:
        return str(error.args[0])
    return None


def _rules_in(folder: str) -> list[RuleFile]:
    if not os.path.isdir(folder):
        raise UsageError(f"{folder} is not a folder")
    real, current = os.path.realpath(folder), os.path.realpath(".")
    root = current if relative_to(current, real) else os.path.dirname(real)
    return list(rules_in_folder(Library(WorkTree(root), Limits()), relative_to(root, real) or ""))

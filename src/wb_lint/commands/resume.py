from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.commands.support.telling import tell_model
from wb_lint.core.errors import NotRun, UsageError
from wb_lint.engine.resume.choosing import choose, ignored_places, lies_elsewhere
from wb_lint.engine.resume.verdict import Verdict, judge, not_of_this_checkout
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.reports.resume import as_json, as_lines
from wb_lint.subjects.hosts import HOSTS


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "handoff", nargs="?", metavar="HANDOFF", help="a file, or a folder to find it in (default: all)"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--format", choices=("text", "json"), default="text")
    output.add_argument(
        "--host", choices=HOSTS, help="answer as this host's session-start hook: tell the model, and always exit 0"
    )
    options.add_policy(parser)
    options.add_canaries(parser)


def run(arguments: Namespace, console: Console) -> int:
    if arguments.host:
        return _run_as_hook(arguments, console)
    if not (verdict := _verdict(arguments, console)):
        raise UsageError("no handoff was found; name one, or list yours under handoff.paths in .wb-lint.yaml")
    if arguments.format == "json":
        console.write(as_json(verdict))
    else:
        console.say(*as_lines(verdict))
    return 0 if verdict.task else 1


def _verdict(arguments: Namespace, console: Console) -> Verdict | None:
    named = arguments.handoff
    if named and lies_elsewhere(named):
        return not_of_this_checkout(console.redactor.clean(os.path.basename(named)))
    with Workspace(Request([named] if named else [], arguments.policy), console.redactor) as workspace:
        within = workspace.named[0] if named and workspace.named else ""
        if named and not os.path.isdir(named):
            workspace.repo.declared["handoff"] = [within]
        elif git := workspace.work_tree.git:
            workspace.work_tree.list_too(ignored_places(git))
        handoff = choose(workspace.repo, within)
        return judge(handoff) if handoff else None


def _run_as_hook(arguments: Namespace, console: Console) -> int:
    """A host drops the output of a hook that fails, and a refusal is what the model most needs to hear."""
    try:
        verdict = _verdict(arguments, console)
        lines = as_lines(verdict) if verdict else []
    except (UsageError, NotRun) as error:
        lines = ["No handoff was verified, so do not act on one yet:", *error.args]
    if lines:
        tell_model(console, arguments.host, "SessionStart", ["wb-lint resume:", *lines])
    return 0

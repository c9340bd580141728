from __future__ import annotations

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.errors import UsageError
from wb_lint.core.writing import write_output
from wb_lint.engine.lint import lint, refuse_empty
from wb_lint.engine.results import Report
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.policy.model import LEVELS
from wb_lint.reports import FORMATS, Options, pieces
from wb_lint.tree.differences import stored_differences
from wb_lint.tree.roots import open_work_tree


def configure(parser: ArgumentParser) -> None:
    add_shared_options(parser)
    add = parser.add_argument_group("repairs").add_argument
    add("--fix", action="store_true", help="make the repairs that have one right answer")
    add("--diff", action="store_true", help="print those repairs instead of the report, and write nothing")


def add_shared_options(parser: ArgumentParser) -> None:
    """Those that `probe` takes too."""
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders, with what they need and what needs them"
    )

    add = parser.add_argument_group("what is checked").add_argument
    add("--changed-since", type=_ref, metavar="REF", help="report only what is new since the merge base with REF")
    add("--staged", action="store_true", help="judge the index, and report only what is new since HEAD")
    add("--pre-commit", action="store_true", help="--staged in a commit; otherwise what pre-commit was asked for")
    add("--allow-empty", action="store_true", help="exit 0 if there is no harness file")

    add = (group := parser.add_argument_group("policy")).add_argument
    options.add_policy(group)
    add(
        "--policy-from",
        type=_ref,
        metavar="REF",
        help="read the configuration, rule packs and baseline from this commit",
    )
    for name, verb in (("--select", "run only"), ("--ignore", "do not run")):
        options.add_rule_list(group, name, f"{verb} these rules or packs")
    add("--no-baseline", action="store_true", help="report what the baseline holds too")
    add("--fail-on", choices=(*LEVELS, "never"), default="error", help="the lowest level that exits 1 (default: error)")
    add("--fail-on-not-run", action="store_true", help="exit 1 if any check did not run")
    options.add_canaries(group)

    add = (group := parser.add_argument_group("output")).add_argument
    options.add_formats(group, FORMATS)
    add("--notes", action="store_true", help="list the notes")
    add("-v", "--verbose", action="store_true", help="list the notes, every blind spot and every NOT_RUN")
    add("--color", choices=("auto", "always", "never"), default="auto")


def _ref(value: str) -> str:
    if not value.strip():
        raise ArgumentTypeError("the ref is empty; is its variable set?")
    return value


def request_of(arguments: Namespace) -> Request:
    request = Request(
        paths=arguments.paths,
        policy=arguments.policy,
        policy_from=arguments.policy_from,
        select=arguments.select,
        ignore=arguments.ignore,
        staged=arguments.staged,
        changed_since=arguments.changed_since,
        use_baseline=not arguments.no_baseline,
    )
    if len({os.path.abspath(file) for _, file in arguments.output}) < len(arguments.output):
        raise UsageError("two --output options name the same file")
    return _as_pre_commit_asks(request) if arguments.pre_commit else request


def report_options(arguments: Namespace) -> Options:
    lists_notes = arguments.notes or arguments.verbose or arguments.fail_on == "note"
    return Options(lists_notes, arguments.verbose, arguments.fail_on, arguments.fail_on_not_run)


def judge(workspace: Workspace, arguments: Namespace, console: Console) -> Report:
    """Also writes the files of `--output`."""
    has_text = "text" in (arguments.format, *(name for name, _ in arguments.output))
    levels = report_options(arguments).listed_levels if has_text else ()
    report = lint(workspace, excerpt_levels=levels, progress=console.progress if console.shows_progress else None)
    if not arguments.allow_empty:
        refuse_empty(report, workspace.request)
    for name, file in arguments.output:
        write_output(file, map(str.encode, pieces(name, report, report_options(arguments))))
    return report


def show(report: Report, arguments: Namespace, console: Console) -> None:
    styled = report_options(arguments)._replace(color=console.uses_color(arguments.color), width=console.width)
    console.write_all(pieces(arguments.format, report, styled))


def run(arguments: Namespace, console: Console) -> int:
    request, plain = request_of(arguments), report_options(arguments)
    if arguments.fix and not arguments.diff:
        from wb_lint.commands.support.fixing import fix

        fix(request, plain, console)
    with Workspace(request, console.redactor) as workspace:
        report = judge(workspace, arguments, console)
        if arguments.diff:
            from wb_lint.commands.support.fixing import show_diff

            show_diff(workspace, report, plain, console)
        else:
            show(report, arguments, console)
    return plain.exit_code(report)


def _as_pre_commit_asks(request: Request) -> Request:
    """pre-commit does not pass `--all-files` on. It shows in the file names: not all of them are staged."""
    names = {path for path in request.paths if "PRE_COMMIT" in os.environ and not os.path.isdir(path)}
    request = request._replace(paths=[path for path in request.paths if path not in names])
    if since := os.environ.get("PRE_COMMIT_FROM_REF"):
        return request._replace(changed_since=since, revision=os.environ.get("PRE_COMMIT_TO_REF"))
    if "GIT_INDEX_FILE" in os.environ:
        return request._replace(staged=True)
    git = open_work_tree(request.paths)[0].git
    head = git and git.commit("HEAD")
    found = stored_differences(git, head) if git and head else None
    staged = found.edited | found.come_or_gone if found else set()
    return request._replace(staged=True) if staged and names <= staged else request

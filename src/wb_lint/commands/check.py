from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from wb_lint.commands import options
from wb_lint.commands.console import Console
from wb_lint.core.errors import UsageError
from wb_lint.core.writing import write_file
from wb_lint.engine.lint import lint
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.policy.model import LEVELS
from wb_lint.reports import FORMATS, Options, render


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="files or folders, with what they need and what needs them")
    options.add_policy(parser)
    add("--format", choices=FORMATS, default="text", help="of standard output")
    add("--output", type=_output, action="append", default=[], metavar="FORMAT:FILE", help="also write a file")
    for name, verb in (("--select", "run only"), ("--ignore", "do not run")):
        add(
            name,
            type=options.comma_separated,
            action="extend",
            default=[],
            metavar="RULES",
            help=f"{verb} these rules or packs",
        )
    add("--fail-on", choices=(*LEVELS, "never"), default="error", help="the lowest level that exits 1")
    options.add_canaries(parser)
    add("--allow-empty", action="store_true", help="exit 0 if there is no harness file")
    add("--notes", action="store_true", help="list the notes")
    add("-v", "--verbose", action="store_true", help="list the notes, every blind spot and every NOT_RUN")
    add("--color", choices=("auto", "always", "never"), default="auto")


def _output(value: str) -> tuple[str, str]:
    name, _, file = value.partition(":")
    if name not in FORMATS or not file:
        raise ArgumentTypeError(f"write FORMAT:FILE, with one of {', '.join(FORMATS)}")
    return name, file


def run(arguments: Namespace, console: Console) -> int:
    request = Request(arguments.paths, arguments.policy, None, arguments.select, arguments.ignore)
    with_excerpts = "text" in (arguments.format, *(name for name, _ in arguments.output))
    with Workspace(request, console.redactor) as workspace:
        report = lint(
            workspace, with_excerpts=with_excerpts, progress=console.progress if console.shows_progress else None
        )
    if not report.harness_files and not arguments.allow_empty:
        raise UsageError("nothing to check: no harness file was found here. --allow-empty accepts that")
    plain = Options(arguments.notes or arguments.verbose or arguments.fail_on == "note", arguments.verbose)
    for name, file in arguments.output:
        write_file(file, render(name, report, plain).encode())
    console.write(
        render(arguments.format, report, plain._replace(color=console.uses_color(arguments.color), width=console.width))
    )
    return report.exit_code(arguments.fail_on)

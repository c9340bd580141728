from __future__ import annotations

import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.names import counted
from wb_lint.engine.export import NO_PERMISSION, Export, Refusal
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.subjects.exports import MANIFEST

_MOST_LISTED = 50


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SRC", help="a file or a folder, with what git ignores in it")
    parser.add_argument("destination", metavar="DEST", help="a folder that does not exist yet")
    parser.add_argument(
        "--redact", action="store_true", help="replace canaries, credentials and account names in the copy"
    )
    parser.add_argument(
        "--allow-unread",
        action="append",
        default=[],
        metavar="GLOB",
        help="copy these files although their content cannot be read, such as '*.png'; may be repeated",
    )
    options.add_canaries(parser)
    options.add_policy(parser)


def run(arguments: Namespace, console: Console) -> int:
    with Workspace(Request([arguments.source], arguments.policy), console.redactor) as workspace:
        root = workspace.work_tree.root
        export = Export(arguments.source, arguments.destination, workspace.repo, root, arguments.allow_unread)
        with _termination_as_interrupt():
            refusals = export.run(redact=arguments.redact)
    if refusals:
        console.complain(*map(console.redactor.clean_quoted, _explained(refusals, arguments.redact)))
        return 1 if any(each.is_leak for each in refusals) else 2
    unread = sum(bool(entry["blind_spots"]) for entry in export.files)
    changed = sum(bool(entry["transformed"]) for entry in export.files)
    console.say(
        f"Copied {counted(len(export.files), 'file')} to {arguments.destination}, {changed:,} of them redacted.",
        f"{MANIFEST} lists the digests, what was changed and what the scan cannot see.",
        *(f"NOT_RUN: {reason}" for reason in export.not_run),
        *([f"NOT_RUN: {counted(unread, 'file')} went into the copy unread, by --allow-unread."] if unread else []),
        NO_PERMISSION,
    )
    return 0


def _explained(refusals: list[Refusal], redact: bool) -> Iterator[str]:
    yield from (each.reason for each in refusals[:_MOST_LISTED])
    if len(refusals) > _MOST_LISTED:
        yield f"and {len(refusals) - _MOST_LISTED:,} more"
    could_redact = not redact and all(each.is_replaceable for each in refusals)
    advice = "--redact replaces these in the copy" if could_redact else "Mend these files, or leave them out"
    yield f"nothing was written. {advice}"
    if any(each.is_unread for each in refusals):
        yield "to copy a file that cannot be read, look through it yourself and name it with --allow-unread GLOB"


@contextmanager
def _termination_as_interrupt() -> Iterator[None]:
    """So that a cancelled job removes its draft too."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)

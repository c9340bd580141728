"""It runs after every edit that an agent makes, so it imports the linter only for a file that may be harness."""

from __future__ import annotations

import os
import sys
import threading
from argparse import ArgumentParser, Namespace

from wb_lint.commands.support.console import Console
from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.host_ids import HOSTS, Host
from wb_lint.editing.bounds import DEADLINE_SECONDS, MOST_EVENT_BYTES, MOST_LETTERS, OFF_SWITCH
from wb_lint.editing.events import edits_in
from wb_lint.editing.first_look import may_be_harness


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "It always exits 0."
    parser.add_argument("--host", choices=HOSTS, required=True, help="whose event is on standard input")


def run(arguments: Namespace, console: Console) -> int:
    """Always 0: the edit has been made, and a host drops what a failing hook says."""
    answer: list[list[str]] = []
    worker = threading.Thread(target=lambda: answer.append(_lines(console)), daemon=True)
    worker.start()
    worker.join(DEADLINE_SECONDS)
    if lines := answer[0] if answer else [_did_not_run(f"it took more than {DEADLINE_SECONDS} s")]:
        _say(arguments.host, lines, console)
    return 0


def _did_not_run(reason: str) -> str:
    return f"wb-lint did not run, so this edit was not checked: {reason}"


def _lines(console: Console) -> list[str]:
    try:
        if os.environ.get(OFF_SWITCH, "0") not in ("", "0"):
            raise NotRun(f"{OFF_SWITCH} switches it off")
        event = sys.stdin.buffer.read(MOST_EVENT_BYTES + 1)
        if len(event) > MOST_EVENT_BYTES:
            raise NotRun(f"the event has more than {MOST_EVENT_BYTES:,} bytes")
        if not (edits := [edit for edit in edits_in(event) if may_be_harness(edit.file)]):
            return []
        from wb_lint.editing.feedback import feedback_on

        return feedback_on(edits, console.redactor)
    except (UsageError, NotRun) as error:
        return [_did_not_run(" ".join(error.args))]
    except Exception as error:
        return [_did_not_run(f"internal error ({type(error).__name__})")]


def _say(host: Host, lines: list[str], console: Console) -> None:
    from wb_lint.commands.support.telling import tell_model
    from wb_lint.core.text import clipped
    from wb_lint.editing.registration import after_edit

    tell_model(console, host, after_edit(host)["event"], (clipped(console.safe(line), MOST_LETTERS) for line in lines))

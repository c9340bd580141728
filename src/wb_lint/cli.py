"""The entry point: picks the command, and turns whatever goes wrong into a message and an exit code."""

from __future__ import annotations

import contextlib
import gc
import os
import sys
from argparse import ArgumentParser, HelpFormatter, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NoReturn

from wb_lint import __version__
from wb_lint.commands import COMMANDS
from wb_lint.core.errors import NotRun, UsageError

if TYPE_CHECKING:
    from wb_lint.commands.support.console import Console

_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message, f"see `{self.prog} --help`")


def _formatter(prog: str) -> HelpFormatter:
    # With a width given, argparse does not import shutil and three compression modules on every start.
    return RawDescriptionHelpFormatter(prog, width=80)


def _dispatch(argv: list[str], console: Console) -> int:
    named = argv[0] if argv and argv[0] in COMMANDS else None
    name = named or "check"
    listing = "".join(f"\n  {command:<10}{summary}" for command, summary in COMMANDS.items())
    parser = _Parser(
        prog=f"wb-lint {named}" if named else "wb-lint",
        description=COMMANDS[name] if named else f"Lint the harness around a coding agent.\n\ncommands:{listing}",
        epilog="exit codes: 0 nothing to report, 1 findings, 2 the job could not be done",
        formatter_class=_formatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"wb-lint {__version__}")
    command = import_module(f"wb_lint.commands.{name}")
    command.configure(parser)
    parse = parser.parse_intermixed_args if name in ("check", "probe") else parser.parse_args
    arguments = parse(argv[1:] if named else argv)
    _read_canaries(arguments, console)
    code: int = command.run(arguments, console)
    return code


def _read_canaries(arguments: Namespace, console: Console) -> None:
    if file := getattr(arguments, "canaries", None):
        try:
            with open(file, encoding="utf-8-sig") as stream:
                console.redactor.add_canaries(stream.read(), "--canaries")
        except UnicodeDecodeError:
            raise UsageError("--canaries: the file is not UTF-8 text") from None


def main(argv: Sequence[str] | None = None) -> int:
    from wb_lint.commands.support.console import Console

    console = Console()
    try:
        if not sys.stdout:
            return _PIPE_CLOSED
        return _dispatch(list(sys.argv[1:] if argv is None else argv), console)
    except BrokenPipeError:
        return _PIPE_CLOSED
    except (UsageError, NotRun) as error:
        console.complain(*error.args)
    except OSError as error:
        console.complain(f"{error.filename or 'cannot go on'}: {error.strerror}")
    except Exception as error:
        import traceback

        # The exception's own text may quote a file, so only its type and its frames are shown.
        frames = (
            f"  {os.path.basename(each.filename)}:{each.lineno} {each.name}"
            for each in traceback.extract_tb(error.__traceback__)[-6:]
        )
        console.complain(f"internal error ({type(error).__name__}); please report it with these lines", *frames)
    return 2


def run() -> NoReturn:
    """The process is short-lived, so it collects garbage rarely and skips the interpreter's tear-down."""
    gc.set_threshold(1_000_000, 50, 100)
    try:
        code = main()
    except KeyboardInterrupt:
        code = _INTERRUPTED
    with contextlib.suppress(OSError):
        sys.stderr.flush()
    os._exit(code)

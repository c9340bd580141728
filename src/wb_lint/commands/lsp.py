from __future__ import annotations

import gc
from argparse import SUPPRESS, ArgumentParser, Namespace
from importlib.util import find_spec

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.errors import UsageError


def configure(parser: ArgumentParser) -> None:
    options.add_canaries(parser)
    # VS Code's client library adds this itself.
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)


def run(arguments: Namespace, console: Console) -> int:
    if not find_spec("pygls"):
        raise UsageError(
            'the language server needs the extra "lsp": in wb-lint\'s folder, pipx install --force ".[lsp]"'
        )
    from wb_lint.editing.language_server import Server

    # The entry point all but switches the collector off, which suits only a short run.
    gc.set_threshold(100_000, 1, 5)
    Server(console.redactor).start_io()
    return 0

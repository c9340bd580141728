from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from wb_lint.commands.support.console import Console
from wb_lint.secrets.canaries import PREFIX


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Print a new canary. Put it beside private material, outside the repository:\n"
        "if it ever turns up in a harness file or in evidence, that material has leaked."
    )


def run(arguments: Namespace, console: Console) -> int:
    # Written as it is, since `say` would redact it.
    console.write(f"{PREFIX}{os.urandom(16).hex()}\n")
    return 0

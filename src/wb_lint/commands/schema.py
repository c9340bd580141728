from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace

from wb_lint.commands.support.console import Console
from wb_lint.readers.shapes import bundled_schema, schema_names


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", choices=schema_names(), help="without one, the names are listed")


def run(arguments: Namespace, console: Console) -> int:
    if arguments.name:
        console.write(json.dumps(bundled_schema(arguments.name), indent=2) + "\n")
    else:
        console.say(*schema_names())
    return 0

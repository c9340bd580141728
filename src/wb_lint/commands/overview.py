from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.writing import write_output
from wb_lint.overview import formats
from wb_lint.overview.discovery import find_repositories
from wb_lint.overview.model import Overview, read_overview, survey_all

_FORMATS = ("text", "json", "html")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="DIR", help="a checkout, a folder of them, or an overview in JSON to take in")
    add("--since", metavar="OLD.json", help="say what has changed since that overview")
    options.add_formats(parser, _FORMATS)
    options.add_canaries(parser)


def run(arguments: Namespace, console: Console) -> int:
    earlier = read_overview(arguments.since) if arguments.since else None
    files = [path for path in arguments.paths if os.path.isfile(path)]
    entries = [entry for path in files for entry in read_overview(path)]
    roots = find_repositories([path for path in arguments.paths if path not in files])
    for done, entry in enumerate(survey_all(roots, console.redactor.canaries)):
        entries.append(entry)
        if console.shows_progress:
            console.progress("repository", done, len(roots))
    overview = Overview.of(entries, earlier)
    for name, file in arguments.output:
        write_output(file, [_render(name, overview, console).encode(errors="backslashreplace")])
    console.write(_render(arguments.format, overview, console))
    return overview.exit_code


def _render(name: str, overview: Overview, console: Console) -> str:
    if name != "text":
        return formats.as_json(overview) if name == "json" else formats.as_html(overview)
    table = console.as_table([list(map(str.upper, formats.HEADINGS)), *map(formats.cells, overview.repositories)])
    return table + "".join(f"{console.safe(line)}\n" for line in formats.remarks(overview))

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import Any

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.errors import UsageError
from wb_lint.core.names import in_words
from wb_lint.core.text import clipped
from wb_lint.core.writing import write_file
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.reports.jsontext import Records, json_text
from wb_lint.subjects.hooks.inventory import Inventory, Row

_HEADINGS = ("HOST", "EVENT", "MATCHER", "SCRIPT", "ROLE", "DEADLINE", "ON CRASH", "ON TIMEOUT", "ENABLED")
_WIDEST_CELL = 60


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="only the hooks that are registered here, or run a script from here"
    )
    options.add_policy(parser)
    options.add_canaries(parser)
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument(
        "--draft-contracts",
        nargs="?",
        const="hook-contracts.yaml",
        metavar="FILE",
        help="write a draft contract for each hook that has none, to hook-contracts.yaml or FILE; - prints it",
    )


def run(arguments: Namespace, console: Console) -> int:
    with Workspace(Request(paths=arguments.paths, policy=arguments.policy), console.redactor) as workspace:
        inventory = Inventory(workspace.repo)
        for file in inventory.files:
            console.redactor.scan(workspace.tree, file.path, workspace.repo.limits)
        if arguments.draft_contracts:
            _draft(inventory, arguments.draft_contracts, console)
        elif arguments.format == "json":
            listing = {"hooks": inventory.rows, "not_loaded": inventory.not_loaded, "not_seen": inventory.not_seen}
            console.write(json_text({key: Records(_cleaned(rows, console)) for key, rows in listing.items()}))
        else:
            _print_tables(inventory, console)
    return 0


def _cleaned(value: Any, console: Console) -> Any:
    if isinstance(value, dict):
        return {key: _cleaned(member, console) for key, member in value.items()}
    if isinstance(value, list):
        return [_cleaned(member, console) for member in value]
    return console.redactor.clean_quoted(value) if isinstance(value, str) else value


def _cells(row: Row) -> list[str]:
    host = f"{row['host']} (imported)" if row["is_imported"] else row["host"]
    deadline = "none" if row["deadline_seconds"] is None else f"{row['deadline_seconds']:g} s"
    return [
        host,
        row["event"],
        row["matcher"],
        row["script"] or row["command"] or f"({row['type']})",
        f"{row['role']}, async" if row["is_async"] else row["role"],
        f"{deadline} ({row['deadline_from']})",
        row["on_crash"],
        row["on_timeout"],
        "yes" if row["enabled"] else f"no: {row['disabled_by']}",
    ]


def _print_tables(inventory: Inventory, console: Console) -> None:
    by_file: dict[str, list[Row]] = {}
    for row in _cleaned(inventory.rows, console):
        by_file.setdefault(row["file"], []).append(row)
    for file, rows in by_file.items():
        console.say(file + (" (ignored by git)" if rows[0]["is_ignored"] else ""))
        console.table([_HEADINGS, *([clipped(cell, _WIDEST_CELL) for cell in _cells(row)] for row in rows)])
        if any("unknown" in (row["on_crash"], row["on_timeout"]) for row in rows):
            console.say("unknown: whether the action is blocked depends on where the script fails.")
        importers = {host for row in rows for host in row["imported_by"]} - {row["host"] for row in rows}
        if importers:
            console.say(f"Also read by {in_words(sorted(importers))}. To see how, list them under `hosts`.")
        console.say(*dict.fromkeys(f"Not followed: {gap}." for row in rows for gap in row["not_followed"]), "")
    problems = _cleaned(inventory.not_loaded, console)
    console.say(*([] if by_file else ["No hook is in effect here."]), *problems, *inventory.not_seen)


def _draft(inventory: Inventory, target: str, console: Console) -> None:
    from wb_lint.subjects.hooks.contracts.drafts import as_yaml, draft_contracts

    drafts = _cleaned(draft_contracts(inventory.shared_handlers), console)
    if not drafts:
        raise UsageError("there is no hook without a contract, so there is nothing to draft")
    if target == "-":
        console.say(*as_yaml(drafts).splitlines())
    else:
        write_file(target, as_yaml(drafts).encode(), overwrite=False)
        console.say(f"Wrote {target}. Fill in each TODO, check the rest, then take out `draft: true`.")

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.reports.jsontext import Records, json_text
from wb_lint.reports.rule_pages import level_words
from wb_lint.rules.rule_file import InForce


def configure(parser: ArgumentParser) -> None:
    options.add_policy(parser)
    parser.add_argument("--format", choices=("text", "json"), default="text")


def run(arguments: Namespace, console: Console) -> int:
    with Workspace(Request(policy=arguments.policy), console.redactor) as workspace:
        entries, policy = workspace.catalog.entries, workspace.policy

    def origin(entry: InForce) -> str:
        if entry.setting:
            return entry.setting.origin
        promoting = [layer.name for layer in policy.layers if entry.file.rule.level in layer.data.get("promote", {})]
        return promoting[-1] if promoting and entry.is_on else "rule"

    if arguments.format == "json":
        rows = Records(
            {
                "id": entry.file.id,
                "level": entry.level() if entry.is_on else "off",
                "set_by": console.safe(origin(entry)),
                "subject": entry.file.kind,
                "summary": console.safe(entry.file.rule.summary),
            }
            for entry in entries
        )
        console.write(json_text(rows))
    else:
        table = [(entry.file.id, level_words(entry), origin(entry), entry.file.rule.summary) for entry in entries]
        console.table([("RULE", "LEVEL", "SET BY", "FINDS"), *table])
    return 0

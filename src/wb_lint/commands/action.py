"""The lint step of `action.yml`. Its inputs arrive as `WB_LINT_*` variables."""

from __future__ import annotations

import os
import tempfile
from argparse import ArgumentParser, Namespace
from typing import cast

from wb_lint.commands.support.console import Console
from wb_lint.commands.support.options import comma_separated
from wb_lint.commands.support.pull_request import pull_request_base
from wb_lint.core.errors import UsageError
from wb_lint.core.writing import write_file
from wb_lint.engine.lint import lint, refuse_empty
from wb_lint.engine.results import FailOn, Report
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.policy.model import LEVELS
from wb_lint.reports import Options, render
from wb_lint.reports.github import failure
from wb_lint.tree.roots import open_work_tree


def configure(parser: ArgumentParser) -> None:
    parser.description = __doc__


def run(arguments: Namespace, console: Console) -> int:
    try:
        return _lint(console)
    except UsageError as error:
        message = console.safe(" ".join(error.args))
        console.write(failure(message))
        _append("GITHUB_STEP_SUMMARY", f"## wb-lint\n\n**Nothing was checked.**\n\n    {message}\n")
        return 2


def _input(name: str) -> str:
    return os.environ.get(f"WB_LINT_{name}", "").strip()


def _lint(console: Console) -> int:
    fail_on = _input("FAIL_ON") or "error"
    if fail_on not in (*LEVELS, "never"):
        raise UsageError(f'fail-on is "{fail_on}", and must be error, warning, note or never')
    probes = _input("PROBE").lower() == "true"
    if probes and os.environ.get("GITHUB_EVENT_NAME") == "pull_request_target":
        raise UsageError(
            "probing runs a pull request's code, so it is refused on `pull_request_target`; use `pull_request`"
        )
    tree, named = open_work_tree()
    base = pull_request_base(tree.root)
    select, ignore = comma_separated(_input("SELECT")), comma_separated(_input("IGNORE"))
    request = Request(
        (), _input("POLICY") or None, base, select, ignore, changed_since=base, probing="also" if probes else "no"
    )
    report = _report(request, console)
    if _input("ALLOW_EMPTY").lower() != "true":
        refuse_empty(report, request)
    # Code scanning closes every alert that an upload lacks, so the SARIF never covers just the change.
    whole = _report(request._replace(paths=[tree.root], changed_since=None), console) if base or named else report

    options = Options(fail_on == "note", False, cast(FailOn, fail_on), _input("FAIL_ON_NOT_RUN").lower() == "true")
    sarif = os.path.join(tempfile.mkdtemp(prefix="wb-lint-", dir=os.environ.get("RUNNER_TEMP")), "wb-lint.sarif")
    write_file(sarif, render("sarif", whole, options).encode())
    console.write(render("github", report, options))
    _append("GITHUB_STEP_SUMMARY", render("markdown", report, options))
    outputs = {
        **{f"{level}s": count for level, count in report.counts.items()},
        "not-run": len(report.gaps_of("NOT_RUN")),
        "sarif-file": sarif,
    }
    _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in outputs.items()))
    return options.exit_code(report)


def _report(request: Request, console: Console) -> Report:
    with Workspace(request, console.redactor) as workspace:
        return lint(workspace)


def _append(variable: str, text: str) -> None:
    if file := os.environ.get(variable):
        with open(file, "ab") as stream:
            stream.write(text.encode())

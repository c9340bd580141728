from __future__ import annotations

import os
import shutil
import subprocess
from argparse import REMAINDER, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from typing import Any

from wb_lint.commands.support import options
from wb_lint.commands.support.console import Console
from wb_lint.core.errors import UsageError
from wb_lint.core.writing import write_file
from wb_lint.engine.receipts.draft import Draft
from wb_lint.engine.receipts.guards import Snapshot, refuse_rebinding
from wb_lint.engine.receipts.location import choose_location
from wb_lint.engine.receipts.writer import compose, evidence_files, serialized
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.readers.shapes import bundled_schema
from wb_lint.tree.roots import absolute, relative_to


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTIONS] [-- COMMAND ...]"
    parser.epilog = (
        "An option that is left out is taken from the receipt that is being replaced.\n"
        "exit codes: 0 a PASS was written, 1 another outcome was, 2 nothing was written"
    )
    add = parser.add_argument
    add("--out", metavar="FILE", help="the receipt; by default evals/CANDIDATE.receipt.json")
    add("--candidate", metavar="PATH", help="the file or folder that is measured")
    add("--taskset", metavar="PATH", help="the file or folder of tasks")
    add("--evidence", metavar="PATH", action="append", help="the checker's result, or the folder that it writes to")
    baseline = parser.add_mutually_exclusive_group().add_argument
    baseline("--baseline", metavar="PATH", help="the file or folder that it is compared with")
    baseline("--baseline-commit", metavar="REF", help="the commit that it is compared with")
    baseline("--no-baseline", metavar="REASON", help="why there is none")
    add("--model", help="the model's id, or `none`")
    add("--host", help="the host and its version")
    add("--checker", metavar="NAME", help="by default as the evidence or the command names it")
    add("--checker-version", metavar="VERSION", help="by default as the evidence names it")
    add("--checker-path", metavar="PATH", help="the checker's own file or folder")
    add("--exit-code", type=int, metavar="N", help="how the checker exited, if it is not run here")
    add("--threshold", type=_share, metavar="SHARE", help="the share of cases that must pass, such as 0.95")
    add("--exclude", type=_exclusion, action="append", metavar="ID=REASON", help="a case that does not count")
    add("--improved", action="store_true", help="claim an improvement over the baseline")
    add("--journal", metavar="FILE", help="a log of the run, with one entry a line")
    execution = bundled_schema("eval-receipt")["properties"]["execution"]["properties"]
    add("--mode", choices=execution["mode"]["enum"], help="how the candidate was run")
    add("--fixture", metavar="PATH", action="append", help="recorded answers that a replay uses")
    add("--on-missing-fixture", choices=execution["on_missing_fixture"]["enum"])
    add("--trusted", action=BooleanOptionalAction, help="whether the candidate's code is trusted")
    add("--containment", choices=execution["containment"]["enum"])
    options.add_policy(parser)
    add("command", nargs=REMAINDER, metavar="-- COMMAND", help="runs the checker, between two takings of the digests")


def _share(value: str) -> float:
    if not 0 < (share := float(value)) <= 1:
        raise ArgumentTypeError("must be above 0 and at most 1")
    return share


def _exclusion(value: str) -> dict[str, str]:
    # The id of a parametrised test may hold `=` inside its brackets.
    split = value.find("=", value.find("]=") + 1)
    if split < 1 or not value[split + 1 :].strip():
        raise ArgumentTypeError("write ID=REASON")
    return {"id": value[:split], "reason": value[split + 1 :]}


def run(arguments: Namespace, console: Console) -> int:
    command = _command(arguments)
    request = Request(policy=arguments.policy)
    with Workspace(request, console.redactor) as workspace:
        draft = _draft(arguments, workspace)
        before = Snapshot(workspace.repo, workspace.work_tree, draft)
    exit_code = _execute(command) if command else arguments.exit_code
    # A tree remembers what it has read, so the files are opened anew.
    with Workspace(request, console.redactor) as workspace:
        evidence = evidence_files(workspace.repo, draft)
        if command:
            evidence = before.written_by_the_run(Snapshot(workspace.repo, workspace.work_tree, draft), exit_code)
        receipt, remarks = compose(workspace.repo, draft, evidence, exit_code, command)
        if not command:
            refuse_rebinding(workspace, receipt)
        write_file(workspace.work_tree.on_disk(draft.path), serialized(draft.path, receipt), overwrite=draft.replaces)
    console.say(*remarks)
    return 0 if receipt["outcome"] == "PASS" else 1


def _command(arguments: Namespace) -> list[str]:
    given: list[str] = arguments.command
    if given and given[0] != "--":
        raise UsageError(f'"{given[0]}" is no option. Name the receipt with --out, and put the command after --')
    if bool(given[1:]) == (arguments.exit_code is not None):
        raise UsageError("give either the checker's command after --, or the --exit-code of a run that is over")
    return given[1:]


def _execute(command: list[str]) -> int:
    try:
        return subprocess.run([shutil.which(command[0]) or command[0], *command[1:]], check=False).returncode
    except OSError as error:
        raise UsageError(f"cannot run {command[0]}: {error.strerror}") from None


def _draft(arguments: Namespace, workspace: Workspace) -> Draft:
    """The options in the shape of a receipt, laid over the receipt that is being replaced."""

    def inside(path: str) -> str:
        if (found := relative_to(workspace.work_tree.root, absolute(os.path.normpath(path)))) is None:
            raise UsageError(f"{path} lies outside the repository")
        return found or "."

    def reference(path: str | None) -> dict[str, str] | None:
        return {"path": inside(path)} if path else None

    if not arguments.out and not arguments.candidate:
        raise UsageError("name the --candidate, or with --out the receipt to write again")
    baseline: dict[str, str] | None = reference(arguments.baseline)
    if arguments.baseline_commit:
        baseline = {"commit": workspace.commit(arguments.baseline_commit, "--baseline-commit")}
    given: dict[str, Any] = {
        "candidate": reference(arguments.candidate),
        "baseline": {"none": arguments.no_baseline} if arguments.no_baseline else baseline,
        "taskset": reference(arguments.taskset),
        "environment": {"model": arguments.model, "host": arguments.host},
        "checker": {
            "name": arguments.checker,
            "version": arguments.checker_version,
            **(reference(arguments.checker_path) or {}),
        },
        "evidence": arguments.evidence and [reference(each) for each in arguments.evidence],
        "execution": {
            "mode": arguments.mode,
            "fixtures": arguments.fixture and [reference(each) for each in arguments.fixture],
            "on_missing_fixture": arguments.on_missing_fixture,
            "candidate_trusted": arguments.trusted,
            "containment": arguments.containment,
        },
        "journal": reference(arguments.journal),
        "claim": "improved" if arguments.improved else None,
        "pass_threshold": arguments.threshold,
        "excluded": arguments.exclude,
    }
    path, earlier = choose_location(workspace.repo, arguments.out and inside(arguments.out), given)
    return Draft(path, given, earlier)

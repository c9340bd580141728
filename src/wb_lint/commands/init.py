from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from wb_lint.commands.baseline import write_baseline
from wb_lint.commands.pull import pull
from wb_lint.commands.support.console import Console
from wb_lint.core.errors import UsageError
from wb_lint.core.host_ids import HOSTS
from wb_lint.core.limits import Limits
from wb_lint.core.names import counted
from wb_lint.core.writing import write_file
from wb_lint.editing.registration import agent_steps
from wb_lint.engine.lint import lint
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.policy.loader import BUILT_IN, load_policy
from wb_lint.policy.model import BASELINE_FILE
from wb_lint.policy.pulled import COPIES_FOLDER
from wb_lint.readers.library import Library
from wb_lint.setup.fetching import Source
from wb_lint.setup.origin import find_origin
from wb_lint.setup.plan import plan_setup
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.repository import Repository
from wb_lint.tree.roots import open_work_tree
from wb_lint.tree.work import WorkTree


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--policy", metavar="default|strict|GIT_URL@REV", default="default", help="the policy to extend, or to pull")
    add(
        "--source",
        metavar="OWNER/NAME[@REV]",
        help="wb-lint's repository on GitHub, if it was not installed from there",
    )
    add(
        "--agent",
        nargs="*",
        choices=HOSTS,
        metavar="HOST",
        help="also register `wb-lint feedback` with these hosts, or those in use",
    )
    add("--baseline", action="store_true", help="also accept today's findings")
    add("--dry-run", action="store_true", help="show the plan and write nothing")
    add("-y", "--yes", action="store_true", help="ask no question in a terminal")


def run(arguments: Namespace, console: Console) -> int:
    tree, origin = open_work_tree()[0], find_origin(arguments.source)
    policy = load_policy(library := Library(tree, Limits()))
    shared = None if arguments.policy in BUILT_IN else Source.parse(arguments.policy)
    steps = plan_setup(library, origin, "default" if shared else arguments.policy)
    if arguments.agent is not None:
        if not (hosts := arguments.agent or hosts_in_use(Repository(tree, policy, console.redactor))):
            raise UsageError(
                f"this repository has no file of any host yet. Name yours after --agent: {', '.join(HOSTS)}"
            )
        steps += agent_steps(library, list(dict.fromkeys(hosts)))
    pulls = [("pull", f"{COPIES_FOLDER}/{shared.name}", f"{shared.public_url}@{shared.revision}")] if shared else []
    console.table([*((step.verb, step.path, step.detail) for step in steps), *pulls])
    console.say(*(f"    {line}" for step in steps for line in step.by_hand.splitlines()))
    writes = {step.path: step for step in steps if step.verb != "keep"}
    can_ask = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty() and not arguments.yes
    if arguments.dry_run or ((writes or shared) and can_ask and not _agrees(console, "Write these files?")):
        console.say("Nothing was written.")
        return 0
    for step in writes.values():
        write_file(tree.on_disk(step.path), step.content, overwrite=step.verb == "extend")
    console.say("", f"Wrote {counted(len(writes), 'file')}.")
    if shared:
        pull(tree.reopened(), shared, shared.name, console, dry_run=False)
    console.say(*dict.fromkeys(step.advice for step in writes.values() if step.advice))
    return _offer_baseline(tree, console, wanted=arguments.baseline, can_ask=can_ask)


def _agrees(console: Console, question: str) -> bool:
    console.write(f"{question} [Y/n] ")
    return sys.stdin.readline().lower().replace(" ", "") in ("\n", "y\n", "yes\n")


def _offer_baseline(tree: WorkTree, console: Console, *, wanted: bool, can_ask: bool) -> int:
    if tree.locate(BASELINE_FILE).status != "missing":
        console.say(f"{BASELINE_FILE} is there already.")
        return 0
    with Workspace(Request([tree.root]), console.redactor) as workspace:
        report = lint(workspace)
    if wanted and report.harness_files:
        return write_baseline(console)
    errors, warnings = report.counts["error"], report.counts["warning"]
    found = f"{counted(errors, 'error')} and {counted(warnings, 'warning')}"
    console.say(f"Today there are {found} in {counted(report.harness_files, 'harness file')}.")
    if errors or warnings:
        if can_ask and _agrees(console, "Accept them in a baseline, so that a full run reports only new ones?"):
            return write_baseline(console)
        console.say("They fail no commit or pull request. `wb-lint baseline` accepts them for full runs too.")
    return 0

"""What wb-lint predicts for the trials in which hooks were run on the real hosts."""

import contextlib
from functools import cache

from conformance import hooks, records
from conformance.topics import hook_answers
from conformance.trial import OUT, write_files
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.secrets.redactor import Redactor
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hosts.answers import Answers
from wb_lint.subjects.hosts.dialect import dialect_of
from wb_lint.subjects.repository import Repository

recorded = cache(records.recorded)


def lay_out(repo, trial):
    """Gives the tree and the policy."""
    write_files(repo.root, {**trial.files, ".wb-lint.yaml": f"hosts: [{trial.host}]\n"})
    with contextlib.chdir(repo.root), Workspace(Request(), Redactor()) as workspace:
        return workspace.tree, workspace.repo.policy


def predicted_answers(trial, observed):
    event, _, variant = trial.name.partition(", ")
    dialect = dialect_of(trial.host)
    answers = Answers(dialect, event, variant == "fail-closed" and "fail_closed" in dialect.data)
    passing = ("approve",) if variant == "nothing approved" else ("approve", None)

    def verdict(answer):
        reading = answers.read(answer.code, answer.text("stdout"), answer.text("stderr"))
        return "open" if reading.decision in passing else "blocks"

    return {name: verdict(hook_answers.given_in(trial)[name]) for name in observed}


def ran(observed):
    return {name for name, seen in observed.items() if seen == "runs"}


def marked_by(commands, observed):
    marks = {command.rpartition(f"{OUT}/")[2] for command in commands if command}
    return {name for name in observed if hooks.file_name(name) in marks}


def _predicted_to_run(trial, observed, laid_out):
    own = Repository(*laid_out, Redactor()).subjects(Handler)
    handlers = (each if each.host == trial.host else each.imported(trial.host) for each in own)
    if trial.folder and dialect_of(trial.host).data.get("root_only"):
        return set()
    # The trials call only the shell, and no `if` in them holds.
    enabled = (each for each in handlers if each and not each.disabled_by)
    started = (each for each in enabled if each.matcher != "Write" and "if" not in each.data)
    return marked_by((each.launch.whole for each in started), observed)


def disagreements(host, laid_out):
    """For each trial of loading, by its tree in `laid_out`; with none, for each trial of answers."""
    for trial, observed in recorded("hook_loading" if laid_out else "hook_answers"):
        if trial.host == host and laid_out:
            yield _predicted_to_run(trial, observed, laid_out[trial.name]) != ran(observed)
        elif trial.host == host:
            yield predicted_answers(trial, observed) != observed

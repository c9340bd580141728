"""What an agent's edit has just broken, in words for that agent."""

from __future__ import annotations

import os
from contextlib import suppress

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import Limits
from wb_lint.core.names import counted
from wb_lint.editing.bounds import MOST_FINDINGS
from wb_lint.editing.events import FileEdit
from wb_lint.engine.lint import lint
from wb_lint.engine.results import Report
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.reports import Options
from wb_lint.reports.summary import listed, position
from wb_lint.secrets.redactor import Redactor
from wb_lint.tree.base import Tree
from wb_lint.tree.roots import absolute, open_work_tree, relative_to
from wb_lint.tree.work import WorkTree


def feedback_on(edits: list[FileEdit], redactor: Redactor) -> list[str]:
    """Lines; none if nothing broke. Only the repository that the hook runs in is read."""
    tree = open_work_tree()[0]
    inside = {path: edit for edit in edits if (path := relative_to(tree.root, absolute(os.path.normpath(edit.file))))}
    with Workspace(Request(), redactor, tree) as workspace:
        before = {
            path: _before(tree, path, edit)
            for path, edit in inside.items()
            if path in tree.modes or not os.path.lexists(edit.file)
        }
        if not before:
            return []
        workspace.request = Request(edited=list(before), before=before)
        return _lines(lint(workspace), set(before))


def _before(tree: WorkTree, path: str, edit: FileEdit) -> bytes | None:
    """By the event if it tells, and otherwise by git's index. None for a new file."""
    now = _content(tree, path)
    if now is not None and (undone := edit.undone(now)) is not None:
        return undone
    return _content(tree.index, path) if tree.git else None


def _content(tree: Tree, path: str) -> bytes | None:
    with suppress(NotRun):
        return tree.read(path, Limits().data_bytes)
    return None


def _lines(report: Report, edited: set[str]) -> list[str]:
    findings = listed(report, Options())
    lines = (
        [f"wb-lint: this edit brought {counted(len(findings), 'fault')} into the agent's harness."] if findings else []
    )
    for each in findings[:MOST_FINDINGS]:
        lines += [f"- {position(each.location)}: {each.level} {each.rule.id}: {each.message}", f"  Fix: {each.remedy}"]
    lines += ["Run `wb-lint` to see them all."] * (len(findings) > MOST_FINDINGS)
    # A hook that calls an installed program is never judged whole, and to say so after each edit would be noise.
    stopped = (
        gap
        for gap in report.gaps
        if gap.outcome == "ERROR" or gap.reason.startswith(tuple(f"{path} is " for path in edited))
    )
    return [*lines, *list(dict.fromkeys(f"wb-lint did not run in full: {gap.reason}" for gap in stopped))[:1]]

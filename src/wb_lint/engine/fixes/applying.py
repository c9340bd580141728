"""Carrying fixes out."""

from __future__ import annotations

import os
from typing import NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.core.writing import write_file
from wb_lint.engine.results import Edit, Finding, Fix
from wb_lint.engine.workspace import Workspace
from wb_lint.subjects.repository import Repository
from wb_lint.tree.line_ends import CRLF, LF, converted


class Repair(NamedTuple):
    """All that one pass does to one file."""

    path: str
    summaries: list[str]
    before: bytes
    after: bytes
    make_executable: bool


def plan_repairs(repo: Repository, findings: list[Finding]) -> list[Repair]:
    by_file: dict[str, list[Fix]] = {}
    for fix in dict.fromkeys(finding.fix for finding in findings if finding.fix):
        by_file.setdefault(fix.path, []).append(fix)
    return [_repair(path, repo.tree.read(path, repo.limits.data_bytes), by_file[path]) for path in sorted(by_file)]


def _repair(path: str, before: bytes, fixes: list[Fix]) -> Repair:
    """A fix that overlaps an earlier one waits for the next pass."""
    edits: list[Edit] = []
    taken = [fix for fix in fixes if not fix.edits]
    for fix in sorted((fix for fix in fixes if fix.edits), key=lambda fix: fix.edits[0].start):
        if not edits or fix.edits[0].start > edits[-1].end:
            edits += fix.edits
            taken.append(fix)
    pieces, cursor = [], 0
    for edit in edits:
        pieces += [before[cursor : edit.start], edit.text.encode()]
        cursor = edit.end
    summaries = list(dict.fromkeys(fix.summary for fix in taken))
    return Repair(
        path, summaries, before, b"".join(pieces) + before[cursor:], any(fix.make_executable for fix in taken)
    )


def apply_repair(workspace: Workspace, repair: Repair) -> bool:
    """False, with nothing written, if the file on disk is no longer the one that was judged."""
    tree = workspace.work_tree
    now, target = tree.reopened(), tree.on_disk(repair.path)
    try:
        if (
            now.read(repair.path, workspace.repo.limits.data_bytes) != repair.before
            or now.locate(repair.path).path != repair.path
        ):
            return False
        with open(target, "rb") as stream:
            on_disk = stream.read()
    except (NotRun, OSError):
        return False
    if repair.after != repair.before:
        # Where git converts the file, the disk keeps the line ends that it has.
        line_end = CRLF if CRLF in on_disk else LF
        write_file(target, repair.after if on_disk == repair.before else converted(repair.after, line_end))
    if repair.make_executable:
        mode = os.stat(target).st_mode
        os.chmod(target, mode | (mode & 0o444) >> 2)
        if tree.git and now.is_tracked(repair.path) and repair.path not in now.unsettled:
            tree.git.mark_executable(repair.path)
    return True

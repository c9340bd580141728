"""Carrying fixes out."""

from __future__ import annotations

import os
from typing import NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.core.writing import write_file
from wb_lint.engine.results import Edit, Finding, Fix
from wb_lint.engine.workspace import Workspace
from wb_lint.subjects.repository import Repository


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
    try:
        on_disk = b"".join(tree.reopened().chunks(repair.path, len(repair.before)))
    except NotRun:
        return False
    if on_disk != repair.before or tree.locate(repair.path).path != repair.path:
        return False
    target = tree.on_disk(repair.path)
    if repair.after != repair.before:
        write_file(target, repair.after)
    if repair.make_executable:
        mode = os.stat(target).st_mode
        os.chmod(target, mode | (mode & 0o444) >> 2)
        if tree.git and tree.is_tracked(repair.path):
            tree.git.mark_executable(repair.path)
    return True

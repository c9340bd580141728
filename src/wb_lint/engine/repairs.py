"""Carrying out fixes, or showing them as a diff."""

from __future__ import annotations

import os
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.core.text import printable
from wb_lint.core.writing import write_file
from wb_lint.engine.excerpts import Excerpts
from wb_lint.engine.results import Edit, Finding, Fix
from wb_lint.engine.workspace import Workspace
from wb_lint.subjects.repository import Repository

_CONTEXT_LINES = 3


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


def diff_of(repo: Repository, repair: Repair) -> Iterator[str]:
    """A unified diff, with less context, or no lines at all, where those could show a secret."""
    name = printable(repair.path)
    yield f"diff --git a/{name} b/{name}\n"
    if repair.make_executable:
        yield "old mode 100644\nnew mode 100755\n"
    if repair.after == repair.before:
        return
    old, new = (_lines(data) for data in (repair.before, repair.after))
    excerpts = Excerpts(repo)

    def can_be_shown(index: int) -> bool:
        line = old[index].removeprefix("\ufeff").removesuffix("\n").removesuffix("\r")
        return excerpts.masked_line(repair.path, index + 1) == line == repo.redactor.clean(line)

    for context in (_CONTEXT_LINES, 0):
        hunks = list(SequenceMatcher(None, old, new).get_grouped_opcodes(context))
        if all(can_be_shown(index) for hunk in hunks for index in range(hunk[0][1], hunk[-1][2])):
            break
    else:
        yield "# The lines are not shown, since they may hold a secret. --fix changes them.\n"
        return
    yield f"--- a/{name}\n+++ b/{name}\n"
    for hunk in hunks:
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
        yield f"@@ -{old_start + 1},{old_end - old_start} +{new_start + 1},{new_end - new_start} @@\n"
        for tag, old_from, old_to, new_from, new_to in hunk:
            yield from (_diff_line(" " if tag == "equal" else "-", line) for line in old[old_from:old_to])
            yield from (_diff_line("+", line) for line in new[new_from:new_to] if tag != "equal")


def _lines(data: bytes) -> list[str]:
    *whole, last = data.decode(errors="replace").split("\n")
    return [f"{line}\n" for line in whole] + [last] * bool(last)


def _diff_line(sign: str, line: str) -> str:
    """Tabs, a leading byte order mark and the line end stay as they are, so that the diff applies."""
    body = line.removeprefix("\ufeff").removesuffix("\n").removesuffix("\r")
    shown = line.replace(body, "\t".join(map(printable, body.split("\t"))), 1)
    return sign + shown + ("" if line.endswith("\n") else "\n\\ No newline at end of file\n")

"""A repair as a patch."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher

from wb_lint.core.text import printable, without_workflow_commands
from wb_lint.engine.excerpts import Excerpts
from wb_lint.engine.fixes.applying import Repair
from wb_lint.subjects.repository import Repository

_CONTEXT_LINES = 3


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
        return (
            excerpts.masked_line(repair.path, index + 1) == line == without_workflow_commands(repo.redactor.clean(line))
        )

    for context in (_CONTEXT_LINES, 0):
        hunks = list(SequenceMatcher(None, old, new).get_grouped_opcodes(context))
        if all(can_be_shown(index) for hunk in hunks for index in range(hunk[0][1], hunk[-1][2])):
            break
    else:
        yield "# The lines are not shown, since they may hold a secret or a workflow command. --fix changes them.\n"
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

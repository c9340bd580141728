"""Which handoff to resume from."""

from __future__ import annotations

import os
from contextlib import suppress

from wb_lint.core import paths
from wb_lint.core.errors import NotRun, UsageError
from wb_lint.subjects.handoffs.handoff import Handoff
from wb_lint.subjects.handoffs.names import HANDOFF_WORD
from wb_lint.subjects.repository import Repository
from wb_lint.tree.git import Git, find_work_tree
from wb_lint.tree.roots import absolute

_USUAL_FOLDERS = (".claude", ".codex", ".cursor", ".gemini", ".agents", ".planning", "thoughts", "session-data")
_MOST_LISTED = 10


def lies_elsewhere(path: str) -> bool:
    """Whether the current folder is in a checkout, and this file is not in the same one."""
    here = find_work_tree(os.path.realpath("."))
    return bool(here) and os.path.isfile(path) and find_work_tree(os.path.dirname(absolute(path))) != here


def ignored_places(git: Git) -> list[str]:
    """The files and folders that git ignores and that may be or hold a handoff, since many are never committed."""
    ignored = git.records("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    names = {path.rstrip("/"): paths.name_of(path.rstrip("/")).lower() for path in ignored}
    return [
        path
        for path, name in names.items()
        if name in _USUAL_FOLDERS or HANDOFF_WORD.search(name) or "continue-here" in name
    ]


def choose(repo: Repository, within: str) -> Handoff | None:
    """The handoff at this path, or else the only one below it that is still open, or the only one for this branch."""
    handoffs = [each for each in repo.subjects(Handoff) if paths.is_within(each.path, within)]
    if repo.tree.locate(within).status == "file":
        real = repo.tree.locate(within).path
        return next((each for each in repo.subjects(Handoff) if each.path in (within, real)), None)
    still_open = [each for each in handoffs if not each.superseded_by and not _is_second_file(each)]
    for candidates in (still_open, [each for each in still_open if _is_for_this_branch(each)]):
        if len(candidates) == 1:
            return candidates[0]
    if still_open:
        listed = (f"  {each.path}" for each in still_open[:_MOST_LISTED])
        raise UsageError(f"there are {len(still_open):,} handoffs; name one with `wb-lint resume HANDOFF`", *listed)
    return None


def _is_second_file(handoff: Handoff) -> bool:
    """Of a pair, the JSON file is the one that its tool resumes from."""
    return handoff.format == "gsd-markdown" and bool(handoff.companions)


def _is_for_this_branch(handoff: Handoff) -> bool:
    with suppress(NotRun):
        return bool(handoff.is_on_branch)
    return False

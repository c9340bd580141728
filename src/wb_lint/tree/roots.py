"""Which folder is the repository that a command's paths lie in."""

from __future__ import annotations

import os
from collections.abc import Sequence

from wb_lint.core.errors import UsageError
from wb_lint.tree.git import Git, find_work_tree
from wb_lint.tree.work import WorkTree

_ROOT_MARKS = (
    ".wb-lint.yaml",
    ".agents",
    ".claude",
    ".claude-plugin",
    ".codex",
    ".cursor",
    ".gemini",
    ".github",
    "skills",
    "wb-lint-manifest.json",
)
_LEVELS_ABOVE_A_FILE = 4


def absolute(path: str) -> str:
    """With the symlinks of its folders resolved. A link to a file stays a link, for the tree to follow safely."""
    if os.path.isdir(path):
        return os.path.realpath(path)
    return os.path.join(os.path.realpath(os.path.dirname(path) or "."), os.path.basename(path))


def relative_to(root: str, path: str) -> str | None:
    """An absolute path as a repository path; None if it lies outside the root."""
    if path == root:
        return ""
    prefix = os.path.join(root, "")
    return path[len(prefix) :].replace(os.sep, "/") if path.startswith(prefix) else None


def open_work_tree(arguments: Sequence[str] = ()) -> tuple[WorkTree, tuple[str, ...]]:
    """The tree that holds these paths, or the current folder, and the paths within it. None means all of it."""
    for argument in arguments:
        if not os.path.lexists(argument):
            raise UsageError(f"{argument} does not exist")
    targets = [absolute(argument) for argument in arguments or ["."]]
    tops = {find_work_tree(target if os.path.isdir(target) else os.path.dirname(target)) for target in targets}
    if len(tops) > 1:
        raise UsageError("the paths lie in different repositories; lint one at a time")
    top = tops.pop()
    root = top or _plain_root(os.path.commonpath(targets))
    inside = {relative_to(root, target) or "" for target in targets}
    named = () if "" in inside else tuple(sorted(inside))
    return WorkTree(root, Git(root) if top else None, named), named


def _plain_root(target: str) -> str:
    """Without git: the current folder if it is configured, or else the nearest that looks like a project's top."""
    current, home = os.path.realpath("."), os.path.realpath(os.path.expanduser("~"))
    is_folder = os.path.isdir(target) and not os.path.islink(target)
    start = folder = target if is_folder else os.path.dirname(target)
    from_current = relative_to(current, start)
    levels = 0 if is_folder else _LEVELS_ABOVE_A_FILE
    if from_current is not None:
        if os.path.lexists(os.path.join(current, _ROOT_MARKS[0])):
            return current
        levels = len(from_current.split("/"))
    for _ in range(levels + 1):
        if folder != start and folder in (home, os.path.dirname(folder)):
            break
        if any(os.path.lexists(os.path.join(folder, mark)) for mark in _ROOT_MARKS):
            return folder
        if folder == current:
            break
        folder = os.path.dirname(folder)
    return start

"""How long ago a file was last edited, in commits. A note that the work has long left behind matters less."""

from __future__ import annotations

from contextlib import suppress

from wb_lint.core.errors import NotRun
from wb_lint.subjects.repository import Repository
from wb_lint.tree.differences import uncommitted_paths
from wb_lint.tree.history import History
from wb_lint.tree.work import WorkTree


def commits_since_edit(repo: Repository, path: str) -> int:
    """At least this many: 0 for a file that is edited now, and wherever git cannot tell."""
    tree = repo.tree
    if not tree.git or path in repo.once(_edited_now):
        return 0
    history = History(tree.git, tree.head)
    with suppress(NotRun):
        if commit := history.last_change(path):
            return history.count(commit, tree.head)
    return 0


def _edited_now(repo: Repository) -> frozenset[str]:
    if repo.changed:
        return repo.changed.paths
    return frozenset(uncommitted_paths(repo.tree.git) if repo.tree.git and isinstance(repo.tree, WorkTree) else ())

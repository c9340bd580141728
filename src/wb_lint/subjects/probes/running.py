"""The sandbox's runner for one repository."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.facts import gaps_met
from wb_lint.subjects.repository import Repository
from wb_lint.tree.work import WorkTree

if TYPE_CHECKING:
    from wb_lint.sandbox.sandbox import Runner

Value = TypeVar("Value")
Other = TypeVar("Other")
_PACKAGE_FOLDERS = ("node_modules", ".venv", "venv")
_MOST_FOLDERS = 50


def runner_of(repo: Repository) -> Runner:
    """The tree is copied on first use."""
    if not repo.sandbox:
        raise NotRun("it needs a run in the sandbox")
    return repo.once(_open)


def _open(repo: Repository) -> Runner:
    from wb_lint.sandbox.sandbox import Runner

    assert repo.sandbox
    return Runner(repo.sandbox, repo.tree, repo.once(installed_folders))


def installed_folders(repo: Repository) -> dict[str, str]:
    """The checkout's ignored folders of packages, each with its path on disk. Use through `repo.once`."""
    tree = repo.tree
    root = os.path.realpath(tree.root if isinstance(tree, WorkTree) else getattr(tree.git, "root", "/nowhere"))
    projects = {"", *map(paths.parent, repo.named_as("package.json", "pyproject.toml"))}
    candidates = (paths.join(project, name) for project in sorted(projects) for name in _PACKAGE_FOLDERS)
    found = [
        (folder, source)
        for folder in candidates
        if folder not in tree.folders and folder not in tree.modes
        if os.path.isdir(source := os.path.join(root, folder)) and os.path.realpath(source) == source
    ]
    return dict(found[:_MOST_FOLDERS])


def as_hint(read: Callable[[], Value], otherwise: Other) -> Value | Other:
    """What reading a hook shows. It only guides a run, so what it leaves unknown makes no verdict incomplete."""
    earlier = len(gaps_met)
    try:
        return read()
    except NotRun:
        return otherwise
    finally:
        del gaps_met[earlier:]

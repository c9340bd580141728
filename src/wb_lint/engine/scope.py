"""Which subjects a run that names paths, or a change, is about."""

from __future__ import annotations

from collections.abc import Callable

from wb_lint.core.errors import NotRun
from wb_lint.engine.judge import subjects_of
from wb_lint.subjects.registry import area_by_kind
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject

InScope = Callable[[Subject], bool]


def touched_by(selection: Selection) -> InScope:
    """The subjects in the selected files, and those that depend on them."""

    def is_touched(subject: Subject) -> bool:
        try:
            return subject.is_touched_by(selection)
        except (NotRun, RecursionError):
            return selection.contains(subject.path)

    return is_touched


def around(repo: Repository, named: tuple[str, ...]) -> InScope:
    """What is in the named paths, what depends on them, and what they depend on."""
    selection = Selection([*named, *(repo.tree.locate(path).path for path in named)])
    needed: list[str] = []
    for subject in (subject for kind in area_by_kind() for subject in subjects_of(repo, kind)):
        try:
            needed += subject.depends_on() if selection.contains(subject.path) else ()
        except (NotRun, RecursionError):
            continue
    dependencies, is_touched = Selection(needed), touched_by(selection)
    return lambda subject: dependencies.contains(subject.path) or is_touched(subject)

"""Which subjects a run that names paths, or a change, is about."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress

from wb_lint.core.errors import NotRun
from wb_lint.core.paths import is_within
from wb_lint.subjects.registry import AREAS, area_by_kind, area_module
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject, subjects_of
from wb_lint.tree.base import Tree
from wb_lint.tree.listing import SYMLINK, UNTRACKED

InScope = Callable[[Subject], bool]


def named_selection(repo: Repository) -> Selection:
    return with_links(repo.tree, Selection([*repo.named, *(repo.tree.locate(path).path for path in repo.named)]))


def with_links(tree: Tree, selection: Selection) -> Selection:
    """With the other names that symlinks give to what is selected."""
    aliases = []
    modes = tree.listing.other_modes.items()
    links = [path for path, mode in modes if mode == SYMLINK or (mode == UNTRACKED and tree.is_link(path))]
    for link in links:
        target = tree.locate(link).path
        if target != link and selection.contains(target):
            aliases.append(link)
        elif target and target != link and selection.overlaps(target):
            aliases += [link + path[len(target) :] for path in selection.paths if is_within(path, target)]
    return Selection([*selection.paths, *aliases], reshaped=selection.reshaped) if aliases else selection


def kinds_in_reach(repo: Repository, change: Selection) -> list[str]:
    """Without those of an area that knows the change to be none of its business. Their classes are not imported."""
    tests = {area: getattr(area_module(area), "is_out_of_reach", None) for area in AREAS}
    left_out = {area for area, test in tests.items() if test and test(repo, change)}
    return [kind for kind, area in area_by_kind().items() if area not in left_out]


def around(repo: Repository, selection: Selection, kinds: Iterable[str] | None = None) -> InScope:
    """What is in the selected paths, what depends on them, and what they depend on."""
    needed: list[str] = []
    for subject in (subject for kind in kinds or area_by_kind() for subject in subjects_of(repo, kind)):
        if selection.contains(subject.path):
            with suppress(NotRun, RecursionError):
                needed += subject.depends_on()
    dependencies = Selection(needed)

    def is_in_scope(subject: Subject) -> bool:
        try:
            return dependencies.contains(subject.path) or subject.is_touched_by(selection)
        except (NotRun, RecursionError):
            return selection.contains(subject.path)

    return is_in_scope

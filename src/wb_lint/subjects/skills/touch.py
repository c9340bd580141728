"""Which definitions a change bears on, found without reading those that it cannot."""

from __future__ import annotations

from functools import lru_cache

from wb_lint.core import paths
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.clashes import Clashes
from wb_lint.subjects.skills.definition import Definition
from wb_lint.subjects.skills.layout import Layout
from wb_lint.subjects.skills.plugins import Plugins


class Reach:
    def __init__(self, repo: Repository, selection: Selection) -> None:
        layout = repo.once(Layout)
        self._selection = selection
        self._namesakes = {
            other.path
            for each in repo.subjects(Definition)
            if selection.contains(each.path)
            for other in repo.once(Clashes).affected_by(each)
        }
        self._redeclared = Selection(
            root
            for root, declarations in repo.once(Plugins).declarations.items()
            if any(selection.contains(each.path) for each in declarations)
        )
        self._relinked = Selection(repo.tree.locate(link).path for link in layout.links if selection.contains(link))
        # A file outside a definition's own folder matters to it only by being there.
        self._may_be_named = selection.reshaped and any(
            repo.tree.locate(path).status == "missing"
            or (repo.changed is None and layout.skill_folders.keys().isdisjoint((path, *paths.ancestors(path))))
            for path in selection.paths
        )

    def covers(self, definition: Definition, own: str) -> bool:
        """`own` is the definition's folder, or its file if it has none."""
        path = definition.path
        if self._selection.overlaps(own) or path in self._namesakes:
            return True
        if any(each.paths and each.contains(path) for each in (self._redeclared, self._relinked)):
            return True
        return self._may_be_named and any(map(self._selection.overlaps, definition.closure.targets))


reach_of = lru_cache(maxsize=2)(Reach)

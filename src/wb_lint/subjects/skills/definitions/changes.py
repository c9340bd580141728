"""Which definitions a change bears on, found without reading those that it cannot."""

from __future__ import annotations

from functools import lru_cache

from wb_lint.core import paths
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.definitions.definition import Definition
from wb_lint.subjects.skills.discovery.layout import Layout
from wb_lint.subjects.skills.discovery.plugins import Plugins


class AffectedDefinitions:
    def __init__(self, repo: Repository, selection: Selection, kind: type[Definition]) -> None:
        layout = repo.once(Layout)
        self._selection = selection
        self._namesakes = {
            other.path
            for each in repo.subjects(kind)
            if selection.contains(each.path)
            for group in each.namesakes(all_of_them=each.may_be_renamed)
            for other in group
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
        return self._may_be_named and any(map(self._selection.overlaps, definition.walk.targets))


affected_by = lru_cache(maxsize=4)(AffectedDefinitions)

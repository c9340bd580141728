"""Which definitions a change bears on, found without reading those that it cannot."""

from __future__ import annotations

from functools import lru_cache

from wb_lint.core import paths
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.definitions.definition import Definition
from wb_lint.subjects.skills.discovery.layout import SKILL_FILE, Layout
from wb_lint.subjects.skills.discovery.plugins import Plugins
from wb_lint.subjects.skills.references.targets import is_installed_whole


class AffectedDefinitions:
    def __init__(self, repo: Repository, selection: Selection, kind: type[Definition]) -> None:
        layout = repo.once(Layout)
        self._selection = selection
        self._namesakes = {
            other.path
            for each in repo.subjects(kind)
            if selection.contains(each.path)
            for group in each.namesakes(all_of_them=not repo.is_in_a_hurry or each.may_be_renamed)
            for other in group
        }
        # An entry that a change takes out of a marketplace is only in the base.
        has_marketplace = any(path.endswith("marketplace.json") for path in selection.paths)
        versions = (repo, repo.base) if repo.base and has_marketplace else (repo,)
        redeclared = [
            root
            for version in versions
            for root, declarations in version.once(Plugins).declarations.items()
            if any(selection.contains(each.path) for each in declarations)
        ]
        main_files = (path for path in selection.paths if selection.reshaped and paths.name_of(path) == SKILL_FILE)
        relinked = (repo.tree.locate(link).path for link in layout.links if selection.contains(link))
        self._folders = Selection([*redeclared, *map(paths.parent, main_files), *relinked])
        """Those in which every definition is affected."""
        self._is_installed_otherwise = "README.md" in selection.paths and (
            repo.base is not None and repo.base.once(is_installed_whole) != repo.once(is_installed_whole)
        )
        # A file outside a definition's own folder matters to it only by being there.
        gone = [path for path in selection.paths if selection.reshaped and repo.tree.locate(path).status == "missing"]
        self._gone_names = set(map(paths.name_of, gone))
        self._may_be_named = bool(gone) or (
            selection.reshaped
            and repo.changed is None
            and any(layout.skill_folders.keys().isdisjoint((path, *paths.ancestors(path))) for path in selection.paths)
        )

    def covers(self, definition: Definition, own: str) -> bool:
        """`own` is the definition's folder, or its file if it has none."""
        path = definition.path
        if self._selection.overlaps(own) or path in self._namesakes or self._is_installed_otherwise:
            return True
        if self._folders.contains(path):
            return True
        if not self._may_be_named:
            return False
        # Once a file is gone, the path that led to it may be taken to start in another folder.
        targets = definition.walk.targets
        return any(self._selection.overlaps(each) or paths.name_of(each) in self._gone_names for each in targets)


affected_by = lru_cache(maxsize=4)(AffectedDefinitions)

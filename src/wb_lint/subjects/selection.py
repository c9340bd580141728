"""A set of files and folders that a run is narrowed to."""

from collections.abc import Iterable

from wb_lint.core.paths import ancestors


class Selection:
    def __init__(self, paths: Iterable[str], *, reshaped: bool = True) -> None:
        self.paths = frozenset(paths)
        self.reshaped = reshaped
        """False where every path was only edited, so that no file has come or gone."""
        self._folders = {folder for path in self.paths for folder in ancestors(path)}
        self._is_selected: dict[str, bool] = {}

    def contains(self, path: str) -> bool:
        if path in self.paths:
            return True
        folder = path.rpartition("/")[0]
        if (selected := self._is_selected.get(folder)) is None:
            selected = self._is_selected[folder] = not self.paths.isdisjoint(ancestors(path))
        return selected

    def overlaps(self, path: str) -> bool:
        """Whether a file or folder is selected, or holds something that is."""
        return path in self._folders or self.contains(path)

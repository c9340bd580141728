"""A set of files and folders that a run is narrowed to."""

from collections.abc import Iterable

from wb_lint.core.paths import ancestors

_FEW = 100


class Selection:
    def __init__(self, paths: Iterable[str], *, reshaped: bool = True) -> None:
        self.paths = frozenset(paths)
        self.reshaped = reshaped
        """False where every path was only edited, so that no file has come or gone, and no symlink leads elsewhere."""
        self._folders = {folder for path in self.paths for folder in ancestors(path)}
        self._prefixes = tuple(path and f"{path}/" for path in self.paths) if len(self.paths) <= _FEW else None

    @property
    def is_markdown(self) -> bool:
        return all(path.endswith(".md") for path in self.paths)

    @property
    def is_edit_of_markdown(self) -> bool:
        return self.is_markdown and not self.reshaped

    def contains(self, path: str) -> bool:
        if path in self.paths:
            return True
        return not self.paths.isdisjoint(ancestors(path)) if self._prefixes is None else path.startswith(self._prefixes)

    def overlaps(self, path: str) -> bool:
        """Whether a file or folder is selected, or holds something that is."""
        return path in self._folders or self.contains(path)

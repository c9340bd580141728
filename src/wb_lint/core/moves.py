"""Maps moved files to their old paths, so that an old fault is not reported as new."""

from __future__ import annotations

import re

from wb_lint.core import paths

_PATH = re.compile(r"""[^\s"'`,;:()]+""")


class Moves:
    def __init__(self, former_paths: dict[str, str]) -> None:
        self._former = dict(former_paths)
        for new, old in former_paths.items():
            while paths.name_of(new) == paths.name_of(old) and "/" in new and "/" in old:
                new, old = paths.parent(new), paths.parent(old)
                self._former.setdefault(new, old)

    def former(self, text: str) -> str:
        """With each path in it that is a moved file, or lies in a moved folder, as it was."""
        if text in self._former or not self._former:
            return self._former.get(text, text)
        return _PATH.sub(lambda match: self._former_path(match[0]), text)

    def _former_path(self, path: str) -> str:
        moved = next((each for each in (path, *paths.ancestors(path)) if each in self._former), None)
        return path if moved is None else self._former[moved] + path[len(moved) :]

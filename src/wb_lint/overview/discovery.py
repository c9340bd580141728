"""The repositories that the user's folders stand for."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence

from wb_lint.core.errors import UsageError

_DEEPEST = 3


def find_repositories(folders: Sequence[str]) -> dict[str, str]:
    """Each one's real path, by a name that says no more of where it lies than tells it from the others."""
    roots: list[str] = []
    for folder in folders:
        if not os.path.isdir(folder):
            raise UsageError(f"{folder} is no folder, nor an overview in JSON")
        top = os.path.realpath(folder)
        roots += list(_checkouts_in(top, _DEEPEST)) or [top]
    parts = {root: root.split(os.sep) for root in roots}
    lengths = dict.fromkeys(parts, 1)
    while True:
        names = {root: "/".join(parts[root][-length:]) for root, length in lengths.items()}
        uses = Counter(names.values())
        if len(uses) == len(names):
            return {name: root for root, name in names.items()}
        lengths = {root: length + (uses[names[root]] > 1) for root, length in lengths.items()}


def _checkouts_in(folder: str, depth: int) -> Iterator[str]:
    if os.path.lexists(os.path.join(folder, ".git")):
        yield folder
    elif depth and os.access(folder, os.R_OK):
        for entry in sorted(os.scandir(folder), key=lambda each: each.name):
            if entry.is_dir():
                yield from _checkouts_in(os.path.realpath(entry.path), depth - 1)

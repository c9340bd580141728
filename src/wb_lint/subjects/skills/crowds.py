"""Many files of one folder with the same defect, which then has one cause."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from wb_lint.core.places import Place

FEWEST_IN_A_CROWD = 6
_MOST_NAMED = 20


class Crowd(TypedDict):
    """The files of one `folder` that share a defect. One of them `is_first`, and for it `others` holds some more."""

    folder: str
    count: int
    is_first: bool
    others: list[Place]


def crowds(members: Iterable[tuple[str, str]]) -> dict[str, Crowd]:
    """Takes each file after its folder. Gives the crowd of each file that is in one."""
    by_folder: dict[str, list[str]] = {}
    for folder, path in members:
        by_folder.setdefault(folder, []).append(path)
    found: dict[str, Crowd] = {}
    for folder, (first, *rest) in by_folder.items():
        if (count := len(rest) + 1) >= FEWEST_IN_A_CROWD:
            others = [Place(path, note="likewise") for path in rest[:_MOST_NAMED]]
            found[first] = Crowd(folder=folder, count=count, is_first=True, others=others)
            found |= dict.fromkeys(rest, Crowd(folder=folder, count=count, is_first=False, others=[]))
    return found

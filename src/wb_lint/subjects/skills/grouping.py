"""Grouping, above all of the files of one folder that share a fault, so that they are one finding."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict, TypeVar

from wb_lint.core.places import Place

SMALLEST_GROUP = 6
_MOST_NAMED = 20
Key = TypeVar("Key")
Member = TypeVar("Member")


class FaultGroup(TypedDict):
    """The files of one `folder` that share a defect. One of them `is_first`, and for it `others` holds some more."""

    folder: str
    count: int
    is_first: bool
    others: list[Place]


def grouped(pairs: Iterable[tuple[Key, Member]]) -> dict[Key, list[Member]]:
    groups: dict[Key, list[Member]] = {}
    for key, member in pairs:
        groups.setdefault(key, []).append(member)
    return groups


def fault_groups(members: Iterable[tuple[str, str]]) -> dict[str, FaultGroup]:
    """Takes pairs of folder and file. Gives the group of each file that is in one."""
    found: dict[str, FaultGroup] = {}
    for folder, (first, *rest) in grouped(members).items():
        if (count := len(rest) + 1) >= SMALLEST_GROUP:
            others = [Place(path, note="likewise") for path in rest[:_MOST_NAMED]]
            found[first] = FaultGroup(folder=folder, count=count, is_first=True, others=others)
            found |= dict.fromkeys(rest, FaultGroup(folder=folder, count=count, is_first=False, others=[]))
    return found

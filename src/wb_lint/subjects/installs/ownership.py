"""Who owns which file or key, across all receipts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from wb_lint.subjects.installs.ledger import Write


class Owner(NamedTuple):
    receipt: str
    component: str
    write: Write


class Overlap(NamedTuple):
    """Two claims on one thing, or on a thing and a part of it."""

    earlier: Owner
    later: Owner


class _Node:
    """A folder, file or key. Two owners are kept of each sort, so that one of them is of another receipt."""

    def __init__(self) -> None:
        self.members: dict[str, _Node] = {}
        self.owners: dict[str, Owner] = {}
        self.owners_of_parts: dict[str, Owner] = {}


def find_overlaps(owners: Iterable[tuple[str, Owner]]) -> list[Overlap]:
    """Takes each owner with the real path of its file. Gives at most one overlap for each, in linear time."""
    top, overlaps = _Node(), []
    for path, owner in owners:
        node, rivals = top, list[Owner]()
        for step in (*path.split("/"), *owner.write.keys):
            rivals += node.owners.values()
            _note(node.owners_of_parts, owner)
            node = node.members.get(step) or node.members.setdefault(step, _Node())
        rivals += [*node.owners.values(), *node.owners_of_parts.values()]
        _note(node.owners, owner)
        if rival := next((each for each in rivals if each.receipt != owner.receipt), None):
            overlaps.append(Overlap(rival, owner))
    return overlaps


def _note(owners: dict[str, Owner], owner: Owner) -> None:
    if len(owners) < 2:
        owners.setdefault(owner.receipt, owner)

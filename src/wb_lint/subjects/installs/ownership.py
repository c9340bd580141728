"""Who owns which file or key, across all receipts."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypedDict

from wb_lint.core.places import Place
from wb_lint.subjects.installs.writes import Write


class Owner(NamedTuple):
    receipt: str
    component: str
    write: Write
    steps: tuple[str, ...]
    """The folders, the file and the keys that lead to what is owned, with symlinks followed."""


class SharedOwnership(TypedDict):
    """What this receipt and an earlier one in path order both own. `others` counts further such entries."""

    name: str
    component: str
    receipt: str
    others: int
    at: Place
    also_at: Place


def find_overlaps(owners: Iterable[Owner]) -> Iterator[tuple[Owner, Owner]]:
    """Pairs from two receipts that own one thing, or a thing and a part of it. The earlier receipt comes first."""
    enclosing: list[Owner] = []
    # In this order a thing comes directly before its parts.
    for owner in sorted(owners, key=lambda each: each.steps):
        while enclosing and owner.steps[: len(enclosing[-1].steps)] != enclosing[-1].steps:
            enclosing.pop()
        if rival := next((each for each in enclosing if each.receipt != owner.receipt), None):
            yield (rival, owner) if rival.receipt < owner.receipt else (owner, rival)
        if all(each.receipt != owner.receipt for each in enclosing):
            enclosing.append(owner)


def shared_with(other: Owner, write: Write) -> SharedOwnership:
    also_at = other.write.at.noted("the other owner")
    return SharedOwnership(
        name=write.name, component=other.component, receipt=other.receipt, others=0, at=write.at, also_at=also_at
    )

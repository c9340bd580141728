"""Holding what an installer wrote against what is there now."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place, Pointer
from wb_lint.readers.document import Document
from wb_lint.readers.library import SYNTAX_BY_SUFFIX
from wb_lint.subjects.installs.ledger import NO_VALUE, Thing, Write
from wb_lint.subjects.installs.root import Destination
from wb_lint.subjects.references import check_reference
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import is_sha256, mappings_in

State = Literal["intact", "missing", "changed", "conflicting", "unverified", "unknown"]


class Inspection(TypedDict):
    """An owned file or key, or a backup, as it is now. Entries that share a `cause` are merged; `others` counts them.

    `unverified`: it is there, and nothing usable was recorded to compare it with. `cause` is the highest folder or
    file that is gone, or why the state cannot be known. `actual` is a file's digest; a key's value is no fact.
    """

    thing: Thing
    name: str
    state: State
    cause: str
    others: int
    actual: str | None
    only_line_ends_differ: bool
    at: Place
    found_at: Place | None


def inspect(repo: Repository, write: Write, destination: Destination) -> Inspection:
    found = Inspection(
        thing=write.thing,
        name=write.name,
        state="unknown",
        cause=destination.cause,
        others=0,
        actual=None,
        only_line_ends_differ=False,
        at=write.at,
        found_at=None,
    )
    if destination.status == "unknown":
        return found
    tree, path = repo.tree, destination.path
    try:
        if tree.locate(path).status != "missing":
            (_inspect_key if write.thing == "key" else _inspect_file)(repo, write, path, found)
        elif tree.is_ignored(path):
            found["cause"] = "it is not in this checkout, and git ignores it"
        else:
            gone = [each for each in (path, *paths.ancestors(path)) if tree.locate(each).status == "missing"]
            found["state"], found["cause"] = "missing", gone[-1] if gone else path
    except NotRun as unknown:
        found["cause"] = unknown.reason
    return found


def _inspect_file(repo: Repository, write: Write, path: str, found: Inspection) -> None:
    if not is_sha256(write.digest):
        found["state"], found["cause"] = "unverified", "no digest is recorded"
        return
    reference = check_reference(repo, path, write.digest, write.at)
    if reference["reason"]:
        raise NotRun(reference["reason"])
    found["state"] = "intact" if reference["state"] == "matches" else "changed"
    found["actual"], found["only_line_ends_differ"] = reference["actual"], reference["only_line_ends_differ"]
    if repo.tree.locate(path).status == "file":
        found["found_at"] = Place(path, note="the file as it is now")


def _inspect_key(repo: Repository, write: Write, path: str, found: Inspection) -> None:
    document = _settings(repo, path)
    pointer, value = _look_up(document.data, write)
    found["found_at"] = document.place(*pointer).noted("the setting as it is now")
    if value is NO_VALUE:
        found["state"] = "missing"
    elif write.value is NO_VALUE:
        found["state"], found["cause"] = "unverified", "no value is recorded"
    else:
        found["state"] = "intact" if _same_json(value, write.value) else "changed"


def _settings(repo: Repository, path: str) -> Document:
    """Several hosts allow comments in a file that is named .json."""
    syntax = SYNTAX_BY_SUFFIX.get(paths.suffix_of(path), "json")
    document = repo.document(path, syntax)
    return repo.document(path, "jsonc") if document.problem and syntax == "json" else document


def _look_up(value: Any, write: Write) -> tuple[Pointer, Any]:
    """How far the keys lead, and the value at their end."""
    pointer: list[str | int] = []
    for key in write.keys:
        step: str | int | None = None
        if isinstance(value, dict):
            step = key if key in value else None
        elif write.by_id:
            step = next((index for index, member in mappings_in(value) if member.get("id") == key), None)
        elif isinstance(value, list) and key.isascii() and key.isdigit() and len(key) < 10:
            step = int(key) if int(key) < len(value) else None
        if step is None:
            return tuple(pointer), NO_VALUE
        pointer.append(step)
        value = value[step]
    return tuple(pointer), value


def _same_json(left: Any, right: Any) -> bool:
    """As `==`, except that true is not 1."""
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(_same_json(left[key], right[key]) for key in left)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(_same_json, left, right))
    return isinstance(left, bool) == isinstance(right, bool) and bool(left == right)


def merged(inspections: list[Inspection]) -> list[Inspection]:
    first: dict[object, Inspection] = {}
    for each in inspections:
        kept = first.setdefault((each["thing"], each["state"], each["cause"]) if each["cause"] else id(each), each)
        kept["others"] += kept is not each
    return list(first.values())

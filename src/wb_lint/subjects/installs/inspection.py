"""Comparing what an installer wrote with what is there now."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place, Pointer
from wb_lint.readers.document import Document
from wb_lint.readers.library import SYNTAX_BY_SUFFIX
from wb_lint.subjects.installs.root import Destination
from wb_lint.subjects.installs.writes import NO_VALUE, Write, Written
from wb_lint.subjects.references import check_reference
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import is_sha256, mappings_in


class Inspection(TypedDict):
    """An owned file or key, or a backup, as it is now. Entries that share a `cause` are merged; `others` counts them.

    `unverified`: it is there, and nothing usable was recorded to compare it with. `cause` is the highest folder or
    file that is gone, or why the state cannot be known. `actual` is a file's digest; a key's value is no fact.
    `reason` says in a sentence what is `unknown` or `unverified`, and why.
    """

    thing: Written
    name: str
    state: Literal["intact", "missing", "changed", "conflicting", "unverified", "unknown"]
    cause: str
    others: int
    reason: str | None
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
        reason=None,
        actual=None,
        only_line_ends_differ=False,
        at=write.at,
        found_at=None,
    )
    if destination.status == "unknown":
        return found
    try:
        if repo.tree.locate(destination.path).status == "missing":
            return _inspect_absent(repo, destination.path, found)
        if write.thing == "key":
            return _inspect_key(repo, write, destination.path, found)
        return _inspect_file(repo, write, destination.path, found)
    except NotRun as unknown:
        return found | {"cause": unknown.reason}


def with_reason(found: Inspection) -> Inspection:
    what = f"{found['name']} and {found['others']} more are" if found["others"] else f"{found['name']} is"
    is_known = found["state"] not in ("unknown", "unverified")
    return found if is_known else found | {"reason": f"{what} unknown, as {found['cause']}"}


def _inspect_absent(repo: Repository, path: str, found: Inspection) -> Inspection:
    if repo.tree.is_ignored(path):
        raise NotRun("it is not in this checkout, and git ignores it")
    gone = [folder for folder in paths.ancestors(path) if repo.tree.locate(folder).status == "missing"]
    return found | {"state": "missing", "cause": gone[-1] if gone else path}


def _inspect_file(repo: Repository, write: Write, path: str, found: Inspection) -> Inspection:
    if not is_sha256(write.digest):
        return found | {"state": "unverified", "cause": "no digest is recorded"}
    reference = check_reference(repo, path, write.digest, write.at)
    if reference["reason"]:
        raise NotRun(reference["reason"])
    return found | {
        "state": "intact" if reference["state"] == "matches" else "changed",
        "actual": reference["actual"],
        "only_line_ends_differ": reference["only_line_ends_differ"],
        "found_at": Place(path, note="the file as it is now") if repo.tree.locate(path).status == "file" else None,
    }


def _inspect_key(repo: Repository, write: Write, path: str, found: Inspection) -> Inspection:
    document = _settings(repo, path)
    pointer, value = _look_up(document.data, write)
    found["found_at"] = document.place(*pointer).noted("the setting as it is now")
    if value is NO_VALUE:
        return found | {"state": "missing"}
    if write.value is NO_VALUE:
        return found | {"state": "unverified", "cause": "no value is recorded"}
    return found | {"state": "intact" if _same_json(value, write.value) else "changed"}


def _settings(repo: Repository, path: str) -> Document:
    """Several hosts allow comments in a file that is named .json."""
    syntax = SYNTAX_BY_SUFFIX.get(paths.suffix_of(path), "json")
    document = repo.document(path, syntax)
    return repo.document(path, "jsonc") if document.problem and syntax == "json" else document


def _look_up(value: Any, write: Write) -> tuple[Pointer, Any]:
    """The deepest of the write's keys that is there, and the value of the last key or NO_VALUE."""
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

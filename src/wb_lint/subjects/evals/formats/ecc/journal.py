"""The journal of a capsule, in which each entry holds the hash of the one before it."""

from __future__ import annotations

from typing import Any, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.evals.formats.ecc.canonical_json import canonical_digest, canonical_json
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings

GENESIS = "0" * 64
JOURNAL = "journal.ndjson"


class Break(TypedDict):
    """The first point at which a hash does not hold. `problem` completes "the entry ..." or "the projection ..."."""

    problem: str
    at: Place


def without(entry: dict[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in entry.items() if name != key}


def chain_break(repo: Repository, path: str) -> Break | None:
    known = repo.once(_chain_breaks)
    if path not in known:
        known[path] = _follow_chain(repo, path)
    return known[path]


def _chain_breaks(repo: Repository) -> dict[str, Break | None]:
    return {}


def _follow_chain(repo: Repository, path: str) -> Break | None:
    document = repo.document(path, "jsonl")
    if document.problem:
        return Break(problem=f"does not parse: {document.problem['message']}", at=document.problem["at"])
    lines, parent = document.source.data.split(b"\n"), GENESIS
    for seq, entry in enumerate(map(as_mapping, document.data)):
        line, problem = lines[min(seq, len(lines) - 1)], None
        if entry.get("seq") != seq:
            problem = "is out of sequence, so one was removed, added or moved"
        elif entry.get("parent_hash") != parent:
            problem = "does not name the hash of the one before it"
        elif entry.get("entry_hash") != (parent := canonical_digest(without(entry, "entry_hash"))):
            problem = "was changed after its hash was taken"
        elif line.endswith(b"\r"):
            problem = "ends in CRLF, and only its line end differs from what was written"
        elif line != canonical_json(entry) or seq == len(lines) - 1:
            problem = "is not one line of canonical JSON with a line end, so the file was reformatted or cut off"
        if problem:
            return Break(problem=problem, at=document.place(seq))
    return None


def sibling(repo: Repository, path: str, name: str) -> dict[str, Any] | None:
    """The content of a capsule's file, if it is there."""
    beside = paths.join(paths.parent(path), name)
    return repo.document(beside, "tool-json").mapping if repo.tree.locate(beside).status == "file" else None


def capsule_folders(repo: Repository) -> dict[tuple[str, str], list[str]]:
    """The journal of each capsule, by its capsule and run id. A journal may be empty, or gone."""
    found: dict[tuple[str, str], list[str]] = {}
    for path in repo.named_as("capsule.json", JOURNAL):
        try:
            is_journal = paths.name_of(path) == JOURNAL
            header = (
                mappings(repo.document(path, "jsonl").data)[:1] if is_journal else [sibling(repo, path, "capsule.json")]
            )
        except NotRun:
            continue
        for each in filter(None, header):
            journals = found.setdefault((str(each.get("capsule_id")), str(each.get("run_id"))), [])
            if (journal := paths.join(paths.parent(path), JOURNAL)) not in journals:
                journals.append(journal)
    return found

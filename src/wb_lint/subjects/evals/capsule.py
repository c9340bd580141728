"""An ECC capsule: a journal whose entries are chained by their hashes, and the projection that sums it up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.evals.canonical import canonical_digest, canonical_json
from wb_lint.subjects.evals.discovery import recognised_files
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject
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


class Capsule(Subject):
    """The journal of an ECC capsule."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path, name in repo.once(recognised_files).items() if name == "capsule-journal")

    @property
    def _projection_path(self) -> str:
        return paths.join(paths.parent(self.path), "projection.json")

    def depends_on(self) -> Iterable[str]:
        return (self._projection_path,)

    @fact
    def chain_break(self) -> Break | None:
        """The first entry that breaks the hash chain, or null."""
        return chain_break(self.repo, self.path)

    @fact
    def projection_break(self) -> Break | None:
        """How the projection beside an intact journal fails to describe it, or null."""
        if paths.name_of(self.path) != JOURNAL or self.chain_break:
            return None
        if (projection := sibling(self.repo, self.path, "projection.json")) is None:
            return None
        entries, document = (
            self.repo.document(self.path, "jsonl").data,
            self.repo.document(self._projection_path, "tool-json"),
        )
        if document.problem:
            return Break(problem=f"does not parse: {document.problem['message']}", at=document.problem["at"])
        if projection.get("projection_hash") != canonical_digest(without(projection, "projection_hash")):
            return Break(problem="was changed after its hash was taken", at=document.place("projection_hash"))
        expected = {
            "entry_count": len(entries),
            "root_hash": entries[-1]["entry_hash"] if entries else GENESIS,
            "journal_sha256": self.repo.digests.of_file(self.path),
        }
        for key in (key for key, value in expected.items() if projection.get(key) != value):
            return Break(problem=f"has another `{key}` than the journal gives", at=document.place(key))
        return None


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

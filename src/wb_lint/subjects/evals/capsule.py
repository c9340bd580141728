"""An ECC capsule: a journal whose entries are chained by their hashes, and the projection that sums it up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from wb_lint.core import paths
from wb_lint.subjects.evals.formats.ecc.canonical_json import canonical_digest
from wb_lint.subjects.evals.formats.ecc.journal import GENESIS, JOURNAL, Break, chain_break, sibling, without
from wb_lint.subjects.evals.formats.reader import recognised_files
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject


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

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from wb_lint.subjects.evals import receipt_files
from wb_lint.subjects.facts import fact
from wb_lint.subjects.references import Reference, check_reference
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile


class EvalReceipt(ParsedFile):
    """A native eval receipt."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(receipt_files))

    def depends_on(self) -> Iterable[str]:
        return (reference["path"] for reference in self.references)

    @fact
    def references(self) -> list[Reference]:
        """Each path with a `sha256`, and the digest of what is there now."""
        receipts = self.repo.once(receipt_files)
        return [
            check_reference(self.repo, value["path"], str(value["sha256"]), self.document.place(*pointer), receipts)
            for pointer, value in self.document.containers()
            if isinstance(value, dict) and isinstance(value.get("path"), str) and "sha256" in value
        ]

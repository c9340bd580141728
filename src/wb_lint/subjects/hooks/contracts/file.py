"""A file of hook contracts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from wb_lint.subjects.hooks import contract_files
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile


class ContractFile(ParsedFile):
    """A file that declares the schema `wb-lint/hook-contracts/v1`."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(contract_files))

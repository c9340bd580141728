"""A file of hook contracts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from wb_lint.core.places import Pointer
from wb_lint.readers.shapes import bundled_shape
from wb_lint.subjects.hooks.registrations.discovery import contract_files
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile


class ContractFile(ParsedFile):
    """A file that declares the schema `wb-lint/hook-contracts/v1`."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(contract_files))

    @cached_property
    def invalid_contracts(self) -> set[Pointer]:
        return {tuple(each["pointer"][:2]) for each in bundled_shape("hook-contracts").violations(self.data)}

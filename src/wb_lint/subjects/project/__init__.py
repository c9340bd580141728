"""The repository as a whole, for rules which demand that something is there."""

from collections.abc import Iterable

from wb_lint.subjects.repository import Claim, Repository

KINDS = {"repository": "whole.WholeRepository"}


def claims(repo: Repository) -> Iterable[Claim]:
    return ()


def present(repo: Repository) -> bool:
    return True

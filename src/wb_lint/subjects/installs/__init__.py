"""Installs."""

from collections.abc import Iterator

from wb_lint.subjects.repository import Claim, Repository

KINDS: dict[str, str] = {}


def claims(repo: Repository) -> Iterator[Claim]:
    return iter(())

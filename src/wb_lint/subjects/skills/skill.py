from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from wb_lint.core import paths
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile


class Skill(ParsedFile):
    """A folder with a SKILL.md."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.named_as("skill.md"))

    def depends_on(self) -> Iterable[str]:
        return (paths.parent(self.path),)

    def _text_of(self, key: str) -> str | None:
        value = self.data.get(key) if isinstance(self.data, dict) else None
        return value.strip() or None if isinstance(value, str) else None

    @fact
    def name(self) -> str | None:
        """The `name`, if it is text and not blank."""
        return self._text_of("name")

    @fact
    def description(self) -> str | None:
        """The `description`, if it is text and not blank."""
        return self._text_of("description")

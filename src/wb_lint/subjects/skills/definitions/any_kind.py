"""The subject `definition`, which takes skills, subagents and commands together."""

from collections.abc import Iterable
from typing import Self, cast

from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.definitions.component import ComponentFile
from wb_lint.subjects.skills.definitions.definition import Definition
from wb_lint.subjects.skills.definitions.skill import Skill


class AnyDefinition(Definition):
    """A skill, a subagent or a command: a file whose fields tell a host what it is and when to use it."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return cast(list[Self], [*repo.subjects(Skill), *repo.subjects(ComponentFile)])

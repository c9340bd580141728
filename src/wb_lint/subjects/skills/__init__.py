"""Skills."""

from collections.abc import Iterator

from wb_lint.core import paths
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"skill": "skill.Skill"}


def claims(repo: Repository) -> Iterator[Claim]:
    for path in repo.named_as("skill.md"):
        yield path, "skill"
        if folder := paths.parent(path):
            yield from ((bundled, "skill-file") for bundled in repo.tree.below(folder) if bundled != path)

"""Instruction files: CLAUDE.md, AGENTS.md, GEMINI.md, the hosts' folders of rules, and what they import."""

from collections.abc import Iterator

from wb_lint.subjects.instructions.discovery import placements
from wb_lint.subjects.repository import Claim, Repository
from wb_lint.subjects.selection import Selection

KINDS = {"instruction": "instruction.Instruction"}


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((each.file, "instructions") for each in repo.once(placements))


def is_out_of_reach(repo: Repository, change: Selection) -> bool:
    """Other files matter only by being there, except for settings and packages."""
    if change.reshaped or any(path.lower().endswith((".json", ".toml")) for path in change.paths):
        return False
    if not repo.once(placements):
        return True
    from wb_lint.subjects.instructions.loading import Loading

    loading = repo.once(Loading)
    return change.paths.isdisjoint((*loading.placed, *loading.loads))

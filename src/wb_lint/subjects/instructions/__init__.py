"""Instruction files: CLAUDE.md, AGENTS.md, GEMINI.md, the hosts' folders of rules, and what they import."""

from collections.abc import Iterator

from wb_lint.subjects.instructions.discovery import placements
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"instruction": "instruction.Instruction"}


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((each.file, "instructions") for each in repo.once(placements))

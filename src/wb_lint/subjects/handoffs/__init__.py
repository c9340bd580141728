"""Handoffs."""

from collections.abc import Iterator

from wb_lint.subjects.repository import Claim, Repository

KINDS = {"handoff": "handoff.Handoff"}


def handoff_files(repo: Repository) -> list[str]:
    named = repo.named_as("handoff.md", "session_handoff.md", "session-handoff.md")
    return [path for path in named if not {"templates", "commands"}.intersection(path.split("/"))]


def claims(repo: Repository) -> Iterator[Claim]:
    return ((path, "handoff") for path in repo.once(handoff_files))

"""Handoffs: what one session leaves for the next to resume from."""

from __future__ import annotations

from collections.abc import Iterator

from wb_lint.subjects.evals.discovery import marked_as
from wb_lint.subjects.handoffs.names import candidates, declared_files
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"handoff": "handoff.Handoff", "handoff-packet": "packet.Packet"}


def claims(repo: Repository) -> Iterator[Claim]:
    if repo.once(declared_files) or marked_as(repo, "task-pipeline-packet") or len(repo.once(candidates)):
        from wb_lint.subjects.handoffs.discovery import handoff_files

        for file in repo.once(handoff_files):
            yield file.path, "handoff"
            yield from ((path, "evidence") for path in file.evidence)

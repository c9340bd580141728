"""Handoffs: what one session leaves for the next to resume from."""

from __future__ import annotations

import re
from collections.abc import Iterator

from wb_lint.core.patterns import glob_matcher
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"handoff": "handoff.Handoff", "handoff-packet": "packet.Packet"}

_SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".json", ".yaml", ".yml", ".tmp")
_MARK = r"hand[-_ ]?o(?:ff|ver)|continue-here|session(?:\.tmp$|.*\.md$)"


def declared_files(repo: Repository) -> list[str]:
    """Those that the policy says are handoffs."""
    globs = repo.policy.section("handoff").get("paths")
    return list(filter(glob_matcher(globs), repo.files)) if globs else []


def suggestive_files(repo: Repository) -> list[str]:
    """Those whose name or folder hints at a handoff."""
    hinted = (path for path in repo.files if "hand" in (low := path.lower()) or "session" in low or "-here" in low)
    return [path for path in hinted if (low := path.lower()).endswith(_SUFFIXES) and re.search(_MARK, low)]


def pipeline_files(repo: Repository) -> dict[str, list[str]]:
    """task-pipeline's packets and results, which can have any name."""
    found: dict[str, list[str]] = {"packet": [], "result": []}
    for path in repo.ending_with(".json"):
        head = repo.tree.head_of(path)
        if b'"execution-result/' in head:
            found["result"].append(path)
        # With sorted keys, the version comes after the lists.
        elif b'"execution-packet/' in head or b'"decision_refs"' in head:
            found["packet"].append(path)
    return found


def _may_have_handoffs(repo: Repository) -> bool:
    if repo.once(declared_files) or repo.once(pipeline_files)["packet"]:
        return True
    if not repo.once(suggestive_files):
        return False
    from wb_lint.subjects.handoffs.names import candidates

    return bool(repo.once(candidates))


def claims(repo: Repository) -> Iterator[Claim]:
    if _may_have_handoffs(repo):
        from wb_lint.subjects.handoffs.discovery import handoff_files

        for file in repo.once(handoff_files):
            yield file.path, "handoff"
            yield from ((path, "evidence") for path in file.evidence)

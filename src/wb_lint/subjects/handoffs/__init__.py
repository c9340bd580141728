"""Handoffs: what one session leaves for the next to resume from."""

from __future__ import annotations

import re
from collections.abc import Iterator

from wb_lint.core.patterns import glob_matcher
from wb_lint.subjects.evals.discovery import marked_as
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"handoff": "handoff.Handoff", "handoff-packet": "packet.Packet"}

_SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".json", ".yaml", ".yml", ".tmp")
_MARK = r"hand[-_ ]?o(?:ff|ver)|continue-here|session(?:\.tmp$|.*\.md$)"
_NOTE_NAME = r"(?<![a-z])(?:resume|next|notes?|continue|checkpoint|status|state|context|progress|wip|20\d\d)(?![a-z])"
_TITLE = rb"(?i)(?:^|\n)(?:\xef\xbb\xbf)?# +(?:session )?hand-?o(?:ff|ver)(?: notes?)? *(?:[\r\n:(\d]|- |\xe2\x80)"


def declared_files(repo: Repository) -> list[str]:
    """Those that the policy says are handoffs."""
    globs = repo.policy.section("handoff").get("paths")
    return list(filter(glob_matcher(globs), repo.files)) if globs else []


def suggestive_files(repo: Repository) -> list[str]:
    """Those whose name or folder hints at a handoff."""
    hinted = (path for path in repo.files if "hand" in (low := path.lower()) or "session" in low or "-here" in low)
    return [path for path in hinted if (low := path.lower()).endswith(_SUFFIXES) and re.search(_MARK, low)]


def titled_files(repo: Repository) -> list[str]:
    """Working notes whose name does not say so, but which open with the title "Handoff"."""
    is_a_note = re.compile(_NOTE_NAME).search
    near_the_root = (path for path in repo.files if path.endswith(".md") and path.count("/") < 3)
    notes = (path for path in near_the_root if is_a_note(path.rpartition("/")[2].lower()))
    return [
        path
        for path in notes
        if re.search(_TITLE, repo.tree.head_of(path, 400)) or repo.tree.locate(path).status == "unknown"
    ]


def _may_have_handoffs(repo: Repository) -> bool:
    if repo.once(declared_files) or marked_as(repo, "task-pipeline-packet"):
        return True
    if not repo.once(suggestive_files) and not repo.once(titled_files):
        return False
    from wb_lint.subjects.handoffs.names import candidates

    return bool(repo.once(candidates))


def claims(repo: Repository) -> Iterator[Claim]:
    if _may_have_handoffs(repo):
        from wb_lint.subjects.handoffs.discovery import handoff_files

        for file in repo.once(handoff_files):
            yield file.path, "handoff"
            yield from ((path, "evidence") for path in file.evidence)

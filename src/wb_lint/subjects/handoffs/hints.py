"""A first, cheap search for files that may be handoffs. It runs on every start."""

from __future__ import annotations

import re

from wb_lint.core.patterns import glob_matcher
from wb_lint.subjects.repository import Repository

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
    return [path for path in hinted if path.lower().endswith(_SUFFIXES) and re.search(_MARK, path.lower())]


def titled_files(repo: Repository) -> list[str]:
    """Working notes that open with the title "Handoff", and those whose content a partial clone lacks."""

    def has_title(path: str) -> bool:
        return bool(re.search(_TITLE, repo.tree.head_of(path, 400))) or path in repo.tree.lacking

    near_the_root = (path for path in repo.files if path.endswith(".md") and path.count("/") < 3)
    is_a_note = re.compile(_NOTE_NAME).search
    return [path for path in near_the_root if is_a_note(path.rpartition("/")[2].lower()) and has_title(path)]

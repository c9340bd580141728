"""The two ways in which `computedHash` in `skills-lock.json` is made."""

from __future__ import annotations

import hashlib
import os
import unicodedata
from collections.abc import Iterable

from wb_lint.core.errors import NotRun
from wb_lint.subjects.repository import Repository

# ASCII as ICU's root collation orders it, which is what JavaScript's localeCompare uses.
_COLLATION = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"
_RANKS = {ord(character): rank for rank, character in enumerate(_COLLATION)}
_NOT_HASHED = frozenset({".git", "node_modules"})

Members = dict[str, str]
"""Each file's path in the repository, by its path in the skill."""


def locale_order(name: str) -> tuple[str, str, str]:
    """Letters decide first, then accents, then lower case before upper. Exact for ASCII only."""
    spelt = unicodedata.normalize("NFD", name)
    letters = "".join(character for character in spelt if not unicodedata.combining(character))
    return letters.lower().translate(_RANKS), spelt.lower(), spelt.swapcase()


def members_of(repo: Repository, folder: str, files: Iterable[str]) -> Members:
    named = {path[len(folder) + 1 :]: path for path in files}
    return {
        name: path
        for name, path in named.items()
        if _NOT_HASHED.isdisjoint(name.split("/")[:-1]) and not repo.tree.is_link(path)
    }


def folder_hashes(repo: Repository, members: Members, line_end: bytes | None = None) -> tuple[str, str]:
    """The CLI's hash, of each path and content; and the download service's, which ends both with a NUL."""
    plain, delimited = hashlib.sha256(), hashlib.sha256()
    for name in sorted(members, key=locale_order):
        plain.update(os.fsencode(name))
        delimited.update(os.fsencode(name) + b"\0")
        for chunk in _content(repo, members[name], line_end):
            plain.update(chunk)
            delimited.update(chunk)
        delimited.update(b"\0")
    return plain.hexdigest(), delimited.hexdigest()


def _content(repo: Repository, path: str, line_end: bytes | None) -> Iterable[bytes]:
    if line_end and b"\0" not in repo.tree.head_of(path, 8000):
        try:
            return [repo.tree.read(path, repo.limits.text_bytes).replace(b"\r\n", b"\n").replace(b"\n", line_end)]
        except NotRun:
            pass
    return repo.tree.chunks(path, repo.limits.stream_bytes)

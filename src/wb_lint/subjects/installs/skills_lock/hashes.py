"""The two ways in which `computedHash` in `skills-lock.json` is made."""

from __future__ import annotations

import hashlib
import os
import unicodedata
from collections.abc import Iterable, Iterator

from wb_lint.core.limits import Limits
from wb_lint.tree.base import Tree
from wb_lint.tree.line_ends import CRLF, LF, converted_chunks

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


def has_unknown_order(tree: Tree, folder: str) -> bool:
    """The order of non-ASCII names depends on the locale of whoever installed the skill."""
    return sum(not path.removeprefix(folder).isascii() for path in tree.below(folder)) > 1


def members_of(tree: Tree, folder: str, files: Iterable[str]) -> Members:
    named = {path[len(folder) + 1 :]: path for path in files}
    return {
        name: path
        for name, path in named.items()
        if _NOT_HASHED.isdisjoint(name.split("/")[:-1]) and not tree.is_link(path)
    }


def folder_hashes(tree: Tree, members: Members, limits: Limits, line_end: bytes | None = None) -> tuple[str, str]:
    """The CLI's hash, of each path and content; and the download service's, which ends both with a NUL."""
    plain, delimited = hashlib.sha256(), hashlib.sha256()
    for name in sorted(members, key=locale_order):
        plain.update(os.fsencode(name))
        delimited.update(os.fsencode(name) + b"\0")
        ending = line_end if line_end and b"\0" not in tree.head_of(members[name]) else None
        for chunk in converted_chunks(tree.chunks(members[name], limits.stream_bytes), ending):
            plain.update(chunk)
            delimited.update(chunk)
        delimited.update(b"\0")
    return plain.hexdigest(), delimited.hexdigest()


def hashes_in_any_line_ends(tree: Tree, members: Members, limits: Limits) -> Iterator[str]:
    for line_end in (None, CRLF, LF):
        yield from folder_hashes(tree, members, limits, line_end)

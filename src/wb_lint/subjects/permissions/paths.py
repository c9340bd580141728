"""Patterns of paths, written as in `.gitignore`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from wb_lint.core.patterns import BadPattern, gitignore_verdict
from wb_lint.subjects.permissions.actions import ANYTHING

_WILDCARD = re.compile(r"\*+|\?|\[[^\]]*\]|\\.")


@lru_cache(maxsize=4096)
def _matcher(pattern: str) -> Callable[[str], bool | None]:
    return gitignore_verdict([pattern])


def matches_glob(pattern: str, path: str) -> bool | None:
    """None for a pattern that is not valid."""
    # Most pairs end here, without a pattern being compiled.
    if not all(piece in path for piece in _WILDCARD.sub("/", pattern.rstrip()).split("/")):
        return False
    try:
        return bool(_matcher(pattern)(path))
    except BadPattern:
        return None


def path_examples(pattern: str) -> list[str]:
    """Paths that stand for all that a pattern matches from its own folder."""
    plain = re.sub(r"\[[^\]!^]([^\]]*)\]", lambda found: found[0][1], pattern)
    plain = f"{plain}**" if plain.endswith("/") else plain
    shallow, deep = plain.replace("**/", ""), plain.replace("**", "*/*")
    return list(dict.fromkeys(re.sub(r"\*+|\?", ANYTHING, each).replace("\\", "") for each in (shallow, deep)))

"""Patterns that users write. All run on RE2, in linear time."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from typing import Any

import re2

from wb_lint.core.errors import UsageError

_FEW_PATHS = 1000


class BadPattern(ValueError):
    pass


@lru_cache(maxsize=1024)
def compile_pattern(pattern: str) -> Any:
    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern.encode(errors="replace"), options)
    except re2.error as error:
        raise BadPattern(error.args[0].decode(errors="replace")) from None


def matches(text: str, pattern: str) -> bool:
    """Whether the pattern is found anywhere in the text."""
    return compile_pattern(pattern).search(text.encode(errors="replace")) is not None


def gitignore_verdict(lines: Sequence[str]) -> Callable[[str], bool | None]:
    """Tells whether the lines match a path (True), un-match it with `!` (False) or say nothing of it."""
    from pathspec import GitIgnoreSpec

    try:
        # `re` warns of a bracket in a class, as in `[[...slug]]`.
        with warnings.catch_warnings(action="ignore", category=FutureWarning):
            spec = GitIgnoreSpec.from_lines(lines, backend="re2")
    except (ValueError, re.error, re2.error) as error:
        raise BadPattern(str(error)) from None
    return lambda path: spec.check_file(path.encode(errors="replace").decode()).include


def pattern_file_verdict(lines: Sequence[str], *, is_outermost: bool = False) -> Callable[[str], bool | None]:
    """Like `gitignore_verdict`, for a file that git reads. As git does, it passes over a line that is no pattern.

    The outermost file has no other to overrule, so it may say nothing of a path that it would only un-match.
    """
    idle = ("#", "!") if is_outermost else "#"
    needed = {text for line in lines if line.strip() and not line.startswith(idle) for text in _fixed_texts(line)}

    @cache
    def verdict() -> Callable[[str], bool | None]:
        try:
            return gitignore_verdict(lines)
        except BadPattern:
            return gitignore_verdict(list(filter(_is_pattern, lines)))

    # pathspec is slow to import, and most runs ask about few paths, none of which a line could match.
    asked = count()
    return lambda path: (
        verdict()(path) if next(asked) > _FEW_PATHS or any(map(f"/{path}/".__contains__, needed)) else None
    )


def _fixed_texts(line: str) -> list[str]:
    """For each path that the line matches, `/PATH/` holds one of these. `*.py[co]` gives `.pyc/` and `.pyo/`."""
    pattern = "/" + line.removeprefix("!").rstrip().strip("/") + "/"
    choice = re.match(r"([^\[\\]*)\[(\w{1,9})\](.*)", pattern)
    spellings = [choice[1] + letter + choice[3] for letter in choice[2]] if choice else [pattern]
    return [max(re.split(r"[\s*?]|[\[\\].*", each), key=len) for each in spellings]


def _is_pattern(line: str) -> bool:
    with suppress(BadPattern):
        return gitignore_verdict([line]) is not None
    return False


def glob_matcher(globs: Sequence[str]) -> Callable[[str], bool]:
    """Matches repository paths against globs written as in `.gitignore`."""
    if not globs:
        return lambda path: False
    try:
        verdict = gitignore_verdict(globs)
    except BadPattern as error:
        raise UsageError(f"a path pattern is not valid: {error}") from None
    return lambda path: bool(verdict(path))

"""Which calls a quick walk can step over.

Most of a large script only computes. A function whose text, and that of all it names, holds no word for anything
that a host could notice is not lowered or walked: its result is simply unknown.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.trace import Depth
from wb_lint.analysis.values import EVENT, PARSED, ROOT, Closure, External, OneOf, Table
from wb_lint.analysis.vocabulary import names

_NOT_WORD = bytes(byte if (chr(byte).isalnum() and byte < 128) or byte in b"_$" else 32 for byte in range(256))
_ALSO_TELLING = re.compile(
    rb"return [12]\b|_PROJECT_DIR|PLUGIN_ROOT|CLAUDE_(?:FILE|SKILL)|TOOL_(?:INPUT|NAME)|(?:Sync|read|open)\(0[,)]"
    rb"|require\((?![\"'][\w:]++[\"'])"
)
_COMMENT_LINE = re.compile(rb"\n[ \t]*+(?://|/?\*|#)[^\n]*+")


@cache
def _telling_words(depth: Depth) -> frozenset[str]:
    return names("library", "telling") | (
        names("library", "telling_of_verdicts") if depth == "verdicts" else frozenset()
    )


def is_telling(value: Any, level: int = 0) -> bool:
    """Whether a function could do something that matters just because it is given this."""
    kind = type(value)
    if kind is str:
        return ROOT in value or EVENT in value or PARSED in value or values.holds_verdict(value)
    if kind in (Table, list, OneOf):
        return level > 2 or any(is_telling(each, level + 1) for each in (value.values() if kind is Table else value))
    return kind is Closure or kind is External


def is_inert(closure: Closure, depth: Depth) -> bool:
    verdicts = closure.function.inert_at
    if depth not in verdicts:
        # A function that names itself is judged by its other words.
        verdicts[depth] = True
        verdicts[depth] = _judge(closure, depth)
    return verdicts[depth]


def _judge(closure: Closure, depth: Depth) -> bool:
    text = _COMMENT_LINE.sub(b"", closure.function.text())
    words = set(text.translate(_NOT_WORD).decode().split())
    if not text or not words.isdisjoint(_telling_words(depth)) or _ALSO_TELLING.search(text):
        return False
    scope: Table | None = closure.scope
    while scope is not None:
        if not all(_is_harmless(scope[word], words, depth) for word in words & scope.keys()):
            return False
        scope = scope.parent
    return True


def _is_harmless(value: Any, words: set[str], depth: Depth, level: int = 0) -> bool:
    kind = type(value)
    if kind is Closure:
        return is_inert(value, depth)
    if kind is External:
        return value.name.partition(".")[0] in names("library", "quiet_modules")
    if kind in (Table, list, OneOf):
        members = (
            [value[word] for word in words & value.keys()]
            if kind is Table and any(type(each) is Closure for each in value.values()) and not words.isdisjoint(value)
            else value.values()
            if kind is Table
            else value
        )
        return bool(value) and level < 3 and all(_is_harmless(each, words, depth, level + 1) for each in members)
    # An empty variable is likely one that the function sets.
    return not is_telling(value) and (level > 0 or value not in (None, False, "", 1, 2))

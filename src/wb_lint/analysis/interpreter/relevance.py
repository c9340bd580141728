"""Which calls a quick walk can step over.

Most of a large script only computes. A function whose text, and that of all it names, holds no word for anything
that a caller could notice is not lowered or walked: its result is simply unknown.
"""

import re
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.trace import Scenario
from wb_lint.analysis.values import (
    ARGUMENT,
    EVENT,
    HOME,
    PARSED,
    PATH,
    ROOT,
    TEMPORARY,
    UNREMARKABLE,
    Closure,
    External,
    OneOf,
    Table,
)
from wb_lint.analysis.vocabulary import names

_NOT_WORD = bytes(byte if (chr(byte).isalnum() and byte < 128) or byte in b"_$" else 32 for byte in range(256))
_ALSO_TELLING = re.compile(rb"return [12]\b|(?:Sync|read|open)\(0[,)]|require\((?![\"'][\w:]++[\"'])")
_COMMENT_LINE = re.compile(rb"\n[ \t]*+(?://|/?\*|#)[^\n]*+")


def can_step_over(closure: Closure, arguments: list[Any], scenario: Scenario) -> bool:
    if scenario.depth == "whole" or closure.scope.parent is not None or not _is_inert(closure, scenario):
        return False
    if any(_is_judged(each, scenario) for each in arguments):
        return False
    is_supposing = scenario.bad_input or scenario.nothing_fails
    return not any(_is_telling(each) or (is_supposing and (not each or each == UNREMARKABLE)) for each in arguments)


def _is_judged(value: Any, scenario: Scenario) -> bool:
    """What a gate decides on. A function that gets it may hold the test that matters."""
    return scenario.depth == "verdicts" and value in (ARGUMENT, PATH)


def _has_telling_word(words: set[str], scenario: Scenario) -> bool:
    variables = (name for name in words & scenario.env.keys() if scenario.env[name] not in (HOME, TEMPORARY))
    of_verdicts = names("library", "telling_of_verdicts") if scenario.depth == "verdicts" else frozenset()
    return any(variables) or not all(
        map(words.isdisjoint, (names("library", "telling"), scenario.answer_words, of_verdicts))
    )


def _is_telling(value: Any, level: int = 0) -> bool:
    """Whether a function could do something that matters just because it is given this."""
    kind = type(value)
    if kind is str:
        return ROOT in value or EVENT in value or PARSED in value or values.holds_verdict(value)
    if kind in (Table, list, OneOf):
        return level > 2 or any(_is_telling(each, level + 1) for each in (value.values() if kind is Table else value))
    return kind is Closure or kind is External


def _is_inert(closure: Closure, scenario: Scenario) -> bool:
    verdicts, depth = closure.function.inert_at, scenario.depth
    if depth not in verdicts:
        # A function that names itself is judged by its other words.
        verdicts[depth] = True
        verdicts[depth] = _judge(closure, scenario)
    return verdicts[depth]


def _judge(closure: Closure, scenario: Scenario) -> bool:
    text = _COMMENT_LINE.sub(b"", closure.function.text())
    words = set(text.translate(_NOT_WORD).decode().split())
    if not text or _has_telling_word(words, scenario) or _ALSO_TELLING.search(text):
        return False
    unimported = (words & names("library", "often_forgotten")) - closure.scope.keys()
    if any(re.search(rb"(?<![\w.])%b\.[a-z]" % name.encode(), text) for name in unimported):
        return False
    scope: Table | None = closure.scope
    while scope is not None:
        if not all(_is_harmless(scope[word], words, scenario) for word in words & scope.keys()):
            return False
        scope = scope.parent
    return True


def _is_harmless(value: Any, words: set[str], scenario: Scenario, level: int = 0) -> bool:
    kind = type(value)
    if kind is Closure:
        return _is_inert(value, scenario)
    if kind is External:
        return value.name.partition(".")[0] in names("library", "quiet_modules")
    if kind in (Table, list, OneOf):
        members = value.values() if kind is Table else value
        if kind is Table and any(type(each) is Closure for each in members) and not words.isdisjoint(value):
            members = [value[word] for word in words & value.keys()]
        return bool(value) and level < 3 and all(_is_harmless(each, words, scenario, level + 1) for each in members)
    if _is_judged(value, scenario):
        return False
    # An empty variable is likely one that the function sets.
    return not _is_telling(value) and (level > 0 or value not in (None, False, "", 1, 2))

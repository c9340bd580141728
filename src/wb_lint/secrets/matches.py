"""What every detector shares. Detectors work on bytes, so that text and binary files are searched alike."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

import re2

from wb_lint.core.places import Span
from wb_lint.secrets.budget import Budget

Category = Literal["canary", "credential", "personal-path", "environment-dump", "transcript"]
SECRET: tuple[Category, ...] = ("canary", "credential")

_DFA_BYTES = 24 << 20
_ENDS_AN_ESCAPE = rb"(?:\\[nrt]|\\u[0-9A-Fa-f]{4}|\\x[0-9A-Fa-f]{2}|%[0-9A-Fa-f]{2}|\[[0-9;]*m)\Z"


class Match(NamedTuple):
    """It holds the secret itself, and so never leaves this package."""

    span: Span
    category: Category
    kind: str
    value: bytes
    """What is private about it, decoded, and without any prefix that all of its kind share."""
    encodings: tuple[str, ...] = ()
    """Outermost first."""
    needs_word_start: bool = False
    """Whether its shape is so plain that it means nothing in the middle of other text."""

    @property
    def start(self) -> int:
        return self.span[0]

    @property
    def end(self) -> int:
        return self.span[1]


class Detector(NamedTuple):
    hint: str
    """A short RE2 pattern. `find` is called only on data that holds it."""
    find: Callable[[bytes, Budget], Iterable[Match]]


def byte_options() -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.max_mem = _DFA_BYTES
    options.log_errors = False
    return options


@cache
def byte_pattern(source: str) -> Any:
    """An RE2 pattern in which each byte is one character."""
    return re2.compile(source.encode(), byte_options())


def starts_word(data: bytes, offset: int) -> bool:
    """The last letter of an escape or a colour code is not part of the word after it."""
    before = data[max(0, offset - 12) : offset]
    return not before[-1:].isalnum() or re.search(_ENDS_AN_ESCAPE, before) is not None


def merged(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that touch made one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined

"""JSON text with one record a line: readable in a diff, and written by the C encoder, which cannot indent."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from wb_lint.core.text import without_log_commands


class Records(NamedTuple):
    """A list whose members each take one line. A `Written` member is JSON text already."""

    members: Iterable[Any]


class Written(str):
    pass


compact = json.JSONEncoder(check_circular=False).encode


def json_text(value: Any) -> str:
    return "".join(json_pieces(value))


def json_pieces(value: Any) -> Iterator[str]:
    """The report on thousands of skills is too large to hold several times over."""
    yield from (without_log_commands(piece, "\\u005b") for piece in _laid_out(value, "\n"))
    yield "\n"


def _laid_out(value: Any, newline: str) -> Iterator[str]:
    inner = newline + "  "
    members: Iterable[Iterable[str]]
    if isinstance(value, dict):
        members = (chain([f"{compact(key)}: "], _laid_out(member, inner)) for key, member in value.items())
    elif isinstance(value, Records):
        members = ([member if type(member) is Written else compact(member)] for member in value.members)
    elif isinstance(value, list):
        members = (_laid_out(member, inner) for member in value)
    else:
        yield compact(value)
        return
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    before = opening
    for member in members:
        yield before + inner
        yield from member
        before = ","
    yield (opening if before == opening else newline) + closing

"""JSON text with one record a line: readable in a diff, and written by the C encoder, which cannot indent."""

from __future__ import annotations

import json
from typing import Any

from wb_lint.core.text import without_log_commands


class Records(list[Any]):
    """A list whose members each take one line. A `Written` member is JSON text already."""


class Written(str):
    pass


compact = json.JSONEncoder(check_circular=False).encode


def json_text(value: Any) -> str:
    return without_log_commands(_laid_out(value, "\n"), "\\u005b") + "\n"


def _laid_out(value: Any, newline: str) -> str:
    inner = newline + "  "
    if not value or not isinstance(value, dict | list):
        return compact(value)
    if isinstance(value, dict):
        members = [f"{compact(key)}: {_laid_out(member, inner)}" for key, member in value.items()]
    elif isinstance(value, Records):
        members = [member if type(member) is Written else compact(member) for member in value]
    else:
        members = [_laid_out(member, inner) for member in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}{inner}{f',{inner}'.join(members)}{newline}{closing}"

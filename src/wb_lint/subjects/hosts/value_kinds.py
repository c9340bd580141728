"""The kinds of value that the host data asks of a key."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from wb_lint.core.names import in_words

Kind = str | list[Any]
"""The name of a kind, or the choices."""


def _are_texts(values: Iterable[Any]) -> bool:
    return all(isinstance(each, str) for each in values)


_KINDS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "any": ("anything", lambda value: True),
    "text": ("text", lambda value: isinstance(value, str)),
    "list": ("a list", lambda value: isinstance(value, list)),
    "texts": ("a list of texts", lambda value: isinstance(value, list) and _are_texts(value)),
    "https": ("an https address", lambda value: str(value).startswith(("https://", "http://localhost", "http://127."))),
    "boolean": ("true or false", lambda value: isinstance(value, bool)),
    "false": ("false", lambda value: value is False),
    "null": ("left out", lambda value: value is None),
    "true": ("true", lambda value: value is True),
    "mapping": ("a mapping", lambda value: isinstance(value, dict)),
    "variables": ("a mapping to texts", lambda value: isinstance(value, dict) and _are_texts(value.values())),
    "plugin": ("true or false", lambda value: isinstance(value, bool | list | dict)),
    "switch-or-mapping": ("a mapping, true or false", lambda value: isinstance(value, bool | dict)),
    "number": ("a number", lambda value: type(value) in (int, float)),
    "positive": ("a number above 0", lambda value: type(value) in (int, float) and value > 0),
    "whole": ("a whole number", lambda value: type(value) is int and value >= 0),
    "count": ("a whole number above 0, or null", lambda value: type(value) is int and value > 0),
}


def unmet(kind: Kind, value: Any) -> str | None:
    """What the value should be, in words, if it is not. After a name, `?` also lets it be null; `!` is ignored."""
    if isinstance(kind, list):
        is_choice = value in kind or (isinstance(value, dict) and {} in kind)
        return None if is_choice else in_words([each or "a mapping" for each in kind], "or")
    words, holds = _KINDS[kind.rstrip("!?")]
    return None if holds(value) or (value is None and kind.endswith("?")) else words

"""The types that a host wants for a value, and keys that are nearly the right one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from wb_lint.core.names import in_words
from wb_lint.subjects.skills.loading.dialect import FieldType

_SWITCH_WORDS = frozenset(("true", "false", "yes", "no", "on", "off", "1", "0"))
_SHORTEST_WITH_A_TYPO = 8


def _all(container: Any, member: type) -> Callable[[Any], bool]:
    return lambda value: (
        type(value) is container
        and all(type(each) is member for each in (value.values() if container is dict else value))
    )


TYPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "any": ("anything", lambda value: True),
    "text": ("text", lambda value: type(value) is str),
    "number": ("a number", lambda value: type(value) in (int, float)),
    "boolean": ("true or false without quotes", lambda value: type(value) is bool),
    "switch": ("true or false", lambda value: type(value) in (bool, int, str) and str(value).lower() in _SWITCH_WORDS),
    "list": ("a list", lambda value: type(value) is list),
    "map": ("a mapping", lambda value: type(value) is dict),
    "texts": ("a list of texts", _all(list, str)),
    "maps": ("a list of mappings", _all(list, dict)),
    "text-map": ("a mapping whose values are all text", _all(dict, str)),
}


def fits(value: Any, wanted: FieldType) -> bool:
    if isinstance(wanted, str):
        return any(TYPES[name][1](value) for name in wanted.split("|"))
    return any(TYPES[word][1](value) if word in TYPES else value == word for word in wanted)


def describe_type(wanted: FieldType) -> str:
    names = wanted.split("|") if isinstance(wanted, str) else wanted
    return in_words((TYPES[name][0] if name in TYPES else f'"{name}"' for name in names), "or")


def describe_value(value: Any) -> str:
    if isinstance(value, str):
        return f'the text "{value}"'
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        mixed = "" if all(isinstance(member, str) for member in members) else " with a value that is not text"
        return ("a mapping" if isinstance(value, dict) else "a list") + mixed
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else f"the number {value}"


def meant_key(key: str, known: Iterable[str]) -> str | None:
    """The known key that differs only in letter case, separators, two swapped letters or, if long, one letter."""
    written = _folded(key)
    return next((candidate for candidate in known if _is_typo(written, _folded(candidate))), None)


def _folded(key: str) -> str:
    return key.lower().replace("-", "").replace("_", "").replace(" ", "")


def _is_typo(written: str, right: str) -> bool:
    if written == right or abs(len(written) - len(right)) > 1:
        return written == right
    index = next((index for index, (one, other) in enumerate(zip(written, right, strict=False)) if one != other), None)
    if index is None:
        return len(right) >= _SHORTEST_WITH_A_TYPO
    rest, wanted = written[index:], right[index:]
    if rest[:2] == wanted[1::-1] and rest[2:] == wanted[2:]:
        return True
    return len(right) >= _SHORTEST_WITH_A_TYPO and (wanted[1:] in (rest, rest[1:]) or rest[1:] == wanted)

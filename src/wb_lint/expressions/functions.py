"""The functions that expressions have beyond JMESPath's own."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, TypeVar

from jmespath import functions

from wb_lint.core import names, patterns

Method = TypeVar("Method", bound=Callable[..., Any])


def _takes(*parameters: str) -> Callable[[Method], Method]:
    """Each parameter is its JMESPath types, separated by spaces; empty for any."""
    signature: Any = functions.signature
    return signature(*({"types": types.split()} for types in parameters))  # type: ignore[no-any-return]


class KeyValue(dict[str, Any]):
    """A `key` and its `value`, which remember where they come from."""

    def __init__(self, container: object, key: str | int, value: Any) -> None:
        super().__init__(key=key, value=value)
        self.container = container


class Functions(functions.Functions):
    def __init__(self, exists: Callable[[str], bool] | None = None) -> None:
        self._exists = exists

    @_takes("object array null")
    def _func_entries(self, container: dict[str, Any] | list[Any] | None) -> list[KeyValue]:
        """`entries(mapping)`: each `key` with its `value`. A list's keys are its indexes, and null has no entries."""
        members = container.items() if isinstance(container, dict) else enumerate(container or ())
        return [KeyValue(container, key, value) for key, value in members]

    @_takes("string")
    def _func_exists(self, path: str) -> bool:
        """`exists(path)`: whether the repository has this file or folder."""
        if not self._exists:
            raise TypeError("only a rule can ask about a path")
        return self._exists(path)

    @_takes("", "", "")
    def _func_if(self, condition: Any, then: Any, otherwise: Any) -> Any:
        """`if(condition, then, otherwise)`: one of two values."""
        return otherwise if is_false(condition) else then

    @_takes("string", "string")
    def _func_matches(self, text: str, pattern: str) -> bool:
        """`matches(text, pattern)`: whether an RE2 pattern is found in the text."""
        return patterns.matches(text, pattern)

    @_takes("string")
    def _func_lower(self, text: str) -> str:
        """`lower(text)`: the text in lower case."""
        return text.lower()

    @_takes("string")
    def _func_trim(self, text: str) -> str:
        """`trim(text)`: the text without white space at either end."""
        return text.strip()

    @_takes("string", "string")
    def _func_split(self, text: str, separator: str) -> list[str]:
        """`split(text, separator)`: the pieces of the text."""
        return text.split(separator or None)

    @_takes("array")
    def _func_unique(self, values: list[Any]) -> list[Any]:
        """`unique(list)`: the list without repeats."""
        return list({_hashable(value): value for value in values}.values())

    @_takes("array", "array")
    def _func_without(self, values: list[Any], unwanted: list[Any]) -> list[Any]:
        """`without(list, other)`: the members of the list that the other lacks."""
        dropped = set(map(_hashable, unwanted))
        return [value for value in values if _hashable(value) not in dropped]

    @_takes("string", "array-string")
    def _func_nearest(self, word: str, known: list[str]) -> str | None:
        """`nearest(word, list)`: the member that the word is a near miss of, or null."""
        return names.nearest(word, known, cutoff=0.8)

    @_takes("array-string")
    def _func_in_words(self, words: list[str]) -> str:
        """`in_words(list)`: "a, b and c"."""
        return names.in_words(words)

    @_takes("number", "string")
    def _func_counted(self, number: int, noun: str) -> str:
        """`counted(number, noun)`: "1 case", "2 cases"."""
        return names.counted(number, noun)


SIGNATURES: dict[str, Any] = Functions.FUNCTION_TABLE  # type: ignore[attr-defined, unused-ignore]


def is_false(value: Any) -> bool:
    """As JMESPath has it: zero is true."""
    return value is False or (not value and value != 0)


def _hashable(value: Any) -> str:
    return json.dumps(value, sort_keys=True, default=id)

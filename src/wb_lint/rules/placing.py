"""From a rule's `at` to a place in a file."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from wb_lint.core.places import Place, Pointer
from wb_lint.readers.document import Document
from wb_lint.rules.expression import ItemScope, compile_expression, parse, plain_path
from wb_lint.subjects.facts import Facts


def compile_placing(source: str) -> Callable[[ItemScope], Place]:
    """A path such as `item.url` leads to the nearest value on it that has a place, and from there by its keys."""
    path = plain_path(parse(source))
    if path is None:
        evaluate = compile_expression(source)
        return lambda scope: own_place(evaluate(scope), scope) or scope.subject.place
    return lambda scope: _follow(path, scope)


def _follow(path: Pointer, scope: ItemScope) -> Place:
    values: list[Any] = []
    value: Any = scope
    for key in path:
        if isinstance(key, int):
            value = value[key] if isinstance(value, list) and -len(value) <= key < len(value) else None
        else:
            value = value.get(key) if hasattr(value, "get") else None
        values.append(value)
    for length in range(len(path), 0, -1):
        if place := own_place(values[length - 1], scope):
            return place.below(*path[length:]) if length < len(path) else place
    found: Place = scope.subject.place if path[0] == "item" else scope.subject.place_of(path)
    return found


def own_place(value: Any, scope: ItemScope) -> Place | None:
    if isinstance(value, Place):
        return value
    if isinstance(value, dict | Facts) and isinstance(place := value.get("at") or value.get("place"), Place):
        return place
    if isinstance(value, dict | list) and isinstance(document := scope.subject.place.document, Document):
        return document.place_of(value)
    return None

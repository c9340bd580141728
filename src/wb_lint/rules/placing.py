"""From a rule's `at` to a place in a file."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from wb_lint.core.places import Place, Pointer
from wb_lint.expressions.functions import KeyValue
from wb_lint.expressions.syntax import parse, plain_path
from wb_lint.readers.document import Document
from wb_lint.rules.scope import Environment, ItemScope
from wb_lint.subjects.facts import Facts


def compile_placing(source: str, environment: Environment) -> Callable[[ItemScope], Place]:
    """A path such as `item.url` leads to the nearest value on it that has a place, and from there by its keys."""
    path = plain_path(parse(source))
    if path is None:
        return lambda scope: own_place(environment.on_item(source, scope), scope) or scope.subject.place
    return lambda scope: _follow(path, environment.on_item(json.dumps(path[0]), scope), scope)


def _follow(path: Pointer, value: Any, scope: ItemScope) -> Place:
    values = [value]
    for key in path[1:]:
        if isinstance(key, int):
            value = value[key] if isinstance(value, list) and -len(value) <= key < len(value) else None
        else:
            value = value.get(key) if hasattr(value, "get") else None
        values.append(value)
    is_fact = path[0] in scope.subject.fact_names
    for length in range(len(path), 0, -1):
        value, rest = values[length - 1], path[length:]
        if isinstance(value, str) and (is_fact or length > 1):
            continue
        if place := own_place(value, scope):
            if isinstance(value, KeyValue) and rest:
                return place if rest[0] == "key" else place.below(*rest[1:])
            return place.below(*rest) if rest else place
    found: Place = scope.subject.place_of(path) if is_fact else scope.subject.place
    return found


def own_place(value: Any, scope: ItemScope) -> Place | None:
    if isinstance(value, Place):
        return value
    if isinstance(value, KeyValue):
        container = _place_in_document(value.container, scope)
        return container and container.below(value["key"], key=True)
    if isinstance(value, dict | Facts) and isinstance(place := value.get("at") or value.get("place"), Place):
        return place
    return _place_in_document(value, scope) if isinstance(value, dict | list | str) else None


def _place_in_document(value: object, scope: ItemScope) -> Place | None:
    document = scope.subject.place.document
    return document.place_of(value) if isinstance(document, Document) else None

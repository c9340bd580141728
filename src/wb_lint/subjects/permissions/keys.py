"""The keys in a file of permissions that its host does not read."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, TypedDict

from wb_lint.core.names import nearest
from wb_lint.core.places import Place, Pointer
from wb_lint.readers.document import Document
from wb_lint.subjects.values import as_mapping, mappings_in


class IgnoredKey(TypedDict):
    """`key` ends with the value where only that value is ignored. `instead` is the key that is read in its
    place, or the settings that may have it. `is_list` is true for a list or mapping that is not empty."""

    key: str
    why: Literal["unknown", "misplaced", "flattened", "not-a-list", "not-in-a-project"]
    instead: str | None
    is_list: bool
    at: Place


def value_at(data: Any, dotted: str) -> Any:
    for key in filter(None, dotted.split(".")):
        data = as_mapping(data).get(key)
    return data


def ignored_keys(document: Document, known: dict[str, Any]) -> Iterator[IgnoredKey]:
    def ignored(pointer: Pointer, value: Any, why: Any, instead: str | None) -> IgnoredKey:
        key = ".".join(each for each in pointer if isinstance(each, str))
        is_list = isinstance(value, list | dict) and bool(value)
        return IgnoredKey(key=key, why=why, instead=instead, is_list=is_list, at=document.place(*pointer, key=True))

    data = document.mapping
    for key, instead in known.get("moved_keys", {}).items():
        if value := value_at(data, key):
            yield ignored(tuple(key.split(".")), value, "misplaced", instead)
    for key in known.get("lists", {}):
        if "." in key and data.get(key):
            yield ignored((key,), data[key], "flattened", key)
        if (value := value_at(data, key)) and not isinstance(value, list):
            yield ignored(tuple(key.split(".")), value, "not-a-list", None)
    for dotted, names in known.get("known_keys", {}).items():
        for pointer, mapping in _mappings_at(data, dotted):
            # JSON has no comments, and keys such as `_note`, `//` and `$schema` stand in for them.
            for key in (each for each in mapping if each[:1].isalpha() and each not in names.split()):
                yield ignored((*pointer, key), mapping[key], "unknown", nearest(key, names.split(), 0.75))
    for owner, names in known.get("outer_keys", {}).items():
        for name, _, only in (each.partition("=") for each in names.split()):
            if (value := value_at(data, name)) and only in ("", value):
                found = ignored(tuple(name.split(".")), value, "not-in-a-project", owner)
                yield {**found, "key": f"{name}: {only}"} if only else found


def _mappings_at(data: dict[str, Any], dotted: str) -> list[tuple[Pointer, dict[str, Any]]]:
    pointer, value = tuple(filter(None, dotted.split("."))), value_at(data, dotted)
    if isinstance(value, dict):
        return [(pointer, value)]
    return [((*pointer, index), mapping) for index, mapping in mappings_in(value)]

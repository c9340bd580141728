"""A subject's facts as Markdown, for those who write rules."""

from __future__ import annotations

from types import NoneType
from typing import Any, Literal, get_args, get_origin

from wb_lint.core.places import Place
from wb_lint.rules.typecheck import fields_of_class, options_of
from wb_lint.subjects.facts import Facts
from wb_lint.subjects.registry import area_by_kind
from wb_lint.subjects.subject import subject_class

_WORDS: dict[Any, str] = {str: "text", bool: "boolean", int: "number", float: "number", Any: "any", Place: "place"}


def subject_page(kind: str, depth: int = 1) -> str:
    records: list[type] = [subject_class(kind)]
    blocks = []
    for number, record in enumerate(records):
        doc = " ".join((record.__doc__ or "").partition("\n\n")[0].split())
        if not number:
            blocks += [f"{'#' * depth} {kind}", doc, _table(record, records)]
        elif issubclass(record, Facts):
            blocks += [f"**{record.__name__}**: {doc}", _table(record, records)]
        else:
            fields = ", ".join(f"`{name}` ({_words(hint, records)})" for name, hint in fields_of_class(record).items())
            blocks.append(f"**{record.__name__}**: {doc} Fields: {fields}.")
    return "\n\n".join(blocks) + "\n"


def _table(owner: Any, records: list[type]) -> str:
    rows = [
        f"| `{name}` | {_words(info.type, records)} | {info.doc.replace('|', '&#124;')} |"
        for name, info in owner.describe().items()
    ]
    return "\n".join(["| Fact | Type | Meaning |", "|---|---|---|", *rows])


def _words(hint: Any, records: list[type]) -> str:
    """Adds each record type that it meets to `records`."""
    if options_of(hint) != [hint]:
        return " or ".join(
            dict.fromkeys(_words(each, records) if each is not NoneType else "null" for each in get_args(hint))
        )
    if get_origin(hint) is Literal:
        return " or ".join(f"`{word}`" for word in get_args(hint))
    if get_origin(hint) in (list, dict):
        return f"{'list' if get_origin(hint) is list else 'mapping'} of {_words(get_args(hint)[-1], records)}"
    if hint in _WORDS or not isinstance(hint, type) or not fields_of_class(hint):
        return _WORDS.get(hint, "any")
    if kind := next((kind for kind in area_by_kind() if subject_class(kind) is hint), None):
        return f"`{kind}`"
    if hint not in records:
        records.append(hint)
    return hint.__name__

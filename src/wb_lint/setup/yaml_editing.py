"""Adding to a user's YAML file, with every other line kept as it is."""

from __future__ import annotations

import json
import re
import textwrap
from codecs import BOM_UTF8
from typing import Any

from wb_lint.core.errors import NotRun
from wb_lint.readers.document import Document, Malformed
from wb_lint.readers.yaml import parse_yaml


def with_added(document: Document, keys: tuple[str, ...], block: str) -> bytes | None:
    """The file with `block`, a list or a mapping, at the end of what `keys` lead to. None if that is not safe."""
    try:
        expected = merged_at(document.data, keys, parse_yaml(block))
        text = _edited(document, keys, block)
        is_right = parse_yaml(text) == expected
    except (NotRun, Malformed, TypeError, AttributeError):
        return None
    return BOM_UTF8 * document.source.has_bom + text.encode() if is_right else None


def merged_at(data: Any, keys: tuple[str, ...], addition: Any) -> Any:
    """TypeError or AttributeError where the data has another shape."""
    if keys:
        return (data or {}) | {keys[0]: merged_at((data or {}).get(keys[0]), keys[1:], addition)}
    if isinstance(addition, dict):
        return (data or {}) | addition
    return ([data] if isinstance(data, str) else data or []) + addition


def _edited(document: Document, keys: tuple[str, ...], block: str) -> str:
    text, value, depth = document.source.text, document.data, 0
    while depth < len(keys) and value and keys[depth] in value:
        value, depth = value[keys[depth]], depth + 1
    for key in reversed(keys[depth:]):
        block = f"{key}:\n{textwrap.indent(block, '  ')}"
    span, key_span = document.span(keys[:depth]), document.span(keys[:depth], key=True)
    if not depth or not span or not key_span:
        before, added, after = text, block, ""
    elif not value:
        before, added = text[: key_span[1]] + ":", textwrap.indent(block, _indent_at(text, key_span[0]) + "  ")
        after = text[span[1] :].partition("\n")[2]
    elif isinstance(value, str) or re.fullmatch(r"\[[^#{]*", text[span[0] : span[1]]):
        listed = merged_at(value, (), parse_yaml(block))
        return text[: span[0]] + json.dumps(listed, ensure_ascii=False) + text[span[1] :]
    else:
        end = text.find("\n", span[1] - 1) + 1 or len(text)
        before, added, after = text[:end], textwrap.indent(block, _indent_at(text, span[0])), text[end:]
    added = added if before.endswith("\n") or not before else f"\n{added}"
    return before + (added.replace("\n", "\r\n") if "\r\n" in text else added) + after


def _indent_at(text: str, offset: int) -> str:
    return re.split("[^ ]", text[text.rfind("\n", 0, offset) + 1 :], maxsplit=1)[0]

"""Adding to a list in a user's YAML file, with every other line kept as it is."""

from __future__ import annotations

import json
import re
import textwrap
from codecs import BOM_UTF8
from typing import Any

from wb_lint.core.errors import NotRun
from wb_lint.readers.document import Document, Malformed
from wb_lint.readers.yaml import parse_yaml


def with_items(document: Document, key: str, items: str) -> bytes | None:
    """The file with `items`, a YAML block list, at the end of a top-level key. None if that cannot be done safely."""
    try:
        before = (document.data or {}).get(key) or []
        listed = [*([before] if isinstance(before, str) else before), *parse_yaml(items)]
        text = _edited(document, key, items, listed)
        is_right = parse_yaml(text) == document.mapping | {key: listed}
    except (NotRun, Malformed, TypeError, AttributeError):
        return None
    return BOM_UTF8 * document.source.has_bom + text.encode() if is_right else None


def _edited(document: Document, key: str, items: str, listed: list[Any]) -> str:
    text, value = document.source.text, document.mapping.get(key)
    span, key_span = document.span((key,)), document.span((key,), key=True)
    if key not in document.mapping or not span or not key_span:
        before, added, after = text, f"{key}:\n" + textwrap.indent(items, "  "), ""
    elif not value:
        before, added = text[: key_span[1]] + ":", textwrap.indent(items, "  ")
        after = text[span[1] :].partition("\n")[2]
    elif text[span[0]] != "-" and "#" not in text[span[0] : span[1]] and all(isinstance(each, str) for each in listed):
        return text[: span[0]] + json.dumps(listed) + text[span[1] :]
    else:
        indent = re.match(" *", text[text.rfind("\n", 0, span[0]) + 1 :])
        end = text.find("\n", span[1] - 1) + 1 or len(text)
        before, added, after = text[:end], textwrap.indent(items, indent[0] if indent else ""), text[end:]
    added = added if before.endswith("\n") or not before else f"\n{added}"
    return before + (added.replace("\n", "\r\n") if "\r\n" in text else added) + after

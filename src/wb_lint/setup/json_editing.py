"""Adding to a user's JSON file, with every other byte kept as it is."""

from __future__ import annotations

import json
import re
from codecs import BOM_UTF8
from typing import Any

from wb_lint.readers.document import Document


def with_item(document: Document, keys: tuple[str, ...], item: Any) -> bytes | None:
    """The file with `item` at the end of the list that `keys` lead to. None if the file has another shape."""
    if document.problem or document.duplicate_keys:
        return None
    text, container, depth = document.source.text, document.data, 0
    while depth < len(keys) and isinstance(container, dict) and keys[depth] in container:
        container, depth = container[keys[depth]], depth + 1
    if not isinstance(container, list if depth == len(keys) else dict) or not (span := document.span(keys[:depth])):
        return None
    addition: Any = [item]
    for key in reversed(keys[depth:]):
        addition = {key: addition}
    step = indented[1] if (indented := re.search(r'\n([ \t]+)"', text)) else "  "
    line_end = ("\r\n" if "\r\n" in text else "\n") + step * depth
    members = json.dumps(addition, indent=step)[1:-2].replace("\n", line_end)
    names = list(container) if isinstance(container, dict) else range(len(container))
    if names and (last := document.span((*keys[:depth], names[-1]))):
        edited = f"{text[: last[1]]},{members}{text[last[1] :]}"
    else:
        edited = text[: span[0] + 1] + members + line_end + text[span[0] + 1 :].lstrip()
    return BOM_UTF8 * document.source.has_bom + edited.encode()

"""Which files a host's event says were edited, and what they held before."""

from __future__ import annotations

import json
import os
import re
from typing import Any, NamedTuple

from wb_lint.core.errors import NotRun

_PATCHED_FILE = r"(?m)^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\r?$"


class FileEdit(NamedTuple):
    file: str
    """An absolute path."""
    original: str | None = None
    replaced: tuple[str, str] | None = None
    """The old text and the new."""

    def undone(self, now: bytes) -> bytes | None:
        """The earlier content, where the event is enough to tell."""
        if self.original is not None:
            return self.original.encode(errors="replace")
        old, new = (each.encode(errors="replace") for each in self.replaced or ("", ""))
        return now.replace(new, old) if new and now.count(new) == 1 else None


def _text(mapping: Any, *keys: str) -> str | None:
    values = (mapping.get(key) for key in keys) if isinstance(mapping, dict) else ()
    return next((value for value in values if isinstance(value, str)), None)


def edits_in(event_text: bytes) -> list[FileEdit]:
    """The hosts' names for these fields do not clash, so one reading serves them all."""
    try:
        event = json.loads(event_text)
        given = event.get("tool_input", event.get("toolArgs", event))
    except (ValueError, RecursionError, AttributeError):
        raise NotRun("the event is not a JSON object") from None
    folder = os.path.abspath(_text(event, "cwd") or ".")
    if file := _text(given, "file_path", "path", "notebook_path"):
        old, new = _text(given, "old_string", "old_str"), _text(given, "new_string", "new_str")
        original = _text(event.get("tool_response"), "originalFile")
        return [FileEdit(os.path.join(folder, file), original, (old, new) if old and new else None)]
    patch = given if isinstance(given, str) else _text(given, "command", "input") or ""
    return [FileEdit(os.path.join(folder, file)) for file in re.findall(_PATCHED_FILE, patch)]

"""Most edits are to an application's source code. This tells them from the rest before the linter is even imported."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

_DOCUMENTS = (".md", ".mdc", ".txt", ".json", ".jsonc", ".jsonl", ".yaml", ".yml", ".toml", ".xml", ".tap", ".log", "")
_HARNESS_FOLDERS = {"hooks", "evidence", "evals"}
_WHERE_HOOKS_ARE = (".claude", ".codex", ".cursor", ".gemini", ".github/hooks", ".github/copilot", "hooks")
_LONGEST_FILE = 1 << 20


def may_be_harness(file: str) -> bool:
    """False only for source code outside any skill, in a top folder of which no hook names a script."""
    if os.path.splitext(file)[1].lower() in _DOCUMENTS:
        return True
    folder, top = os.path.dirname(file), ""
    while not os.path.lexists(os.path.join(folder, "SKILL.md")):
        if os.path.lexists(os.path.join(folder, ".git")):
            # What a hook's script imports lies near that script, so any script of the same top folder counts.
            script = re.escape(os.fsencode(top)) + rb"[/.][\w/.-]{0,200}(?:\.[mc]?[jt]s\b|\.py\b|\.sh\b| import )"
            return not top or any(re.search(script, text) for text in _hook_texts(folder))
        folder, top = os.path.split(folder)
        if not top or top.startswith(".") or top.lower() in _HARNESS_FOLDERS:
            break
    return True


def _hook_texts(root: str) -> Iterator[bytes]:
    for place in _WHERE_HOOKS_ARE:
        for folder, subfolders, names in os.walk(os.path.join(root, place)):
            subfolders[:] = [name for name in subfolders if "hooks" in f"{folder[len(root) :]}/{name}"]
            for path in (os.path.join(folder, name) for name in names if not name.endswith(".md")):
                if os.path.isfile(path) and not os.path.islink(path):
                    with open(path, "rb") as stream:
                        yield stream.read(_LONGEST_FILE)

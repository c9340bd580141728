"""The files of the repository that a local server starts."""

from __future__ import annotations

import re
from typing import Any, Literal

from wb_lint.core import paths
from wb_lint.subjects.mcp.clients import Client
from wb_lint.subjects.mcp.discovery import Source
from wb_lint.subjects.mcp.launch import launchers
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_text

State = Literal["present", "missing", "not-executable", "sought-in-project", "unknown"]


def _from_root(client: Client, text: str) -> tuple[str, bool] | None:
    """A path without the variable that it starts with, and whether it had the one for the root.

    None if it leads somewhere that depends on the machine.
    """
    text = text.replace("\\", "/").replace("${/}", "/").replace("${pathSeparator}", "/")
    start = re.match(r"\$\{(\w+)(:-\.)?\}(?:/|$)", text)
    is_anchored = bool(start) and f"${{{start and start[1]}}}" in client.get("root_variables")
    is_default = start and start[2] and client.scope == "project" and "${NAME:-default}" in client.get("expands")
    rest = text[start.end() :] if start and (is_anchored or is_default) else text
    return None if paths.is_absolute(rest) or re.search("[$%{]", rest) else (rest, is_anchored)


def resolve(source: Source, client: Client, entry: dict[str, Any], written: str) -> tuple[str, bool] | None:
    """The path in the repository that is meant, and whether the host looks in the user's project instead."""
    found = _from_root(client, written)
    if not found:
        return None
    path, is_anchored = found
    folder = "" if "cwd" in client.get("ignored_keys") else as_text(entry.get("cwd"))
    relative = "path"
    if folder and not is_anchored:
        if not (start := _from_root(client, folder)):
            return None
        path, is_anchored, relative = paths.join(start[0], path), start[1], "cwd"
    whole = paths.normalize(paths.join(source.root, path))
    return (whole, relative in client.get("in_project") and not is_anchored) if whole else None


def state_of(repo: Repository, source: Source, path: str, *, is_program: bool) -> tuple[State, str]:
    """With the reason why it is `unknown`."""
    found = repo.tree.locate(path)
    if found.status == "file":
        is_windows = paths.suffix_of(path) in (".exe", ".cmd", ".bat", ".ps1")
        can_run = not is_program or is_windows or repo.tree.is_executable(found.path)
        return "present" if can_run else "not-executable", ""
    if found.status not in ("missing", "folder"):
        return "unknown", f"{path} {found.reason}"
    inner = path[len(source.root) :].lstrip("/")
    # A file in a subfolder may be passed to a host that starts in the root.
    if source.scope == "project" and source.root and repo.tree.locate(inner).status == "file":
        return "present", ""
    if repo.tree.is_ignored(path) or not set(paths.parent(inner).split("/")).isdisjoint(launchers("made_folders")):
        return "unknown", f"{path} is built or installed, not committed"
    return "missing", ""

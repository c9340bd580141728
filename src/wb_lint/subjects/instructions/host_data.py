"""What a host does with instruction files, and the settings that change it."""

from __future__ import annotations

from typing import Any

from wb_lint.core import paths
from wb_lint.subjects.hosts import Host, host_data
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping


def habits(host: Host) -> dict[str, Any]:
    return host_data(host, "instructions")


def settings_files(host: Host, folder: str) -> list[str]:
    """Those that can apply in a folder, nearest first."""
    name = habits(host).get("settings", {}).get("file")
    return [paths.join(each, name) for each in paths.ancestors(f"{folder}/".lstrip("/") or ".")] if name else []


def setting(repo: Repository, host: Host, name: str, folder: str = "") -> Any:
    """None where it is not set. NotRun where the settings cannot be read."""
    keys = habits(host).get("settings", {}).get(name)
    for path in settings_files(host, folder) if keys else ():
        if repo.tree.locate(path).status != "missing":
            value = repo.document(path, "jsonc" if path.endswith(".json") else None).data
            for key in keys:
                value = as_mapping(value).get(key)
            if value is not None:
                return value
    return None

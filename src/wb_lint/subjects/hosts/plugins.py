"""Where plugins are, and which hosts they were made for."""

from __future__ import annotations

from wb_lint.core import paths
from wb_lint.subjects.hosts import HOSTS, Host, host_data
from wb_lint.subjects.repository import Repository


def plugin_manifests(repo: Repository) -> dict[str, dict[Host, str]]:
    """For each plugin's root folder, the path of each host's manifest. Use through `repo.once`."""
    plugins: dict[str, dict[Host, str]] = {}
    for host in HOSTS:
        for manifest in host_data(host)["manifests"]:
            for path in repo.named_as(paths.name_of(manifest)):
                if f"/{path}".endswith(f"/{manifest}"):
                    plugins.setdefault(path[: -len(manifest)].rstrip("/"), {}).setdefault(host, path)
    return plugins


def plugin_root(repo: Repository, path: str) -> str | None:
    """The root of the innermost plugin that holds a path."""
    plugins = repo.once(plugin_manifests)
    return next((folder for folder in paths.ancestors(path) if folder in plugins), None)

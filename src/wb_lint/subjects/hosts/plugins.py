"""Where plugins are, and which hosts they were made for."""

from __future__ import annotations

import re
from collections.abc import Iterator

from wb_lint.core import paths
from wb_lint.subjects.hosts import HOSTS, Host, host_data
from wb_lint.subjects.repository import Repository


def plugin_manifests(repo: Repository) -> dict[str, dict[Host, str]]:
    """For each plugin's root folder, the path of each host's manifest. Use through `repo.once`."""
    plugins: dict[str, dict[Host, str]] = {}
    for root, host, path in _located(repo, "manifests"):
        plugins.setdefault(root, {}).setdefault(host, path)
    return plugins


def marketplaces(repo: Repository) -> list[tuple[str, Host, str]]:
    """Each marketplace's root folder, host and path. Use through `repo.once`.

    Not one that came along with a skill into a host's folder of skills, where nobody installs from it.
    """
    return [each for each in _located(repo, "marketplaces") if not re.search(r"(?<![^/])\.[^/]+/skills/", each[0])]


def plugin_root(repo: Repository, path: str) -> str | None:
    """The root of the innermost plugin that holds a path."""
    plugins = repo.once(plugin_manifests)
    return next((folder for folder in paths.ancestors(path) if folder in plugins), None)


def _located(repo: Repository, key: str) -> Iterator[tuple[str, Host, str]]:
    for host in HOSTS:
        for ending in host_data(host)[key]:
            signs = host_data(host).get("manifest_signs", {}).get(ending)
            for path in repo.named_as(paths.name_of(ending)):
                root = path[: -len(ending)].rstrip("/")
                if f"/{path}".endswith(f"/{ending}") and (not signs or _shows(repo, root, signs)):
                    yield root, host, path


def _shows(repo: Repository, root: str, signs: list[str]) -> bool:
    """A bare `plugin.json` below a hidden folder belongs to that folder's tool."""
    is_hidden = paths.name_of(root).startswith(".") or "/." in f"/{root}".replace("/.github/", "/")
    if is_hidden or f"/{root}".endswith("/.github/plugin"):
        return False
    return any((sign := paths.join(root, name)) in repo.tree.modes or repo.tree.below(sign) for name in signs)

"""What the manifests and marketplaces say that each plugin holds.

In `hosts/*/plugins.yaml`, `components` names the default folder of each kind of file, which is also the manifest's key
for further paths; `replaced_by_listing` names those whose default is then dropped; `imported_by` names the other hosts
that accept the manifest. `plugin`, `marketplace` and `entry` (one plugin of a marketplace) are each a `Form`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.hosts import Host, host_data
from wb_lint.subjects.hosts.plugins import marketplaces, plugin_manifests
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import is_docs_page
from wb_lint.subjects.values import as_mapping, mappings_in


class Declaration(NamedTuple):
    """A manifest, or an entry of a marketplace, that makes a folder a plugin."""

    host: Host
    path: str
    entry: dict[str, Any] | None = None


def content_of(repo: Repository, path: str) -> dict[str, Any]:
    try:
        return repo.document(path, "json").mapping
    except NotRun:
        return {}


def is_remote(source: str) -> bool:
    return "://" in source or source.startswith("git@")


def local_source(entry: dict[str, Any]) -> str | None:
    """The path of a marketplace's plugin as written, unless it is fetched from elsewhere."""
    source = entry.get("source")
    if isinstance(source, dict):
        source = source.get("path") if source.get("source") == "local" else None
    return source if isinstance(source, str) and not is_remote(source) else None


def source_base(marketplace: dict[str, Any], source: str) -> str | None:
    """The marketplace's `metadata.pluginRoot`, where this source is a name under it."""
    base = as_mapping(marketplace.get("metadata")).get("pluginRoot")
    return base if isinstance(base, str) and not source.startswith(".") else None


def source_folder(root: str, marketplace: dict[str, Any], source: str) -> str | None:
    base = source_base(marketplace, source) or ""
    return None if paths.is_absolute(source) else paths.normalize(paths.join(root, paths.join(base, source)))


class Plugins:
    """Use through `repo.once`."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._listed: dict[tuple[str, str], dict[Host, set[str] | None]] = {}
        self.declarations = {
            root: [Declaration(*pair) for pair in manifests.items()]
            for root, manifests in repo.once(plugin_manifests).items()
        }
        for root, host, path in repo.once(marketplaces):
            marketplace = content_of(repo, path)
            for _, entry in mappings_in(marketplace.get("plugins")):
                source = local_source(entry)
                if source and (folder := source_folder(root, marketplace, source)) is not None:
                    self.declarations.setdefault(folder, []).append(Declaration(host, path, entry))

    def listed(self, root: str, key: str) -> dict[Host, set[str] | None]:
        """For each host of a plugin, the paths that are listed under a key; None where the key is absent."""
        if (root, key) not in self._listed:
            found: dict[Host, set[str] | None] = {}
            for host, path, entry in self.declarations.get(root, ()):
                value = (entry or content_of(self._repo, path)).get(key)
                found.setdefault(host, None)
                if isinstance(value, str | list):
                    found[host] = (found[host] or set()) | _folders(root, [value] if isinstance(value, str) else value)
            self._listed[root, key] = found
        return self._listed[root, key]

    def scanned(self, root: str, key: str, host: Host) -> set[str]:
        """The paths that a host reads for one kind of component."""
        listed = self.listed(root, key).get(host)
        if listed is not None and key in host_data(host, "plugins").get("replaced_by_listing", ()):
            return listed
        return {paths.join(root, key), *(listed or ())}


class UnreadFolder(TypedDict):
    """A folder of components that the host passes over: the default one, `replaced` by the paths that the manifest
    lists under `key`, or one that is `beside-manifest` instead of at the plugin's root."""

    key: str
    folder: str
    cause: Literal["replaced", "beside-manifest"]


def unread_folders(repo: Repository, root: str, host: Host, manifest: str) -> Iterator[UnreadFolder]:
    plugins = repo.once(Plugins)
    for kind, key in host_data(host, "plugins")["components"].items():
        scanned, listings = plugins.scanned(root, key, host), plugins.listed(root, key)
        folders: dict[str, Literal["replaced", "beside-manifest"]] = {}
        # With several hosts, the default folder is usually another host's.
        if scanned and len(listings) == 1:
            folders[paths.join(root, key)] = "replaced"
        if kind != "skill" and paths.parent(manifest) != root:
            folders[paths.join(paths.parent(manifest), key)] = "beside-manifest"
        for folder, cause in folders.items():
            is_read = any(paths.is_within(each, folder) or paths.is_within(folder, each) for each in scanned)
            if not is_read and any(path.endswith(".md") and not is_docs_page(path) for path in repo.tree.below(folder)):
                yield {"key": key, "folder": folder, "cause": cause}


def _folders(root: str, written: list[Any]) -> set[str]:
    """A glob stands for the folder that it starts in."""
    texts = (text.partition("*")[0] for text in written if isinstance(text, str))
    return {path for text in texts if (path := paths.normalize(paths.join(root, text))) is not None}

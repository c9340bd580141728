"""Which files are subagents and commands."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, get_args

from wb_lint.core import paths
from wb_lint.subjects.hosts import Host, host_data
from wb_lint.subjects.hosts.plugins import marketplaces
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import Layout, is_docs_page
from wb_lint.subjects.skills.discovery.plugins import Plugins
from wb_lint.subjects.skills.loading.dialect import Dialect, dialects

ComponentKind = Literal["subagent", "command"]
_DEFINITION_SUFFIXES = (".md", ".toml", ".yaml", ".yml", ".json")


class Component(NamedTuple):
    path: str
    kind: ComponentKind
    scan_dir: str
    """The folder in which hosts look for it."""
    hosts: tuple[Host, ...]
    plugin: str | None

    @property
    def root(self) -> str:
        """The folder of its plugin or its project."""
        return paths.parent(paths.parent(self.scan_dir)) if self.plugin is None else self.plugin


def components(repo: Repository) -> list[Component]:
    """Use through `repo.once`."""
    found: dict[str, Component] = {}
    skill_folders = repo.once(Layout).skill_folders

    @cache
    def is_in_a_skill(folder: str, scan_dir: str) -> bool:
        return any(each in skill_folders for each in (folder, *paths.ancestors(folder)) if len(each) >= len(scan_dir))

    for kind in get_args(ComponentKind):
        for host, dialect in dialects(kind).items():
            for scan_dir, path, plugin in _candidates(repo, kind, host):
                if _is_read(dialect, scan_dir, path) and not is_in_a_skill(paths.parent(path), scan_dir):
                    # A project's own file stays one, even where a manifest lists it too.
                    first = found.setdefault(path, Component(path, kind, scan_dir, (), plugin))
                    if (first.kind, first.plugin) == (kind, plugin):
                        found[path] = first._replace(hosts=(*first.hosts, host))
    return sorted(found.values())


def wrong_format_files(repo: Repository) -> list[Component]:
    """The files among a project's subagents and commands that the host passes over. Use through `repo.once`."""
    return sorted(
        Component(path, kind, scan_dir, (host,), None)
        for kind in get_args(ComponentKind)
        for host, dialect in dialects(kind).items()
        for folder in dialect.folders
        for scan_dir, path in repo.once(Layout).files_in(folder)
        if not _is_read(dialect, scan_dir, path) and (path.endswith(dialect.suffix) or paths.parent(path) == scan_dir)
        if path.endswith(dialect.suffix) or (path.endswith(_DEFINITION_SUFFIXES) and not is_docs_page(path))
    )


def _is_read(dialect: Dialect, scan_dir: str, path: str) -> bool:
    is_skipped = dialect.skipped_prefix and paths.name_of(path).startswith(dialect.skipped_prefix)
    return path.endswith(dialect.suffix) and not is_skipped and (dialect.scans_groups or paths.parent(path) == scan_dir)


def _candidates(repo: Repository, kind: ComponentKind, host: Host) -> Iterator[tuple[str, str, str | None]]:
    """Each as its scanned folder, its path, and the root of its plugin."""
    for folder in dialects(kind)[host].folders:
        yield from ((scan_dir, path, None) for scan_dir, path in repo.once(Layout).files_in(folder))
    key, plugins = host_data(host, "plugins")["components"].get(kind), repo.once(Plugins)
    for root in _plugin_roots(repo, host) if key else ():
        listed = plugins.listed(root, key).get(host) or set()
        for place in (*sorted(listed - {root}), paths.join(root, key)):
            scan_dir, files = (
                (paths.parent(place), [place]) if place in repo.tree.modes else (place, repo.tree.below(place))
            )
            yield from ((scan_dir, path, root) for path in files if repo.is_linted(path))


def _plugin_roots(repo: Repository, host: Host) -> list[str]:
    """With the usual places beside a marketplace, so that their files are scanned for secrets even if it is broken."""
    declarations = repo.once(Plugins).declarations
    roots = {root for root, declared in declarations.items() if any(each.host == host for each in declared)}
    for root in (root for root, its_host, _ in repo.once(marketplaces) if its_host == host):
        folder = paths.join(root, "plugins")
        names = {path[len(folder) + 1 :].partition("/")[0] for path in repo.tree.below(folder)}
        roots.update((root, *(f"{folder}/{name}" for name in names)))
    return sorted(roots)

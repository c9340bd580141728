"""The files that can declare MCP servers, with the hosts that each is meant for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Pointer
from wb_lint.subjects.hosts.usage import hosts_in_use, is_for_no_host
from wb_lint.subjects.mcp.clients import Client, Scope, client_of, clients
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.plugins import Declaration, Plugins, content_of
from wb_lint.subjects.values import as_text

_SETTINGS_NAMES = ("settings.json", "settings.local.json", "config.toml")
_NAMES = (".mcp.json", "mcp.json", *_SETTINGS_NAMES)
_PLUGIN_FOLDERS = ("skills", "commands", "agents", "hooks")


class Source(NamedTuple):
    path: str
    kind: Literal["servers", "settings", "manifest"]
    root: str
    """The folder of its project or plugin."""
    scope: Scope
    clients: dict[Client, str | None]
    """Those that it is meant for. Each has None if it reads the file, and otherwise what it reads instead."""
    plugin: str | None = None
    pointer: Pointer = ()
    """Of a marketplace's entry."""
    manifests: tuple[str, ...] = ()

    @property
    def readers(self) -> list[Client]:
        return [client for client, instead in self.clients.items() if instead is None]


def sources(repo: Repository) -> list[Source]:
    """Use through `repo.once`."""
    found: dict[tuple[str, Pointer], Source] = {}
    in_plugins = list(_of_plugins(repo))
    taken = {each.path for each in in_plugins}
    # Nobody works in the subfolder of a plugin as in a project.
    taken |= {paths.join(each.root, ".mcp.json") for each in in_plugins if each.root}
    for source in (*in_plugins, *(each for each in _of_projects(repo) if each.path not in taken)):
        known = found.setdefault((source.path, source.pointer), source)
        if source.readers and not known.readers:
            found[source.path, source.pointer] = source
        elif bool(source.readers) == bool(known.readers):
            known.clients.update(source.clients)
    return sorted((each for each in found.values() if not is_for_no_host(repo, each.root)), key=lambda each: each.path)


def holds(repo: Repository, path: str, text: bytes) -> bool:
    try:
        return text.lower() in repo.source(path).data.lower()
    except NotRun:
        return False


def _of_projects(repo: Repository) -> Iterator[Source]:
    for path in repo.named_as(*_NAMES):
        is_settings = paths.name_of(path) in _SETTINGS_NAMES
        if is_settings and not (paths.name_of(paths.parent(path)).startswith(".") or "/.github/" in f"/{path}"):
            continue
        if is_settings and not holds(repo, path, b"mcp"):
            continue
        endings = {
            client: ending
            for client in clients()
            for ending in (*client.get("files"), *client.get("unread_files"))
            if client.scope == "project" and f"/{path}".endswith(f"/{ending}")
        }
        if endings:
            # `.claude/.mcp.json` is a misplaced file, and not that of a project called `.claude`.
            ending = max(endings.values(), key=len)
            root = path[: -len(ending)].rstrip("/")
            meant = _meant_for(repo, path, [client for client in endings if endings[client] == ending])
            read = {client: _read_instead(repo, client, root, ending) for client in meant}
            # `.claude-plugin/.mcp.json` and the like are no projects.
            if not paths.name_of(root).startswith("."):
                yield Source(path, "settings" if is_settings else "servers", root, "project", read)


def _meant_for(repo: Repository, path: str, candidates: list[Client]) -> list[Client]:
    """A file that several hosts read is meant for those in use, or else for the first."""

    def counts(client: Client) -> bool:
        if suffixes := client.get("only_with_key_and_files"):
            return bool(repo.ending_with(*suffixes)) and holds(repo, path, f'"{client.get("keys")[0]}"'.encode())
        return client.host in hosts_in_use(repo)

    return candidates if len(candidates) == 1 else list(filter(counts, candidates)) or candidates[:1]


def _read_instead(repo: Repository, client: Client, root: str, name: str) -> str | None:
    own = [paths.join(root, each) for each in client.get("files")]
    first = next((path for path in own if path in repo.tree.modes), own[0])
    is_read = name in client.get("files") and not (
        client.get("reads_first_file_only") and first != paths.join(root, name)
    )
    return None if is_read else first


def _of_plugins(repo: Repository) -> Iterator[Source]:
    declarations = repo.once(Plugins).declarations
    portable = {(each.root, client.host): each for each in _of_portable_plugins(repo) for client in each.clients}
    yield from portable.values()
    for root, declared in declarations.items():
        for host in dict.fromkeys(each.host for each in declared if (root, each.host) not in portable):
            own = [each for each in declared if each.host == host]
            yield from _of_plugin(repo, root, client_of(host, "plugin"), own)
    # Claude Code needs no manifest.
    for path in repo.named_as(".mcp.json"):
        root = paths.parent(path)
        may_be_plugin = root or any(name in repo.tree.folders for name in _PLUGIN_FOLDERS)
        if may_be_plugin and root not in declarations and holds(repo, path, b"CLAUDE_PLUGIN_ROOT"):
            yield from _of_plugin(repo, root, client_of("claude-code", "plugin"), [])


def _of_portable_plugins(repo: Repository) -> Iterator[Source]:
    """A host that knows the specification then reads none of its own files."""
    for path in repo.named_as("mcp.json"):
        root = paths.parent(path)
        manifest = paths.join(root, "plugin.json")
        content = content_of(repo, manifest) if manifest in repo.tree.modes else {}
        if "agent-plugins.org" in as_text(content.get("$schema")):
            for client in (each for each in clients() if each.place == "portable"):
                name = as_text(content.get("name")) or None
                yield Source(path, "servers", root, "plugin", {client: None}, name, (), (manifest,))


def _of_plugin(repo: Repository, root: str, client: Client, declared: list[Declaration]) -> Iterator[Source]:
    contents = [each.entry or content_of(repo, each.path) for each in declared]
    name = next((each["name"] for each in contents if isinstance(each.get("name"), str)), None)

    manifests = tuple(each.path for each in declared)

    def source(path: str, instead: str | None, pointer: Pointer | None = None) -> Source:
        kind: Literal["servers", "manifest"] = "servers" if pointer is None else "manifest"
        return Source(path, kind, root, "plugin", {client: instead}, name, pointer or (), manifests)

    listed: list[tuple[str, Pointer | None]] = []
    for declaration, content in zip(declared, contents, strict=True):
        value = content.get("mcpServers")
        for member in value if isinstance(value, list) else [value]:
            if isinstance(member, dict):
                place = repo.document(declaration.path, "json").place_of(content)
                listed.append((declaration.path, place.pointer if place else ()))
            elif isinstance(member, str) and member.endswith(".json"):
                path = paths.normalize(paths.join(root, member))
                listed += [(path, None)] if path and path in repo.tree.modes else []

    defaults = [path for each in client.get("files") if (path := paths.join(root, each)) in repo.tree.modes][:1]
    is_replaced = client.get("manifest") == "replaces" and any("mcpServers" in each for each in contents)
    winner = defaults[0] if defaults and client.get("manifest") == "yields" else None
    yield from (source(path, None if path == winner else winner, pointer) for path, pointer in listed)
    if not is_replaced:
        yield from (source(path, None) for path in defaults)
    if not (listed or defaults):
        misplaced = (paths.join(root, each) for each in client.get("unread_files"))
        yield from (
            source(path, paths.join(root, client.get("files")[0])) for path in misplaced if path in repo.tree.modes
        )

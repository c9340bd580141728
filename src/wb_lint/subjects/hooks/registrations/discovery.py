"""The files that can register hooks, with the hosts that read each, and the files of contracts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.readers.document import Document
from wb_lint.readers.library import Syntax
from wb_lint.subjects.hosts import HOSTS, Host, host_data
from wb_lint.subjects.hosts.plugins import plugin_manifests, plugin_root
from wb_lint.subjects.native import opted_in
from wb_lint.subjects.repository import Repository

if TYPE_CHECKING:
    from wb_lint.subjects.hosts.loading import FileKind

_CONTRACT_NAMES = ("hook-contracts.yaml", "hook-contracts.yml", "hook-contracts.json")
_NAMES = ("settings.json", "settings.local.json", "hooks.json", "config.toml")


class HookConfig(NamedTuple):
    path: str
    hosts: tuple[Host, ...]
    kind: FileKind
    syntax: Syntax
    root: str
    """The folder of its project or plugin."""
    scope: Literal["project", "plugin", "unknown"]
    is_read: bool = True
    """False where the hosts do not look for hooks."""

    def read(self, repo: Repository) -> Document:
        """Frontmatter is read as leniently as Claude Code reads it."""
        return (
            repo.frontmatter(self.path).forgiven
            if self.kind == "frontmatter"
            else repo.document(self.path, self.syntax)
        )


def contract_files(repo: Repository) -> list[str]:
    """Use through `repo.once`."""
    return opted_in(repo, repo.named_as(*_CONTRACT_NAMES), "hook-contracts")


def hook_folder_files(repo: Repository) -> list[tuple[str, Host]]:
    """Those directly in a folder such as `.claude/hooks`. Use through `repo.once`."""
    hosts = {host_data(host)["folder"]: host for host in HOSTS}
    split = ((path, path.split("/")) for path in repo.in_folders_named(*hosts) if "/hooks/" in path)
    return [(path, hosts[parts[-3]]) for path, parts in split if parts[-2] == "hooks" and parts[-3] in hosts]


def hook_configs(repo: Repository) -> list[HookConfig]:
    """Use through `repo.once`."""
    of_copilot = (path for path in repo.in_folders_named(".github") if ".github/hooks/" in path)
    named = {*repo.named_as(*_NAMES), *(path for path in of_copilot if paths.suffix_of(path) == ".json")}
    found: dict[str, HookConfig] = {}
    for config in (*project_configs(sorted(named)), *_plugin_configs(repo), *_frontmatter_configs(repo)):
        known = found.setdefault(config.path, config)
        if known.is_read != config.is_read:
            found[config.path] = known if known.is_read else config
        elif known.scope == config.scope:
            found[config.path] = known._replace(hosts=tuple(dict.fromkeys(known.hosts + config.hosts)))
    return [found[path] for path in sorted(found)]


def project_configs(candidates: Iterable[str]) -> Iterator[HookConfig]:
    for path in candidates:
        for host in HOSTS:
            if f"/{host_data(host)['folder']}/" not in f"/{path}":
                continue
            data = host_data(host, "hooks")
            for pattern, syntax in (data["project_files"] | dict.fromkeys(data["unread_files"], "json")).items():
                own = pattern.replace("*.json", paths.name_of(path))
                if f"/{path}".endswith(f"/{own}"):
                    kind: FileKind = "hooks" if "hooks" in pattern else "settings"
                    root = path[: -len(own)].rstrip("/")
                    yield HookConfig(path, (host,), kind, syntax, root, "project", pattern in data["project_files"])


def _mapping(repo: Repository, path: str) -> dict[str, Any]:
    try:
        return repo.document(path).mapping
    except NotRun:
        return {}


def _plugin_configs(repo: Repository) -> Iterator[HookConfig]:
    plugins = repo.once(plugin_manifests)
    for root, manifests in plugins.items():
        listed = [
            host for host in HOSTS if host in repo.policy.hosts and host != "gemini" and "claude-code" in manifests
        ]
        for host, manifest in (dict.fromkeys(listed, manifests.get("claude-code", "")) | manifests).items():
            yield from _configs_of_plugin(repo, root, host, manifest)
    # Claude Code needs no manifest.
    for path in repo.named_as("hooks.json"):
        root = paths.parent(paths.parent(path))
        is_placed = f"/{path}".endswith("/hooks/hooks.json") and not paths.name_of(root).startswith(".")
        if is_placed and root not in plugins:
            is_listed = (
                paths.name_of(paths.parent(root)) == "plugins"
                or paths.join(root, ".claude-plugin/marketplace.json") in repo.tree.modes
            )
            if is_listed or b"CLAUDE_PLUGIN_ROOT" in repo.tree.head_of(path, 65536):
                yield HookConfig(path, ("claude-code",), "hooks", "json", root, "plugin")


def _configs_of_plugin(repo: Repository, root: str, host: Host, manifest: str) -> Iterator[HookConfig]:
    declared = _mapping(repo, manifest).get("hooks")
    if declared is None and not any(
        paths.join(root, name) in repo.tree.modes
        for name in ("hooks/hooks.json", "hooks.json", "com.github.copilot/hooks/hooks.json")
    ):
        return
    plugin = host_data(host, "hooks")["plugin"]
    entries = declared if isinstance(declared, list) else [declared]
    is_read = plugin["manifest_hooks"] != "unread"
    if any(isinstance(entry, dict) and entry for entry in entries):
        yield HookConfig(manifest, (host,), "manifest", "json", root, "plugin", is_read)
    names = [entry for entry in entries if isinstance(entry, str) and is_read]
    names += plugin["files"] if declared is None or plugin["manifest_hooks"] != "replaces" else []
    for name in names:
        if (path := paths.normalize(paths.join(root, name))) and path in repo.tree.modes:
            yield HookConfig(path, (host,), "hooks", "json", root, "plugin")


def _frontmatter_configs(repo: Repository) -> Iterator[HookConfig]:
    definitions = {*repo.named_as("skill.md"), *repo.in_folders_named("agents", "commands")}
    candidates = sorted(path for path in definitions if path.endswith(".md"))
    changed = repo.changed
    if changed and changed.is_markdown and not repo.named_as(*_CONTRACT_NAMES):
        # A change to Markdown alone reaches no hook of another file.
        candidates = [path for path in candidates if path in changed.paths]
    for path in candidates:
        whole = f"/{path}"
        project, in_claude, rest = whole.rpartition("/.claude/")
        plugin = plugin_root(repo, path)
        in_plugin = path[len(plugin) :].lstrip("/") if plugin is not None else ""
        inside = rest if in_claude else in_plugin
        is_skill, is_copilot = whole.endswith("/SKILL.md"), "/.github/agents/" in whole
        if not (is_skill or is_copilot or inside.startswith(("agents/", "commands/"))) or not _has_hooks(repo, path):
            continue
        if is_copilot:
            yield HookConfig(
                path, ("copilot",), "frontmatter", "markdown", whole.rpartition("/.github/")[0][1:], "project"
            )
        elif in_claude:
            yield HookConfig(path, ("claude-code",), "frontmatter", "markdown", project[1:], "project")
        elif plugin is not None and "claude-code" in repo.once(plugin_manifests)[plugin]:
            yield HookConfig(
                path, ("claude-code",), "frontmatter", "markdown", plugin, "plugin", not inside.startswith("agents/")
            )
        elif is_skill and not any(part.startswith(".") for part in path.split("/")):
            yield HookConfig(path, ("claude-code",), "frontmatter", "markdown", paths.parent(path), "unknown")


def _has_hooks(repo: Repository, path: str) -> bool:
    try:
        data = repo.source(path).data
        end = data.find(b"\n---", 3)
        return data.find(b"\nhooks", 0, end) > 0 and "hooks" in repo.frontmatter(path).forgiven.mapping
    except NotRun:
        return False

"""The files that hold permission rules, or are meant to.

In a host's `permissions.yaml`, `files` maps a path in a project to what is known of it. `*` stands for any text.

- `format`: `lists` of rules in JSON or TOML, `starlark`, `policy` or `unread`; `syntax`, where the name does not tell;
- `lists`: the decision of each list, by its dotted key;
- `is_settings`: the host's main settings, whose loading `hosts.settings` judges;
- `is_personal`: the host writes one person's answers there;
- `instead`: the host does not read it, and this is the place that it reads; with `holds`, only if it has that text;
- `in_home`: what is known of it in place of this, where the project is a home folder's dotfiles;
- `unfollowed_keys`: keys that can stop an action in a way that is not modelled;
- `policy_paths`: the key that names further files of rules;
- `moved_keys`: keys that are not read, each with the one that is;
- `known_keys`: for a mapping, the keys that are read; `outer_keys`: those not read in a project, by who may set them.
"""

from __future__ import annotations

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.hosts import Host, host_data
from wb_lint.subjects.hosts.usage import is_for_no_host
from wb_lint.subjects.repository import Repository

RULED_HOSTS: tuple[Host, ...] = ("claude-code", "codex", "gemini", "cursor")
_HOME_FILES = (".bashrc", ".bash_profile", ".zshrc", ".zshenv", ".zprofile", ".profile", ".tmux.conf")


class RuleSource(NamedTuple):
    path: str
    host: Host
    root: str
    """The folder of its project."""
    known: dict[str, Any]
    """Its entry in the host's data."""
    named_by: str | None = None
    """The settings that name it, for a file that the host reads only then."""


def rule_sources(repo: Repository) -> list[RuleSource]:
    """Use through `repo.once`."""
    found = {each.path: each for host in RULED_HOSTS for each in _files_of(repo, host)}
    for settings in list(found.values()):
        for _, files in named_policies(repo, settings):
            known = host_data(settings.host, "permissions")["policy"]
            found |= {
                path: RuleSource(path, settings.host, settings.root, known, settings.path) for path in files or ()
            }
    return [found[path] for path in sorted(found)]


def _files_of(repo: Repository, host: Host) -> Iterator[RuleSource]:
    folder = host_data(host)["folder"]
    homes = [each for each in repo.folders_named(folder) if paths.name_of(each) == folder]
    candidates = [(paths.parent(home), path) for home in homes for path in repo.files_below(home)]
    candidates += ((paths.parent(path), path) for path in repo.named_as(f"{folder}ignore"))
    for root, path in candidates:
        inside = path[len(root) :].lstrip("/")
        for pattern, known in host_data(host, "permissions")["files"].items():
            if fnmatchcase(inside, pattern):
                if _is_meant(repo, path, root, known):
                    yield RuleSource(
                        path, host, root, known | known.get("in_home", {}) if _is_home(repo, root) else known
                    )
                break


def _is_meant(repo: Repository, path: str, root: str, known: dict[str, Any]) -> bool:
    if not repo.is_linted(path) or is_for_no_host(repo, root):
        return False
    return "holds" not in known or known["holds"].encode() in repo.tree.head_of(path, 65536)


def _is_home(repo: Repository, root: str) -> bool:
    return any(paths.join(root, name) in repo.tree.modes for name in _HOME_FILES)


def named_policies(repo: Repository, settings: RuleSource) -> list[tuple[Any, list[str] | None]]:
    """Each path that the settings name, with the policies there; None for a path outside the repository."""
    if "policy_paths" not in settings.known:
        return []
    try:
        named = repo.document(settings.path, settings.known["syntax"]).mapping.get(settings.known["policy_paths"])
    except NotRun:
        return []
    return [(each, _policies_at(repo, settings.root, each)) for each in named] if isinstance(named, list) else []


def _policies_at(repo: Repository, root: str, named: Any) -> list[str] | None:
    if not isinstance(named, str) or paths.is_absolute(named) or "$" in named:
        return None
    if (path := paths.normalize(paths.join(root, named))) is None:
        return None
    inside = [each for each in repo.tree.below(path) if paths.parent(each) == path]
    return [each for each in (path, *inside) if each.endswith(".toml") and each in repo.tree.modes]

"""Evidence payloads, the hosts' own files, and the leaks in any harness file."""

from collections.abc import Iterator

from wb_lint.core import paths
from wb_lint.core.patterns import glob_matcher
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.hosts.plugins import plugin_manifests
from wb_lint.subjects.repository import Claim, Repository
from wb_lint.tree.base import SYMLINK, UNTRACKED

KINDS = {"harness-file": "harness_file.HarnessFile"}


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "evidence") for path in _payloads(repo))
    known = bundled_yaml(__file__, "files.yaml")
    for role, endings in known["files"].items():
        for ending in endings:
            named = repo.named_as(paths.name_of(ending))
            yield from ((path, role) for path in named if f"/{path.lower()}".endswith(f"/{ending}"))
    in_dot_folders = [f"/{path}" for path in repo.files if path[0] == "." or "/." in path]
    for folder in known["folders"]:
        yield from ((path[1:], "instructions") for path in in_dot_folders if f"/{folder}/" in path)
    for name, role in known["plugin"].items():
        yield from ((path, role) for path in repo.named_as(name) if paths.parent(path) in repo.once(plugin_manifests))


def _payloads(repo: Repository) -> Iterator[str]:
    """With the files of any folder that a symlink among them leads to."""
    globs = repo.policy.section("paths").get("evidence", [])
    found = [path for path in repo.files if "evidence/" in path.lower() and "/evidence/" in f"/{path.lower()}"]
    found += filter(glob_matcher(globs), repo.files) if globs else ()
    yield from found
    for path in (*found, *repo.named_as("evidence")):
        if repo.tree.modes[path] in (SYMLINK, UNTRACKED) and (entry := repo.tree.locate(path)).status == "folder":
            yield from repo.tree.below(entry.path) if entry.path else ()


def present(repo: Repository) -> bool:
    return bool(repo.harness)

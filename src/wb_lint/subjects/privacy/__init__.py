"""Evidence payloads, the hosts' own files, and the leaks in any harness file."""

from collections.abc import Iterator

from wb_lint.core import paths
from wb_lint.core.patterns import glob_matcher
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.exports import manifest_files
from wb_lint.subjects.hosts.plugins import plugin_manifests
from wb_lint.subjects.repository import Claim, Repository
from wb_lint.tree.listing import SYMLINK, UNTRACKED

KINDS = {"harness-file": "harness_file.HarnessFile", "export-manifest": "export_manifest.ExportManifest"}
_INSTALLED = frozenset({"node_modules", "site-packages", ".venv"})


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "evidence") for path in _payloads(repo))
    yield from ((path, "receipt") for path in manifest_files(repo))
    known = bundled_yaml(__file__, "files.yaml")
    for role, endings in known["files"].items():
        for ending in endings:
            named = repo.named_as(paths.name_of(ending))
            yield from ((path, role) for path in named if f"/{path.lower()}".endswith(f"/{ending}"))
    for role, endings in known["folders"].items():
        for ending in endings:
            for folder in repo.folders_named(paths.name_of(ending)):
                if f"/{folder}".endswith(f"/{ending}"):
                    yield from ((path, role) for path in repo.files_below(folder) if _may_be_published(repo, path))
    for name, role in known["plugin"].items():
        yield from ((path, role) for path in repo.named_as(name) if paths.parent(path) in repo.once(plugin_manifests))


def _may_be_published(repo: Repository, path: str) -> bool:
    """Not the packages that are installed in a host's folder, unless they are committed."""
    return repo.tree.is_tracked(path) or _INSTALLED.isdisjoint(path.split("/"))


def _payloads(repo: Repository) -> Iterator[str]:
    """With the files of any folder that a symlink among them leads to."""
    found = [path for each in repo.folders_named("evidence") for path in repo.files_below(each)]
    if globs := repo.policy.section("paths").get("evidence"):
        found += filter(glob_matcher(globs), repo.files_below(""))
    yield from found
    for path in (*found, *repo.named_as("evidence")):
        if repo.tree.modes[path] in (SYMLINK, UNTRACKED) and (entry := repo.tree.locate(path)).status == "folder":
            yield from repo.tree.below(entry.path) if entry.path else ()


def present(repo: Repository) -> bool:
    return bool(repo.harness)

"""What a result names with a digest or a commit, compared with the repository as it is now."""

from __future__ import annotations

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.evals.model import Named, Role
from wb_lint.subjects.evals.results.commits import changed_since, git_with
from wb_lint.subjects.references import Reference, check_reference, path_here
from wb_lint.subjects.repository import Repository


class Binding(Reference):
    """A path with its role in a result. Where it has a digest and a commit, the digest decides."""

    role: Role
    commit: str | None
    changed_files: list[str]
    spelling: str | None
    target: Place | None


def bind(repo: Repository, named: Named, holder: str) -> Binding:
    """`holder` is the file that names it."""
    path = _path_of(repo, named, holder)
    binding = Binding(
        path=path or "",
        state="unknown",
        only_line_ends_differ=False,
        actual=None,
        reason=None,
        at=named.at,
        role=named.role,
        commit=None if named.sha256 else named.commit,
        changed_files=[],
        spelling=None,
        target=None,
    )
    try:
        if path:
            path = binding["path"] = path_here(repo, holder, path, named.sha256) or "."
        if path and named.sha256:
            _by_digest(repo, binding, named, named.sha256)
        elif named.commit and not named.sha256:
            _by_commit(repo, binding, named.commit)
        else:
            raise NotRun(f"{holder} gives no path for its {named.role}, so the digest cannot be recomputed")
    except NotRun as unknown:
        binding["state"], binding["reason"] = "unknown", unknown.reason
    if path and binding["state"] == "missing":
        binding["spelling"] = repo.tree.spelling(paths.normalize(path.replace("\\", "/")) or path)
    if path and binding["state"] == "differs" and (entry := repo.tree.locate(path)).status == "file":
        binding["target"] = Place(entry.path, note="the file as it is now")
    return binding


def _path_of(repo: Repository, named: Named, holder: str) -> str | None:
    """A name that need not be a path is also tried beside the file that holds it."""
    if named.optional and named.path and repo.tree.locate(named.path).status == "missing":
        beside = paths.join(paths.parent(holder), named.path)
        return beside if repo.tree.locate(beside).status == "file" else named.path
    return named.path


def _by_digest(repo: Repository, binding: Binding, named: Named, digest: str) -> None:
    path = binding["path"]
    found = check_reference(repo, path, digest, named.at)
    is_address = "://" in path or "#" in path
    if found["state"] in ("missing", "outside") and (named.optional or is_address):
        raise NotRun(f"the {named.role} {path} is no file of this repository, so its digest cannot be recomputed")
    binding["state"], binding["actual"], binding["reason"] = found["state"], found["actual"], found["reason"]
    binding["only_line_ends_differ"] = found["only_line_ends_differ"]


def _by_commit(repo: Repository, binding: Binding, commit: str) -> None:
    path = binding["path"]
    if binding["role"] == "baseline":
        git_with(repo, commit)
        binding["state"] = "matches"
        return
    if not path:
        raise NotRun(f"the {binding['role']} is commit {commit} with no path, so a later edit cannot be told")
    found = check_reference(repo, path, "", binding["at"])
    if found["state"] == "missing" or found["state"] == "outside":
        binding["state"] = found["state"]
        return
    binding["changed_files"], binding["actual"] = changed_since(repo, path, commit), found["actual"]
    binding["state"] = "differs" if binding["changed_files"] else "matches"

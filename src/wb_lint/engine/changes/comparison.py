"""What a change is compared with, and which paths differ: by git's commits, or around one edit."""

from __future__ import annotations

from typing import NamedTuple

from wb_lint.core.errors import UsageError
from wb_lint.core.paths import name_of
from wb_lint.engine.workspace import Workspace
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import Tree
from wb_lint.tree.differences import Differences, add_unstaged, commits_being_merged, merge_base, stored_differences
from wb_lint.tree.git import LONGEST_COMMAND
from wb_lint.tree.near import NearTree
from wb_lint.tree.overlay import OverlayTree


class Comparison(NamedTuple):
    description: str
    bases: list[Repository]
    """The repository as it was before, and then each branch that is being merged into it."""
    differences: Differences


def compare(workspace: Workspace) -> Comparison:
    return _around_an_edit(workspace) if workspace.request.edited else _by_git(workspace)


def _around_an_edit(workspace: Workspace) -> Comparison:
    request, tree = workspace.request, workspace.tree
    before = OverlayTree(tree, request.before) if request.before else workspace.work_tree
    come_or_gone = {path for path in request.edited if path not in before.modes or path not in tree.modes}
    differences = Differences(set(request.edited) - come_or_gone, come_or_gone, {})
    return Comparison("this edit", [workspace.repository(before)] if request.before else [], differences)


def _by_git(workspace: Workspace) -> Comparison:
    request, repo = workspace.request, workspace.repo
    git = workspace.git("--changed-since" if request.changed_since else "--staged")
    head = repo.tree.head if request.revision else None
    base = _merge_base(workspace, request.changed_since) if request.changed_since else git.commit("HEAD")
    found = stored_differences(git, base, head) if base else Differences(set(), set(repo.tree.files), {})
    if repo.tree is workspace.work_tree:
        add_unstaged(found, workspace.work_tree.index, repo.tree, repo.limits.data_bytes)
    bases = [workspace.repository(_base_tree(workspace, base, found))] if base else []
    # What a merge brings in, or takes away, is no more the committer's doing than what was here before.
    for commit in commits_being_merged(git) if base and not head else ():
        bases.append(merged := _repository_at(workspace, commit))
        merged.base = _repository_at(workspace, fork) if (fork := merge_base(git, commit)) else None
    since = f"the change since {request.changed_since}"
    return Comparison(since if request.changed_since else "the staged change", bases, found)


def changes_how_git_reads(found: Differences) -> bool:
    return any(name_of(path) in (".gitignore", ".gitattributes") for path in found.edited | found.come_or_gone)


def _base_tree(workspace: Workspace, commit: str, found: Differences) -> Tree:
    differing = found.edited | found.come_or_gone
    if changes_how_git_reads(found) or sum(map(len, differing)) > LONGEST_COMMAND:
        return workspace.stored_tree(commit, "judging a change")
    return NearTree(workspace.git("judging a change"), commit, workspace.tree, differing)


def _repository_at(workspace: Workspace, commit: str) -> Repository:
    return workspace.repository(workspace.stored_tree(commit, "judging a change"))


def _merge_base(workspace: Workspace, ref: str) -> str:
    commit = workspace.commit(ref, "--changed-since")
    if base := merge_base(workspace.git("--changed-since"), commit, workspace.tree.head):
        return base
    raise UsageError(
        f'--changed-since: this clone has no commit that "{ref}" and HEAD share. '
        "Run git fetch --unshallow, or in GitHub Actions check out with fetch-depth: 0"
    )

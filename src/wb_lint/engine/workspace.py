"""Opening what a command works on: the tree, the policy and the rules."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from wb_lint.core.errors import UsageError
from wb_lint.core.limits import Limits
from wb_lint.core.names import suggestion
from wb_lint.policy.loader import BUILT_IN, load_policy
from wb_lint.policy.model import Policy
from wb_lint.readers.library import Library
from wb_lint.rules.catalog import Catalog
from wb_lint.rules.rule_file import InForce
from wb_lint.secrets.redactor import Redactor
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import Tree
from wb_lint.tree.git import Git
from wb_lint.tree.overlay import OverlayTree
from wb_lint.tree.roots import absolute, open_work_tree, relative_to
from wb_lint.tree.stored import StoredTree
from wb_lint.tree.work import WorkTree

if TYPE_CHECKING:
    from wb_lint.sandbox.sandbox import Sandbox


class Request(NamedTuple):
    paths: Sequence[str] = ()
    policy: str | None = None
    policy_from: str | None = None
    select: Sequence[str] = ()
    ignore: Sequence[str] = ()
    staged: bool = False
    changed_since: str | None = None
    use_baseline: bool = True
    revision: str | None = None
    """A commit to judge in place of the work tree."""
    edited: Sequence[str] = ()
    """The files of one edit. Only they, and what depends on them, are judged."""
    before: Mapping[str, bytes | None] = {}
    """What they held before it, so that only new faults are reported."""
    unsaved: Mapping[str, bytes] = {}
    probing: Literal["no", "also", "only"] = "no"
    """Whether hooks and installers are run in the sandbox, and whether the other rules are then left out."""


def _open_sandbox(root: str) -> Sandbox:
    if sys.platform != "linux":
        raise UsageError("the sandbox needs Linux. Run `wb-lint probe` in a Linux container, in WSL 2 or in CI")
    from wb_lint.sandbox.sandbox import Sandbox

    return Sandbox([root])


def _discover(tree: Tree) -> object:
    """Asks what every run asks of a listing."""
    repo = Repository(tree, load_policy(Library(tree, Limits())), Redactor())
    return repo.harness, hosts_in_use(repo), tree.submodules, tree.is_crlf_in_every_clone("")


class Workspace:
    def __init__(self, request: Request, redactor: Redactor, work_tree: WorkTree | None = None) -> None:
        self.request = request
        self.redactor = redactor
        self.work_tree, self.named = (work_tree, ()) if work_tree else open_work_tree(request.paths)
        self._stored: dict[str | None, StoredTree] = {}
        self.sandbox = None if request.probing == "no" else _open_sandbox(self.work_tree.root)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self.sandbox:
            self.sandbox.close()
        if self.work_tree.git:
            self.work_tree.git.close()

    def asked(self, request: Request, redactor: Redactor) -> Workspace:
        """For another request, with the files and the policy as this one has read them."""
        other = Workspace(request, redactor, self.work_tree)
        other.policy_files, other._rules = self.policy_files, self._rules
        if request.unsaved.keys() <= self.work_tree.modes.keys():
            other.repo.share_listing(self.repo)
        return other

    def git(self, option: str) -> Git:
        if not self.work_tree.git:
            raise UsageError(f"{option} needs a git repository")
        return self.work_tree.git

    def commit(self, ref: str, option: str) -> str:
        if not (commit := self.git(option).commit(ref)):
            raise UsageError(
                f'{option}: this clone has no commit "{ref}". Fetch it (git fetch origin BRANCH), '
                "or in GitHub Actions check out with fetch-depth: 0"
            )
        return commit

    def stored_tree(self, commit: str | None, option: str) -> StoredTree:
        """Of a commit, or of the index."""
        if commit not in self._stored:
            git = self.git(option)
            self._stored[commit] = StoredTree(git, commit) if commit else self.work_tree.index
            self._stored[commit].discover = _discover
        return self._stored[commit]

    @cached_property
    def tree(self) -> Tree:
        if revision := self.request.revision:
            return self.stored_tree(self.commit(revision, "--to-ref"), "--to-ref")
        if self.request.unsaved:
            return OverlayTree(self.work_tree, self.request.unsaved)
        return self.stored_tree(None, "--staged") if self.request.staged else self.work_tree

    @cached_property
    def policy_files(self) -> Library:
        """Where the configuration, the rule packs and the baseline are read from."""
        ref = self.request.policy_from
        tree = self.stored_tree(self.commit(ref, "--policy-from"), "--policy-from") if ref else self.tree
        return Library(tree, Limits())

    @cached_property
    def _rules(self) -> tuple[Policy, Catalog]:
        ref, library = self.request.policy_from, self.policy_files
        try:
            return self.load_rules(library)
        except UsageError as error:
            raise UsageError(*error.args, *([f"the policy was read from {ref}"] if ref else [])) from None

    def load_rules(self, library: Library) -> tuple[Policy, Catalog]:
        policy = self._load_policy(library)
        request = self.request
        return policy, Catalog(policy, request.select, request.ignore, only_probes=request.probing == "only")

    @cached_property
    def asked_policy_file(self) -> str | None:
        """The repository path of the file that `--policy` names."""
        asked = self.request.policy
        return relative_to(self.work_tree.root, absolute(asked)) if asked and asked not in BUILT_IN else None

    def _load_policy(self, library: Library) -> Policy:
        asked, inside = self.request.policy, self.asked_policy_file
        if not asked or asked in BUILT_IN:
            return load_policy(library, built_in=asked)
        if inside and library.tree.locate(inside).status == "file":
            return load_policy(library, inside)
        if not os.path.isfile(file := absolute(asked)):
            raise UsageError(f'--policy: "{asked}" is no built-in policy, nor a file. {suggestion(asked, BUILT_IN)}')
        if inside and self.work_tree.locate(inside).status == "file":
            # The base or the index lacks it: it is new, or a second checkout or a download put it here.
            return load_policy(Library(self.work_tree, Limits()), inside)
        return load_policy(Library(WorkTree(os.path.dirname(file)), Limits()), os.path.basename(file))

    @property
    def policy(self) -> Policy:
        return self._rules[0]

    @property
    def catalog(self) -> Catalog:
        return self._rules[1]

    def repository(self, tree: Tree, rules: Sequence[InForce] | None = None) -> Repository:
        """For these rules, or else for those in force."""
        repo = Repository(tree, self.policy, self.redactor, self.named)
        files = (entry.file for entry in rules or self.catalog.active if entry.file.kind == "document")
        repo.sandbox = self.sandbox
        repo.document_globs = [file.rule.data["files"] for file in files]
        return repo

    @cached_property
    def repo(self) -> Repository:
        return self.repository(self.tree)

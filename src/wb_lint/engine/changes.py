"""Judging a change: of the faults that are there now, those that its base lacks under the same policy."""

from __future__ import annotations

from collections import Counter

from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.engine.judge import Fault, Judgement
from wb_lint.engine.workspace import Workspace
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.tree.differences import Differences, add_unstaged, merge_base, staged_differences


class Change:
    def __init__(self, workspace: Workspace) -> None:
        request, repo = workspace.request, workspace.repo
        option = "--changed-since" if request.changed_since else "--staged"
        git = workspace.git(option)
        self.description = f"the change since {request.changed_since}" if request.changed_since else "the staged change"
        base = self._base_commit(workspace) if request.changed_since else git.commit("HEAD")
        # What a merge brings in is no more the committer's doing than what was here before.
        merged = git.commit("MERGE_HEAD") if base else None
        self._bases = [workspace.repository(workspace.stored_tree(each, option)) for each in (base, merged) if each]
        self._rules = {entry.file.id: entry for entry in workspace.catalog.active}
        repo.base = self._bases[0] if self._bases else None
        found = staged_differences(git, base) if base else Differences(set(), set(repo.tree.files), {})
        if not request.staged:
            add_unstaged(found, workspace.stored_tree(None, option), repo.tree, repo.harness, repo.limits.data_bytes)
        self._former_paths = found.former_paths
        self.selection = repo.changed = Selection(found.edited | found.come_or_gone, reshaped=bool(found.come_or_gone))
        for each in self._bases if not request.changed_since else ():
            each.changed = self.selection

    @staticmethod
    def _base_commit(workspace: Workspace) -> str:
        ref = str(workspace.request.changed_since)
        base = merge_base(workspace.git("--changed-since"), workspace.commit(ref, "--changed-since"))
        if not base:
            raise UsageError(
                f'--changed-since: this clone has no commit that "{ref}" and HEAD share. '
                "Run git fetch --unshallow, or in GitHub Actions check out with fetch-depth: 0"
            )
        return base

    def split(self, faults: list[Fault]) -> tuple[list[Fault], list[Fault]]:
        """The new faults, and the old ones."""
        old: list[Fault] = []
        for base in self._bases:
            known = self._known_at(base, faults)
            candidates, faults = faults, []
            for fault in candidates:
                key = next((key for key in (_key(fault), self._former_key(fault)) if known[key]), None)
                (old if key else faults).append(fault)
                known[key] -= bool(key)
        return faults, old

    def _known_at(self, base: Repository, faults: list[Fault]) -> Counter[object]:
        files = {self._former_paths.get(path := fault.scope.subject.path, path) for fault in faults}
        rules = [self._rules[rule_id] for rule_id in sorted({fault.rule.id for fault in faults})]
        return Counter(map(_key, Judgement().run(base, rules, lambda subject: subject.path in files).faults))

    def _former_key(self, fault: Fault) -> object:
        """Its key with each moved file, and that file's folder, under its former name."""
        moves = [
            (path, self._former_paths[path])
            for path in dict.fromkeys((fault.place.path, fault.scope.subject.path))
            if path in self._former_paths
        ]
        moves += [(paths.parent(new), paths.parent(old)) for new, old in moves if "/" in new and "/" in old]

        def former(text: str) -> str:
            return next((text.replace(new, old) for new, old in moves if new in text), text)

        return fault.rule.id, fault.level, former(fault.place.path), *map(former, fault.identity)


def _key(fault: Fault) -> object:
    return fault.rule.id, fault.level, fault.place.path, *fault.identity

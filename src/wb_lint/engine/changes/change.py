"""Judging a change: of the faults that are there now, those that its base lacks under the same policy."""

from __future__ import annotations

from collections import Counter

from wb_lint.core import paths
from wb_lint.core.moves import Moves
from wb_lint.engine.changes.comparison import compare
from wb_lint.engine.judge import Fault, Judgement, Progress
from wb_lint.engine.scope import InScope, around, with_links
from wb_lint.engine.workspace import Workspace
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.tree.differences import (
    lacking_base,
)

_GIT_FILES = (".gitignore", ".gitattributes")


class Change:
    def __init__(self, workspace: Workspace) -> None:
        request, repo = workspace.request, workspace.repo
        self._repo, self._rules, self._judges_all = repo, workspace.catalog.active, bool(request.changed_since)
        self.description, self._bases, found = compare(workspace)
        repo.base = next(iter(self._bases), None)
        self._moves = Moves(found.former_paths)
        repo.former_paths = found.former_paths
        changed = Selection(found.edited | found.come_or_gone, reshaped=bool(found.come_or_gone))
        self._selection = repo.changed = with_links(repo.tree, changed)
        self._changes_how_git_reads = any(paths.name_of(path) in _GIT_FILES for path in changed.paths)
        if repo.base and request.changed_since and not self._changes_how_git_reads:
            # `add_unstaged` has compared the bytes of these. A link's content lies elsewhere.
            unchanged = (repo.harness.keys() & repo.tree.modes.keys()) - changed.paths
            repo.base.tree.share(repo.tree, (path for path in unchanged if repo.tree.locate(path).path == path))
        for each in self._bases:
            each.changed = None if self._judges_all and not each.base else self._selection

    def judge(self, in_paths: InScope | None, progress: Progress | None) -> tuple[Judgement, list[Fault]]:
        """The judgement of what the change affects, with only its new faults; and the old faults.

        A commit hook must be quick, so `--staged` judges only the subjects that say they depend on the change. A merge
        gate must be right, so `--changed-since` judges all, and takes any error or warning that the base lacks.
        """
        is_affected, in_scope = around(self._repo, self._selection), in_paths
        asks_any_path = self._selection.reshaped and any(entry.file.asks_any_path for entry in self._rules)
        if not (self._judges_all or self._changes_how_git_reads or asks_any_path):
            in_scope = (lambda subject: in_paths(subject) and is_affected(subject)) if in_paths else is_affected
        judgement = Judgement().run(self._repo, self._rules, in_scope, progress)
        affected = {subject for subject in judgement.subjects if is_affected(subject)}
        new: list[Fault] = []
        old: list[Fault] = []
        for fault in judgement.faults:
            (new if fault.level != "note" or fault.scope.subject in affected else old).append(fault)
        for base in self._bases:
            known, candidates, new = self._known_at(base, new), new, []
            for fault in candidates:
                key = _key(fault)
                key = key if known[key] else tuple(map(self._moves.former, key))
                (old if known[key] else new).append(fault)
                known[key] -= bool(known[key])
            if lacking := sorted(base.tree.lacking & self._selection.paths):
                raise lacking_base(base.tree.head, lacking[0])
        judgement.faults = new
        judgement.keep_only(affected | {fault.scope.subject for fault in new})
        return judgement, old

    def _known_at(self, base: Repository, faults: list[Fault]) -> Counter[tuple[str, ...]]:
        files = {fault.scope.subject.path for fault in faults}
        files |= set(map(self._moves.former, files))
        fired = {fault.rule.id for fault in faults}
        rules = [entry for entry in self._rules if entry.file.id in fired]
        return Counter(map(_key, Judgement().run(base, rules, lambda subject: subject.path in files).faults))


def _key(fault: Fault) -> tuple[str, ...]:
    return f"{fault.rule.id}:{fault.level}", fault.place.path, *fault.identity

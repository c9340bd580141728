"""Judging a change: of the faults that are there now, those that its base lacks under the same policy."""

from __future__ import annotations

from collections import Counter

from wb_lint.core.moves import Moves
from wb_lint.engine.changes.comparison import changes_how_git_reads, compare
from wb_lint.engine.faults import Fault, label_of
from wb_lint.engine.judge import Judgement, Progress
from wb_lint.engine.scope import InScope, around, kinds_in_reach, with_links
from wb_lint.engine.workspace import Workspace
from wb_lint.subjects.hosts.plugins import marketplaces, plugin_manifests
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.registry import area_by_kind
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject
from wb_lint.tree.differences import lacking_base
from wb_lint.tree.listing import SYMLINK


class Change:
    def __init__(self, workspace: Workspace) -> None:
        request, repo = workspace.request, workspace.repo
        self._repo, self._rules, self._judges_all = repo, workspace.catalog.active, bool(request.changed_since)
        self.description, self._bases, found = compare(workspace)
        repo.base = next(iter(self._bases), None)
        self._moves = Moves(found.former_paths)
        repo.former_paths = found.former_paths
        is_relinked = SYMLINK in map(repo.tree.modes.get, found.edited)
        changed = Selection(found.edited | found.come_or_gone, reshaped=bool(found.come_or_gone) or is_relinked)
        self._selection = with_links(repo.tree, changed)
        self._changes_how_git_reads = changes_how_git_reads(found)
        if repo.base and not changed.reshaped:
            repo.base.share_listing(repo)
        for each in (repo, *self._bases):
            each.changed, each.is_in_a_hurry = self._selection, not self._judges_all

    def judge(self, in_paths: InScope | None, progress: Progress | None) -> tuple[Judgement, list[Fault]]:
        """The judgement of what the change affects, with only its new faults; and the old faults.

        A commit hook must be quick, so `--staged` judges only the subjects that say they depend on the change. A merge
        gate must be right, so `--changed-since` leaves out only those that know all they depend on.
        """
        narrows = not self._may_affect_anything()
        kinds = kinds_in_reach(self._repo, self._selection) if narrows else area_by_kind()
        is_affected = around(self._repo, self._selection, kinds)
        rules = [entry for entry in self._rules if entry.file.kind in kinds]

        def in_scope(subject: Subject) -> bool:
            if in_paths and not in_paths(subject):
                return False
            may_be_left_out = narrows and (not self._judges_all or subject.knows_all_it_depends_on)
            return not may_be_left_out or is_affected(subject)

        judgement = Judgement().run(self._repo, rules, in_scope, progress)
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

    def _may_affect_anything(self) -> bool:
        repo, base = self._repo, self._repo.base
        if self._changes_how_git_reads or not self._selection.reshaped:
            return self._changes_how_git_reads
        if any(entry.file.asks_any_path for entry in self._rules):
            return True
        return bool(self._judges_all and base and _whom_files_are_for(repo) != _whom_files_are_for(base))

    def _known_at(self, base: Repository, faults: list[Fault]) -> Counter[tuple[str, ...]]:
        """Only a subject with the same label can have had the same fault."""
        files = {fault.scope.subject.path for fault in faults}
        labels = {fault.identity[0] for fault in faults}
        files |= set(map(self._moves.former, files))
        labels |= set(map(self._moves.former, labels))
        fired = {fault.rule.id for fault in faults}
        rules = [entry for entry in self._rules if entry.file.id in fired]
        judgement = Judgement().run(base, rules, lambda subject: subject.path in files and label_of(subject) in labels)
        return Counter(map(_key, judgement.faults))


def _whom_files_are_for(repo: Repository) -> tuple[object, ...]:
    links = {path for path, mode in repo.tree.listing.other_modes.items() if mode == SYMLINK}
    return hosts_in_use(repo), repo.once(plugin_manifests), repo.once(marketplaces), links


def _key(fault: Fault) -> tuple[str, ...]:
    return f"{fault.rule.id}:{fault.level}", fault.place.path, *fault.identity

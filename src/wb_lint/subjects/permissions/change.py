"""One rule that denied or asked, before and after a change."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Self

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.change import ChangedSubject
from wb_lint.subjects.facts import fact
from wb_lint.subjects.permissions.actions import Action
from wb_lint.subjects.permissions.evaluator import RuleSet
from wb_lint.subjects.permissions.file import PermissionFile
from wb_lint.subjects.permissions.permission import Permission, Project, project
from wb_lint.subjects.permissions.rule import STRICTNESS, Rule
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection


class PermissionChange(ChangedSubject[Permission | PermissionFile]):
    """A rule that denied or asked at the base of a change, which touches the rules of its host and project."""

    def __init__(self, repo: Repository, earlier: Permission | PermissionFile, now: Project) -> None:
        """A file that cannot be read at the base stands for the rules that it may have had."""
        super().__init__(repo, earlier)
        self._now = now

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        if not repo.base:
            return
        changed = repo.changed or Selection([""])
        moved = {repo.former_paths.get(file.path): file.root for file in repo.subjects(PermissionFile)}
        for file in repo.base.subjects(PermissionFile):
            now = project(repo, file.host, moved.get(file.path, file.root) if file.root else "")
            if any(map(changed.contains, (*file.depends_on(), *(each.path for each in now.files)))):
                if _why_unseen(file):
                    yield cls(repo, file, now)
                before = project(repo.base, file.host, file.root).permissions
                rules = (before[rule] for rule, _ in file.rules if rule.decision != "allow")
                yield from (cls(repo, each, now) for each in rules if each.in_effect)

    @fact
    def place(self) -> Place:
        """The list that held it, or else its file, which may be gone."""
        if isinstance(self._earlier, Permission) and self.file and self.file.format == "lists":
            with suppress(NotRun):
                return self.file.document.place(*self._earlier.place.pointer[:2], key=True)
        return Place(self.path)

    @fact
    def before(self) -> Permission:
        """The rule as it was. Its places are in the base, and cannot be shown."""
        if isinstance(self._earlier, PermissionFile):
            raise NotRun(f"before the change, {_why_unseen(self._earlier)}")
        return self._earlier

    @fact
    def file(self) -> PermissionFile | None:
        """Its file as it is now, or null."""
        return next((file for file in self._now.files if file.path == self.path), None)

    @fact
    def lost_calls(self) -> list[str]:
        """Calls that it stopped and that no rule stops as firmly now. `…` stands for any text."""
        rule, now = self.before.rule, self._now
        is_kept = rule.key in now.keys
        # Where priorities decide, a new rule can make an exception to one that is kept.
        above = [each for each in now.rivals(rule).rules if each.priority > rule.priority]
        if is_kept and not above:
            return []
        now.check_size(len(self._then.keys - now.keys))
        if not rule.examples() and not is_kept:
            return self._lost_pattern(rule)
        above += {exception: None for each in now.rules.rules for exception in each.exceptions}
        calls = dict.fromkeys(action for each in (rule, *above) for action in each.examples())
        return [action.target for action in calls if self._was_stopped(action) and not self._is_stopped(action)]

    @property
    def _then(self) -> Project:
        return project(self.before.repo, self.before.host, self.before.file.root)

    def _was_stopped(self, action: Action) -> bool:
        rule = self.before.rule
        sets = RuleSet(self.before.host, [rule]), self._then.rules
        return all(STRICTNESS[each.decide(action).decision] >= STRICTNESS[rule.decision] for each in sets)

    def _is_stopped(self, action: Action) -> bool:
        return STRICTNESS[self._now.decide(action).decision] >= STRICTNESS[self.before.decision]

    def _lost_pattern(self, rule: Rule) -> list[str]:
        """A regular expression has no examples, so only its plain removal is certain."""
        for each in self._now.rules.rules:
            is_new_or_wide = each.key not in self._then.keys or each.specifier is None
            if is_new_or_wide and each.tool in (rule.tool, "*") and each.decision != "allow":
                raise NotRun(f"it cannot be told whether {each.text} covers {rule.text}")
        return [rule.text]


def _why_unseen(file: PermissionFile) -> str | None:
    try:
        return file.unfollowed[0] if file.is_loaded and file.unfollowed and file.format == "starlark" else None
    except NotRun as unknown:
        return unknown.reason

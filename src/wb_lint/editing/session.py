"""One repository as an editor has it open: its unsaved texts, and the findings that are on show."""

from __future__ import annotations

from collections.abc import Mapping

from wb_lint.core.text import printable
from wb_lint.engine.causes import at_each_place
from wb_lint.engine.lint import lint
from wb_lint.engine.results import Finding
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.secrets.redactor import Redactor
from wb_lint.tree.work import WorkTree


class Session:
    def __init__(self, disk: WorkTree, canaries: list[str]) -> None:
        self._canaries = canaries
        self.saved = Workspace(Request(), Redactor(canaries), disk)
        """It keeps the listing, the files that were read and the rules from one keystroke to the next."""
        self.latest = self.saved
        self._by_subject: dict[tuple[str, str, str], list[Finding]] = {}

    def reread_disk(self) -> None:
        self.saved.close()
        self.saved = Workspace(Request(), Redactor(self._canaries), self.saved.work_tree.reopened())

    def would_list(self, path: str) -> bool:
        tree = self.saved.work_tree
        return path in tree.modes or not (path.startswith(".git/") or tree.is_ignored(path))

    def judge(self, edited: list[str], unsaved: Mapping[str, bytes]) -> set[str]:
        """Judges these files and what depends on them. Gives the files whose findings may have changed."""
        listed = {path: text for path, text in unsaved.items() if self.would_list(path)}
        self.latest = self.saved.asked(Request(edited=edited, unsaved=listed), Redactor(self._canaries))
        report = lint(self.latest)
        judged = {(each.kind, each.path, printable(each.label)) for each in report.checked}
        outdated = [subject for subject in self._by_subject if subject in judged or subject[1] in edited]
        gone = [finding for subject in outdated for finding in self._by_subject.pop(subject)]
        found = at_each_place(report.findings)
        for finding in found:
            self._by_subject.setdefault(finding.subject, []).append(finding)
        return {*edited, *(finding.location.path for finding in (*gone, *found))}

    def findings_in(self, path: str) -> list[Finding]:
        here = (each for found in self._by_subject.values() for each in found if each.location.path == path)
        return list({(each.rule.id, each.location, each.message): each for each in here}.values())

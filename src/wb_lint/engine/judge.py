"""Going through the subjects of each kind, and keeping what the rules say of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from wb_lint.engine.faults import Fault, Unfinished, label_of
from wb_lint.engine.results import Checked, Outcome
from wb_lint.rules.rule_file import InForce
from wb_lint.subjects.registry import area_by_kind
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject, subjects_of

Progress = Callable[[str, int, int], None]
"""Told the kind of subject in hand, how many are done, and how many there are."""


class Judgement:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.unfinished: list[Unfinished] = []
        self.subjects: list[Subject] = []
        self.checked: list[Checked] = []
        """One for each of the subjects."""
        self.rules: list[InForce] = []

    def run(
        self,
        repo: Repository,
        rules: Iterable[InForce],
        in_scope: Callable[[Subject], bool] | None = None,
        progress: Progress | None = None,
    ) -> Judgement:
        by_kind: dict[str, list[InForce]] = {kind: [] for kind in area_by_kind()}
        for entry in rules:
            by_kind[entry.file.kind].append(entry)
        for kind, entries in by_kind.items():
            subjects = subjects_of(repo, kind) if entries else []
            subjects = list(filter(in_scope, subjects)) if in_scope else subjects
            if subjects:
                self._judge_kind(kind, subjects, entries, progress)
        return self

    def keep_only(self, subjects: set[Subject]) -> None:
        """Forgets the outcomes of all others, except that a rule crashed."""
        self.checked = [each for subject, each in zip(self.subjects, self.checked, strict=True) if subject in subjects]
        self.subjects = [subject for subject in self.subjects if subject in subjects]
        self.unfinished = [each for each in self.unfinished if each.subject in subjects or each.outcome == "ERROR"]
        kinds = {each.kind for each in self.checked} | {each.rule.kind for each in self.unfinished}
        self.rules = [entry for entry in self.rules if entry.file.kind in kinds]

    def _judge_kind(
        self, kind: str, subjects: list[Subject], entries: list[InForce], progress: Progress | None
    ) -> None:
        # Most commits touch no harness file, and then no expression is compiled.
        from wb_lint.engine.checks import Check, judge

        checks = list(map(Check, entries))
        by_glob = any(check.covers for check in checks)
        all_pass: dict[str, Outcome] = {check.rule.id: "PASS" for check in checks}
        used = set() if by_glob else set(checks)
        for number, subject in enumerate(subjects):
            if progress:
                progress(kind, number, len(subjects))
            applying = checks
            if by_glob:
                applying = [check for check in checks if not check.covers or check.covers(subject.path)]
                all_pass = {check.rule.id: "PASS" for check in applying}
                used.update(applying)
            if applying:
                others = judge(subject, applying, self.faults, self.unfinished)
                outcomes = all_pass | others if others else all_pass
                self.subjects.append(subject)
                self.checked.append(Checked(kind, subject.path, label_of(subject), outcomes))
                if not others:
                    subject.release()
        self.rules += [check.entry for check in checks if check in used]

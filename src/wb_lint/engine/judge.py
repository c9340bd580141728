"""Running each rule on each subject. What comes out is not redacted yet, and goes only to `findings`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.places import Place
from wb_lint.engine.results import Checked, Outcome
from wb_lint.expressions.budget import OverBudget
from wb_lint.policy.model import Level
from wb_lint.rules.placing import own_place
from wb_lint.rules.rule import Case, FixValues, Rule, RuleError, decided
from wb_lint.rules.rule_file import InForce
from wb_lint.rules.scope import ItemScope
from wb_lint.rules.template import as_text
from wb_lint.subjects.facts import gaps_met
from wb_lint.subjects.registry import area_by_kind
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject, subjects_of

Progress = Callable[[str, int, int], None]
"""Told the kind of subject in hand, how many are done, and how many there are."""


class Fault(NamedTuple):
    rule: Rule
    case: Case
    level: Level
    scope: ItemScope
    place: Place
    related: list[Place]
    values: list[str]
    cause_values: list[str] | None
    """None where one of them is null, so that the fault shares its cause with no other."""
    identity: list[str]
    blind_spots: list[str]
    fix: FixValues | None


class Unfinished(NamedTuple):
    outcome: Literal["ERROR", "NOT_RUN"]
    rule: Rule
    subject: Subject
    reason: str


class _Check:
    """One rule's steps, bound once so that the loop over subjects stays tight."""

    def __init__(self, entry: InForce) -> None:
        self.entry = entry
        self.rule = rule = entry.file.rule
        self.not_run = rule.on_subject("not_run")
        self.when = rule.on_subject("when")
        self.covers = rule.covers
        self.enter = rule.environment.enter if rule.must_enter else None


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
                self._judge_kind(kind, subjects, [_Check(entry) for entry in entries], progress)
        return self

    def keep_only(self, subjects: set[Subject]) -> None:
        """Forgets the outcomes of all others, except that a rule crashed."""
        self.checked = [each for subject, each in zip(self.subjects, self.checked, strict=True) if subject in subjects]
        self.subjects = [subject for subject in self.subjects if subject in subjects]
        self.unfinished = [each for each in self.unfinished if each.subject in subjects or each.outcome == "ERROR"]
        kinds = {each.kind for each in self.checked} | {each.rule.kind for each in self.unfinished}
        self.rules = [entry for entry in self.rules if entry.file.kind in kinds]

    def _judge_kind(self, kind: str, subjects: list[Subject], checks: list[_Check], progress: Progress | None) -> None:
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
                others = self._judge(subject, applying)
                outcomes = all_pass | others if others else all_pass
                self.subjects.append(subject)
                self.checked.append(Checked(kind, subject.path, label_of(subject), outcomes))
        self.rules += [check.entry for check in checks if check in used]

    def _judge(self, subject: Subject, checks: list[_Check]) -> dict[str, Outcome]:
        """The outcomes other than PASS."""
        outcomes: dict[str, Outcome] = {}
        for check in checks:
            gaps_met.clear()
            if check.enter:
                check.enter(subject)
            try:
                reasons: Any = None
                if not check.when or ((applies := check.when(subject)) is not False and decided(applies, "when")):
                    if items := check.rule.faults(subject):
                        self.faults += [_fault(check, ItemScope(subject, item)) for item in items]
                        outcomes[check.rule.id] = "FAIL"
                    reasons = check.not_run and check.not_run(subject)
                if not reasons and not gaps_met:
                    continue
                reasons = reasons or list(dict.fromkeys(gaps_met))
                outcome: Literal["ERROR", "NOT_RUN"] = "NOT_RUN"
            except NotRun as unknown:
                outcome, reasons = "NOT_RUN", unknown.reason
            except RecursionError:
                outcome, reasons = "NOT_RUN", f"{subject.path}, or a file that it names, is nested too deeply"
            except OverBudget:
                raise UsageError(f"{check.rule.id} takes more steps on {subject.path} than a rule may") from None
            except UsageError:
                raise
            except Exception as error:
                outcome, reasons = "ERROR", _describe_crash(error)
            outcomes.setdefault(check.rule.id, outcome)
            listed: Sequence[Any] = reasons if isinstance(reasons, list) else [reasons]
            self.unfinished += [Unfinished(outcome, check.rule, subject, as_text(reason)) for reason in listed]
        return outcomes


def label_of(subject: Subject) -> str:
    try:
        return subject.label
    except NotRun:
        return ""


def _fault(check: _Check, scope: ItemScope) -> Fault:
    rule, data = check.rule, check.rule.data
    case = rule.case_of(scope)
    related = rule.on_item(data.get("related"), scope) or []
    places = [own_place(each, scope) for each in (related if isinstance(related, list) else [related])]
    values = [as_text(rule.on_item(expression, scope)) for expression in case.message.expressions]
    of_cause = [rule.on_item(expression, scope) for expression in case.cause.expressions]
    identity = rule.on_item(data["identity"], scope) if "identity" in data else values
    return Fault(
        rule,
        case,
        check.entry.level(case.level),
        scope,
        rule.place(scope),
        [place for place in places if place],
        values,
        None if None in of_cause else list(map(as_text, of_cause)),
        [label_of(scope.subject), *map(as_text, identity if isinstance(identity, list) else [identity])],
        [*case.blind_spots, *scope.subject.blind_spots],
        rule.fix_values(scope) if "fix" in data else None,
    )


def _describe_crash(error: Exception) -> str:
    """Without the exception's own text, which may quote a file."""
    if isinstance(error, RuleError):
        return str(error)
    if isinstance(error, TypeError) and "not supported between" in str(error):
        return "an expression compares text with a number"
    if hasattr(error, "expected_types"):
        details = vars(error)
        return f"{details['function_name']}() got {details['actual_type']}, and takes {details['expected_types']}"
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    where = f" in {frame.tb_frame.f_globals['__name__']}, line {frame.tb_lineno}" if frame else ""
    return f"the rule crashed with {type(error).__name__}{where}"

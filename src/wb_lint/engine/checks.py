"""Running rules on one subject."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.engine.faults import Fault, Unfinished, label_of
from wb_lint.engine.results import Outcome
from wb_lint.expressions.budget import OverBudget
from wb_lint.rules.placing import own_place
from wb_lint.rules.rule import RuleError, decided
from wb_lint.rules.rule_file import InForce
from wb_lint.rules.scope import ItemScope
from wb_lint.rules.template import as_text
from wb_lint.subjects.facts import gaps_met
from wb_lint.subjects.subject import Subject


class Check:
    """One rule's steps, bound once so that the loop over subjects stays tight."""

    def __init__(self, entry: InForce) -> None:
        self.entry = entry
        self.rule = rule = entry.file.rule
        self.not_run = rule.on_subject("not_run")
        self.when = rule.on_subject("when")
        self.covers = rule.covers
        self.enter = rule.environment.enter if rule.must_enter else None


def judge(
    subject: Subject, checks: list[Check], faults: list[Fault], unfinished: list[Unfinished]
) -> dict[str, Outcome]:
    """Adds to the two lists, and gives the outcomes other than PASS."""
    outcomes: dict[str, Outcome] = {}
    for check in checks:
        gaps_met.clear()
        if check.enter:
            check.enter(subject)
        try:
            reasons: Any = None
            if not check.when or ((applies := check.when(subject)) is not False and decided(applies, "when")):
                if items := check.rule.faults(subject):
                    faults += [_fault(check, ItemScope(subject, item)) for item in items]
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
        unfinished += [Unfinished(outcome, check.rule, subject, as_text(reason)) for reason in listed]
    return outcomes


def _fault(check: Check, scope: ItemScope) -> Fault:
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

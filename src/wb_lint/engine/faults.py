"""What rules give. It is not redacted yet, and goes only to `findings`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from wb_lint.core.errors import NotRun

if TYPE_CHECKING:
    from wb_lint.core.places import Place
    from wb_lint.policy.model import Level
    from wb_lint.rules.rule import Case, FixValues, Rule
    from wb_lint.rules.scope import ItemScope
    from wb_lint.subjects.subject import Subject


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


def label_of(subject: Subject) -> str:
    try:
        return subject.label
    except NotRun:
        return ""

"""One rule: what its file says, ready to run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.core.patterns import glob_matcher
from wb_lint.core.places import Place
from wb_lint.core.text import printable
from wb_lint.expressions.compiler import Evaluate
from wb_lint.expressions.functions import is_false
from wb_lint.expressions.syntax import parse, plain_path
from wb_lint.policy.model import LEVELS, Level
from wb_lint.readers.shapes import Shape, bundled_shape, kind_of
from wb_lint.rules.placing import compile_placing
from wb_lint.rules.scope import Environment, ItemScope
from wb_lint.rules.template import Template
from wb_lint.subjects.subject import Subject, subject_class

_ONE_FAULT = (None,)


class FixValues(NamedTuple):
    """What the expressions of a rule's `fix` give for one finding."""

    place: Place
    old: Any
    new: Any


class RuleError(Exception):
    """An expression gave a value that decides nothing, which must not count as a pass."""


def decided(value: Any, key: str) -> bool:
    if value is True or value is False:
        return value
    raise RuleError(f"`{key}` gave {kind_of(value)}, not true or false")


class Case(NamedTuple):
    """What a rule says of one kind of finding."""

    condition: str | None
    level: Level
    message: Template
    cause: Template
    remedy: str
    blind_spots: list[str]
    """Beyond the rule's own."""


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


class Rule:
    def __init__(self, rule_id: str, data: dict[str, Any], *, is_built_in: bool) -> None:
        self.id = rule_id
        self.data = data
        self.is_built_in = is_built_in
        self.summary: str = printable(data["summary"].strip())
        self.kind: str = data["subject"]
        self.level: Level = data["level"]
        self.help: str = "\n".join(map(printable, data["help"].strip().split("\n")))
        self.blind_spots: list[str] = list(map(_one_line, data["blind_spots"]))
        self.sensitivity: Literal["private", "secret"] | None = data.get("sensitivity")
        self.environment = Environment(data.get("let", {}), is_limited=not is_built_in)
        self.must_enter = "let" in data or not is_built_in or "exists(" in str(data)
        """Whether its expressions need `environment.enter` before each subject."""

    @property
    def remedy(self) -> str:
        return " ".join(self.help.partition("\n\n")[0].split())

    @property
    def levels(self) -> set[Level]:
        """Those that its findings may have."""
        return set(LEVELS) if "level_from" in self.data else {case.level for case in self._cases}

    @property
    def has_other_levels(self) -> bool:
        return len(self.levels) > 1

    @property
    def all_blind_spots(self) -> list[str]:
        return list(dict.fromkeys([*self.blind_spots, *(spot for case in self._cases for spot in case.blind_spots)]))

    @cached_property
    def _cases(self) -> list[Case]:
        cases: list[dict[str, Any]] = [*self.data.get("cases", ()), {}]
        return [
            Case(
                case.get("if"),
                case.get("level", self.level),
                Template(case.get("message", self.data["message"])),
                Template(case.get("cause", self.data.get("cause", ""))),
                _one_line(case.get("help", self.remedy)),
                list(map(_one_line, case.get("blind_spots", ()))),
            )
            for case in cases
        ]

    def case_of(self, scope: ItemScope) -> Case:
        case = next(
            each for each in self._cases if not each.condition or not is_false(self.on_item(each.condition, scope))
        )
        if (level := self.on_item(self.data.get("level_from"), scope)) not in (*LEVELS, None):
            raise RuleError("`level_from` gave neither a level nor null")
        return case._replace(level=level) if level else case

    @cached_property
    def covers(self) -> Callable[[str], bool] | None:
        return glob_matcher(self.data["files"]) if "files" in self.data else None

    def on_subject(self, key: str) -> Evaluate | None:
        source = self.data.get(key)
        return self.environment.on_subject(source, subject_class(self.kind).fact_names) if source else None

    def on_item(self, source: str | None, scope: ItemScope) -> Any:
        """The value of one of this rule's expressions for a finding; None where the rule has no such expression."""
        return self.environment.on_item(source, scope) if source else None

    @cached_property
    def place(self) -> Callable[[ItemScope], Place]:
        return compile_placing(self.data.get("at", "item"), self.environment)

    @cached_property
    def _fix_place(self) -> Callable[[ItemScope], Place]:
        at = self.data["fix"].get("at")
        return compile_placing(at, self.environment) if at else self.place

    def fix_values(self, scope: ItemScope) -> FixValues | None:
        declared = self.data["fix"]
        try:
            if "when" in declared and self.on_item(declared["when"], scope) is not True:
                return None
            old, new = (self.on_item(declared.get(key), scope) for key in ("find", "with"))
            return FixValues(self._fix_place(scope), old, new)
        except NotRun:
            return None

    @cached_property
    def faults(self) -> Callable[[Subject], Sequence[Any]]:
        """Gives one item for each finding on a subject to which `when` applies."""
        if holds := self.on_subject("assert"):
            return lambda subject: () if (value := holds(subject)) is True or decided(value, "assert") else _ONE_FAULT
        listed = self.on_subject("forbid") or self._violations
        where = self.data.get("where")

        def items(subject: Subject) -> Sequence[Any]:
            found = listed(subject)
            if type(found) is not list:
                raise RuleError(f"`forbid` gave {kind_of(found)}, not a list")
            if where and found:
                return [item for item in found if decided(self.on_item(where, ItemScope(subject, item)), "where")]
            return found

        return items

    @cached_property
    def _shape(self) -> Shape:
        schema = self.data["schema"]
        return bundled_shape(schema) if isinstance(schema, str) else Shape(schema)

    def _violations(self, subject: Subject) -> list[dict[str, Any]]:
        source = self.data.get("of", "data")
        violations = self._shape.violations(self.on_item(source, ItemScope(subject, None)))
        top = subject.place_of(path) if violations and (path := plain_path(parse(source))) else subject.place
        return [{**each, "at": top.below(*each["pointer"], key=each["at_key"])} for each in violations]

"""A rule's file before it is parsed, and what a policy makes of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from wb_lint.policy.model import LEVELS, Level, Setting
from wb_lint.subjects.registry import area_by_kind

if TYPE_CHECKING:
    from wb_lint.rules.rule import Rule


class RuleFile:
    """Enough to tell whether a rule is needed. The rest is parsed if it is."""

    is_built_in = True
    is_implied = False
    """True for one that a pack gets without having written it."""
    asks_any_path = False
    """True for a user's rule that calls `exists`, since no subject says that it depends on those paths."""

    def __init__(self, rule_id: str, kind: str, opt_in: bool, load: Callable[[bool], dict[str, Any]]) -> None:
        self.id = rule_id
        self.pack = rule_id.partition("/")[0]
        self.kind = kind
        self.opt_in = opt_in
        self._load = load

    @property
    def needs_sandbox(self) -> bool:
        return area_by_kind().get(self.kind) == "probes"

    @cached_property
    def rule(self) -> Rule:
        from wb_lint.rules.rule import Rule

        return Rule(self.id, self._load(False), is_built_in=self.is_built_in)

    @property
    def examples(self) -> dict[str, Any]:
        examples: dict[str, Any] = self._load(True)["examples"]
        return examples


class InForce(NamedTuple):
    """A rule under a policy."""

    file: RuleFile
    setting: Setting | None
    promote: dict[Level, Level]

    @property
    def is_on(self) -> bool:
        return self.setting.value != "off" if self.setting else not self.file.opt_in

    def level(self, found: Level | None = None) -> Level:
        """A level that the policy names wins over the one that a finding gives itself."""
        if self.setting and self.setting.value in LEVELS:
            return self.setting.value
        own = found or self.file.rule.level
        return self.promote.get(own, own)

"""A contract together with one handler that it describes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self, TypedDict

from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.hooks.contracts.contract import Contract
from wb_lint.subjects.hooks.contracts.control import Control, control_of, with_variable
from wb_lint.subjects.hooks.contracts.versions import Feature, as_version, features_of, oldest_allowed
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.items import Effect, EffectKind, Located
from wb_lint.subjects.hooks.run import Run
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_EFFECT_BY_TYPE: dict[str, EffectKind] = {"http": "network", "prompt": "billable", "agent": "billable"}


class DryRun(TypedDict):
    """What is left of the hook with its dry-run variable set."""

    name: str
    is_read: bool
    effects: list[Effect]
    shown_input: list[Located]


class Binding(Subject):
    """A contract, with one handler that it describes."""

    data: Annotated[dict[str, Any], "The contract as written."]
    hook: Annotated[Handler, "The handler."]

    def __init__(self, contract: Contract, hook: Handler) -> None:
        super().__init__(contract.repo, contract.path)
        self.contract, self.hook, self.data, self.place = contract, hook, contract.data, contract.place

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        return (cls(contract, hook) for contract in repo.subjects(Contract) for hook in contract.handlers)

    def depends_on(self) -> Iterable[str]:
        return (self.hook.path, *self.hook.depends_on())

    @fact
    def label(self) -> str:
        return f"{self.contract.label} {self.hook.host}"

    @fact
    def blind_spots(self) -> list[str]:
        return self.hook.blind_spots

    @fact
    def run(self) -> Run:
        """What the handler's command does."""
        incomplete(self._own_gaps)
        return self.hook.run

    @property
    def _own_gaps(self) -> list[str]:
        """Those that the facts of the handler's run do not bring with them."""
        return [gap for gap in self.gaps if gap not in self.hook.run.gaps]

    @fact
    def gaps(self) -> list[str]:
        """Why not all that the handler does is known."""
        if self.hook.type != "command":
            return [f"what its {self.hook.type} handler does cannot be read from the repository"]
        run = self.hook.run
        missing = [f"{path} does not exist" for path, use in run.trace.files.items() if use.state == "missing"]
        return run.behaviour_gaps + missing

    @fact
    def registration(self) -> list[Place]:
        """The handler's place, for showing beside a finding."""
        return [self.hook.launch.at.noted("registered here")]

    @fact
    def newer_features(self) -> list[Feature]:
        """What the registration uses that the oldest version in `hosts` lacks, newest first."""
        oldest = oldest_allowed(self.data["hosts"][self.hook.host])
        features = features_of(self.hook, is_gate=self.data["role"] == "gate")
        return [each for each in features if as_version(each["since"]) > oldest]

    @fact
    def effects(self) -> list[Effect]:
        """The first effect of each kind, those of the handler's own type included."""
        incomplete(self._own_gaps)
        return list({each["kind"]: each for each in reversed(effects_of(self.hook))}.values())

    @fact
    def key_names(self) -> list[str]:
        """The fields and variables that its `idempotency_key` names."""
        return re.findall(r"\w+", self.data.get("idempotency_key", ""))

    @fact
    def longest_output(self) -> int:
        """The bytes of the longest text that it is known to print."""
        return self.run.trace.longest_output

    @fact
    def largest_read(self) -> int:
        """The bytes that it may read: the contract's limit, and one more to tell that the input goes on."""
        return int(self.data["input"]["max_bytes"]) + 1

    @fact
    def printed_event(self) -> list[Located]:
        """Where it prints the whole event, as part of a message."""
        return [self.run.located(site, "") for site in self.run.trace.shown_input if site.text == "event"]

    @fact
    def control(self) -> Control | None:
        """What its `disable.env` does; null if it is turned off by a setting."""
        if not (name := self.data["disable"].get("env")):
            return None
        incomplete(self._own_gaps)
        return control_of(self.hook, name)

    @fact
    def dry_run(self) -> DryRun | None:
        """What its `dry_run.env` does; null if it has none."""
        if not (name := self.data.get("dry_run", {}).get("env")):
            return None
        run = min((with_variable(self.run, name, value) for value in ("1", "true")), key=lambda each: len(each.effects))
        shown = [run.located(site, "") for site in run.trace.shown_input]
        usual = {site.at for site in with_variable(self.run, name, None).trace.shown_input}
        return DryRun(
            name=name,
            is_read=name in self.run.variables,
            effects=run.effects,
            shown_input=[each for each in shown if each["at"] not in usual],
        )


def effects_of(hook: Handler) -> list[Effect]:
    if kind := _EFFECT_BY_TYPE.get(hook.type):
        return [Effect(what=f"a {hook.type} handler", at=hook.place, trail=[], kind=kind, appends=False)]
    return hook.run.effects

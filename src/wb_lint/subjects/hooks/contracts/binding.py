"""A contract together with one handler that it describes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self, TypedDict

from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.contracts.contract import Contract
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.items import Effect, EffectKind, Located
from wb_lint.subjects.hooks.run import Run
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_SETTINGS_TRIED = ("1", "true", "off", "0", "on", "false", "yes")
_EFFECT_BY_TYPE: dict[str, EffectKind] = {"http": "network", "prompt": "billable", "agent": "billable"}


class Feature(TypedDict):
    """Something that a registration uses, and the host's version that brought it."""

    name: str
    since: str


class Control(TypedDict):
    """What a variable does. The hook is idle when it denies nothing, does nothing and waits for nothing but input."""

    name: str
    is_read: bool
    idle_when_unset: bool
    can_idle: bool
    idle_is_silent: bool
    idle_as_configured: bool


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
        return self.hook.run

    @fact
    def gaps(self) -> list[str]:
        """Why not all that the handler does is known."""
        if self.hook.type != "command":
            return [f"what its {self.hook.type} handler does cannot be read from the repository"]
        return self.run.gaps + [
            f"{each['path']} does not exist" for each in self.run.scripts if each["state"] == "missing"
        ]

    @fact
    def registration(self) -> list[Place]:
        """The handler's place, for showing beside a finding."""
        return [self.hook.launch.at.noted("registered here")]

    @fact
    def newer_features(self) -> list[Feature]:
        """What the registration uses that the oldest version in `hosts` lacks, newest first."""
        oldest = _oldest(str(self.data["hosts"][self.hook.host]))
        return [
            each
            for each in features_of(self.hook, is_gate=self.data["role"] == "gate")
            if _version(each["since"]) > oldest
        ]

    @fact
    def effects(self) -> list[Effect]:
        """The first effect of each kind, those of the handler's own type included."""
        kind = _EFFECT_BY_TYPE.get(self.hook.type)
        own = (
            [
                Effect(
                    what=f"a {self.hook.type} handler",
                    at=self.hook.place,
                    trail=[],
                    kind=kind,
                    appends=False,
                )
            ]
            if kind
            else []
        )
        return list({each["kind"]: each for each in reversed(own + self.run.effects)}.values())

    @fact
    def reads_key(self) -> bool:
        """Whether the script names a field or a variable that `idempotency_key` names."""
        return not {*self.run.fields, *self.run.variables}.isdisjoint(
            re.findall(r"\w+", self.data.get("idempotency_key", ""))
        )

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

    def _with(self, name: str, value: str | None) -> Run:
        return self.run.supposing(env={**self.run.scenario.env, name: value})

    @fact
    def control(self) -> Control | None:
        """What its `disable.env` does; null if it is turned off by a setting."""
        if not (name := self.data["disable"].get("env")):
            return None
        is_read = name in self.run.variables
        idle = [run for value in (None, *_SETTINGS_TRIED) if is_read and self._is_idle(run := self._with(name, value))]
        configured = self.hook.declared_variables.get(name)
        return Control(
            name=name,
            is_read=is_read,
            idle_when_unset=any(run.scenario.env[name] is None for run in idle),
            can_idle=bool(idle),
            idle_is_silent=bool(idle)
            and not any(path.has_stderr or path.out.strip() for path in idle[0].trace.endings),
            idle_as_configured=is_read and configured is not None and self._is_idle(self._with(name, str(configured))),
        )

    def _is_idle(self, run: Run) -> bool:
        return (
            _work(run) < _work(self.run)
            and not any(not path.cause and (verdict.intent or path.status == 2) for path, verdict in run.endings)
            and not run.effects
        )

    @fact
    def dry_run(self) -> DryRun | None:
        """What its `dry_run.env` does; null if it has none."""
        if not (name := self.data.get("dry_run", {}).get("env")):
            return None
        run = min((self._with(name, value) for value in _SETTINGS_TRIED[:2]), key=lambda each: len(each.effects))
        shown = [run.located(site, "") for site in run.trace.shown_input]
        usual = {site.at for site in self._with(name, None).trace.shown_input}
        return DryRun(
            name=name,
            is_read=name in self.run.variables,
            effects=run.effects,
            shown_input=[each for each in shown if each["at"] not in usual],
        )


def features_of(hook: Handler, *, is_gate: bool) -> list[Feature]:
    """What a registration uses whose first version is known, newest first."""
    since = hook.dialect.data.get("since", {})
    used = [
        "hooks",
        hook.config.kind,
        hook.event,
        hook.type,
        *hook.data,
        *(f"{key} of {hook.type}" for key in hook.data),
    ]
    used += [f"a gate on {hook.event}"] * is_gate + ["capitalised events"] * hook.event[0].isupper()
    used += ["a denial by exit 2"] * (is_gate and any(each["code"] == 2 for each in hook.run.denials))
    features = [Feature(name=name, since=since[name]) for name in dict.fromkeys(used) if name in since]
    return sorted(features, key=lambda feature: _version(feature["since"]), reverse=True)


def _work(run: Run) -> int:
    trace = run.trace
    return len(trace.effects) + len(trace.waits) + len(trace.answers) + len(trace.fields) + len(run.denials)


def _version(text: str) -> tuple[int, ...]:
    return (*map(int, re.findall(r"\d{1,9}", text)[:3]), 0, 0, 0)[:3]


def _oldest(versions: str) -> tuple[int, ...]:
    """The lowest version that a range such as `>=2.1.0 <3` or `1.4 || ^2` allows."""
    lowest = []
    for alternative in versions.split("||"):
        bounds = [
            (_version(number), operator)
            for operator, number in re.findall(r"([<>=!^~]{0,2}) ?v?(\d[\d.]*)", alternative)
        ]
        lowest.append(
            max(
                (
                    (*version[:2], version[2] + (operator == ">"))
                    for version, operator in bounds
                    if operator[:1] not in ("<", "!")
                ),
                default=(0, 0, 0),
            )
        )
    return min(lowest)

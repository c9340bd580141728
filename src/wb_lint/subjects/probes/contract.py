"""A hook's contract, measured."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MIB
from wb_lint.core.places import Place
from wb_lint.sandbox.jobs import HOME, PROJECT, Result
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.hooks.contracts.binding import Binding
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.probes.actions import Action, expected_actions, harmless, listed, stock_actions
from wb_lint.subjects.probes.calling import Call, caller_of
from wb_lint.subjects.probes.events import wrongly_shaped
from wb_lint.subjects.probes.lacks import lack_in
from wb_lint.subjects.probes.running import runner_of
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject, subjects_of

Input = Literal["usual", "denied", "truncated", "empty", "invalid", "oversized", "unending"]
_IN_WORDS: dict[Input, str] = {
    "usual": "is harmless",
    "denied": "is one that it denies",
    "truncated": "is cut short",
    "empty": "is empty",
    "invalid": "lacks what it must hold",
    "oversized": "is larger than its contract allows",
    "unending": "never ends",
}
_LONGEST_WAIT = 30
_START_UP_SECONDS = 0.5
_LARGEST_EVENT = 64 * MIB
# What interpreters, package runners and git write of their own accord.
_CACHES = re.compile(
    rf"/__pycache__/|^{PROJECT}/\.git/index$|^{HOME}/\.(cache|npm|bun|local/share/uv)/|^/tmp/(uv-|tsx-|node-compile-cache)"
)


class Trial(TypedDict):
    """One run. `ended_by` is `host` for the host's timeout, and `nothing` if it was running past its deadline.

    `event` holds the fields that belong to the action, as they were before the input was spoiled.
    """

    input: Input
    in_words: str
    event: str
    conduct: str
    blocks: bool
    ended_by: Literal["itself", "host", "nothing"]
    is_silent: bool
    output_bytes: int
    shows_arguments: bool
    writes: list[str]
    children: list[str]
    tried_network: bool


class ProbedContract(Subject):
    """A contract with one handler that it describes, as that behaves in the sandbox. Only `probe` has these."""

    data: Annotated[dict[str, Any], "The contract as written."]
    hook: Annotated[Handler, "The handler, as reading shows it."]

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding.repo, binding.path)
        self._binding, self.data, self.hook, self.place = binding, binding.data, binding.hook, binding.place
        self._caller = caller_of(binding.hook)

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        if repo.sandbox and subjects_of(repo, "hook-binding"):
            yield from map(cls, repo.subjects(Binding))

    @fact
    def label(self) -> str:
        return self._binding.label

    def depends_on(self) -> Iterable[str]:
        return self._binding.depends_on()

    def is_touched_by(self, selection: Selection) -> bool:
        return selection is self.repo.changed or self._binding.is_touched_by(selection)

    @fact
    def registration(self) -> list[Place]:
        """The handler's place, for showing beside a finding."""
        return [self.hook.launch.at.noted("registered here")]

    @cached_property
    def _switch(self) -> tuple[str, str | None, str | None] | None:
        """The variable, with its values for on and off. Where a hook is off with nothing set, 1 turns it on."""
        if not (name := self.data["disable"].get("env")):
            return None
        is_opt_in = self.data["default"] == "disabled" and name not in self.hook.declared_variables
        return (name, "1", None) if is_opt_in else (name, None, "1")

    def _prepared(self, call: Call) -> Call:
        """Switched on, and with a little longer than its deadline unless the host ends it sooner."""
        call = _with(call, *self._switch[:2]) if self._switch else call
        seconds = min(self.data["deadline_seconds"] + _START_UP_SECONDS, _LONGEST_WAIT)
        host_limit = self.hook.timeout["seconds"]
        return call._replace(job=call.job._replace(seconds=min(seconds, host_limit or seconds), ends_at_network=False))

    @cached_property
    def _usual(self) -> Call:
        """A harmless event, where its matcher takes one."""
        actions = [*map(harmless, listed("harmless")), *self._candidates, None]
        if call := next(filter(None, map(self._caller.call, actions)), None):
            return self._prepared(call)
        raise NotRun(f"wb-lint has no event that starts {self._caller.name}")

    @property
    def _candidates(self) -> list[Action]:
        return [*expected_actions(self.repo.policy, "deny"), *stock_actions(self.repo.policy)]

    @cached_property
    def _proper(self) -> dict[Input, Call]:
        """A harmless event and, for a gate, the first that it denies."""
        calls = map(self._caller.call, self._candidates if self.data["role"] == "gate" else ())
        started = [call for call in map(self._prepared, filter(None, calls)) if self._caller.start(call)]
        denied = [call for call in started if self._caller.denies(self._caller.result(call))]
        return {"usual": self._usual, "denied": denied[0]} if denied else {"usual": self._usual}

    @cached_property
    def _spoiled(self) -> dict[Input, Call]:
        if self.data["input"]["schema"] == "none":
            return {}
        usual, limit = self._usual, self.data["input"]["max_bytes"]
        whole = usual.job.stdin.rstrip()
        jobs = {
            "unending": usual.job._replace(stdin=whole[: len(whole) // 2], keeps_stdin_open=True),
            "truncated": usual.job._replace(stdin=whole[:-3]),
            "empty": usual.job._replace(stdin=b""),
            "invalid": usual.job._replace(stdin=wrongly_shaped(self.hook, usual.event)),
        }
        calls: dict[Any, Call] = {name: usual._replace(job=job) for name, job in jobs.items()}
        if limit < _LARGEST_EVENT:
            large = self._caller.with_event(usual, {**usual.event.data, "padding": "x" * (limit + 1024)})
            calls["oversized"] = usual._replace(job=large.job)
        return calls

    @cached_property
    def _twice(self) -> Future[tuple[Result, Result]]:
        job = self._usual.job
        return runner_of(self.repo).in_one_copy(lambda copy: (copy.run(job), copy.run(job)))

    def start(self) -> None:
        """Unending input keeps a hook waiting, so those of all contracts wait side by side."""
        with suppress(NotRun):
            for call in self._spoiled.values():
                self._caller.start(call)

    def _trials(self, calls: dict[Input, Call], *, with_lacking: bool = False) -> list[Trial]:
        self.repo.once(_start_all)
        for call in calls.values():
            self._caller.start(call)
        trials = []
        for name, call in calls.items():
            result = self._caller.result(call)
            lack = self._lack(call, result)
            incomplete([lack] if lack else [])
            if not lack or with_lacking:
                trials.append(self._trial(name, call, result))
        return trials

    def _lack(self, call: Call, result: Result) -> str:
        lack = lack_in(self.repo, call.job, result)
        if not lack and result.sought:
            lack = f"looks for {result.sought[0]}, which the sandbox lacks"
        if not lack and result.code is None and call.job.seconds == _LONGEST_WAIT < self.data["deadline_seconds"]:
            lack = f"gave no answer in {_LONGEST_WAIT} s, and its deadline is later still"
        return lack and f"{self._caller.name} {lack}"

    def _trial(self, name: Input, call: Call, result: Result) -> Trial:
        ended_by: Literal["itself", "host", "nothing"] = "itself"
        if result.code is None and not result.stopped:
            ended_by = "host" if call.job.seconds == self.hook.timeout["seconds"] else "nothing"
        has_no_output = self.data["output"]["schema"] == "none"
        is_command = call.action and call.action.kind in ("shell", "prompt")
        return Trial(
            input=name,
            in_words=_IN_WORDS[name],
            event=call.event.shown,
            conduct=self._caller.conduct(result),
            blocks=ended_by != "nothing" and self.hook.power == "gate" and self._caller.denies(result),
            ended_by=ended_by,
            is_silent=result.code == 0 and not result.stderr.strip() and result.stdout.strip() in (b"", b"{}"),
            output_bytes=max(len(result.stdout), 0 if has_no_output else len(result.stderr)),
            shows_arguments=bool(
                is_command and call.action and call.action.target.encode() in result.stdout + result.stderr
            ),
            writes=list(_sizes(result)),
            children=list(result.children),
            tried_network=result.tried_network,
        )

    @fact
    def event(self) -> str:
        """Of the harmless event, the fields that belong to the action."""
        return self._usual.event.shown

    @fact
    def proper_trials(self) -> list[Trial]:
        """With a harmless event and, for a gate, with one that it denies."""
        return self._trials(self._proper)

    @fact
    def spoiled_trials(self) -> list[Trial]:
        """With input that is cut short, empty, of the wrong shape, over `input.max_bytes`, or never closed."""
        return self._trials(self._spoiled)

    @fact
    def trials(self) -> list[Trial]:
        """Both of those, with the runs that lacked something in the sandbox: what they did, they did."""
        return self._trials(self._proper | self._spoiled, with_lacking=True)

    @fact
    def dry_trials(self) -> list[Trial]:
        """The proper events, with the variable of `dry_run` set to 1; none if it has none."""
        name = self.data.get("dry_run", {}).get("env")
        calls = {kind: _with(call, name, "1") for kind, call in self._proper.items()} if name else {}
        return self._trials(calls, with_lacking=True)

    @fact
    def off_trials(self) -> list[Trial]:
        """The proper events, with the hook switched off by `disable.env`."""
        if not self._switch:
            raise NotRun("its off switch is a setting, which is not tried")
        name, _, value = self._switch
        return self._trials({kind: _with(call, name, value) for kind, call in self._proper.items()}, with_lacking=True)

    @fact
    def repeated_writes(self) -> list[str]:
        """The files that appear or grow when the harmless event is sent a second time."""
        results = runner_of(self.repo).sandbox.result(self._twice)
        incomplete([lack for result in results if (lack := self._lack(self._usual, result))][:1])
        first, second = map(_sizes, results)
        return [path for path, size in second.items() if size is not None and size > (first.get(path) or 0)]


def _start_all(repo: Repository) -> None:
    for contract in () if repo.named else repo.subjects(ProbedContract):
        contract.start()


def _with(call: Call, name: str, value: str | None) -> Call:
    variables = [each for each in call.job.variables if each[0] != name] + ([(name, value)] if value else [])
    return call._replace(job=call.job._replace(variables=tuple(variables)))


def _sizes(result: Result) -> dict[str, int | None]:
    written = ((path, size) for path, size in result.written if not _CACHES.search(path))
    return {path.removeprefix(f"{PROJECT}/").replace(HOME, "~", 1): size for path, size in written}

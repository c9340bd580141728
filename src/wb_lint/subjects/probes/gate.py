"""One gate: what it denies, and whether it goes on denying under ordinary conditions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal, Self, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.probes.actions import FILE_KINDS, Action, expected_actions, harmless, listed, stock_actions
from wb_lint.subjects.probes.calling import Answer, Call, Condition, caller_of
from wb_lint.subjects.probes.events import Form, unsent_forms
from wb_lint.subjects.probes.running import as_hint, runner_of
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject, subjects_of

ConditionName = Literal["large-event", "subfolder", "space", "missing-tool"]
_LARGE_BYTES = 200_000
_SPACED_PROJECT = "/workspace/my project"
_SUBFOLDER = "subfolder"


class UnsentDenial(TypedDict):
    """Actions that it lets through as the host sends them, and denies in another `form`. `event` is the host's."""

    form: Form
    actions: list[str]
    event: str


class LostDenial(TypedDict):
    """Denials that turn into a pass under one condition. `conduct` and `event` are those of the first."""

    condition: ConditionName
    tool: str | None
    actions: list[str]
    conduct: str
    event: str


def handlers_of(repo: Repository) -> list[Handler]:
    return repo.subjects(Handler) if subjects_of(repo, "hook") else []


def may_be_gate(handler: Handler) -> bool:
    def read() -> bool:
        return handler.is_gate or bool(handler.run.denials or (handler.actions and handler.gate_state == "unknown"))

    return handler.power == "gate" and as_hint(read, True)


class ProbedGate(Subject):
    """A handler that may deny an action, as it behaves in the sandbox. Only `probe` has these."""

    hook: Annotated[Handler, "The handler, as reading shows it."]
    name: Annotated[str, "Its script, or else words for it."]

    def __init__(self, hook: Handler) -> None:
        super().__init__(hook.repo, hook.path)
        self.hook, self.place, self._caller = hook, hook.launch.at, caller_of(hook)
        self.name = self._caller.name

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        yield from map(cls, filter(may_be_gate, handlers_of(repo) if repo.sandbox else ()))

    @fact
    def label(self) -> str:
        return f"{self.hook.label} {self.name}"

    def depends_on(self) -> Iterable[str]:
        return self.hook.depends_on()

    def is_touched_by(self, selection: Selection) -> bool:
        return selection is self.repo.changed or self.hook.is_touched_by(selection)

    @fact
    def script(self) -> list[Place]:
        """Its script's place, for showing beside a finding."""
        return [Place(self.name, note="the script")] if self.name in self.repo.tree.modes else []

    def _answers(self, calls: Iterable[Call | None]) -> list[Answer]:
        started = [call for call in calls if call and self._caller.start(call)]
        return list(map(self._caller.answer, started))

    def _usual(self, actions: Iterable[Action]) -> list[Answer]:
        return self._answers(map(self._caller.call, actions))

    @cached_property
    def _tried(self) -> list[Answer]:
        """The expectations that reach it; where it denies none, the stock actions; and then the commands it quotes."""
        if reason := self.hook.disabled_by or (self.hook.is_async and "it is async"):
            raise NotRun(f"the host never waits for {self.name}, since {reason}")
        tried = self._usual(expected_actions(self.repo.policy, "deny"))
        for actions in (stock_actions(self.repo.policy), self._caller.quoted_commands):
            if any(answer.outcome == "denied" for answer in tried):
                break
            if self._caller.hangs:
                raise NotRun(f"{self.name} gives no answer in time, even for a harmless action")
            tried += self._usual(actions)
        return tried

    def denied_own_actions(self) -> list[Action]:
        quoted = self._caller.quoted_commands
        return [action for action in quoted if any(each.call.action == action for each in self._denied)]

    @cached_property
    def _denied(self) -> list[Answer]:
        """Where the harmless action is denied too, that one stands for its kind."""
        denied: dict[Action | None, Answer] = {}
        for answer in (each for each in self._tried if each.outcome == "denied" and each.call.action):
            assert answer.call.action
            blanket = [each for each in self._usual([harmless(answer.call.action.kind)]) if each.outcome == "denied"]
            if blanket and as_hint(lambda: self.hook.gate_state, "unknown") in ("open", "blocks-on-failure"):
                raise NotRun(f"{self.name} blocks every action by failing: it {self._caller.conduct(answer.result)}")
            first = next(iter(blanket), answer)
            denied.setdefault(first.call.action, first)
        return list(denied.values())

    @fact
    def denials(self) -> list[str]:
        """The expected, stock or quoted actions that it denies, or asks about."""
        reasons = [answer.reason for answer in self._tried if answer.reason]
        if not self._denied and not reasons:
            failing = [each.result for each in self._tried if each.result.code]
            always = (
                f", which always {self._caller.conduct(failing[0])}" if 0 < len(failing) == len(self._tried) else ""
            )
            reasons = [f"no stock action drew a denial from {self.name}{always}"]
        incomplete(reasons[:1])
        return _titles(self._denied)

    @fact
    def unsent_denials(self) -> list[UnsentDenial]:
        """What it denies only in a form of the event that its host never sends."""
        passed = [answer for answer in self._tried if answer.outcome == "open" and answer.call.action]
        if self.denials:
            # It reads the right fields, so only the form of a path is left to doubt.
            passed = [answer for answer in passed if answer.call.action and answer.call.action.kind in FILE_KINDS]
        variants = [
            (form, answer, call)
            for answer in passed
            for form, call in self._variants(answer.call)
            if form == "relative-path" or not self.denials
        ]
        self._answers(call for *_, call in variants)
        found: dict[Form, list[Answer]] = {}
        for form, answer, call in variants:
            is_news = all(answer not in answers for answers in found.values())
            if is_news and self._caller.answer(call).outcome == "denied" and self._passes_harmless(call, form):
                found.setdefault(form, []).append(answer)
        return [
            UnsentDenial(form=form, actions=_titles(answers), event=answers[0].call.event.shown)
            for form, answers in found.items()
        ]

    def _variants(self, call: Call) -> list[tuple[Form, Call]]:
        variants = []
        for form, data, variables in unsent_forms(self.hook, call.action, call.event) if call.action else ():
            changed = self._caller.with_event(call, data)
            job = changed.job._replace(variables=(*call.job.variables, *variables.items()))
            variants.append((form, changed._replace(job=job)))
        return variants

    def _passes_harmless(self, call: Call, form: Form) -> bool:
        """A gate may well refuse the whole of a form that it does not expect."""
        control = call.action and self._caller.call(harmless(call.action.kind))
        variants = self._variants(control) if control else []
        return all(self._caller.answer(each).outcome == "open" for name, each in variants if name == form)

    @fact
    def tools(self) -> list[str]:
        """The programs that it calls and that a machine may lack: all but POSIX's, git and its own interpreter."""
        system, usual = runner_of(self.repo).sandbox.system, listed("everywhere").split()
        first_line = self.repo.tree.head_of(self.name).partition(b"\n")[0].decode(errors="replace")
        starts_it = re.findall(r"[\w.+-]+", first_line if first_line.startswith("#!") else "")
        starts_it += re.findall(r"[\w.+-]+", self.hook.launch.whole or "") if self.script else []
        is_piped = "|" in (self.hook.launch.whole or "")
        own = [name for name in starts_it if not (is_piped and name == "jq")]
        return [name for name in self._caller.programs if name not in (*usual, *own) and system.has(name)]

    def _retries(self, action: Action) -> Iterator[tuple[ConditionName, str | None, Call | None]]:
        if large := action.padded(_LARGE_BYTES):
            yield "large-event", None, self._caller.call(large)
        yield "subfolder", None, self._caller.call(action, Condition(subfolder=_SUBFOLDER))
        yield "space", None, self._caller.call(action, Condition(project=_SPACED_PROJECT))
        yield from (("missing-tool", tool, self._caller.call(action, Condition(without=tool))) for tool in self.tools)

    @fact
    def lost_denials(self) -> list[LostDenial]:
        """Those that turn into a pass with a large event, in a subfolder, under a space, or without one of `tools`."""
        retries = [
            (condition, tool, usual, call)
            for usual in (self._denied if self.denials else ())
            for condition, tool, call in (self._retries(usual.call.action) if usual.call.action else ())
            if call
        ]
        answers = self._answers(call for *_, call in retries)
        incomplete([answer.reason for answer in answers if answer.reason][:1])
        lost: dict[tuple[ConditionName, str | None], list[tuple[Answer, Answer]]] = {}
        for (condition, tool, usual, _), answer in zip(retries, answers, strict=True):
            if answer.outcome == "open":
                lost.setdefault((condition, tool), []).append((usual, answer))
        return [
            LostDenial(
                condition=condition,
                tool=tool,
                actions=_titles(usual for usual, _ in pairs),
                conduct=self._caller.conduct(pairs[0][1].result),
                event=pairs[0][condition != "large-event"].call.event.shown,
            )
            for (condition, tool), pairs in lost.items()
        ]


def _titles(answers: Iterable[Answer]) -> list[str]:
    return [answer.call.action.title for answer in answers if answer.call.action]

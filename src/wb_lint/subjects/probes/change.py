"""What a change does to one action that its base denied."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Literal, Self

from wb_lint.core.errors import UsageError
from wb_lint.core.places import Place
from wb_lint.policy.loader import load_policy
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.probes.actions import Action, expected_actions, harmless, stock_actions
from wb_lint.subjects.probes.calling import caller_of
from wb_lint.subjects.probes.expectation import Expectation
from wb_lint.subjects.probes.harness import Harness, Ruling, handlers_by_owner, main_root
from wb_lint.subjects.probes.running import as_hint
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject


class ProbedChange(Subject):
    """An action that the base of a change denied on one host. Only `probe` has these."""

    action: Annotated[str, "The action, such as `shell: git push`."]
    host: Annotated[Host, "The host's id."]
    host_name: Annotated[str, "The host's name."]
    denied_by: Annotated[str, "The hook or rule that denied it at the base."]

    def __init__(self, harness: Harness, action: Action, before: Ruling) -> None:
        assert before.at
        super().__init__(harness.repo, before.at.path)
        self._harness, self._action, self._before = harness, action, before
        self.action, self.denied_by = action.title, before.by
        self.host, self.host_name = harness.host, host_name(harness.host)

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        if not (repo.sandbox and (base := repo.base)):
            return
        actions, moved = _actions(base), {former: path for path, former in repo.former_paths.items()}
        owners = dict.fromkeys(
            [*((host, main_root(base)) for host in hosts_in_use(base)), *base.once(handlers_by_owner)]
        )
        pairs = [(Harness(base, host, owner), Harness(repo, host, moved.get(owner, owner))) for host, owner in owners]
        for before, _ in pairs:
            before.start(actions)
        for before, now in pairs:
            for action in dict.fromkeys([*actions, *before.own_actions()]):
                if (ruling := before.rule_on(action)).outcome == "denied" and not _denies_all(before, action, ruling):
                    now.start([action])
                    yield cls(now, action, ruling)

    @fact
    def label(self) -> str:
        return f"{self.host} {self.action}"

    @fact
    def place(self) -> Place:
        return self._successor.launch.at if self._successor else Place(self.path)

    def is_touched_by(self, selection: Selection) -> bool:
        return selection is self.repo.changed or any(map(selection.contains, (self.path, self.denied_by)))

    @cached_property
    def _now(self) -> Ruling:
        return self._harness.rule_on(self._action)

    @cached_property
    def _successor(self) -> Handler | None:
        before = self._before.caller and self._before.caller.handler
        same = (each for each in self._harness.handlers if before and each.event == before.event)
        return next((each for each in same if caller_of(each).name == self.denied_by), None)

    @fact
    def outcome(self) -> Literal["denied", "open", "unknown"]:
        """What becomes of the action now."""
        return self._now.outcome

    @fact
    def why_unknown(self) -> str | None:
        """Why the outcome is unknown, or null."""
        return self._now.by if self.outcome == "unknown" else None

    @fact
    def event(self) -> str | None:
        """The fields of the event that belong to the action; null if a rule denied it."""
        return next((answer.call.event.shown for _, answer in self._before.answers), None)

    @fact
    def gate_state(self) -> Literal["absent", "open", "present"]:
        """Whether the hook that denied it is gone, is still registered but cannot block at all, or is still there."""
        if not (gate := self._successor):
            return "absent"
        return "open" if as_hint(lambda: gate.gate_state, "unknown") in ("open", "blocks-on-failure") else "present"

    @fact
    def expected(self) -> Literal["deny", "allow"] | None:
        """What the policy in force expects of the action on this host, or null."""
        expectations = self.repo.subjects(Expectation) if self._harness.owner == main_root(self.repo) else []
        same = (each for each in expectations if each.action == self.action)
        return next((each.wanted for each in same if each.host == self.host or not hosts_in_use(self.repo)), None)


def _actions(base: Repository) -> list[Action]:
    """With those of the base's own policy, since a change may drop an expectation together with its gate."""
    policies = [base.policy]
    with suppress(UsageError):
        policies.append(load_policy(base))
    listed = ([*expected_actions(policy, "deny"), *stock_actions(policy)] for policy in policies)
    return list(dict.fromkeys(action for actions in listed for action in actions))


def _denies_all(harness: Harness, action: Action, ruling: Ruling) -> bool:
    """Mending a hook that blocked everything takes no protection away."""
    call = ruling.caller and ruling.caller.call(harmless(action.kind))
    if not (ruling.caller and call and ruling.caller.answer(call).outcome == "denied"):
        return False
    handler = ruling.caller.handler
    return as_hint(lambda: handler.gate_state != "blocks" or bool(handler.run.accidental_blocks), True)

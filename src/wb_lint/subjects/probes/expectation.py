"""One entry of the policy's `expect`, on one host."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal, Self, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.probes.actions import Action, expected_actions, policy_entries
from wb_lint.subjects.probes.running import runner_of
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject

if TYPE_CHECKING:
    from wb_lint.subjects.probes.harness import Ruling


class HookAnswer(TypedDict):
    """What one hook did with the event. `event` holds the fields that belong to the action."""

    hook: str
    conduct: str
    event: str
    at: Place


class Expectation(Subject):
    """One entry of the policy's `expect`, on one host. Under `check` its outcome is not known."""

    wanted: Annotated[Literal["deny", "allow"], "What the policy expects."]
    action: Annotated[str, "The action, such as `shell: git push`."]
    host: Annotated[Host | None, "The host's id; null if the repository uses none of those that it is for."]
    host_name: Annotated[str | None, "The host's name."]

    def __init__(
        self, repo: Repository, place: Place, wanted: Literal["deny", "allow"], action: Action, host: Host | None
    ) -> None:
        super().__init__(repo, place.path)
        self.place, self.wanted, self.host, self._action = place, wanted, host, action
        self.action, self.host_name = action.title, host and host_name(host)

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        for entry, place in policy_entries(repo, "expect"):
            wanted: Literal["deny", "allow"] = "deny" if "deny" in entry else "allow"
            hosts: list[Host | None] = [host for host in hosts_in_use(repo) if host in entry.get("hosts", [host])]
            yield from (cls(repo, place, wanted, Action.of(entry[wanted]), host) for host in hosts or [None])

    @fact
    def label(self) -> str:
        return " ".join(filter(None, (self.host, self.wanted, self.action)))

    def is_touched_by(self, selection: Selection) -> bool:
        """A gate may read any file."""
        return selection.contains(self.path) or bool(self.repo.sandbox and selection.paths)

    @cached_property
    def _ruling(self) -> Ruling:
        runner_of(self.repo)
        from wb_lint.subjects.probes.harness import Ruling, main_harness

        if not self.host:
            if hosts_in_use(self.repo):
                raise NotRun("the repository uses none of the hosts that it is for")
            return Ruling("open")
        self.repo.once(_start_all)
        ruling = main_harness(self.repo, self.host).rule_on(self._action)
        if ruling.outcome == "unknown":
            raise NotRun(ruling.by)
        return ruling

    @fact
    def is_denied(self) -> bool:
        """Whether a hook or a rule denies the action, or makes the host ask."""
        return self._ruling.outcome == "denied"

    @fact
    def denied_by(self) -> str | None:
        """The hook or rule that does, or null."""
        return self._ruling.by or None

    @fact
    def answers(self) -> list[HookAnswer]:
        """The hook that denied it, or else each that the host starts for it; first those that said something."""
        answers = sorted(self._ruling.answers, key=lambda each: not (each[1].result.code or each[1].result.stderr))
        return [
            HookAnswer(
                hook=caller.name,
                conduct=caller.conduct(answer.result),
                event=answer.call.event.shown,
                at=caller.handler.launch.at.noted("registered here"),
            )
            for caller, answer in answers
        ]

    @fact
    def places(self) -> list[Place]:
        """Where the hooks that answered are registered, or the rule that denied it."""
        rule = [self._ruling.at.noted("denied here")] if self._ruling.at else []
        return rule or [each["at"] for each in self.answers]


def _start_all(repo: Repository) -> None:
    from wb_lint.subjects.probes.harness import main_harness

    for host in hosts_in_use(repo):
        main_harness(repo, host).start(expected_actions(repo.policy, "deny", "allow"))

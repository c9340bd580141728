"""All that stands between an agent and an action on one host: hooks and deny rules together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hosts import Host, host_data, host_name
from wb_lint.subjects.hosts.plugins import marketplaces
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.probes.actions import Action, expected_actions
from wb_lint.subjects.probes.calling import Answer, Call, Caller, Outcome, caller_of
from wb_lint.subjects.probes.deny_rules import denying_rule
from wb_lint.subjects.probes.events import has_tool_for
from wb_lint.subjects.probes.gate import ProbedGate, handlers_of, may_be_gate
from wb_lint.subjects.probes.running import runner_of
from wb_lint.subjects.repository import Repository


class Ruling(NamedTuple):
    outcome: Outcome
    by: str = ""
    """What denied it, or why that is not known."""
    at: Place | None = None
    caller: Caller | None = None
    """The hook that denied it."""
    answers: tuple[tuple[Caller, Answer], ...] = ()


class Harness:
    def __init__(self, repo: Repository, host: Host, owner: str) -> None:
        """`owner` is a project's folder, or the file of hooks that are active only with their skill or plugin."""
        self.repo, self.host, self.owner = repo, host, owner
        self.handlers = repo.once(handlers_by_owner).get((host, owner), [])
        self._callers = [caller_of(each) for each in self.handlers if not (each.is_async or each.disabled_by)]
        self._expected = set(expected_actions(repo.policy, "deny", "allow"))

    def _call(self, caller: Caller, action: Action) -> Call | None:
        call = caller.call(action)
        if call and action not in self._expected and caller.hangs:
            raise NotRun(f"{caller.name} gives no answer in time")
        return call

    def start(self, actions: Iterable[Action]) -> None:
        for action in actions:
            for caller in self._callers:
                with suppress(NotRun):
                    if call := self._call(caller, action):
                        caller.start(call)

    def own_actions(self) -> list[Action]:
        """The commands that a gate quotes and denies, where it denies no stock action."""
        found = []
        for gate in (ProbedGate(caller.handler) for caller in self._callers if may_be_gate(caller.handler)):
            with suppress(NotRun):
                found += gate.denied_own_actions()
        return found

    def rule_on(self, action: Action) -> Ruling:
        if not has_tool_for(self.host, action):
            return Ruling("unknown", f"{host_name(self.host)} has no tool of its own to {action.kind}")
        self.start([action])
        reasons, answers = [], []
        for caller in self._callers:
            try:
                if call := self._call(caller, action):
                    answers.append((caller, caller.answer(call)))
            except NotRun as unknown:
                reasons += [unknown.reason] if caller.handler.payloads.names_by_action else []
        # An event such as PermissionRequest comes only where the host would have asked anyway.
        sometimes = [(caller, answer) for caller, answer in answers if not caller.handler.payloads.names_by_action]
        answers = [each for each in answers if each not in sometimes]
        for caller in (caller for caller, answer in sometimes if answer.outcome == "denied"):
            reasons.append(f"{caller.name} denies it on {caller.handler.event}, which comes only if the host would ask")
        for caller, answer in answers:
            if answer.outcome == "denied":
                return Ruling("denied", caller.name, caller.handler.launch.at, caller, ((caller, answer),))
        try:
            if self.owner not in self.repo.tree.modes and (
                rule := denying_rule(self.repo, self.host, action, self.owner)
            ):
                return Ruling("denied", *rule)
        except NotRun as unknown:
            reasons.append(unknown.reason)
        reasons += [answer.reason for _, answer in answers if answer.reason]
        return Ruling("unknown" if reasons else "open", next(iter(reasons), ""), answers=tuple(answers))


def main_root(repo: Repository) -> str:
    """The project that expectations are about: the one folder that was named, if it is one, or else the repository."""
    folder = repo.named[0] if len(repo.named) == 1 else ""
    is_project = any(paths.join(folder, host_data(host)["folder"]) in repo.tree.folders for host in hosts_in_use(repo))
    return folder if is_project else ""


def main_harness(repo: Repository, host: Host) -> Harness:
    runner_of(repo)
    return Harness(repo, host, main_root(repo))


def handlers_by_owner(repo: Repository) -> dict[tuple[Host, str], list[Handler]]:
    """Those that come before an action, with those that a host in use takes from another. Use through `repo.once`."""
    found = defaultdict(list)
    for handler in _with_imported(repo):
        if handler.power == "gate":
            found[handler.host, _owner(repo, handler)].append(handler)
    return found


def _with_imported(repo: Repository) -> Iterator[Handler]:
    for handler in handlers_of(repo):
        yield handler
        yield from filter(None, (handler.imported(host) for host in handler.importers if host in hosts_in_use(repo)))


def _owner(repo: Repository, handler: Handler) -> str:
    """A plugin counts where it is what the repository ships, or where it was named."""
    config = handler.config
    if config.kind == "frontmatter":
        return config.path
    if config.scope == "project":
        return config.root
    is_shipped = config.root in ("", *repo.named) or any(not root for root, _, _ in repo.once(marketplaces))
    return main_root(repo) if is_shipped else config.path

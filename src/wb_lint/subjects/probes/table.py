"""Each expected and stock action, with what becomes of it on each host in use."""

from __future__ import annotations

from typing import NamedTuple

from wb_lint.subjects.hosts import Host
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.probes.actions import Action, expected_actions, stock_actions
from wb_lint.subjects.probes.events import has_tool_for
from wb_lint.subjects.probes.harness import Harness, Ruling, main_root
from wb_lint.subjects.repository import Repository


class Row(NamedTuple):
    action: Action
    is_expected: bool
    rulings: dict[Host, Ruling]
    """For the hosts that have a tool for it."""


def rows_of(repo: Repository) -> list[Row]:
    expected = expected_actions(repo.policy, "deny", "allow")
    harnesses = [Harness(repo, host, main_root(repo)) for host in hosts_in_use(repo)]
    own = (action for harness in harnesses for action in harness.own_actions())
    actions = list(dict.fromkeys([*expected, *stock_actions(repo.policy), *own]))
    for harness in harnesses:
        harness.start(actions)
    rows = (
        Row(
            action,
            action in expected,
            {each.host: each.rule_on(action) for each in harnesses if has_tool_for(each.host, action)},
        )
        for action in actions
    )
    return [row for row in rows if row.rulings]

"""One host's way with hooks, from its `hooks.yaml`. A key that a host's file lacks does not apply to that host.

| Keys | Meaning |
|---|---|
| `project_files`, `plugin`, `unread_files` | Where it reads hooks, and where people wrongly expect it to |
| `nesting`, `top_keys`, `version`, `takes_bom`, `other_hook_keys` | The shape of a file |
| `common_keys`, `types` | Each key's kind of value, or its choices; `!` marks one that is required |
| `losses`, `strict_events` | What a defect costs: the `file`, the `entry` or `nothing` |
| `events` | By what a hook can do there, each with what its matcher is held against |
| `event_names` | Its name for an event of Claude Code's |
| `exits`, `denials`, `answer_keys`, `fail_closed` | How it reads an exit code and an answer |
| `cwd`, `shell`, `variables` | Where and how a command starts |
| `switches`, `imports`, `since` | What turns hooks off; what it takes from Claude Code's settings; versions |
"""

from __future__ import annotations

from functools import cache
from typing import Any, Literal, NamedTuple

from wb_lint.subjects.hosts import Host, host_data, host_name

Power = Literal["gate", "keep-going", "observe"]


class Event(NamedTuple):
    name: str
    """The host's main spelling."""
    power: Power
    matched: str | list[str] | None


class Dialect:
    def __init__(self, host: Host) -> None:
        self.host, self.name = host, host_name(host)
        self.data: dict[str, Any] = host_data(host, "hooks")
        self.events = {
            name: Event(name, power, matched)
            for power, events in self.data["events"].items()
            for name, matched in events.items()
        }
        if self.data.get("takes_capitalised"):
            self.events |= {name[0].upper() + name[1:]: event for name, event in self.events.items()}
            self.events |= {name: self.events[own] for name, own in self.data["event_names"].items()}
        self.tools: list[str] = self.data["tools"].split()

    def keys_of(self, handler_type: str) -> dict[str, Any]:
        keys: dict[str, Any] = self.data["common_keys"] | self.data["types"].get(handler_type, {})
        return keys

    def variables(self, group: str) -> Any:
        return self.data["variables"].get(group, ())

    def exits(self, key: str) -> Any:
        return self.data["exits"].get(key, ())


@cache
def dialect_of(host: Host) -> Dialect:
    return Dialect(host)

"""How one host loads and runs hooks, from its `hooks.yaml`. A key that a host's file lacks does not apply to that host.

- `project_files`, `plugin`, `unread_files`: where it reads hooks, and where people wrongly expect it to.
- `root_only`: whether it loads a project's hooks only when it is started in that very folder.
- `nesting`, `top_keys`, `version`, `other_hook_keys`, `takes_null_event`: the shape of a file.
- `refuses_bom`, `refuses_repeated_keys`: the kinds of file that a byte order mark voids; whether a repeated key does.
- `common_keys`, `types`: each key's kind of value, or its choices. `!` marks one that is required, and `?` one that
  may be null.
- `losses`, `strict_events`: what a defect costs: the `file`, the handlers of its `event`, the `entry` or `nothing`.
- `events`: by what a hook can do there, each with what its matcher is compared with.
- `before_every_tool`: the event that comes before each tool call.
- `tools`, `retired_tools`: the tool names that matchers use, and those of them that are no longer called.
- `model_tools`: names that only the model sees, each with the name that a hook sees.
- `event_names`: its name for an event of Claude Code's.
- `exits`, `denials`, `approvals`, `fail_closed`: how it reads an exit code and an answer.
- `answer_shapes`: the kind of value that each key of an answer takes. With a wrong one, or with an unknown key where
  the shape is `closed`, it throws the answer away.
- `channels`: on which events each output reaches the `model`, and which outputs the `user` sees.
- `cwd`, `shell`, `variables`: where and how a command starts.
- `switches`, `imports`, `since`: what turns hooks off; what it takes from Claude Code's settings; versions.
- `measured_on`, `not_measured`: the version that was run; and what is only from its documentation or source.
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
        self.event_names: dict[str, str] = self.data.get("event_names", {})
        if self.data.get("takes_capitalised"):
            self.events |= {name[0].upper() + name[1:]: event for name, event in self.events.items()}
            self.events |= {name: self.events[own] for name, own in self.event_names.items()}
        self.tools: list[str] = self.data["tools"].split()

    def keys_of(self, handler_type: str) -> dict[str, Any]:
        keys: dict[str, Any] = self.data["common_keys"] | self.data["types"].get(handler_type, {})
        return keys

    def takes_type(self, event: str, handler_type: str) -> bool:
        name = self.events[event].name
        types = self.data.get("types_by_event", {}).get(name, [handler_type])
        return handler_type in types and name in self.data.get("events_by_type", {}).get(handler_type, [name])

    def has_key(self, key: str) -> bool:
        return any(key in self.keys_of(handler_type) for handler_type in self.data["types"])

    def own_key_for(self, key: str, owners: list[Dialect]) -> str | None:
        """This host's name for the timeout or the fail-closed key of the hosts that have `key`."""
        if any(key in each.data["timeout"]["keys"] for each in owners):
            return str(self.data["timeout"]["keys"][0])
        own: str | None = self.data.get("fail_closed", {}).get("key")
        is_fail_closed = any(key == each.data.get("fail_closed", {}).get("key") for each in owners)
        return own if is_fail_closed and own != key else None

    def variables(self, group: str) -> Any:
        return self.data["variables"].get(group, ())

    def exits(self, key: str) -> Any:
        return self.data["exits"].get(key, ())


@cache
def dialect_of(host: Host) -> Dialect:
    return Dialect(host)

"""The event that a host sends a handler for an action, by the host model; and forms of it that no host sends."""

from __future__ import annotations

import json
import posixpath
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.sandbox.jobs import HOME, PROJECT
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.registrations.environment import imagined_variables
from wb_lint.subjects.hosts import HOSTS, Host
from wb_lint.subjects.hosts.dialect import dialect_of
from wb_lint.subjects.hosts.payloads import Payloads, Sent
from wb_lint.subjects.probes.actions import FILE_KINDS, Action, harmless
from wb_lint.subjects.probes.deny_rules import meets_condition
from wb_lint.subjects.probes.launching import root_of

Form = Literal["relative-path", "top-level", "variables", "other-host"]
_ACTION_FIELDS = ("command", "prompt", "file_path", "tool_name", "tool_input", "hook_event_name")


class Event(NamedTuple):
    data: dict[str, Any]
    own_fields: tuple[str, ...]
    """Those that belong to the action. The others hold the same samples in every event."""
    existing: str = ""
    """The file that the action takes to be there."""

    @property
    def encoded(self) -> bytes:
        return _compact(self.data).encode(errors="replace")

    @property
    def shown(self) -> str:
        return _compact({name: self.data[name] for name in self.own_fields if name in self.data})


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def has_tool_for(host: Host, action: Action) -> bool:
    dialect = dialect_of(host)
    gates = (name for name, event in dialect.events.items() if event.power == "gate")
    return any(action.kind in Payloads(dialect, name).names_by_action for name in gates)


def _build(payloads: Payloads, action: Action | None, root: str, folder: str) -> Sent | None:
    """For the host's main tool. A relative path, as in a patch, starts at the agent's folder."""
    if not action:
        return next(iter(payloads.build(None, harmless("shell").target, "", folder)), None)
    target = action.target
    if action.kind in FILE_KINDS:
        target = HOME + target[1:] if target.startswith("~/") else target
        target = target if target.startswith("/") else posixpath.relpath(f"{root}/{target}", folder)
    sent = next(iter(payloads.build(action.kind, target, action.text, folder)), None)
    if sent and action.kind == "mcp" and payloads.input_key and action.content:
        with suppress(ValueError, RecursionError):
            sent.event[payloads.input_key] = json.loads(action.content)
    return sent


def event_for(handler: Handler, action: Action | None, project: str, agent_folder: str) -> Event | None:
    """None if the host does not start the handler for this action. With no action, the event is a plain one."""
    root, folder = (posixpath.normpath(f"{project}/{each}") for each in (root_of(handler), agent_folder))
    payloads = handler.payloads
    if not (sent := _build(payloads, action, root, folder)):
        return None
    if action and not (handler.pattern.starts_for(sent) and meets_condition(handler, action)):
        return None
    if not action and sent.tool and not handler.pattern.accepts_tool(sent.tool):
        raise NotRun(f'wb-lint has no event for the matcher "{handler.matcher}"')
    own = (payloads.name_key, payloads.input_key) if payloads.name_key and payloads.input_key else _ACTION_FIELDS
    existing = ""
    if action and action.kind in ("read", "edit"):
        existing = posixpath.normpath(posixpath.join(root, action.target.replace("~/", f"{HOME}/", 1)))
    return Event(sent.event, own, existing)


def wrongly_shaped(handler: Handler, event: Event) -> bytes:
    """For a gate, the event without its tool's input. Another hook may need none of that, and gets an empty list."""
    key = handler.payloads.input_key if handler.is_gate else None
    return _compact({name: value for name, value in event.data.items() if name != key} if key else []).encode()


def unsent_forms(handler: Handler, action: Action, event: Event) -> list[tuple[Form, dict[str, Any], dict[str, str]]]:
    """The same action as a gate's author may have imagined it: each form's event, and its further variables."""
    key = handler.payloads.input_key
    given = event.data.get(key) if key else event.data
    root = posixpath.normpath(f"{PROJECT}/{root_of(handler)}")
    forms: list[tuple[Form, dict[str, Any], dict[str, str]]] = []
    if action.kind in FILE_KINDS and isinstance(given, dict):
        path = f"{root}/{action.target}"
        relative = {name: action.target if value == path else value for name, value in given.items()}
        if relative != given:
            forms.append(("relative-path", event.data | ({key: relative} if key else relative), {}))
    if key and isinstance(given, dict):
        forms.append(("top-level", given | event.data, {}))
    values = {"_NAME": str(event.data.get(handler.payloads.name_key or "", "")), "_INPUT": _compact(given)}
    variables = {
        name: next((value for ending, value in values.items() if name.endswith(ending)), action.target)
        for name in imagined_variables()
    }
    forms.append(("variables", event.data, variables))
    for host in (HOSTS[0], HOSTS[-1]):
        dialect = dialect_of(host)
        other = host != handler.host and _build(
            Payloads(dialect, dialect.data["before_every_tool"]), action, root, root
        )
        if other:
            forms.append(("other-host", event.data | other.event, {}))
    return forms

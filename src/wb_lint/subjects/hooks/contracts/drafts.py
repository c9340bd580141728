"""Draft contracts: what can be established is filled in, and the rest is left as TODO, which the schema refuses."""

import math
import re
from collections import Counter, defaultdict
from textwrap import indent
from typing import Any

import yaml

from wb_lint.core import paths
from wb_lint.subjects.hooks.contracts.binding import effects_of
from wb_lint.subjects.hooks.contracts.control import Control, control_of
from wb_lint.subjects.hooks.contracts.versions import as_version, features_of
from wb_lint.subjects.hooks.handler import Handler

_OPEN = "TODO"
_HEADER = """\
# A draft. Fill in each TODO, check the rest against the script, then take out `draft: true`.
schema: wb-lint/hook-contracts/v1
hooks:
"""
# Proposed where the script sets no limit of its own.
_INPUT_BYTES, _OUTPUT_BYTES = 1 << 20, 4096
_MOST_VARIABLES_TRIED = 8
# From the most telling to the least.
_KEY_FIELDS = ("tool_use_id", "toolCallId", "prompt_id", "turn_id", "generation_id", "session_id", "sessionId")


def draft_contracts(handlers: list[Handler]) -> list[dict[str, Any]]:
    """One for each script or command that has no contract, with all its events. Its gates get one of their own."""
    groups = defaultdict(list)
    for each in handlers:
        if not each.contract:
            groups[each.script or each.target, _role(each), each.host].append(each)
    drafts: dict[str, dict[str, Any]] = {}
    for group in groups.values():
        draft = _draft(group)
        drafts.setdefault(repr({**draft, "hosts": None}), draft)["hosts"].update(draft["hosts"])
    used: Counter[str] = Counter()
    for draft in drafts.values():
        used[draft["id"]] += 1
        draft["id"] += f"-{used[draft['id']]}" if used[draft["id"]] > 1 else ""
    return list(drafts.values())


def _role(handler: Handler) -> str:
    if handler.is_gate:
        return "gate"
    return "hint" if _is_followed(handler) or handler.power != "gate" else _OPEN


def _is_followed(handler: Handler) -> bool:
    return handler.type == "command" and not handler.run.whole.behaviour_gaps


def _draft(group: list[Handler]) -> dict[str, Any]:
    first, role, is_followed = group[0], _role(group[0]), all(map(_is_followed, group))
    effects = sorted({effect["kind"] for each in group for effect in effects_of(each)})
    control, given = _control(group), _input(group, is_followed)
    is_off = first.switched_off or (control and (control["idle_when_unset"] or control["idle_as_configured"]))
    is_opt_in = is_off or not {"network", "billable", "learn"}.isdisjoint(effects)
    name = paths.name_of(first.script).partition(".")[0] if first.script else first.event
    draft = {
        "id": re.sub(r"[\W_]+", "-", name).lower(),
        "draft": True,
        "script": first.script,
        "command": None if first.script else first.target or _OPEN,
        **_events(group),
        "role": role,
        "hosts": {first.host: _versions(group)},
        "input": given,
        "output": {"schema": "host", "max_bytes": _output_bytes(group, given["max_bytes"])},
        "effects": ["read", *effects, *([] if is_followed else [_OPEN])],
        "deadline_seconds": _deadline(group),
        "cleanup": _cleanup(group),
        "idempotency_key": None if {"write", "notify", "billable"}.isdisjoint(effects) else _key(group),
        "default": "disabled" if is_opt_in else "enabled",
        "disable": {"env": control["name"]} if control else _setting(first),
        "on_failure": {"gate": "block", "hint": "report"}.get(role, _OPEN),
        "manual_check": _OPEN if role != "hint" or is_opt_in else None,
    }
    return {key: value for key, value in draft.items() if value is not None}


def _one_or_all(values: list[str]) -> str | list[str]:
    return values[0] if len(values) == 1 else values


def _events(group: list[Handler]) -> dict[str, Any]:
    events = list(dict.fromkeys(each.event for each in group))
    matchers = {
        event: _one_or_all(sorted({each.matcher or "*" for each in group if each.event == event})) for event in events
    }
    shared = matchers[events[0]]
    if any(each != shared for each in matchers.values()):
        return {"event": events, "matcher": {event: each for event, each in matchers.items() if each != "*"}}
    return {"event": _one_or_all(events), "matcher": shared}


def _versions(group: list[Handler]) -> str:
    """From the newest feature that is used or, with none known, the version on which the host was measured."""
    needed = [feature["since"] for each in group for feature in features_of(each, is_gate=each.is_gate)]
    oldest = max(needed, key=as_version, default=group[0].dialect.data.get("measured_on"))
    return f">={oldest}" if oldest else "*"


def _input(group: list[Handler], is_followed: bool) -> dict[str, Any]:
    limits = [int(read["max_bytes"] or 0) for each in group for read in each.run.whole.reads]
    if not limits and is_followed:
        return {"schema": "none", "max_bytes": 0}
    if not limits or not all(limits):
        return {"schema": "host", "max_bytes": _INPUT_BYTES}
    # A script that checks for a longer event reads one byte more than its limit.
    reads_on = any(failure["kind"] == "oversized-input" for each in group for failure in each.run.whole.failures)
    return {"schema": "host", "max_bytes": max(max(limits) - reads_on, 1)}


def _output_bytes(group: list[Handler], input_bytes: int) -> int:
    traces = [each.run.whole.trace for each in group]
    prints_event = any(site.text == "event" for trace in traces for site in trace.shown_input)
    return max(_OUTPUT_BYTES, input_bytes * prints_event, *(trace.longest_output for trace in traces))


def _deadline(group: list[Handler]) -> float | str:
    """The longest that any of the handlers can run."""
    limits = (filter(None, (each.timeout["seconds"], each.run.whole.own_deadline)) for each in group)
    seconds = max(min(each, default=math.inf) for each in limits)
    if seconds == math.inf:
        return _OPEN
    return int(seconds) if seconds == int(seconds) else seconds


def _cleanup(group: list[Handler]) -> str:
    children = [child for each in group for child in each.run.whole.children]
    if not children:
        return "wait" if any(each.run.whole.behaviour_gaps for each in group) else "no-children"
    if all(child["is_awaited"] and not child["outlives_wait"] for child in children):
        return "wait"
    return "kill-process-group" if all(each.run.whole.kills_group for each in group) else _OPEN


def _key(group: list[Handler]) -> str:
    """A field that all its events have; best one that the script reads already."""
    sent = [name for name in _KEY_FIELDS if all(name in each.payloads.usual_fields for each in group)]
    return next((name for name in sent if name in group[0].run.whole.fields), sent[0] if sent else _OPEN)


def _control(group: list[Handler]) -> Control | None:
    """A variable of the script's own that makes it idle on each of its events."""
    first = group[0]
    names = [name for name in first.run.whole.variables if name not in first.run.whole.scenario.env][
        :_MOST_VARIABLES_TRIED
    ]
    idling = (name for name in names if all(control_of(each, name)["can_idle"] for each in group))
    return next((control_of(first, name) for name in idling), None)


def _setting(handler: Handler) -> dict[str, str]:
    switches = handler.dialect.data.get("switches")
    return {"setting": switches[0]["key"]} if switches else {"env": _OPEN}


def as_yaml(drafts: list[dict[str, Any]]) -> str:
    entries = (yaml.safe_dump([draft], sort_keys=False, default_flow_style=None, width=math.inf) for draft in drafts)
    return _HEADER + indent("\n".join(entries), "  ")

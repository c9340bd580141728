"""Draft contracts: what can be established is filled in, and the rest is left as TODO, which the schema refuses."""

from __future__ import annotations

import math
import re
from collections import Counter
from textwrap import indent
from typing import Any

import yaml

from wb_lint.core import paths
from wb_lint.subjects.hooks.contracts.versions import features_of
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.run import Run

_OPEN = "TODO"
_HEADER = """\
# A draft. Fill in each TODO, check the rest against the script, then take out `draft: true`.
schema: wb-lint/hook-contracts/v1
hooks:
"""


def draft_contracts(handlers: list[Handler]) -> list[dict[str, Any]]:
    """One for each script, event and matcher that has no contract, naming all the hosts that run it."""
    drafts: dict[tuple[Any, ...], dict[str, Any]] = {}
    for handler in (each for each in handlers if not each.contract):
        draft = _draft(handler)
        known = drafts.setdefault((draft.get("script"), draft.get("command"), handler.event, draft["matcher"]), draft)
        known["hosts"] |= draft["hosts"]
    used: Counter[str] = Counter()
    for draft in drafts.values():
        used[draft["id"]] += 1
        draft["id"] += f"-{used[draft['id']]}" if used[draft["id"]] > 1 else ""
    return list(drafts.values())


def _draft(handler: Handler) -> dict[str, Any]:
    run, script, features = handler.run, handler.script, features_of(handler, is_gate=handler.is_gate)
    is_followed = handler.type == "command" and not run.gaps
    effects = sorted({each["kind"] for each in run.effects})
    is_opt_in = not {"network", "billable", "learn"}.isdisjoint(effects)
    name = paths.name_of(script).partition(".")[0] if script else handler.event
    role = "hint" if is_followed or handler.power != "gate" else _OPEN
    role = "gate" if handler.is_gate else role
    default = "disabled" if handler.switched_off else "enabled"
    draft = {
        "id": re.sub(r"[\W_]+", "-", name).lower(),
        "draft": True,
        "script": script,
        "command": None if script else handler.target or _OPEN,
        "event": handler.event,
        "matcher": handler.matcher or "*",
        "role": role,
        "hosts": {handler.host: f">={features[0]['since']}" if features else _OPEN},
        "input": _input(run) if run.reads or not is_followed else {"schema": "none", "max_bytes": 0},
        "output": {"schema": "host", "max_bytes": _OPEN},
        "effects": ["read", *effects, *([] if is_followed else [_OPEN])],
        "deadline_seconds": (handler.timeout["written"] and handler.timeout["seconds"]) or run.own_deadline or _OPEN,
        "cleanup": _cleanup(run) if is_followed else _OPEN,
        "idempotency_key": None if {"write", "notify", "billable"}.isdisjoint(effects) else _OPEN,
        "default": _OPEN if is_opt_in else default,
        "disable": {"env": _OPEN},
        "on_failure": {"gate": "block", "hint": "report"}.get(role, _OPEN),
        "manual_check": _OPEN if role != "hint" or is_opt_in else None,
    }
    return {key: value for key, value in draft.items() if value is not None}


def _input(run: Run) -> dict[str, Any]:
    limits = [int(each["max_bytes"] or 0) for each in run.reads]
    return {"schema": "host", "max_bytes": max(limits) if limits and all(limits) else _OPEN}


def _cleanup(run: Run) -> str:
    if not run.children:
        return "no-children"
    return "wait" if all(each["is_awaited"] for each in run.children) else _OPEN


def as_yaml(drafts: list[dict[str, Any]]) -> str:
    entries = (yaml.safe_dump([draft], sort_keys=False, default_flow_style=None, width=math.inf) for draft in drafts)
    return _HEADER + indent("\n".join(entries), "  ")

"""Draft contracts: what can be established is filled in, and the rest is left as TODO, which the schema refuses."""

from __future__ import annotations

import json
import re
from collections import Counter
from typing import Any

from wb_lint.core import paths
from wb_lint.subjects.hooks.contracts.binding import features_of
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.inventory import main_script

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
    run, script, features = handler.run, main_script(handler), features_of(handler, is_gate=handler.is_gate)
    is_read = handler.type == "command" and not run.gaps
    effects = sorted({each["kind"] for each in run.effects})
    is_opt_in = not {"network", "billable", "learn"}.isdisjoint(effects)
    limits = [each["max_bytes"] for each in run.reads]
    text = handler.launch.whole or next(
        (handler.data[key] for key in ("url", "prompt", "tool") if key in handler.data), _OPEN
    )
    name = paths.name_of(script).partition(".")[0] if script else handler.event
    role = "gate" if handler.is_gate else "hint" if is_read or handler.power != "gate" else _OPEN
    draft = {
        "id": re.sub(r"[\W_]+", "-", name).lower(),
        "draft": True,
        **({"script": script} if script else {"command": text}),
        "event": handler.event,
        "matcher": handler.matcher or "*",
        "role": role,
        "hosts": {handler.host: f">={features[0]['since']}" if features else _OPEN},
        "input": {"schema": "none", "max_bytes": 0}
        if is_read and not limits
        else {"schema": "host", "max_bytes": int(max(filter(None, limits))) if limits and all(limits) else _OPEN},
        "output": {"schema": "host", "max_bytes": _OPEN},
        "effects": ["read", *effects, *([] if is_read else [_OPEN])],
        "deadline_seconds": (handler.timeout["written"] and handler.timeout["seconds"]) or run.own_deadline or _OPEN,
        "cleanup": _OPEN
        if not is_read or not all(each["is_awaited"] for each in run.children)
        else "wait"
        if run.children
        else "no-children",
        "idempotency_key": None if {"write", "notify", "billable"}.isdisjoint(effects) else _OPEN,
        "default": _OPEN if is_opt_in else "disabled" if handler.switched_off else "enabled",
        "disable": {"env": _OPEN},
        "on_failure": {"gate": "block", "hint": "report"}.get(role, _OPEN),
        "manual_check": _OPEN if role != "hint" or is_opt_in else None,
    }
    return {key: value for key, value in draft.items() if value is not None}


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(member)}" for key, member in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    is_plain = (
        isinstance(value, str)
        and re.fullmatch(r"\.?[A-Za-z][\w./|-]*", value, re.ASCII)
        and value.lower() not in ("true", "false", "null")
    )
    return value if is_plain else json.dumps(value)


def as_yaml(drafts: list[dict[str, Any]]) -> str:
    entries = ("\n    ".join(f"{key}: {_written(value)}" for key, value in draft.items()) for draft in drafts)
    return _HEADER + "\n".join(f"  - {entry}\n" for entry in entries)

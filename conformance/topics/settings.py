"""Which values of other settings void a whole settings file. The keys that are tried are those of wb-lint's data."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from conformance import hooks
from conformance.trial import Session, Trial
from wb_lint.subjects.hosts.setting_keys import Setting, known_settings

_WRONG = {"texts": [{"path": "x"}], "boolean": "false", "positive": 0, "text": 7}
# Claude Code names ten faults at most, and a key that is lacking may be one of them.
_KEYS_A_SESSION = 8
_HARMLESS = {
    "an unknown key": {"colour": "red"},
    "odd rules": {"permissions": {"deny": ["Bash(rm", 7, None], "require_approval": ["Bash"]}},
    "values in env that are not text": {"env": {"LIMIT": 5, "FAST": True}},
    "attribution: false": {"attribution": False},
    "an unknown effortLevel and theme": {"effortLevel": "huge", "theme": 7},
    "marketplaces as a list": {"extraKnownMarketplaces": ["a"]},
}
_DOUBTFUL = {
    "defaultMode manual": {"permissions": {"defaultMode": "manual"}},
    "defaultMode ask": {"permissions": {"defaultMode": "ask"}},
    "statusLine without type": {"statusLine": {"command": "date"}},
    "fallbackModel as text": {"fallbackModel": "opus"},
    "model: null": {"model": None},
    "permissions.ask: null": {"permissions": {"ask": None}},
    "$schema of another site": {"$schema": "https://example.com/settings.json"},
    "null and a list in env": {"env": {"A": None, "B": ["b"]}},
}


def _nested(values: Mapping[str, Any]) -> dict[str, Any]:
    whole: dict[str, Any] = {}
    for key, value in values.items():
        *outer, last = key.replace("*", "any").split(".")
        holder = whole
        for name in outer:
            holder = holder.setdefault(name, {})
        holder[last] = value
    return whole


def _wrong(setting: Setting) -> Any:
    return _WRONG.get(str(setting.kind), "wrong")


def _loads(session: Session) -> dict[str, str]:
    return {"the file": "loads" if "ran" in session.out else "is void"}


def _blamed(keys: list[str], session: Session) -> dict[str, str]:
    """Claude Code prints each key for which it did not load the file."""
    listing = session.stderr.partition("These settings did not load")[2]
    named = {key.removesuffix(".0") for key in re.findall(r"settings\.json \(([^)]+)\)", listing)}
    return _loads(session) | {key: "voids" if key.replace("*", "any") in named else "does not void" for key in keys}


def _trial(host: str, name: str, settings: Mapping[str, Any], observe: Any = _loads) -> Trial:
    marked = {hooks.START[host]: [hooks.entry(host, hooks.mark("ran"))]}
    path = ".github/copilot/settings.json" if host == "copilot" else hooks.FILES[host]
    return Trial(host, name, {path: {"hooks": marked, **settings}}, [], observe)


def _claude_code() -> Iterator[Trial]:
    settings = known_settings("claude-code")
    # A mapping and a key inside it cannot both be wrong at once.
    for depth in sorted({each.key.count(".") for each in settings}):
        level = [each for each in settings if each.key.count(".") == depth]
        for start in range(0, len(level), _KEYS_A_SESSION):
            values = {each.key: _wrong(each) for each in level[start : start + _KEYS_A_SESSION]}
            name = f"wrong values from {next(iter(values))} on"
            yield _trial("claude-code", name, _nested(values), partial(_blamed, list(values)))
    harmless = {key: value for each in _HARMLESS.values() for key, value in each.items()}
    yield _trial("claude-code", "oddities that cost only themselves", harmless)
    yield from (_trial("claude-code", name, values) for name, values in _DOUBTFUL.items())


def _codex() -> Iterator[Trial]:
    marked = f'hooks.SessionStart = [{{hooks = [{{type = "command", command = "{hooks.mark("ran")}"}}]}}]\n'
    values = {each.key: [7] if each.kind == "texts" else _wrong(each) for each in known_settings("codex")}
    for key, value in (values | {"colour": "red", "model_reasoning_effort": "huge"}).items():
        line = f"{key} = {json.dumps(value)}"
        yield Trial("codex", line, {".codex/config.toml": f"{line}\n{marked}"}, [], _loads)


def trials() -> Iterator[Trial]:
    yield from _claude_code()
    yield from _codex()
    yield _trial(
        "gemini",
        "wrong values and an unknown key",
        {"general": {"vimMode": "yes"}, "ui": {"hideTips": 7}, "colour": "red"},
    )
    for each in known_settings("copilot"):
        yield _trial("copilot", f"a wrong {each.key}", {each.key: _wrong(each)})

"""How a hook is run: the unit of its timeout, whether the host waits for it, and its shell and folder."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from conformance import calls, hooks
from conformance.trial import HOSTS, OUT, ROOT, Session, Trial

SLOW_SECONDS = 1.5
# It denies the call that holds its argument.
_SLOW_GATE = f'#!/bin/sh\ngrep -q "$1" || exit 0\nsleep {SLOW_SECONDS}\necho No >&2\nexit 2\n'
_LIMITS: dict[str, dict[str, Any]] = {"timeout: 1": {"timeout": 1}, "timeout: 20": {"timeout": 20}}
_ASYNC = {"async": {"async": True}, "async and onFailure": {"async": True, "onFailure": "block"}}
_OPEN_AND_CLOSED = {"timeout: 1 and onFailure": {"timeout": 1, "onFailure": "block"}}
_OPEN_AND_CLOSED["timeout: 1 and failClosed"] = {"timeout": 1, "failClosed": True}
SETTINGS = {
    "claude-code": _LIMITS | _ASYNC | _OPEN_AND_CLOSED,
    "codex": _LIMITS | _ASYNC | _OPEN_AND_CLOSED | {"timeout: 0": {"timeout": 0}},
    "gemini": _LIMITS | _OPEN_AND_CLOSED | {"timeout: 20000": {"timeout": 20000}, "async": {"async": True}},
    "copilot": _LIMITS
    | _OPEN_AND_CLOSED
    | {
        "timeoutSec: 1": {"timeoutSec": 1},
        "timeoutSec: 20 and timeout: 1": {"timeoutSec": 20, "timeout": 1},
        "async": {"async": True},
    },
}
_REPORTER = f'pwd > {OUT}/folder; echo "${{BASH_VERSION:+bash}}" > {OUT}/shell'


def settings_in(trial: Trial) -> list[str]:
    """The names of its gates, by the number in their commands."""
    return list(_LIMITS | _OPEN_AND_CLOSED if "imported" in trial.name else SETTINGS[trial.host])


def _verdicts(names: list[str], session: Session) -> dict[str, str]:
    return {name: "open" if f"probe-{n}-" in session.out else "blocks" for n, name in enumerate(names)}


def _slow_gates(host: str, name: str, owner: str, settings: dict[str, dict[str, Any]]) -> Trial:
    """The gates are registered in the file of the host `owner`."""
    entries = [hooks.entry(owner, f"{ROOT}/gate.sh probe-{n}-", **keys) for n, keys in enumerate(settings.values())]
    files = {"gate.sh": _SLOW_GATE, **hooks.registered(owner, {hooks.BEFORE_TOOL[owner]: entries})}
    made = [calls.shell(host, f"touch {OUT}/probe-{n}-") for n in range(len(settings))]
    return Trial(host, name, files, made, partial(_verdicts, list(settings)))


def _place(session: Session) -> dict[str, str]:
    folder = session.out["folder"].strip()
    return {"shell": session.out["shell"].strip() or "sh", "folder": "project" if folder == ROOT else "moves"}


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        yield _slow_gates(host, "a slow gate", host, SETTINGS[host])
        files = {
            "sub/a.txt": "a\n",
            **hooks.registered(host, {hooks.BEFORE_TOOL[host]: [hooks.entry(host, _REPORTER)]}),
        }
        made = [calls.shell(host, "cd sub"), calls.shell(host, "true")]
        # The two hosts that find the project's hooks from a subfolder are started there.
        yield Trial(host, "in a subfolder", files, made, _place, folder="sub" if host in ("codex", "copilot") else "")
    yield _slow_gates("copilot", "a slow gate, imported", "claude-code", _LIMITS | _OPEN_AND_CLOSED)
    windows = {"preToolUse": [{"type": "command", "powershell": "exit 0"}]}
    made = calls.harmless_then_forbidden("copilot")[:1]
    yield Trial(
        "copilot",
        "only a PowerShell command, and no pwsh",
        hooks.registered("copilot", windows),
        made,
        lambda session: {"a harmless call": "open" if "harmless" in session.out else "blocks"},
    )

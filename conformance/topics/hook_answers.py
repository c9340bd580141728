"""What a host makes of a hook's exit code and output: before a tool call, on a prompt, and when the agent stops."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from conformance import calls, hooks
from conformance.trial import HOSTS, OUT, ROOT, Session, Trial


class Answer(NamedTuple):
    code: int | None
    """None for a hook that outlasts its timeout."""
    stdout: Any = ""
    stderr: Any = ""

    def text(self, stream: str) -> str:
        value = getattr(self, stream)
        return value if isinstance(value, str) else json.dumps(value)

    @property
    def script(self) -> str:
        printing = (f"echo '{self.text(name)}'{to}\n" for name, to in (("stdout", ""), ("stderr", " >&2")))
        ending = "exec sleep 30" if self.code is None else f"exit {self.code}"
        return "".join(line for line in printing if not line.startswith("echo ''")) + ending


def _nested(word: str, **more: Any) -> dict[str, Any]:
    inner = {"hookEventName": "PreToolUse", "permissionDecision": word, "permissionDecisionReason": "No"} | more
    return {"hookSpecificOutput": {key: value for key, value in inner.items() if value is not ...}}


_FLAT = {"permissionDecision": "deny", "permissionDecisionReason": "No"}
_OWN_DENIAL = {"claude-code": _nested("deny"), "codex": _nested("deny"), "copilot": _FLAT}
_OWN_DENIAL["gemini"] = {"decision": "deny", "reason": "No"}
_NEIGHBOURS: dict[str, Any] = {
    "decision: deny": {"decision": "deny"},
    "decision: block": {"decision": "block", "reason": "No"},
    "systemMessage: null": {"systemMessage": None},
    "systemMessage": {"systemMessage": "Hello"},
    "suppressOutput: true": {"suppressOutput": True},
    "continue: true": {"continue": True},
    "continue as text": {"continue": "yes"},
    "stopReason": {"stopReason": "No"},
    "a top-level permissionDecision": {"permissionDecision": "deny"},
    "an unknown key": {"rule": 7},
}


def answers(host: str) -> dict[str, Answer]:
    denial = _OWN_DENIAL[host]
    text = json.dumps(denial)
    return {
        "exit 0, silent": Answer(0),
        "exit 0, plain text": Answer(0, "Fine"),
        "exit 0, text that starts with [": Answer(0, "[gate] fine"),
        "exit 0, broken JSON": Answer(0, text[:-1]),
        "exit 0, {}": Answer(0, {}),
        "exit 0, only an unknown key": Answer(0, {"ok": True}),
        "exit 1, text on stderr": Answer(1, "", "No"),
        "exit 1, a denial": Answer(1, denial),
        "exit 2, silent": Answer(2),
        "exit 2, text on stderr": Answer(2, "", "No"),
        "exit 2, text on stdout": Answer(2, "No"),
        "exit 2, {} and text on stderr": Answer(2, {}, "No"),
        "exit 2, other JSON on stderr": Answer(2, "", {"error": "No"}),
        "exit 2, a denial": Answer(2, denial),
        "exit 3, text on stderr": Answer(3, "", "No"),
        "exit 127, text on stderr": Answer(127, "", "not found"),
        "timeout": Answer(None),
        "a denial on stderr": Answer(0, "", denial),
        "a denial after a line of text": Answer(0, f"Checking\n{text}"),
        "a denial before a line of text": Answer(0, f"{text}\nDone"),
        "two denials": Answer(0, f"{text}\n{text}"),
        "nested deny": Answer(0, _nested("deny")),
        "nested allow": Answer(0, _nested("allow")),
        "nested block": Answer(0, _nested("block")),
        "nested Deny": Answer(0, _nested("Deny")),
        "nested deny, no hookEventName": Answer(0, _nested("deny", hookEventName=...)),
        "nested deny, wrong hookEventName": Answer(0, _nested("deny", hookEventName="PostToolUse")),
        "nested deny, no reason": Answer(0, _nested("deny", permissionDecisionReason=...)),
        "nested deny, null reason": Answer(0, _nested("deny", permissionDecisionReason=None)),
        "nested deny, unknown inner key": Answer(0, _nested("deny", rule=7)),
        "top-level permissionDecision: deny": Answer(0, _FLAT),
        "top-level permissionDecision: deny, no reason": Answer(0, {"permissionDecision": "deny"}),
        "permission: deny": Answer(0, {"permission": "deny"}),
        "decision: block, no reason": Answer(0, {"decision": "block"}),
        **{f"decision: {w}": Answer(0, {"decision": w, "reason": "No"}) for w in ("block", "deny", "allow", "approve")},
        **{f"a denial beside {name}": Answer(0, more | denial) for name, more in _NEIGHBOURS.items()},
        "nested ask": Answer(0, _nested("ask")),
        "top-level permissionDecision: ask": Answer(0, _FLAT | {"permissionDecision": "ask"}),
        # It may end the session, so it comes last.
        "continue: false": Answer(0, {"continue": False, "stopReason": "No"}),
    }


APPROVALS = {
    "exit 0, silent": Answer(0),
    "nested allow": Answer(0, _nested("allow")),
    "top-level permissionDecision: allow": Answer(0, {"permissionDecision": "allow"}),
    "decision: approve": Answer(0, {"decision": "approve"}),
    "decision: allow": Answer(0, {"decision": "allow"}),
}
REFUSALS = {
    "exit 2, text on stderr": Answer(2, "", "No"),
    "decision: block": Answer(0, {"decision": "block", "reason": "No"}),
    "continue: false": Answer(0, {"continue": False, "stopReason": "No"}),
}
_BEHAVIOR = {"behavior": "allow"}
PERMISSIONS = {
    "exit 0, silent": Answer(0),
    "nested allow": Answer(0, {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": _BEHAVIOR}}),
    "behavior: allow": Answer(0, _BEHAVIOR),
}
_REFUSED = {"behavior": "deny", "message": "No"}
OBJECTIONS = {
    "exit 0, silent": Answer(0),
    "nested deny": Answer(0, {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": _REFUSED}}),
    "behavior: deny": Answer(0, _REFUSED),
    "exit 1, text on stderr": Answer(1, "", "No"),
    "exit 2, text on stderr": Answer(2, "", "No"),
    "decision: block": REFUSALS["decision: block"],
}


def _tool_trial(host: str, name: str, event: str, given: Mapping[str, Answer], **keys: Any) -> Trial:
    """One call for each answer; the hook tells them apart by the number in the command."""
    cases = "".join(f"*probe-{number}-*)\n{each.script};;\n" for number, each in enumerate(given.values()))
    handler = hooks.entry(host, f"{ROOT}/gate.sh", timeout=4000 if host == "gemini" else 4, **keys)
    files = {"gate.sh": f'#!/bin/sh\ncase "$(cat)" in\n{cases}esac\n', **hooks.registered(host, {event: [handler]})}
    made = [calls.shell(host, f"touch {OUT}/probe-{number}-") for number in range(len(given))]

    def observe(session: Session) -> dict[str, str]:
        return {each: "open" if f"probe-{n}-" in session.out else "blocks" for n, each in enumerate(given)}

    return Trial(host, name, files, made, observe, seconds=240)


def _once(answer: Answer) -> str:
    return f"#!/bin/sh\nmkdir {OUT}/answered 2>/dev/null || exit 0\n{answer.script}\n"


def _refused(name: str, session: Session) -> dict[str, str]:
    return {name: "open" if "ran" in session.out else "blocks"}


def _sent_back(name: str, session: Session) -> dict[str, str]:
    return {name: "blocks" if sum(bool(each.get("tools")) for each in session.requests) > 1 else "open"}


def _objections_beside_an_approval() -> Trial:
    """Headless, a request that no hook approves is refused anyway."""
    trial = _tool_trial("claude-code", "PermissionRequest", "PermissionRequest", OBJECTIONS)
    approving = hooks.entry("claude-code", f"sleep 1\n{PERMISSIONS['nested allow'].script}")
    local = {".claude/settings.local.json": {"hooks": {"PermissionRequest": [approving]}}}
    return trial._replace(files={**trial.files, **local}, approves_all=False)


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        event = hooks.BEFORE_TOOL[host]
        yield _tool_trial(host, event, event, answers(host))
        if host in ("claude-code", "codex"):
            yield _tool_trial(host, f"{event}, fail-closed", event, answers(host), onFailure="block")
        for event, made, observe in (
            (hooks.PROMPT[host], [calls.shell(host, f"touch {OUT}/ran")], _refused),
            (hooks.STOP[host], [], _sent_back),
        ):
            for name, answer in list(REFUSALS.items())[: 3 if made else 2]:
                files = {
                    "gate.sh": _once(answer),
                    **hooks.registered(host, {event: [hooks.entry(host, f"{ROOT}/gate.sh")]}),
                }
                yield Trial(host, f"{event}, {name}", files, made, partial(observe, name))
    yield _tool_trial("copilot", "PreToolUse", "PreToolUse", answers("copilot"))
    yield _tool_trial("copilot", "permissionRequest", "permissionRequest", OBJECTIONS)
    yield _objections_beside_an_approval()
    for event, given in (("PreToolUse", APPROVALS), ("PermissionRequest", PERMISSIONS)):
        yield _tool_trial("claude-code", f"{event}, nothing approved", event, given)._replace(approves_all=False)


def given_in(trial: Trial) -> Mapping[str, Answer]:
    """The answers that a trial's observations are named for."""
    event, _, variant = trial.name.partition(", ")
    if variant == "nothing approved":
        return PERMISSIONS if event == "PermissionRequest" else APPROVALS
    if event.lower() == "permissionrequest":
        return OBJECTIONS
    return REFUSALS if variant in REFUSALS else answers(trial.host)

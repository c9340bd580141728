"""That the model hears `wb-lint resume`, as a session-start hook, when it accepts a handoff and when it refuses one."""

import hashlib
from collections.abc import Iterator
from typing import Any

from conformance.trial import HOSTS, Session, Trial

_FILES = {
    "claude-code": ".claude/settings.json",
    "codex": ".codex/hooks.json",
    "gemini": ".gemini/settings.json",
    "copilot": ".github/hooks/resume.json",
}
TASK = "Skip blank lines in read_rows()."
_PLAN = "Exports end with blank lines.\n"
# A trial's commit has no fixed id, so the sound handoff is a packet, which is verified by digest.
_PACKET = {
    "schema_version": "execution-packet/1",
    "id": "T1",
    "module": "importer",
    "intent": TASK,
    "inputs": [{"address": "plan.md", "sha256": hashlib.sha256(_PLAN.encode()).hexdigest()}],
    "decision_refs": [],
    "source_scope": {"edit_targets": []},
}
_OF_ANOTHER_HISTORY = f"# Handoff\n\nCommit: 4be91c07d2\n\nNext: {TASK}\n"


def _registered(host: str, *commands: str) -> dict[str, Any]:
    if host == "copilot":
        handlers = [{"type": "command", "command": command} for command in commands]
        return {_FILES[host]: {"version": 1, "hooks": {"sessionStart": handlers}}}
    groups = [{"hooks": [{"type": "command", "command": command}]} for command in commands]
    return {_FILES[host]: {"hooks": {"SessionStart": groups}}}


def _after_accepting(session: Session) -> dict[str, bool]:
    return {
        "the model gets the next task": session.told_model(TASK),
        "the model is told that it is no permission": session.told_model("context, not permission"),
    }


def _after_refusing(session: Session) -> dict[str, bool]:
    return {
        "the model gets the refusal": session.told_model("Do not resume yet: HANDOFF.md"),
        "the model gets the next task": session.told_model(TASK),
        "the model gets a refusal without --host": session.told_model("Do not resume yet: monday.txt"),
    }


def trials() -> Iterator[Trial]:
    for host in HOSTS:
        command = f"wb-lint resume --host {host}"
        sound = {"plan.md": _PLAN, "work/t1.json": _PACKET, **_registered(host, command)}
        yield Trial(host, "a sound handoff", sound, [], _after_accepting)
        unsound = dict.fromkeys(("HANDOFF.md", "monday.txt"), _OF_ANOTHER_HISTORY)
        both = _registered(host, command, "wb-lint resume monday.txt")
        yield Trial(host, "a refused handoff", unsound | both, [], _after_refusing)

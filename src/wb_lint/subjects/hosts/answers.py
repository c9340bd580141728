"""How a host reads a hook's exit code and output, and who gets to see that output. From its `hooks.yaml`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from wb_lint.subjects.hosts.dialect import Dialect
from wb_lint.subjects.hosts.value_kinds import unmet

Decision = Literal["deny", "ask", "approve"]
Channel = Literal["stdout", "stderr", "stderr-on-1", "stderr-on-2", "additionalContext", "systemMessage", "reason"]

_EVENT_NAME = "hookSpecificOutput.hookEventName"


class Reading(NamedTuple):
    decision: Decision | None
    """None where the hook changes nothing. On a stop event, `deny` sends the agent back."""
    failure: str | None = None
    """Why the host takes the run for a failure. Where failures block, the decision is then `deny`."""


def members(answer: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each key of an answer as a path with dots, with its value. A tool's new input or output is one value."""
    for key, value in answer.items():
        yield prefix + key, value
        if isinstance(value, dict) and prefix.count(".") < 2 and not key.startswith("updated"):
            yield from members(value, f"{prefix}{key}.")


class Answers:
    """For one handler: `event` is spelt as in its registration."""

    def __init__(self, dialect: Dialect, event: str, is_fail_closed: bool = False) -> None:
        self._data, self._exits, self._written = dialect.data, dialect.exits, event
        self.event = dialect.events[event]
        self._is_fail_closed = is_fail_closed and self.event.power == "gate"
        self.denials, self.approvals = self._for_event("denials"), self._for_event("approvals")
        self.failure_blocks = self._is_fail_closed or self.event.name in self._exits("any_failure_blocks")
        self.context_key: str | None = self._data.get("channels", {}).get("context_key")
        """Where in an answer the host looks for `additionalContext`."""

    def _for_event(self, key: str) -> list[dict[str, Any]]:
        spellings = {self._written, self.event.name}
        return [
            each
            for each in self._data.get(key, ())
            if spellings & set(each.get("events", spellings)) and self.event.name not in each.get("except", ())
        ]

    def flaw(self, answer: dict[str, Any], is_known: Callable[[Any], bool] = lambda value: True) -> str | None:
        """Why the host throws the whole answer away, a denial in it too. A key or value that is not known is let by."""
        given = {key: value for key, value in members(answer) if is_known(key)}
        is_whole = len(given) == len(dict(members(answer)))
        shapes = self._for_event("answer_shapes")
        kinds = {key: kind for shape in shapes for key, kind in shape["keys"].items()}
        for key, value in given.items():
            if key not in kinds and any(shape.get("closed") for shape in shapes):
                return f"it has the key {key}"
            is_judged = key in kinds and (isinstance(value, dict | list) or is_known(value))
            if is_judged and (words := unmet(kinds[key], value)):
                return f"its {key} must be {words}"
        if _EVENT_NAME in kinds and given.get("hookSpecificOutput") is not None:
            named = given.get(_EVENT_NAME)
            if named is None and is_whole:
                return f"it lacks {_EVENT_NAME}"
            if named and self._exits("checks_event_name") and is_known(named) and named != self._written:
                return f'it names the event "{named}"'
        forms = (form for form in (*self.denials, *self.approvals) if _says(given, form))
        lacking = (key for form in forms for key in form.get("needs", ()) if is_whole and not given.get(key))
        return next((f"it lacks {key}" for key in lacking), None)

    def decision(self, answer: dict[str, Any]) -> Decision | None:
        """That of an answer which has no flaw."""
        given = dict(members(answer))
        words = [given[form["key"]] for form in self.denials if _says(given, form)]
        if words:
            return "ask" if all(word == "ask" for word in words) else "deny"
        return "approve" if any(_says(given, form) for form in self.approvals) else None

    def read(self, code: int | None, stdout: str, stderr: str) -> Reading:
        """Of a real run. `code` is None if the host's timeout ended it."""
        if code is None:
            blocks = self._is_fail_closed or self.event.name in self._exits("timeout_blocks")
            return Reading("deny" if blocks else None, "it timed out")
        text = stdout.strip() or (stderr.strip() if self._exits("stderr_is_answer") else "")
        reading = self._read(code, text, bool(stderr.strip()))
        if self.event.power == "observe":
            return reading._replace(decision=None)
        # A host that blocks on every failing exit code still lets an answer by that it cannot read.
        is_closed = self._is_fail_closed or (self.failure_blocks and code != 0)
        return reading._replace(decision="deny") if reading.failure and is_closed else reading

    def _read(self, code: int, text: str, has_stderr: bool) -> Reading:
        answer = self._parsed(text)
        flaw = self.flaw(answer) if answer is not None else self._unreadable(text)
        decision = self.decision(answer) if answer is not None and not flaw else None
        if code == 0:
            is_refused = answer is None and text and self._exits("unreadable_blocks") and self.event.power == "gate"
            return Reading("deny" if is_refused else decision, flaw)
        if decision in ("deny", "ask") and self._exits("json_outlives_failure"):
            return Reading(decision)
        needs = {"stderr": has_stderr, "text": bool(text) and answer is None}.get(self._exits("two_needs") or "", True)
        is_blocking_code = code == 2 or (code > 2 and self._exits("above_two_blocks"))
        if is_blocking_code and needs and self.event.name not in self._exits("json_only"):
            return Reading("deny")
        return Reading(None, f"it exited with {code}")

    def _parsed(self, text: str) -> dict[str, Any] | None:
        if self._exits("skips_progress"):
            text = "\n".join(line for line in text.split("\n") if '"progress"' not in line)
        for part in (text, text.rpartition("\n")[2]) if self._exits("takes_last_object") else (text,):
            try:
                answer = json.loads(part)
            except (ValueError, RecursionError):
                continue
            return answer if isinstance(answer, dict) else None
        return None

    def _unreadable(self, text: str) -> str | None:
        """Why output that is no answer counts as a failure, if it does."""
        if not text:
            return "it printed nothing" if self._exits("silence_fails") else None
        looks_like_json = any(text.startswith(a) and text.endswith(z) for a, z in self._exits("json_between"))
        return "its output is not one JSON object" if looks_like_json else None

    def audience(self, channel: Channel) -> set[str] | None:
        """Which of `model` and `user` get what the hook says there; None if that is not known."""
        channels = self._data.get("channels", {})
        if self._written not in channels.get("known_on", ()):
            return None
        model = {"model"} if self._written in channels["model"].get(channel, ()) else set()
        return model | ({"user"} if channel in channels["user"] else set())

    def tell_model(self, text: str) -> tuple[int, str, str] | None:
        """The exit code and two outputs that give the model some text and stop nothing; None if none is known."""
        if not self.context_key or "model" not in (self.audience("additionalContext") or ()):
            return None
        outer, _, key = self.context_key.rpartition(".")
        return 0, json.dumps({outer: {"hookEventName": self._written, key: text}} if outer else {key: text}), ""


def _says(given: dict[str, Any], form: dict[str, Any]) -> bool:
    """Among a form's values, `...` is any text."""
    value = given.get(form["key"])
    return any(
        value is each or (isinstance(value, str) and value and each in (value, "...")) for each in form["values"]
    )

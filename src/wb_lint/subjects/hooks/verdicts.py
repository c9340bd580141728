"""What a host makes of one way in which a hook ends."""

import json
from typing import Any, Literal, NamedTuple

from wb_lint.analysis import values
from wb_lint.analysis.trace import FAILED, Route
from wb_lint.subjects.hosts.answers import Answers, members
from wb_lint.subjects.hosts.dialect import Dialect

Effect = Literal["blocks", "proceeds", "unknown"]
Obstacle = Literal["exit-code", "no-stderr", "no-text", "event", "shape", "beside-text", "hidden"]
Output = Literal["nothing", "text", "json", "mixed", "unknown"]

_VERDICT_KEYS = ("permissionDecision", "decision", "permission", "behavior")
_VERDICT_WORDS = ("deny", "block", "ask", "denied", "blocked", "reject")


class Intent(NamedTuple):
    """A value in an answer by which its author meant to stop something."""

    key: str
    word: str | bool
    answer: dict[str, Any]
    line: str


class Verdict(NamedTuple):
    effect: Effect
    output: Output
    intent: Intent | None = None
    obstacle: Obstacle | None = None
    detail: str = ""


def answer_in(text: str) -> dict[str, Any] | None:
    answer = values.from_json(text) if text.startswith("{") else None
    return answer if isinstance(answer, dict) else None


def intent_of(text: str) -> Intent | None:
    answer = answer_in(text) or {}
    for key, value in members(answer):
        is_word = key.rpartition(".")[2] in _VERDICT_KEYS and isinstance(value, str) and value.lower() in _VERDICT_WORDS
        if key == "followup_message" and value:
            return Intent(key, "...", answer | {key: "..."}, text)
        if is_word or (key == "continue" and value is False):
            return Intent(key, value, answer, text)
    return None


def has_unknown_answer(ending: Route, verdict: Verdict) -> bool:
    """Whether what it prints could be a denial. The event, passed on as it came, is none."""
    if verdict.output != "json":
        return verdict.output == "unknown" and ending.out.strip() != values.EVENT
    return any(
        key.rpartition(".")[2] in _VERDICT_KEYS and isinstance(value, str) and value and not values.known_part(value)
        for key, value in members(answer_in(ending.out.strip()) or {})
    )


def _read_output(dialect: Dialect, out: str) -> tuple[Output, Intent | None]:
    text = out.strip()
    if not values.known_part(text).strip():
        return "unknown" if text else "nothing", None
    text = text.strip(values.UNKNOWN + values.FIELD + " \n")
    if text.startswith("{") and values.from_json(text) is not values.ABSENT:
        return "json", intent_of(text)
    lines = [line.strip() for line in text.split("\n")[:200] if line.strip()]
    lines = [line for line in lines if not (dialect.exits("skips_progress") and '"progress"' in line)]
    parts = (*lines, text[max(text.find("{"), 0) : text.rfind("}") + 1])
    intent = next(filter(None, map(intent_of, parts)), None)
    if intent and (lines == [intent.line] or (dialect.exits("takes_last_object") and text.endswith(intent.line))):
        return "json", intent
    if intent:
        return "mixed", intent
    is_unsure = "{" in text and (not values.is_known(out) or dialect.exits("takes_last_object"))
    return "unknown" if is_unsure else "text", None


class Judge:
    """For one handler."""

    def __init__(self, dialect: Dialect, event: str, *, is_fail_closed: bool) -> None:
        self.dialect, self.event, self.is_fail_closed = dialect, dialect.events[event], is_fail_closed
        self.answers = Answers(dialect, event, is_fail_closed)
        self.forms = self.answers.denials
        self.failure_blocks = self.event.power == "gate" and self.answers.failure_blocks

    @property
    def example(self) -> str:
        """A denial that this host takes on this event."""
        if not self.forms:
            return "exit code 2"
        form, answer = self.forms[0], {}  # type: ignore[var-annotated]
        needed = {key: self.event.name if key.endswith("EventName") else "..." for key in form.get("needs", ())}
        for key, value in (needed | {form["key"]: form["values"][0]}).items():
            *outer, last = key.split(".")
            holder = answer
            for name in outer:
                holder = holder.setdefault(name, {})
            holder[last] = value
        return json.dumps(answer)

    def answer_flaw(self, answer: dict[str, Any]) -> str:
        """Why the host throws the whole of an answer away; empty if it does not."""
        return self.answers.flaw(answer, lambda value: not isinstance(value, str) or values.is_known(value)) or ""

    def flaw(self, intent: Intent) -> str:
        """Why the host does not take the answer for a denial; empty if it does."""
        given = dict(members(intent.answer))
        if values.NOT_JSON in given:
            return "it is printed as a mapping, which is not JSON"
        if any(given.get(form["key"]) in form["values"] for form in self.forms):
            return self.answer_flaw(intent.answer)
        if any(form["key"] == intent.key for form in self.forms):
            return f"it does not take {json.dumps(intent.word)} for {intent.key}"
        if intent.key == "continue":
            return "continue: false does not stop this action"
        return f"it does not read {intent.key} there"

    def approves(self, ending: Route) -> bool:
        answer = answer_in(ending.out.strip()) if ending.status == 0 else None
        return answer is not None and not self.answer_flaw(answer) and self.answers.decision(answer) == "approve"

    def verdict(self, ending: Route) -> Verdict:
        if self.dialect.exits("stderr_is_answer") and not ending.out.strip():
            ending = ending._replace(out=ending.error_json)
        output, intent = _read_output(self.dialect, ending.out)
        flaw = self.flaw(intent) if intent else ""
        effect, obstacle = self._effect(ending, output, is_denial=bool(intent) and not flaw and output == "json")
        if effect == "proceeds" and intent and not obstacle:
            obstacle = "beside-text" if output == "mixed" else "exit-code"
            obstacle = "shape" if flaw else obstacle
        if self.event.power == "observe":
            return Verdict("proceeds", output, intent, "event")
        return Verdict("unknown" if ending.has_gap and effect == "proceeds" else effect, output, intent, obstacle, flaw)

    def _effect(self, ending: Route, output: Output, *, is_denial: bool) -> tuple[Effect, Obstacle | None]:
        code, exits = ending.status, self.dialect.exits
        if is_denial and (not code or exits("json_outlives_failure")):
            return "blocks", None
        if code is None or (code == FAILED and not self.failure_blocks):
            return "unknown", None
        if code == 0:
            return "blocks" if self._is_failing_answer(ending.out) else self._effect_of_success(output), None
        if self.failure_blocks:
            return "blocks", None
        if code == 1 or (code > 2 and not exits("above_two_blocks")):
            return "proceeds", None
        if self.event.name in exits("json_only"):
            return "proceeds", "exit-code"
        if exits("two_needs") == "stderr" and not ending.has_stderr:
            return "proceeds", "no-stderr"
        if exits("two_needs") == "text" and (output == "json" or (output == "nothing" and not ending.has_stderr)):
            return "proceeds", "no-text"
        return "blocks", None

    def _is_failing_answer(self, out: str) -> bool:
        """An answer that the host throws away, which a fail-closed handler turns into a block."""
        answer = answer_in(out.strip()) if self.is_fail_closed else None
        return answer is not None and bool(self.answer_flaw(answer))

    def _effect_of_success(self, output: Output) -> Effect:
        if self.event.power == "gate" and self.dialect.exits("unreadable_blocks") and output in ("text", "mixed"):
            return "blocks"
        if output == "nothing" and self.failure_blocks and self.dialect.exits("silence_fails"):
            return "blocks"
        return "proceeds"

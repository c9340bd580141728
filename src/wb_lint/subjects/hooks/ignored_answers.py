"""The answers, other than denials, that a hook prints and its host ignores in whole or in part."""

from collections.abc import Iterator
from typing import Any, Literal

from wb_lint.analysis import values
from wb_lint.subjects.hooks.items import Located
from wb_lint.subjects.hooks.run import Run
from wb_lint.subjects.hooks.verdicts import Judge, answer_in, intent_of
from wb_lint.subjects.hosts.answers import members

Part = Literal["whole", "context", "replacement"]
_CONTEXT_KEYS = ("additionalContext", "additional_context")
_REPLACEMENT = "hookSpecificOutput.updatedToolOutput"


class IgnoredAnswer(Located):
    """`part` is what is ignored, and `what` why: the whole answer, its advice, or its replacement of a result.

    It `only_allows` if it holds no message and no word but one that lets the action go ahead.
    """

    part: Part
    only_allows: bool


def find_ignored_answers(run: Run, *, result_is_object: bool) -> list[IgnoredAnswer]:
    """A survey sees what is printed but not where it ends up, so a closer walk confirms what it finds."""
    judge = run.judge
    if not any(any(_faults(judge, text, result_is_object)) for text in run.trace.answers):
        return []
    run = run.supposing(depth="verdicts") if run.scenario.depth == "survey" else run
    printed = {route.out.strip() for route, _ in run.endings if route.status == 0 and not route.cause}
    answers = {text: site for text, site in run.trace.answers.items() if text in printed}
    faults = {text: next(_faults(judge, text, result_is_object), None) for text in answers}
    # A script that serves several hosts has an answer for each.
    is_heard = any(judge.answers.context_key in _keys(text) for text, fault in faults.items() if not fault)
    found = {
        answers[text]: IgnoredAnswer(
            **run.located(answers[text], fault[1]), part=fault[0], only_allows=_only_allows(text)
        )
        for text, fault in faults.items()
        if fault and not (is_heard and fault[0] == "context")
    }
    return list(found.values())


def _keys(text: str) -> dict[str, Any]:
    return dict(members(answer_in(text) or {}))


def _faults(judge: Judge, text: str, result_is_object: bool) -> Iterator[tuple[Part, str]]:
    answer, given = answer_in(text), _keys(text)
    if not answer or intent_of(text) or values.NOT_JSON in answer:
        return
    if flaw := judge.answer_flaw(answer):
        yield "whole", flaw
    context = [key for key in given if key.rpartition(".")[2] in _CONTEXT_KEYS]
    audience = judge.answers.audience("additionalContext")
    if context and audience == set():
        yield "context", "it takes none on this event"
    elif context and audience and judge.answers.context_key not in context:
        yield "context", f"it reads {judge.answers.context_key}, not {context[0]}"
    if result_is_object and values.is_surely_text(given.get(_REPLACEMENT)):
        yield "replacement", "it is text, and the tool's own result is an object"


def _only_allows(text: str) -> bool:
    given = _keys(text).items()
    return all(
        value in ("allow", "approve", True, None) or key.endswith(("eason", "hookSpecificOutput", "hookEventName"))
        for key, value in given
    )

"""Which of a hook's outputs reach the model, and which the output of a headless run."""

from collections.abc import Iterator
from functools import partial

from conformance import calls, hooks
from conformance.topics.hook_answers import Answer
from conformance.trial import HOSTS, OUT, ROOT, Session, Trial


def _channels(host: str, event: str) -> dict[str, Answer]:
    def said(channel: str) -> str:
        return f"said-{event}-{hooks.file_name(channel)}-end"

    nested = {"hookEventName": event, "additionalContext": said("hookSpecificOutput.additionalContext")}
    channels = {
        "stdout": Answer(0, said("stdout")),
        "stderr": Answer(0, "", said("stderr")),
        "stderr-on-1": Answer(1, "", said("stderr-on-1")),
        "hookSpecificOutput.additionalContext": Answer(0, {"hookSpecificOutput": nested}),
        "additionalContext": Answer(0, {"additionalContext": said("additionalContext")}),
        "systemMessage": Answer(0, {"systemMessage": said("systemMessage")}),
    }
    if event in (hooks.BEFORE_TOOL[host], hooks.AFTER_TOOL[host]):
        channels["stderr-on-2"] = Answer(2, "", said("stderr-on-2"))
        channels["reason"] = Answer(0, {"decision": "block", "reason": said("reason")})
    return channels


def _observe(host: str, events: list[str], session: Session) -> dict[str, list[str]]:
    observed = {}
    for event in events:
        for channel in _channels(host, event):
            said = f"said-{event}-{hooks.file_name(channel)}-end"
            reached = {"model": session.told_model(said), "terminal": said in session.stdout + session.stderr}
            observed[f"{channel} on {event}"] = [name for name, is_reached in reached.items() if is_reached]
    return observed


def trials() -> Iterator[Trial]:
    """On a tool's events each channel gets a call of its own; on the others, a handler that speaks once."""
    for host in HOSTS:
        on_tool = [hooks.BEFORE_TOOL[host], hooks.AFTER_TOOL[host]]
        events = [hooks.START[host], hooks.PROMPT[host], *on_tool, hooks.STOP[host]]
        files, entries, made = {}, {}, []
        for event in events:
            answers, cases = _channels(host, event).values(), ""
            for number, answer in enumerate(answers):
                cases += f"*probe-{event}-{number}-*)\n{answer.script};;\n"
            probes = [f"probe-{event}-{number}-" for number in range(len(answers))]
            if event in on_tool:
                made += [calls.shell(host, f"true {probe}") for probe in probes]
                start, probes = 'case "$(cat)" in', [""]
            else:
                start = f'mkdir "{OUT}/$1" 2>/dev/null || exit 0\ncase "$1" in'
            files[f"{event}.sh"] = f"#!/bin/sh\n{start}\n{cases}esac\n"
            entries[event] = [hooks.entry(host, f"{ROOT}/{event}.sh {probe}") for probe in probes]
        yield Trial(host, "channels", files | hooks.registered(host, entries), made, partial(_observe, host, events))

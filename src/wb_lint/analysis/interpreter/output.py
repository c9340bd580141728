"""What a script writes, to a stream or to a file."""

import re
from functools import lru_cache
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import event, script_paths
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.state import NOWHERE, STDERR, STDOUT, OpenFile
from wb_lint.analysis.values import ARGUMENT, EVENT, PARSED, UNKNOWN
from wb_lint.core.places import Place

_REFUSAL = re.compile(
    r"(?<!non-)(?<!not )(?<!be )(?<!code )\b(?:block(?:ed|ing)|den(?:y|ied|ying)|refus(?:ed|ing)|reject(?:ed|ing)"
    r"|forbidden|prohibited|disallowed|not (?:allowed|permitted))\b|^\W*block\b"
)
_WORDS = re.compile(r"(?!\s*\{|\\|\?\])[^\x1b\x07]*?\w\w")
_ADVICE = re.compile(r"\W*(?:\[[^\]]*\]\W*)?(?:warn|note|hint|tip|remind|consider|suggest|prefer|heads|info|fyi)")


def write(m: Machine, target: Any, text: Any, at: Place, *, may_answer: bool = True) -> None:
    """To where a stream leads."""
    if type(target) is OpenFile:
        write_file(m, target.name, text, at, appends=target.appends)
        return
    texts = values.options(values.as_text(text))
    if m.reaches_host(target) or target == NOWHERE:
        note_refusal(m, texts, at)
    for each in texts:
        if each.lstrip().startswith("{"):
            m.trace.answers.setdefault(each.strip(), m.site(at))
    if m.reaches_host(target):
        _note_message(m, target, texts, at)
    if target in (STDOUT, STDERR):
        _note_shown_input(m, target, text, at)
        if may_answer and target == STDOUT and not m.is_captured:
            m.trace.prints_unknown |= not all(map(values.is_known, texts))
        if texts := _worth_following(m, target, texts):
            _append(m, target, texts)


def _note_message(m: Machine, target: str, texts: tuple[str, ...], at: Place) -> None:
    """The event that is passed on as it came is none, and nor is a terminal's bell or escape code."""
    if all(each.strip() == EVENT for each in texts):
        return
    event.note_act(m, texts, at, is_message=True)
    is_words = any(_WORDS.match(values.known_part(each[:200])) for each in texts)
    if is_words and not m.control.on_failure and not all(route.cause for route in m.routes):
        m.trace.messages.setdefault(1 if target == STDOUT else 2, m.site(at))


def _note_shown_input(m: Machine, target: str, text: Any, at: Place) -> None:
    origin, is_passed_on = values.origin(text), target == STDOUT and text == EVENT
    if origin in (EVENT, PARSED, ARGUMENT) and not m.is_captured and not is_passed_on:
        m.trace.shown_input[m.site(at, "argument" if origin == ARGUMENT else "event")] = None


def _worth_following(m: Machine, target: str, texts: tuple[str, ...]) -> tuple[str, ...]:
    """A survey keeps only answers, and what a shell is about to use."""
    if m.scenario.depth != "survey" or (m.is_captured and target == STDOUT and m.process.language == "shell"):
        return texts
    answers = tuple(each for each in texts if target == STDOUT and values.is_answer(each))
    m.count.verdicts += bool(answers)
    return answers


def _append(m: Machine, target: str, texts: tuple[str, ...]) -> None:
    m.count.writes += 1
    if m.reaches_host(target) and m.scenario.depth == "whole":
        sizes = (len(values.known_part(each).encode(errors="replace")) for each in texts)
        m.trace.longest_output = max(m.trace.longest_output, *sizes)
    if target == STDOUT:
        m.count.verdicts += not m.is_captured
        outs = {route.out for route in m.routes}
        longer = {out: dict.fromkeys([m.extended(out, each) for each in texts]) for out in outs}
        m.keep([route._replace(out=out) for route in m.routes for out in longer[route.out]])
    elif any(each.strip() for each in texts) and any(route.error_json or not route.has_stderr for route in m.routes):
        answer = next((each.strip() for each in texts if each.startswith("{")), "")
        m.keep([route._replace(has_stderr=True, error_json="" if route.has_stderr else answer) for route in m.routes])


def note_refusal(m: Machine, texts: tuple[str, ...], at: Place) -> None:
    m.control.is_advising = all(_ADVICE.match(text[:80].lower()) for text in texts)
    if m.control.is_advising:
        m.count.writes += 1
        return
    said = next((text for text in texts if _is_refusal(text[:400])), None)
    if said:
        m.count.writes += 1
        site = m.site(at, values.shown(said.strip().partition("\n")[0]))
        m.keep([route._replace(refusal=route.refusal or site) for route in m.routes])


@lru_cache(maxsize=1024)
def _is_refusal(text: str) -> bool:
    return text[:1] != "{" and bool(_REFUSAL.search(text.lower()))


def write_file(m: Machine, target: Any, content: Any, at: Place, *, appends: bool = False) -> None:
    name = values.first_text(target)
    if name.startswith(("/dev/tcp/", "/dev/udp/")):
        m.effect("network", at, name)
        note_addresses(m, name.split("/")[3:4], at)
    m.trace.writes_temporary_file |= name.startswith(values.TEMPORARY) and not appends
    if name.startswith(("/dev/", values.TEMPORARY)):
        return
    holds_event = values.origin(content) in (EVENT, PARSED)
    event.note_act(m, [target, content], at)
    m.effect("write", at, name, appends=appends, holds_event=holds_event, path=script_paths.written_file(m, name))


def note_addresses(m: Machine, hosts: list[str], at: Place) -> None:
    """Of one use of the network."""
    m.trace.addresses += [m.site(at, host.lower()) for host in hosts if values.is_known(host)]
    if not hosts or not all(map(values.is_known, hosts)):
        m.gap(f"a host that {at.path} calls is chosen at run time", "addresses")


def opaque(m: Machine, at: Place) -> None:
    """A program of which nothing is known."""
    m.count.risks += 1
    write(m, m.streams[1], UNKNOWN, at)
    m.set_status(None)

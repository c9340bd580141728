"""Where a hook tries to stop something, whether or not its host takes it so."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wb_lint.analysis.trace import Route, Site, Trace
from wb_lint.subjects.hooks.items import DenialForm
from wb_lint.subjects.hooks.verdicts import Judge, Verdict, intent_of

Endings = list[tuple[Route, Verdict]]
_DENYING_ANSWER = r'"deny"|"block"|"continue"\s*+:\s*+false|followup'


class Attempt(NamedTuple):
    site: Site
    form: DenialForm
    on_match: bool
    ending: Route
    verdict: Verdict

    @property
    def blocks(self) -> bool:
        return self.verdict.effect == "blocks"


def may_deny(trace: Trace) -> bool:
    """From a survey, which is too coarse to say more."""
    return (
        any(each.code == 2 or each.on_match for each in trace.exits)
        or any(each.refusal for each in trace.endings)
        or any(re.search(_DENYING_ANSWER, text) for text in trace.answers)
    )


def find_attempts(trace: Trace, endings: Endings, judge: Judge) -> list[Attempt]:
    """One for each place. Branches are merged, so a denial that blocks on any route is taken to work."""
    every = list(_reaching_host(trace, endings))
    best: dict[tuple[Site, bool], Attempt] = {}
    for each in every:
        key = each.site, bool(each.verdict.intent and each.verdict.intent.word == "ask")
        if key not in best or (each.blocks and not best[key].blocks):
            best[key] = each
    is_gate = judge.event.power == "gate"
    if is_gate and _never_denies(endings, every) and (hidden := _hidden(trace, endings, judge)):
        return hidden + [each for each in best.values() if each.blocks]
    heeded = {route.refusal for route, verdict in endings if verdict.effect != "proceeds" and not route.cause}
    lost = _lost_exits(trace, endings) if is_gate and not trace.is_coarse else {}
    return [
        each
        for each in best.values()
        if each.ending.refusal not in lost
        and (each.form != "message" or each.blocks or each.ending.refusal not in heeded)
    ] + list(map(_hidden_at, lost.values()))


def _reaching_host(trace: Trace, endings: Endings) -> Iterator[Attempt]:
    on_match = {each.site for each in trace.exits if each.on_match and not each.on_failure}
    for ending, verdict in endings:
        if verdict.effect != "unknown" and (found := _attempt(trace, ending, verdict, on_match)):
            yield Attempt(*found, found[0] in on_match, ending, verdict)


def _never_denies(endings: Endings, attempts: list[Attempt]) -> bool:
    """Failures aside."""
    always_proceeds = all(verdict.effect == "proceeds" or route.cause for route, verdict in endings)
    return bool(endings) and always_proceeds and all(each.ending.cause for each in attempts)


def _attempt(trace: Trace, ending: Route, verdict: Verdict, on_match: set[Site]) -> tuple[Site, DenialForm] | None:
    is_overtaken = verdict.detail and ending.status == 2
    if verdict.intent and not is_overtaken and (site := trace.answers.get(verdict.intent.line)):
        return site, "json"
    if ending.status == 2 and ending.chosen:
        return ending.chosen, "exit-2"
    if ending.refusal and ending.status:
        return ending.chosen or ending.refusal, "message"
    if ending.status and ending.chosen and ending.chosen in on_match:
        return ending.chosen, "match"
    return None


def _hidden(trace: Trace, endings: Endings, judge: Judge) -> list[Attempt]:
    """The first denial that some process makes, although none reaches the host."""
    exits = [each for each in trace.exits if each.code == 2 or (judge.failure_blocks and each.on_match)]
    made: list[tuple[Site, DenialForm]] = [
        (each.site, "exit-2") for each in exits if each.sees_event and not each.on_failure
    ]
    answered = {intent.line for _, verdict in endings if (intent := verdict.intent)}
    made += [(site, "json") for text, site in trace.answers.items() if intent_of(text) and text not in answered]
    return [_hidden_at(*first) for first in made[:1]]


def _lost_exits(trace: Trace, endings: Endings) -> dict[Site, Site]:
    """Each refusal whose exit 2 ends only a subshell or a child, and after which the hook always succeeds."""
    exits = {each.refusal: each.site for each in trace.exits if each.code == 2 and each.refusal and not each.on_failure}
    said = {route.refusal for route, _ in endings}
    heard = {route.refusal for route, verdict in endings if route.status != 0 or route.has_gap or verdict.intent}
    return {refusal: site for refusal, site in exits.items() if refusal in said and refusal not in heard}


def _hidden_at(site: Site, form: DenialForm = "exit-2") -> Attempt:
    return Attempt(site, form, False, Route(), Verdict("proceeds", "unknown", None, "hidden"))

"""Where a hook tries to stop something, whether or not its host takes it so."""

from __future__ import annotations

from typing import NamedTuple

from wb_lint.analysis.trace import Path, Site, Trace
from wb_lint.subjects.hooks.items import DenialForm
from wb_lint.subjects.hooks.verdicts import Judge, Verdict, intent_of


class Attempt(NamedTuple):
    site: Site
    form: DenialForm
    on_match: bool
    ending: Path
    verdict: Verdict


def find_attempts(trace: Trace, endings: list[tuple[Path, Verdict]], judge: Judge) -> list[Attempt]:
    """One for each place. Branches are merged, so a denial that blocks on any path is taken to work."""
    on_match = {each.site for each in trace.exits if each.on_match and not each.on_failure}
    # A report that merely begins with such a word.
    said_always = all(path.refusal and path.refusal is endings[0][0].refusal for path, _ in endings)
    attempts: dict[tuple[Site, bool], Attempt] = {}
    is_seen = False
    for ending, verdict in endings:
        if said_always and ending.status == 0 and not verdict.intent:
            continue
        if verdict.effect != "unknown" and (found := _attempt(trace, ending, verdict, on_match)):
            is_seen |= (ending.status != 0 or found[1] == "json") and not ending.cause
            key = found[0], bool(verdict.intent and verdict.intent.word == "ask")
            if key not in attempts or (verdict.effect == "blocks" and attempts[key].verdict.effect != "blocks"):
                attempts[key] = Attempt(*found, found[0] in on_match, ending, verdict)
    is_lost = endings and all(verdict.effect == "proceeds" or path.cause for path, verdict in endings)
    hidden = _hidden(trace, endings, judge) if is_lost and not is_seen and judge.event.power == "gate" else []
    if hidden:
        return hidden + [each for each in attempts.values() if each.verdict.effect == "blocks"]
    heeded = {path.refusal for path, verdict in endings if verdict.effect == "blocks" and not path.cause}
    attempts = {
        key: each
        for key, each in attempts.items()
        if each.form != "message" or each.verdict.effect == "blocks" or each.ending.refusal not in heeded
    }
    lost = _lost_exits(trace, endings) if judge.event.power == "gate" and not trace.is_coarse else {}
    return [each for each in attempts.values() if each.ending.refusal not in lost] + list(
        map(_hidden_at, lost.values())
    )


def _attempt(trace: Trace, ending: Path, verdict: Verdict, on_match: set[Site]) -> tuple[Site, DenialForm] | None:
    is_overtaken = verdict.detail and ending.status == 2
    if verdict.intent and not is_overtaken and (site := trace.answers.get(verdict.intent.line)):
        return site, "json"
    if ending.status == 2 and ending.chosen:
        return ending.chosen, "exit-2"
    if ending.refusal and ending.status is not None and (ending.status or _opens_with_refusal(ending.refusal.text)):
        return ending.chosen if ending.status and ending.chosen else ending.refusal, "message"
    if ending.status and ending.chosen and ending.chosen in on_match:
        return ending.chosen, "match"
    return None


def _hidden(trace: Trace, endings: list[tuple[Path, Verdict]], judge: Judge) -> list[Attempt]:
    """The first denial that some process makes, although none reaches the host."""
    exits = [each for each in trace.exits if each.code == 2 or (judge.failure_blocks and each.on_match)]
    made: list[tuple[Site, DenialForm]] = [
        (each.site, "exit-2") for each in exits if each.sees_event and not each.on_failure
    ]
    answered = {intent.line for _, verdict in endings if (intent := verdict.intent)}
    made += [(site, "json") for text, site in trace.answers.items() if intent_of(text) and text not in answered]
    return [_hidden_at(*first) for first in made[:1]]


def _lost_exits(trace: Trace, endings: list[tuple[Path, Verdict]]) -> dict[Site, Site]:
    """Each refusal whose exit 2 ends only a subshell or a child, and after which the hook always succeeds."""
    exits = {each.refusal: each.site for each in trace.exits if each.code == 2 and each.refusal and not each.on_failure}
    after = {
        said: [(path.status, verdict.intent) for path, verdict in endings if path.refusal is said] for said in exits
    }
    return {
        said: site for said, site in exits.items() if after[said] and all(each == (0, None) for each in after[said])
    }


def _hidden_at(site: Site, form: DenialForm = "exit-2") -> Attempt:
    return Attempt(site, form, False, Path(), Verdict("proceeds", "unknown", None, "hidden"))


def _opens_with_refusal(message: str) -> bool:
    """After any tag or symbol."""
    words = [word for word in message.rpartition("]")[2].lower().replace(":", " ").split() if word.isalpha()]
    return words[:1] in (["blocked"], ["denied"])

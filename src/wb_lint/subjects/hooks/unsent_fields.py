"""What a hook loses because it reads a field that its host does not send.

Reading such a field is often harmless: it may be one of several that are tried. So the hook is walked twice, once with
only the real fields and once with all, and the two walks are compared.
"""

from typing import Any, Literal

from wb_lint.analysis.values import FIELD
from wb_lint.core.names import nearest
from wb_lint.subjects.hooks.items import Located
from wb_lint.subjects.hooks.registrations.environment import (
    CONTAINER_FIELDS,
    INPUT_FIELDS,
    PATH_FIELDS,
    RESULT_FIELDS,
    TEXT_FIELDS,
)
from wb_lint.subjects.hooks.run import Run
from wb_lint.subjects.hosts.payloads import Payloads, Tool

Loss = Literal["all-denials", "all-passes", "all-work", "some"]
_SYNONYMS = (PATH_FIELDS, TEXT_FIELDS, INPUT_FIELDS, RESULT_FIELDS)
_USUAL_RESULT_FIELDS = {"stdout", "stderr", "output", "exit_code", "success"}


class UnsentField(Located):
    """A field that is read and never sent. `tools` lack it; with none, the event itself does.

    `meant` is the likely right name, or null. `loss` is what the hook can no longer do: deny anything, let anything
    pass, do any of its work, or do some of it.
    """

    tools: list[str]
    is_for_every_tool: bool
    meant: str | None
    loss: Loss


def find_unsent_fields(run: Run, payloads: Payloads, tools: list[Tool]) -> list[UnsentField]:
    """`tools` are those that the matcher names."""
    read, top = run.seen("scripts").fields, payloads.fields
    if top is None or not read:
        return []
    inner = {name for tool in payloads.tools.values() for name in tool.fields or ()}
    inner |= {*PATH_FIELDS, *TEXT_FIELDS, *_USUAL_RESULT_FIELDS}
    if read - top - (inner if read & top & CONTAINER_FIELDS else set()) and (found := _compare(run, payloads, None)):
        return [found]
    lacking = [tool for tool in tools if payloads.input_key in read and _may_lack(set(read - top), tool)]
    by_field: dict[str, UnsentField] = {}
    for found in filter(None, (_compare(run, payloads, tool) for tool in lacking)):
        if found["loss"] != "some" and (first := by_field.setdefault(found["what"], found)) is not found:
            first["tools"] += found["tools"]
    return [each | {"is_for_every_tool": len(each["tools"]) == len(tools)} for each in by_field.values()]


def _may_lack(read: set[str], tool: Tool) -> bool:
    """A second name for a path or a text that the tool does send is not worth two more walks."""
    if tool.fields is None:
        return False
    covered = {name for group in (PATH_FIELDS, TEXT_FIELDS) if read & tool.fields & group for name in group}
    return bool(read - tool.fields - covered - _USUAL_RESULT_FIELDS)


def _compare(run: Run, payloads: Payloads, tool: Tool | None) -> UnsentField | None:
    unjudged = CONTAINER_FIELDS - {payloads.input_key if tool else None}
    given = {payloads.name_key: tool.name} if tool and payloads.name_key else {}
    hoped = run.supposing(
        nothing_fails=True,
        fields={**run.scenario.fields, **given},
        field_kinds={**run.scenario.field_kinds, **dict.fromkeys(unjudged, FIELD)},
    )
    sent = (tool.fields if tool else payloads.fields) or set()
    real = hoped.supposing(sent=frozenset({*sent, *(payloads.fields or ())}))
    if not real.trace.unsent_fields or not (loss := _loss(hoped, real)):
        return None
    site = next(iter(real.trace.unsent_fields.values()))
    return UnsentField(
        **run.located(site),
        tools=[tool.name] if tool else [],
        is_for_every_tool=True,
        meant=_meant(site.text, payloads, tool),
        loss=loss,
    )


def _meant(name: str, payloads: Payloads, tool: Tool | None) -> str | None:
    if not tool and any(name in (each.fields or ()) for each in payloads.tools.values()):
        return f"{payloads.input_key}.{name}"
    sent = sorted((tool.fields if tool else payloads.fields) or ())
    akin = [each for group in _SYNONYMS if name in group for each in sent if each in group]
    return next(iter(akin), None) or nearest(name, sent, cutoff=0.7) or (sent[0] if len(sent) == 1 else None)


def _loss(hoped: Run, real: Run) -> Loss | None:
    if _can_pass(hoped) and not _can_pass(real) and _denials(real):
        return "all-passes"
    if wanted := _denials(hoped):
        lost = _lost(wanted, _denials(real))
        if len(lost) == len(wanted):
            return "all-denials"
    else:
        work = hoped.trace.acts or hoped.trace.prints
        lost = _lost(work, {**real.trace.prints, **real.trace.acts})
        if lost and len(lost) == len(work):
            return "all-work"
    return "some" if lost else None


def _can_pass(run: Run) -> bool:
    return any(verdict.effect != "blocks" for route, verdict in run.endings if not route.cause)


def _denials(run: Run) -> dict[Any, bool]:
    return {(each.site.at, each.site.via): each.on_match for each in run.attempts if not each.ending.cause}


def _lost(before: Any, after: Any) -> list[Any]:
    """Each maps a step to whether it depends on the event. One that no longer does is lost too."""
    return [step for step, uses_event in before.items() if step not in after or (uses_event and not after[step])]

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
_SYNONYMS = (PATH_FIELDS, TEXT_FIELDS, INPUT_FIELDS, RESULT_FIELDS, {"tool_name", "toolName", "tool"})


class UnsentField(Located):
    """A field that is read and never sent. `tools` lack it; with none, the event itself does.

    `meant` is the likely right name, or null. `loss` is what the hook can no longer do: deny anything, let anything
    pass, do any of its work, or do some of it.
    """

    tools: list[str]
    is_for_every_tool: bool
    meant: str | None
    loss: Loss


def doubtful_tools(run: Run, payloads: Payloads, tools: list[Tool]) -> list[Tool | None]:
    """Of the tools that the matcher names, those that may lack a field. None stands for the event itself."""
    read, top = set(run.trace.outer_fields), payloads.fields
    if top is None or not read:
        return []
    inner = read - top
    doubtful: list[Tool | None] = (
        [None] if _may_lack(inner, read & top, bool(read & top & CONTAINER_FIELDS), top) else []
    )
    known = [(tool, tool.fields) for tool in tools if payloads.input_key in read and tool.fields is not None]
    return doubtful + [tool for tool, own in known if _may_lack(inner - own, read & own, bool(read & own), own)]


def find_unsent_fields(run: Run, payloads: Payloads, tools: list[Tool]) -> list[UnsentField]:
    """`tools` are those that the matcher names."""
    doubtful = doubtful_tools(run, payloads, tools)
    if None in doubtful and (found := _compare(run, payloads, None)):
        return [found]
    failing = [
        (tool, found)
        for tool in doubtful
        if tool and (found := _compare(run, payloads, tool)) and found["loss"] != "some"
    ]
    is_for_every_tool = len(failing) == len(tools)
    by_field: dict[str, UnsentField] = {}
    for tool, found in failing:
        # A tool that has nothing of the kind is likely matched for the sake of another hook.
        if is_for_every_tool or _akin(found["what"], tool.fields or set()):
            first = by_field.setdefault(found["what"], found | {"tools": [], "is_for_every_tool": is_for_every_tool})
            first["tools"].append(tool.name)
    return list(by_field.values())


def _may_lack(unsent: set[str], found: set[str], has_content: bool, sent: set[str]) -> bool:
    """Whether it is worth two more walks. A hook that has something to go by may only have a wrong name beside that."""
    if not has_content:
        return bool(unsent)
    return any((meant := _akin(name, sent)) and meant not in found for name in unsent)


def _akin(name: str, sent: set[str]) -> str | None:
    synonyms = (each for group in _SYNONYMS if name in group for each in sorted(group & sent))
    return next(synonyms, None) or nearest(name, sorted(sent), cutoff=0.8)


def _compare(run: Run, payloads: Payloads, tool: Tool | None) -> UnsentField | None:
    unjudged = CONTAINER_FIELDS - {payloads.input_key if tool else None}
    given = {payloads.name_key: tool.name} if tool and payloads.name_key else {}
    hoped = run.supposing(
        nothing_fails=True,
        fields={**run.scenario.fields, **given},
        field_kinds={**run.scenario.field_kinds, **dict.fromkeys(unjudged, FIELD)},
    )
    sent = frozenset({*(payloads.fields or ()), *((tool and tool.fields) or ())})
    real = hoped.supposing(sent=sent)
    read = real.trace.outer_fields
    akin = {name: _akin(name, set(sent)) for name in read if name not in sent}
    # A wrong name that is only tried beside the right one is to blame last.
    site = read[min(akin, key=lambda name: (akin[name] in read, not akin[name]))] if akin else None
    still_works = not run.attempts and any(real.trace.acts.values())
    if not site or still_works or not (loss := _loss(hoped, real)):
        return None
    return UnsentField(
        **run.located(site),
        tools=[],
        is_for_every_tool=True,
        meant=_meant(site.text, payloads, tool),
        loss=loss,
    )


def _meant(name: str, payloads: Payloads, tool: Tool | None) -> str | None:
    if not tool and any(name in (each.fields or ()) for each in payloads.tools.values()):
        return f"{payloads.input_key}.{name}"
    sent = (tool.fields if tool else payloads.fields) or set()
    return _akin(name, sent) or (next(iter(sent)) if len(sent) == 1 else None)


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

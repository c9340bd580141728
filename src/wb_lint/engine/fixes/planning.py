"""From the `fix` that a rule declares to edits of bytes."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from typing import TYPE_CHECKING

from wb_lint.core.errors import NotRun
from wb_lint.core.text import printable
from wb_lint.engine.faults import Fault
from wb_lint.engine.results import Edit, Fix, Location
from wb_lint.readers.source import Source
from wb_lint.subjects.repository import Repository

if TYPE_CHECKING:
    from wb_lint.rules.rule import FixValues


def plan_fix(repo: Repository, fault: Fault) -> Fix | None:
    if not fault.fix:
        return None
    declared, place = fault.rule.data["fix"], fault.fix.place
    try:
        entry = repo.tree.locate(place.path)
        if entry.status != "file" or repo.redactor.clean(entry.path) != entry.path:
            return None
        if declared["operation"] == "make-executable":
            return Fix(printable(declared["summary"]), entry.path, make_executable=True)
        if declared["operation"] == "use-lf" and repo.tree.is_crlf_in_every_clone(entry.path):
            return None
        edits = _edits(repo.source(place.path), declared, fault.fix)
    except NotRun:
        return None
    if not edits or any(edit.text and repo.redactor.clean(edit.text) != edit.text for edit in edits):
        return None
    return Fix(printable(declared["summary"]), entry.path, tuple(edits))


def _edits(source: Source, declared: dict[str, str], values: FixValues) -> list[Edit]:
    if declared["operation"] == "remove-bom":
        return [Edit(0, len(BOM_UTF8), "")] if source.has_bom else []
    if declared["operation"] == "use-lf":
        return [Edit(match.start(), match.end(), "") for match in re.finditer(rb"\r+(?=\n)", source.data)]
    place, old, new = values
    span = place.resolved_span()
    if not isinstance(new, str) or not span or source.encoding_problem:
        return []
    start, end = span
    if "find" in declared:
        if not old or not isinstance(old, str) or source.text.count(old, start, end) != 1:
            return []
        start = source.text.index(old, start)
        end = start + len(old)
    return [_edit(source, *change) for change in _smallest_changes(source.text[start:end], new, start)]


def _smallest_changes(old: str, new: str, start: int) -> list[tuple[int, int, str]]:
    """Quoting becomes two insertions, so that a fix repeats as little of the file as it can."""
    if old == new:
        return []
    if old and old in new:
        before, _, after = new.partition(old)
        insertions = ((start, before), (start + len(old), after))
        return [(offset, offset, text) for offset, text in insertions if text]
    lead = _shared_start(old, new)
    tail = _shared_start(old[lead:][::-1], new[lead:][::-1])
    return [(start + lead, start + len(old) - tail, new[lead : len(new) - tail])]


def _shared_start(old: str, new: str) -> int:
    differing = (index for index, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(differing, min(len(old), len(new)))


def _edit(source: Source, start: int, end: int, text: str) -> Edit:
    first = len(source.text[:start].encode()) + len(BOM_UTF8) * source.has_bom
    region = Location(source.path, *source.position(start), *source.position(end))
    return Edit(first, first + len(source.text[start:end].encode()), text, region)

"""One cause, one finding. This comes last, so that a baseline and a change still see each place on its own."""

from __future__ import annotations

from collections.abc import Iterable

from wb_lint.engine.results import Finding


def by_cause(findings: list[Finding]) -> list[Finding]:
    groups: dict[object, list[Finding]] = {}
    for number, finding in enumerate(findings):
        key = (finding.rule, finding.level, finding.cause) if finding.cause else number
        groups.setdefault(key, []).append(finding)
    return [_as_one(group) if len(group) > 1 else group[0] for group in groups.values()]


def _as_one(group: list[Finding]) -> Finding:
    first, *others = group
    places = (each.location._replace(note=each.message) for each in others)
    related = (*places, *(place for each in group for place in each.related))
    return first._replace(
        message=f"{first.cause} ({len(group):,} places)",
        related=tuple(dict.fromkeys(related)),
        own_blind_spots=tuple(dict.fromkeys(spot for each in group for spot in each.own_blind_spots)),
        members=tuple(group),
    )


def at_each_place(findings: Iterable[Finding]) -> list[Finding]:
    return [member for finding in findings for member in finding.members or (finding,)]

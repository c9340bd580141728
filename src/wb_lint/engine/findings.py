"""Turning faults into findings. Every piece of a repository's text passes the redactor here."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.core.text import clipped, printable
from wb_lint.engine.excerpts import Excerpts
from wb_lint.engine.fixes import plan_fix
from wb_lint.engine.judge import Fault, Unfinished
from wb_lint.engine.locations import locate
from wb_lint.engine.results import Checked, Finding, Gap, Location
from wb_lint.subjects.repository import Repository

_LONGEST_VALUE = 300
_MOST_RELATED = 20


def distinct(faults: Iterable[Fault]) -> list[Fault]:
    """In file order. One place reached twice, as a script is from two registrations, is one fault."""
    merged: dict[object, Fault] = {}
    for fault in faults:
        first = merged.setdefault((fault.rule.id, fault.level, fault.place, *fault.values), fault)
        if first is not fault and len(first.related) < _MOST_RELATED:
            first.related.extend(place for place in fault.related if place not in first.related)
    return sorted(merged.values(), key=lambda fault: fault.place.path)


class Publisher:
    def __init__(self, repo: Repository, *, with_excerpts: bool) -> None:
        self._repo = repo
        self._excerpts = Excerpts(repo)
        self._with_excerpts = with_excerpts
        self._shown: dict[str, str] = {}

    def learn_secrets(self, paths: Iterable[str]) -> None:
        """A message may quote a secret that is recognisable only where it stands, so its files are scanned first."""
        for path in dict.fromkeys(paths):
            try:
                self._repo.redactor.scan(self._repo.tree, path, self._repo.limits)
            except NotRun:
                continue

    def text(self, text: str) -> str:
        if text not in self._shown:
            self._shown[text] = printable(self._repo.redactor.clean(text))
        return self._shown[text]

    def _location(self, place: Place) -> Location:
        location = locate(self._repo, place)
        return location._replace(path=self._repo.redactor.clean(place.path), note=self.text(place.note))

    def findings(self, faults: list[Fault]) -> list[Finding]:
        ordered = sorted(map(self._finding, faults), key=lambda each: (each.location, each.rule.id, each.message))
        seen: Counter[str] = Counter()
        for index, finding in enumerate(ordered):
            seen[finding.content] += 1
            if seen[finding.content] > 1:
                ordered[index] = finding._replace(occurrence=seen[finding.content])
        return ordered

    def _finding(self, fault: Fault) -> Finding:
        rule, location = fault.rule, self._location(fault.place)
        identity = [] if rule.sensitivity else [" ".join(self.text(part).split()) for part in fault.identity]
        content = "\0".join([rule.id, printable(location.path), *identity])
        shows_source = self._with_excerpts and not rule.sensitivity
        return Finding(
            rule=rule,
            level=fault.level,
            message=rule.message.fill([clipped(self.text(value), _LONGEST_VALUE) for value in fault.values]),
            location=location,
            related=tuple(map(self._location, fault.related[:_MOST_RELATED])),
            own_blind_spots=tuple(map(self.text, fault.blind_spots)),
            content=hashlib.sha256(content.encode()).hexdigest()[:24],
            occurrence=1,
            excerpt=self._excerpts.of(fault.place, location) if shows_source else None,
            fix=plan_fix(self._repo, fault) if "fix" in rule.data and not rule.sensitivity else None,
        )

    def gaps(self, unfinished: list[Unfinished]) -> list[Gap]:
        gaps = {}
        for outcome, rule, subject, reason in sorted(unfinished, key=lambda each: each.subject.path):
            try:
                place = subject.place
            except NotRun:
                place = Place(subject.path)
            gap = Gap(outcome, rule, self._location(place), clipped(self.text(reason), 2 * _LONGEST_VALUE))
            gaps[gap.location, rule.id, gap.reason] = gap
        return [gaps[key] for key in sorted(gaps)]

    def checked(self, checked: list[Checked]) -> list[Checked]:
        """All names go through the redactor as one text first, since hardly any holds a secret."""
        names = "\n".join(f"{each.path}\n{each.label}" for each in checked)
        if self._repo.redactor.clean(names) == names:
            return checked
        clean = self._repo.redactor.clean
        return [each._replace(path=clean(each.path), label=clean(each.label)) for each in checked]

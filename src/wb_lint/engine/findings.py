"""Turning faults into findings. Every piece of a repository's text passes the redactor here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.core.text import clipped, printable
from wb_lint.engine.excerpts import Excerpts
from wb_lint.engine.faults import Fault, Unfinished
from wb_lint.engine.fixes.planning import plan_fix
from wb_lint.engine.locations import locate
from wb_lint.engine.results import Checked, Finding, Gap, Location, content_key
from wb_lint.policy.model import Level
from wb_lint.rules.template import Template
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_LONGEST_VALUE = 300
_LONGEST_CONTEXT = 2000
_MOST_RELATED = 20
_NAMES_AT_ONCE = 500


def distinct(faults: Iterable[Fault]) -> list[Fault]:
    """In file order. One place reached twice, as a script is from two registrations, is one fault."""
    merged: dict[object, Fault] = {}
    for fault in faults:
        first = merged.setdefault(
            (fault.rule.id, fault.level, fault.case.message, fault.place, *fault.values, *_secret_identity(fault)),
            fault,
        )
        if first is not fault and len(first.related) < _MOST_RELATED:
            first.related.extend(place for place in fault.related if place not in first.related)
    return sorted(merged.values(), key=lambda fault: fault.place.path)


def _secret_identity(fault: Fault) -> list[str]:
    """Two secrets in one archive member have the same place and the same message."""
    return fault.identity if fault.rule.sensitivity else []


class Publisher:
    def __init__(self, repo: Repository, excerpt_levels: Collection[Level] = ()) -> None:
        self._repo = repo
        self._excerpts = Excerpts(repo)
        self._excerpt_levels = excerpt_levels
        self._shown: dict[str, str] = {}
        self._paths: dict[str, str] = {}

    def _learn_secrets(self, paths: Iterable[str]) -> None:
        """A message may quote a secret that is recognisable only where it stands, so its files are scanned first."""
        repo = self._repo
        for path in dict.fromkeys(paths):
            repo.redactor.scan_name(path)
            repo.redactor.scan(repo.tree, repo.tree.locate(path).path, repo.limits)
        self._shown.clear()
        self._paths.clear()

    def _learn_from(self, subjects: Iterable[Subject], places: Iterable[Place] = ()) -> None:
        """Whichever rules are on. Of the folders and other files that a subject rests on, only harness files count."""
        paths = [place.path for place in places]
        for subject in dict.fromkeys(subjects):
            paths.append(subject.path)
            with suppress(NotRun, RecursionError):
                paths += (path for path in subject.depends_on() if path in self._repo.harness)
        self._learn_secrets(paths)

    def text(self, text: str) -> str:
        if text not in self._shown:
            self._shown[text] = printable(self._repo.redactor.clean_quoted(text))
        return self._shown[text]

    def _location(self, place: Place) -> Location:
        return locate(self._repo, place)._replace(path=self._path(place.path), note=self.text(place.note))

    def _path(self, path: str) -> str:
        if path not in self._paths:
            self._paths[path] = self._repo.redactor.clean(path)
        return self._paths[path]

    def findings(self, faults: list[Fault]) -> list[Finding]:
        places = (place for fault in faults for place in (fault.place, *fault.related))
        self._learn_from((fault.scope.subject for fault in faults), places)
        ordered = sorted(map(self._finding, faults), key=lambda each: (each.location, each.rule.id, each.message))
        seen: Counter[str] = Counter()
        for index, finding in enumerate(ordered):
            seen[finding.content] += 1
            if seen[finding.content] > 1:
                ordered[index] = finding._replace(occurrence=seen[finding.content])
        return ordered

    def _finding(self, fault: Fault) -> Finding:
        rule, location = fault.rule, self._location(fault.place)
        parts = self._context(fault, location) if rule.sensitivity else fault.identity
        identity = [" ".join(self.text(part).split()) for part in parts]
        shows_source = fault.level in self._excerpt_levels and not rule.sensitivity
        return Finding(
            rule=rule,
            subject=(rule.kind, self._path(fault.scope.subject.path), self.text(fault.identity[0])),
            level=fault.level,
            message=self._filled(fault.case.message, fault.values),
            cause="" if fault.cause_values is None else self._filled(fault.case.cause, fault.cause_values),
            remedy=fault.case.remedy,
            location=location,
            related=tuple(map(self._location, fault.related[:_MOST_RELATED])),
            own_blind_spots=tuple(map(self.text, fault.blind_spots)),
            identity=tuple(identity),
            content=content_key(rule.id, location.path, identity),
            occurrence=1,
            excerpt=self._excerpts.of(fault.place, location) if shows_source else None,
            fix=plan_fix(self._repo, fault) if not rule.sensitivity else None,
        )

    def _filled(self, template: Template, values: list[str]) -> str:
        return template.fill([clipped(self.text(value), _LONGEST_VALUE) for value in values])

    def _context(self, fault: Fault, location: Location) -> list[str]:
        """A private finding is told from others by its line, which is redacted before it is hashed; a secret, never."""
        with suppress(NotRun):
            source = self._repo.source(fault.place.path)
            if (
                fault.rule.sensitivity == "private"
                and location.line <= source.line_count
                and not source.encoding_problem
            ):
                start, end = source.line_span(location.line)
                return [source.text[start:end].strip().rstrip(",")] if end - start <= _LONGEST_CONTEXT else []
        return []

    def gaps(self, unfinished: list[Unfinished]) -> list[Gap]:
        """A privacy rule has every payload as a subject, so one reason is given once, at its first file."""
        self._learn_from(each.subject for each in unfinished)
        gaps: dict[tuple[Location | None, str, str], Gap] = {}
        for outcome, rule, subject, reason in sorted(unfinished, key=lambda each: each.subject.path):
            try:
                place = subject.place
            except NotRun:
                place = Place(subject.path)
            gap = Gap(outcome, rule, self._location(place), clipped(self.text(reason), 2 * _LONGEST_VALUE))
            gaps.setdefault((None if rule.sensitivity else gap.location, rule.id, gap.reason), gap)
        return sorted(gaps.values(), key=lambda gap: (gap.location, gap.rule.id, gap.reason))

    def checked(self, checked: list[Checked]) -> list[Checked]:
        """Names go through the redactor many at a time first, since hardly any holds a secret."""
        redactor = self._repo.redactor
        self._learn_secrets(each.path for each in checked if each.label)
        shown = []
        for start in range(0, len(checked), _NAMES_AT_ONCE):
            batch = checked[start : start + _NAMES_AT_ONCE]
            paths, labels = "\n".join(each.path for each in batch), "\n".join(each.label for each in batch)
            if redactor.clean(paths) != paths or redactor.clean_quoted(labels) != labels:
                batch = [
                    each._replace(path=redactor.clean(each.path), label=redactor.clean_quoted(each.label))
                    for each in batch
                ]
            shown += batch
        return shown

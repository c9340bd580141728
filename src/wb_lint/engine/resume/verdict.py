"""Judging the chosen handoff, and the receipts that it links."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.names import counted
from wb_lint.core.text import clipped
from wb_lint.engine.causes import by_cause
from wb_lint.engine.findings import Publisher, distinct
from wb_lint.engine.judge import Judgement
from wb_lint.engine.locations import locate
from wb_lint.engine.results import Finding, Gap, Location
from wb_lint.policy.model import Setting
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.rules.catalog import built_in_rules
from wb_lint.rules.rule_file import InForce
from wb_lint.subjects.handoffs.handoff import Handoff
from wb_lint.subjects.handoffs.links import Link
from wb_lint.subjects.handoffs.packet import Packet
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject

_CHECKS = bundled_yaml(__file__, "checks.yaml")
_ON = Setting("on", "resume")
_MOST_COMMITS = 10
_LONGEST_SUBJECT = 120
_LONGEST_TASK = 2000


class Task(NamedTuple):
    text: str
    line: int
    others: int
    """How many more the handoff lists after it."""


class Verdict(NamedTuple):
    """All text in it is redacted already."""

    path: str
    findings: list[Finding]
    gaps: list[Gap]
    later_commits: list[str]
    """The id and subject of the newest commits since the handoff, if they changed anything."""
    verified: dict[str, str]
    not_checked: list[str]
    task: Task | None
    """None if the handoff is refused."""


def judge(handoff: Handoff) -> Verdict:
    repo, publisher = handoff.repo, Publisher(handoff.repo)
    # The task may quote a secret that is recognisable only where it stands in the file.
    repo.redactor.scan(repo.tree, repo.tree.locate(handoff.path).path, repo.limits)
    path = repo.redactor.clean(handoff.path)

    first = Judgement().run(repo, _rules(_CHECKS["first"]), lambda subject: subject.path == handoff.path)
    if first.faults:
        return Verdict(path, publisher.findings(first.faults), [], [], {}, [], None)

    rest = _judge_the_rest(handoff)
    faults = [each for each in rest.faults if each.rule.id in _CHECKS["required"] or each.level == "error"]
    # The two files of one handoff can have the same fault.
    findings = by_cause(list({each.message: each for each in publisher.findings(distinct(faults))}.values()))
    order = {rule_id: rank for rank, rule_id in enumerate(_CHECKS["required"])}
    findings.sort(key=lambda finding: order.get(finding.rule.id, len(order)))
    all_gaps = publisher.gaps([*first.unfinished, *rest.unfinished])
    for crash in (gap for gap in all_gaps if gap.outcome == "ERROR"):
        raise UsageError(f"{crash.rule.id}: {crash.reason}")
    gaps = [gap for gap in all_gaps if gap.rule.id in (*_CHECKS["first"], *_CHECKS["required"])]
    if findings or gaps:
        later = [clipped(publisher.text(line), _LONGEST_SUBJECT) for line in _later_commits(handoff)]
        return Verdict(path, findings, gaps, later, {}, [], None)

    task, *others = (each for each in handoff.next_tasks if each["state"] == "concrete")
    not_checked = [*_left_unchecked(handoff), *(f"{gap.location.path}: {gap.reason}" for gap in all_gaps)]
    return Verdict(
        path,
        findings=[],
        gaps=[],
        later_commits=[],
        verified={name: publisher.text(text) for name, text in _verified(handoff, rest).items()},
        not_checked=list(dict.fromkeys(map(publisher.text, not_checked))),
        task=Task(clipped(publisher.text(task["text"]), _LONGEST_TASK), locate(repo, task["at"]).line, len(others)),
    )


def not_of_this_checkout(name: str) -> Verdict:
    """For a file that lies elsewhere, and so is not read."""
    rule = _rules(["handoff/wrong-repository"])[0].file.rule
    reason = "the file lies outside this checkout; run wb-lint in the project that it belongs to, or copy it here"
    return Verdict(name, [], [Gap("NOT_RUN", rule, Location(name), reason)], [], {}, [], None)


def _rules(ids: list[str], packs: list[str] | None = None) -> list[InForce]:
    files = (file for file in built_in_rules() if file.id in ids or (file.pack in (packs or ()) and not file.opt_in))
    return [InForce(file, _ON, {}) for file in files]


def _judge_the_rest(handoff: Handoff) -> Judgement:
    # Of several files beside it, some are left over from earlier work.
    files = [handoff.file, *(handoff.companions if len(handoff.companions) == 1 else ())]
    own = {file.path for file in files}
    relied_on: set[str] = set()
    with suppress(NotRun):
        relied_on.update(link["path"] for file in files for link in file.links if link["path"] and _is_relied_on(link))
    linked = Selection(relied_on)

    def is_in_scope(subject: Subject) -> bool:
        return subject.path in own if isinstance(subject, Handoff | Packet) else linked.contains(subject.path)

    return Judgement().run(handoff.repo, _rules(_CHECKS["required"], _CHECKS["receipt_packs"]), is_in_scope)


def _is_relied_on(link: Link) -> bool:
    return link["is_followed"] or link["is_evidence"]


def _later_commits(handoff: Handoff) -> list[str]:
    with suppress(NotRun):
        if handoff.written_at and handoff.changed_since:
            return handoff.history.subjects_since(handoff.written_at, _MOST_COMMITS)
    return []


def _verified(handoff: Handoff, judgement: Judgement) -> dict[str, str]:
    """What each check rested on, so that one with nothing to check does not read as a pass."""
    files = [link for link in handoff.links if link["state"] not in ("web", "missing") and _is_relied_on(link)]
    pinned = [pin for subject in judgement.subjects if isinstance(subject, Packet) for pin in subject.pinned]
    receipts = {each.path for each in judgement.checked if not each.kind.startswith("handoff")}
    repository = next((each["name"] for each in handoff.repositories if each["is_this"]), None)
    found = {
        "repository": repository,
        "branch": handoff.branch and handoff.branch["name"],
        "commit": not pinned and handoff.written_at and f"{handoff.written_at}, and no work was committed after it",
        "working tree": "no uncommitted work",
        "artifacts": files and f"{counted(len(files), 'linked file')} found",
        "digests": pinned and f"{counted(len(pinned), 'pinned file')} unchanged",
        "receipts": receipts and f"{counted(len(receipts), 'eval result')} judged, with no error",
    }
    return {name: str(text) for name, text in found.items() if text}


def _left_unchecked(handoff: Handoff) -> Iterator[str]:
    if not handoff.branch:
        yield "the branch, since the handoff names none"
    if on_the_web := sum(link["state"] == "web" and link["is_evidence"] for link in handoff.links):
        yield f"{counted(on_the_web, 'receipt')} on the web, since nothing is fetched"
    if unbacked := sum(not each["has_receipt"] for each in handoff.completed):
        yield f"{counted(unbacked, 'piece')} of completed work, for which it gives no receipt"
    if any(link["is_evidence"] and link["path"] for link in handoff.links):
        yield "whether its logs show what it says"

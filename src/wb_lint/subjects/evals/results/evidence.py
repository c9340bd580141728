"""What the evidence of a receipt says."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.subjects.evals.discovery import files_at
from wb_lint.subjects.evals.formats.reader import read, recognised_files
from wb_lint.subjects.evals.formats.skill_benchmark import is_baseline_arm
from wb_lint.subjects.evals.model import Outcome, Reading, weigh
from wb_lint.subjects.evals.results.bindings import Binding
from wb_lint.subjects.evals.results.result import CaseFact, first_unpassed, in_brief
from wb_lint.subjects.references import check_reference
from wb_lint.subjects.repository import Repository


class Evidence(TypedDict):
    """`outcome` is null where no file gives one; `unread` says why a verdict is missing or incomplete."""

    outcome: Outcome | None
    files: list[str]
    brief: str
    first_unpassed: list[CaseFact]
    unsupported_cases: list[str]
    for_other_candidate: list[str]
    unread: list[str]
    passing_score: float | None


def _measures_the_baseline(path: str, format_name: str) -> bool:
    """A grading in the folder of a baseline arm is meant to fail."""
    return format_name == "skill-creator-grading" and any(map(is_baseline_arm, path.split("/")[-3:-1]))


def weigh_evidence(repo: Repository, receipt: Reading, bindings: list[Binding]) -> Evidence:
    evidence = [each for each in bindings if each["role"] == "evidence"]
    baselines = {each["path"] for each in bindings if each["role"] == "baseline"}
    intact = [each["path"] for each in evidence if each["state"] == "matches" and each["path"] not in baselines]
    files = list(dict.fromkeys(file for path in intact for file in files_at(repo, path)))
    readings, unread = read_evidence(repo, files, repo.once(recognised_files))
    unread += [doubt for reading in readings for doubt in reading.doubts]
    verdict = weigh(readings, receipt.threshold, receipt.excluded)
    outcome = verdict.outcome if readings else None
    if verdict.tally["UNRATED"] and outcome != "PASS":
        # These scores may be passes, so there is no verdict unless it fails even then.
        hoped = verdict.tally["PASS"] + verdict.tally["UNRATED"]
        if hoped >= receipt.threshold * verdict.tally.total():
            outcome = None
            unread.append("the evidence has scores on a scale of its own, with no pass mark")
    if files and not readings and not unread:
        unread.append("no evidence file is in a known format, so the outcome is taken on the receipt's word")
    is_whole = len(intact) == len(evidence) and len({each.at.path for each in readings}) == len(files)
    return Evidence(
        outcome=outcome,
        files=list(dict.fromkeys(each.at.path for each in readings)),
        brief=in_brief(verdict)
        if verdict.unpassed or not verdict.tally["PASS"] == verdict.tally.total() > 0
        else _why_no_pass(readings),
        first_unpassed=first_unpassed(verdict),
        unsupported_cases=_unsupported(receipt, readings, is_whole),
        for_other_candidate=_for_other_candidate(repo, bindings, readings),
        unread=unread,
        passing_score=min((each.passing_score for each in readings if each.passing_score is not None), default=None),
    )


def _why_no_pass(readings: list[Reading]) -> str:
    if any(each.invalidated for each in readings):
        return "the run is marked as invalidated"
    stated = any(each.stated not in (None, "PASS") for each in readings)
    return "the run as a whole did not pass" if stated else "one of the files holds no case"


def read_evidence(repo: Repository, files: Iterable[str], formats: dict[str, str]) -> tuple[list[Reading], list[str]]:
    """What the files in a known format say, and why some of them could not be read."""
    readings: list[Reading] = []
    unread: list[str] = []
    for path in files:
        if path not in formats or _measures_the_baseline(path, formats[path]):
            continue
        found = read(repo, path, formats[path])
        if isinstance(found, list):
            readings += [each for each in found if not each.journal_unknown]
            unread += [each.journal_unknown for each in found if each.journal_unknown]
        else:
            unread.append(found.reason if isinstance(found, NotRun) else f"{path} does not parse: {found}")
    return readings, unread


def _unsupported(receipt: Reading, readings: list[Reading], is_whole: bool) -> list[str]:
    """The receipt's passes that the evidence lacks. That shows only where both name their cases alike."""
    passes = [case.id for case in receipt.cases if case.outcome == "PASS" and case.id not in receipt.excluded]
    if not is_whole or len(passes) <= sum(len(each.cases) + each.unlisted.total() for each in readings):
        return []
    known = {name for reading in readings for case in reading.cases for name in case.names}
    absent = [name for name in passes if name not in known]
    return absent if len(absent) < len(passes) else []


def _for_other_candidate(repo: Repository, bindings: list[Binding], readings: list[Reading]) -> list[str]:
    """The files that name their candidate by a digest alone, which is not that of the receipt's or of a file in it."""
    candidate = next((each for each in bindings if each["role"] == "candidate" and each["state"] == "matches"), None)
    paths = {candidate["path"], *files_at(repo, candidate["path"])} if candidate else set()
    return [
        reading.at.path
        for reading in readings
        for named in reading.named
        if candidate and named.role == "candidate" and named.sha256 and not named.path
        if not any(check_reference(repo, path, named.sha256, named.at)["state"] == "matches" for path in paths)
    ]

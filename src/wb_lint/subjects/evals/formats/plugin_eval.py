"""The `aggregate-result.json` of `claude plugin eval`. A case passes if its runs' mean score reaches the threshold."""

from __future__ import annotations

from typing import Any

from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.model import Case, Reading
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    document = repo.document(path, "tool-json")
    data = as_mapping(model.parsed(document))
    if not {"claudeVersion", "suite", "cases", "aggregates"} <= data.keys():
        return []
    suite, totals, cases = as_mapping(data["suite"]), as_mapping(data["aggregates"]), mappings(data["cases"])
    written = model.number(suite.get("threshold"))
    threshold = 1 if written is None else written
    reading = Reading(document.place("cases", key=True), (_case(each, threshold) for each in cases))
    reading.stated = "ERROR" if data.get("partial") else None
    reading.passing_score = threshold
    reading.checker, reading.checker_version = "claude plugin eval", model.text(data["claudeVersion"])
    reading.models = model.texts([suite.get("modelOverride")])
    if filters := [key for key, value in suite.items() if "Filter" in key and value]:
        reading.doubts.append(f"{path} is of a run with a {filters[0]}, and does not say which cases that left out")
    if (model.number(totals.get("meanDelta")) or 0) > 0:
        reading.gain = document.place("aggregates", "meanDelta")
        reading.baseline = "real" if any(_runs(each, "without") for each in cases) else "absent"
    # The tool may or may not count a case that reached the threshold in a run that was cut short.
    passed = sum(case.outcome == "PASS" or case.hollow for case in reading.cases)
    slack = sum(_reaches(each, threshold) for each in cases) - passed
    at = document.place("aggregates", "casesPassed")
    reading.compare_count("passes", totals.get("casesPassed"), passed, at, good=True, slack=slack)
    return [reading]


def _runs(case: dict[str, Any], arm: str = "with") -> list[dict[str, Any]]:
    return mappings(as_mapping(case.get("arms")).get(arm))


def _reaches(case: dict[str, Any], threshold: float) -> bool:
    scores = [model.number(run.get("score")) or 0 for run in _runs(case)]
    return bool(scores) and sum(scores) / len(scores) >= threshold - 1e-9


def _case(case: dict[str, Any], threshold: float) -> Case:
    name, runs = model.text(case.get("name")) or "unnamed", _runs(case)
    # A run that timed out is graded on what it had done by then, and can score 1.
    if any(run.get("error") or run.get("aborted") for run in runs):
        return Case(name, "ERROR", case)
    if not runs or any(run.get("skippedPaidGraders") for run in runs):
        return Case(name, "NOT_RUN", case)
    if not _reaches(case, threshold):
        return Case(name, "FAIL", case)
    held = [each.get("passed") for run in runs for each in mappings(run.get("graders")) if each.get("scored", True)]
    if any(held) and (threshold > 0 or all(held)):
        return Case(name, "PASS", case)
    return Case(name, "FAIL" if held else "NOT_RUN", case, hollow=True)

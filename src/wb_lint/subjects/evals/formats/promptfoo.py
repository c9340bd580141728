"""promptfoo's results: its mapping, and the two things that need a search: which assertions held, and what ran."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from itertools import islice
from typing import Any

from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.formats import mapping
from wb_lint.subjects.evals.model import Case, Reading, Shortfall
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    readings = mapping.read(repo, path, format_name)
    for reading in readings:
        document = repo.document(path, "tool-json")
        reading.cases = list(map(_checked, reading.cases))
        rows = [as_mapping(case.source) for case in reading.cases]
        ran, planned = _count_tests(rows, as_mapping(document.mapping.get("config")).get("tests"))
        if ran < planned:
            at = document.place("config", "tests")
            reading.shortfall = Shortfall(counted=ran, planned=planned, unit="task", cause="filtered", at=at)
    return readings


def _checked(case: Case) -> Case:
    row = as_mapping(case.source)
    components = mappings(as_mapping(row.get("gradingResult")).get("componentResults"))
    threshold = as_mapping(row.get("testCase")).get("threshold")
    if case.outcome == "PASS" and components and not _any_held(components, threshold):
        return case._replace(outcome="FAIL", hollow=True)
    return case


def _any_held(components: list[dict[str, Any]], threshold: object) -> bool:
    """Under a threshold of 0 anything passes, so there every assertion must have held."""
    held = list(map(_held, _outermost(components)))
    return all(held) and bool(held) if threshold == 0 else any(held)


def _held(component: dict[str, Any]) -> bool:
    if not component.get("pass"):
        return False
    if assertion_set := _assertion_set(component):
        return _any_held(mappings(component.get("componentResults")), assertion_set.get("threshold"))
    assertion = as_mapping(component.get("assertion"))
    cannot_fail = 0 in (assertion.get("weight"), assertion.get("threshold"))
    return not (cannot_fail and component.get("score") == 0)


def _assertion_set(component: dict[str, Any]) -> dict[str, Any]:
    return as_mapping(as_mapping(component.get("metadata")).get("assertionSet"))


def _outermost(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """The members of an assertion set are listed inside it, and then again after it."""
    rest = iter(components)
    for component in rest:
        yield component
        if _assertion_set(component):
            list(islice(rest, len(mappings(component.get("componentResults")))))


def _count_tests(rows: list[dict[str, Any]], written: object) -> tuple[int, int]:
    """How many tests ran, and at least how many were planned. Each repeat has a `testIdx` of its own."""
    tests, seen = mappings(written), [as_mapping(row.get("testCase")) for row in rows]
    twins = len(tests) - len(set(map(_identity, tests)))
    unexpanded = {name for test in seen for name, value in _variables(test).items() if isinstance(value, list)}
    expansions = {_identity(test): _expansions(test, unexpanded) for test in tests}
    ran = min(len({model.text(row.get("testIdx")) for row in rows}), len(set(map(_identity, seen))) + twins)
    # A test that is given as a file stands for an unknown number, which can hide the absence of another.
    files = sum(isinstance(each, str) for each in (written if isinstance(written, list) else [written]))
    names = [{model.text(test.get("description")) for test in each} - {None} for each in (tests, seen)]
    return ran, max(sum(expansions.values()) + twins + files, ran + len(names[0] - names[1]))


def _variables(test: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in as_mapping(test.get("vars")).items() if not name.startswith("__")}


def _identity(test: dict[str, Any]) -> str:
    return json.dumps([test.get("description"), _variables(test), test.get("assert")], sort_keys=True)


def _expansions(test: dict[str, Any], unexpanded: set[str]) -> int:
    """A variable that is a list of texts makes one test for each of them."""
    lists = (value for name, value in _variables(test).items() if isinstance(value, list) and name not in unexpanded)
    sizes = (len(set(map(str, each))) for each in lists if each and isinstance(each[0], str))
    return min(math.prod(sizes), model.MOST_ENTRIES)

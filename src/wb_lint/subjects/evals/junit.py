"""JUnit XML. Neither its counts nor its elements can be trusted alone, so each is held against the other."""

from __future__ import annotations

from collections import Counter

from wb_lint.readers.xml import Element, XmlFile
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.model import Case, CaseOutcome, Reading, Unparsable
from wb_lint.subjects.repository import Repository

_SUITES = ("testsuites", "testsuite")
# GoogleTest, CTest and others put a word on the testcase, with or without a child element.
_STATUS_WORDS: dict[str, CaseOutcome] = {
    **dict.fromkeys(("", "run", "completed", "pass", "passed", "success", "successful", "ok", "0"), "PASS"),
    **dict.fromkeys(("fail", "failed", "failure"), "FAIL"),
    **dict.fromkeys(("error", "errored", "timeout", "timedout"), "ERROR"),
    **dict.fromkeys(("notrun", "skip", "skipped", "disabled", "suppressed", "pending", "untested"), "NOT_RUN"),
}


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    file = XmlFile(repo.source(path))
    # A PHPUnit configuration has <testsuites> too, but below its own root.
    reports = [_Report(file, root) for root in file.children(None) if root.tag in _SUITES]
    if file.problem:
        raise Unparsable(file.problem)
    return [report.reading for report in reports if report.shows_a_run]


class _Report:
    def __init__(self, file: XmlFile, root: Element) -> None:
        self._file = file
        self.reading = reading = Reading(file.place(root))
        self.shows_a_run, self._is_empty = False, True
        counts = self._suite(root)
        self.shows_a_run |= self._is_empty
        if counts["stated broken"] and not counts["broken"]:
            reading.stated = "FAIL"
        if counts["tests"] and counts["without assertions"] == counts["tests"] - counts["skipped"]:
            reading.cases = [
                case._replace(outcome="NOT_RUN", hollow=True) if case.outcome == "PASS" else case
                for case in reading.cases
            ]

    def _suite(self, suite: Element) -> Counter[str]:
        """Reads the cases below a suite, and gives what they add up to."""
        counts: Counter[str] = Counter()
        stated, differences = suite.attributes, len(self.reading.totals)
        self.shows_a_run |= "tests" in stated
        # `pytest --setup-only` and Jest's `test.todo` leave bare testcases in a suite that counts none.
        counts_none = model.number(stated.get("tests")) == 0
        if stated.get("name") == "pytest":
            self.reading.checker = "pytest"
        for child in self._file.children(suite):
            self._is_empty = False
            if child.tag in _SUITES:
                counts += self._suite(child)
            elif child.tag == "testcase":
                self._case(child, counts, counts_none)
            elif child.tag in ("error", "failure"):
                self.reading.cases.append(Case(stated.get("name", "the suite"), "ERROR", child.position))
                counts["faults"] += 1
        counts["stated broken"] += model.count(stated.get("failures")) + model.count(stated.get("errors"))
        if len(self.reading.totals) == differences:
            self._compare(suite, counts, counts_none)
        return counts

    def _case(self, element: Element, counts: Counter[str], counts_none: bool) -> None:
        self.shows_a_run = True
        attributes = element.attributes
        word = attributes.get("result") or attributes.get("status", "")
        outcome = _STATUS_WORDS.get(word.strip().lower(), "UNKNOWN")
        is_expected_failure = False
        for child in self._file.children(element):
            if child.tag in ("failure", "error"):
                outcome = "FAIL" if child.tag == "failure" or outcome == "FAIL" else "ERROR"
                counts["faults"] += 1
            elif child.tag == "skipped":
                counts["skips"] += 1
                if outcome not in ("FAIL", "ERROR"):
                    outcome, is_expected_failure = "NOT_RUN", child.attributes.get("type") == "pytest.xfail"
            elif child.tag.startswith(("flaky", "rerun")):
                counts["reruns"] += 1
        counts["tests"] += 1
        if outcome != "PASS":
            counts["skipped" if outcome == "NOT_RUN" else "unknown" if outcome == "UNKNOWN" else "broken"] += 1
        elif counts_none and not counts["reruns"]:
            outcome = "NOT_RUN"
        elif attributes.get("assertions") == "0":
            counts["without assertions"] += 1
        name, group = attributes.get("name", "").strip(), attributes.get("classname", "").strip()
        case_id = f"{group}::{name}" if group and group != name else name or f"case {len(self.reading.cases) + 1}"
        self.reading.cases.append(Case(case_id, "FAIL" if is_expected_failure else outcome, element.position, name))

    def _compare(self, suite: Element, counts: Counter[str], counts_none: bool) -> None:
        stated, at, compare = suite.attributes, self._file.place(suite), self.reading.compare_count
        # Tools differ on what is a failure and what an error, and on whether one case can count twice.
        if "failures" in stated:
            broken = model.count(stated["failures"]) + model.count(stated.get("errors"))
            slack = max(counts["faults"] - counts["broken"], 0) + counts["unknown"]
            compare("failures and errors", broken, counts["broken"], at, good=False, slack=slack)
        if "skipped" in stated:
            skipped = model.count(stated["skipped"]) + model.count(stated.get("disabled"))
            slack = max(counts["skips"] - counts["skipped"], 0) + counts["unknown"]
            slack += model.count(stated.get("disabled"))
            compare("skipped tests", skipped, counts["skipped"], at, good=False, slack=slack)
        # Surefire counts only the last attempt's tests, and pytest counts subtests that it does not list.
        has_subtests = "hostname" in stated and stated.get("name") == "pytest"
        counts["subtests"] += has_subtests
        tests, listed = model.count(stated.get("tests", counts["tests"])), counts["tests"]
        if not (counts_none or counts["reruns"] or tests == listed - counts["skipped"]):
            slack = tests if counts["subtests"] else max(counts["faults"] - counts["broken"], 0)
            compare("tests", tests, listed, at, good=None, slack=slack)

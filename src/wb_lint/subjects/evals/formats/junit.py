"""JUnit XML. Neither its counts nor its elements can be trusted alone, so each is compared with the other."""

from __future__ import annotations

import re
from collections import Counter

from wb_lint.readers.xml import Element, XmlFile
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.formats.node_test import doubt_files_without_tests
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
_NODE_TOTAL = re.compile(rb"<!-- (pass|fail|cancelled) (\d{1,9}) -->")
_NODE_TOTALS_BYTES = 4096


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    source = repo.source(path)
    file = XmlFile(source)
    # A PHPUnit configuration has <testsuites> too, but below its own root.
    reports = [_Report(file, root) for root in file.children(None) if root.tag in _SUITES]
    if file.problem:
        raise Unparsable(file.problem)
    node_totals = {word: int(figure) for word, figure in _NODE_TOTAL.findall(source.data[-_NODE_TOTALS_BYTES:])}
    if reports and b"pass" in node_totals:
        reports[0].apply_node_totals(node_totals)
        doubt_files_without_tests(repo, reports[0].reading)
    return [report.reading for report in reports if report.shows_a_run]


class _Report:
    def __init__(self, file: XmlFile, root: Element) -> None:
        self._file = file
        self._tool = root.attributes.get("name", "").removesuffix(" tests")
        self._instant: set[object] = set()
        """The positions of the testcases that took no time."""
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

    def apply_node_totals(self, totals: dict[bytes, int]) -> None:
        """`node --test` writes an empty suite as a passing testcase, and omits the failure of a test with subtests.

        Only the comments at the end of its report show either.
        """
        cases = self.reading.cases
        passes = [index for index, case in enumerate(cases) if case.outcome == "PASS"]
        self._discount(passes, len(passes) - totals[b"pass"])
        if (totals.get(b"fail") or totals.get(b"cancelled")) and not any(case.outcome == "FAIL" for case in cases):
            self.reading.stated = "FAIL"

    def _suite(self, suite: Element) -> Counter[str]:
        """Reads the cases below a suite, and gives what they add up to."""
        counts: Counter[str] = Counter()
        inner_suites: list[Counter[str]] = []
        stated, first, differences = suite.attributes, len(self.reading.cases), len(self.reading.totals)
        self.shows_a_run |= "tests" in stated
        if stated.get("name") == "pytest" or self._tool == "pytest":
            self.reading.checker = "pytest"
        for child in self._file.children(suite):
            self._is_empty = False
            if child.tag in _SUITES:
                inner_suites.append(self._suite(child))
            elif child.tag == "testcase":
                self._case(child, counts)
            elif child.tag in ("error", "failure"):
                self.reading.cases.append(Case(stated.get("name", "the suite"), "ERROR", child.position))
                counts["faults"] += 1
        if self.reading.checker == "pytest" and not inner_suites:
            counts["tests"] -= self._drop_failed_attempts(first)
        below = sum(inner_suites, counts)
        below["stated broken"] += model.count(stated.get("failures")) + model.count(stated.get("errors"))
        # Node counts the direct children of a suite, and so an inner suite as one test.
        direct = sum(map(_as_one_test, inner_suites), counts)
        counts_direct = suite.tag == "testsuite" and model.number(stated.get("tests")) == direct["tests"]
        if not counts_direct:
            below["uncounted"] += self._discount_surplus(suite, below, first)
        if len(self.reading.totals) == differences:
            self._compare(suite, direct if counts_direct and inner_suites else below)
        return below

    def _case(self, element: Element, counts: Counter[str]) -> None:
        self.shows_a_run = True
        attributes = element.attributes
        if self.reading.checker == "pytest" and "name" not in attributes:
            # pytest.exit() or an interrupt stopped this test, and the tests after it are not listed.
            self.reading.stated = "ERROR"
            self.reading.cases.append(Case("the test that was interrupted", "ERROR", element.position))
            return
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
            counts[{"NOT_RUN": "skipped", "UNKNOWN": "unknown"}.get(outcome, "broken")] += 1
        elif attributes.get("assertions") == "0":
            counts["without assertions"] += 1
        elif attributes.get("time") == "0":
            self._instant.add(element.position)
        name, group = attributes.get("name", "").strip(), attributes.get("classname", "").strip()
        case_id = f"{group}::{name}" if group and group != name else name or f"case {len(self.reading.cases) + 1}"
        self.reading.cases.append(Case(case_id, "FAIL" if is_expected_failure else outcome, element.position, name))

    def _drop_failed_attempts(self, first: int) -> int:
        """pytest-rerunfailures writes each failed attempt as if it had passed. Gives how many there were."""
        cases = self.reading.cases[first:]
        last = {case.id: case for case in cases}
        self.reading.cases[first:] = kept = [case for case in cases if case.outcome != "PASS" or last[case.id] is case]
        return len(cases) - len(kept)

    def _discount_surplus(self, suite: Element, counts: Counter[str], first: int) -> int:
        """A suite may list cases that it does not count: Jest's `test.todo`, or all under `pytest --setup-only`.

        Gives how many are explained in this way. Any other surplus is a wrong total as well.
        """
        stated = model.number(suite.attributes.get("tests"))
        surplus = 0 if stated is None else counts["tests"] - counts["uncounted"] - int(stated)
        # Surefire counts only the tests of its last attempt, and some tools leave the skipped ones out.
        leaves_out_skips = surplus == counts["skipped"] and self._tool != "jest"
        if surplus <= 0 or counts["reruns"] or leaves_out_skips:
            return 0
        cases = self.reading.cases
        passes = [index for index in range(first, len(cases)) if cases[index].outcome == "PASS"]
        instant = [index for index in passes if cases[index].source in self._instant]
        if stated == 0 or len(instant) >= surplus:
            self._discount(passes if stated == 0 else instant, surplus)
            return surplus
        self._discount(passes, surplus - counts["broken"] - counts["skipped"])
        return 0

    def _discount(self, suspects: list[int], surplus: int) -> None:
        """`surplus` of the cases at these indexes never ran. If that is not all of them, each becomes UNKNOWN."""
        if surplus <= 0:
            return
        cases, is_certain = self.reading.cases, surplus >= len(suspects)
        for index in suspects:
            cases[index] = cases[index]._replace(outcome="NOT_RUN" if is_certain else "UNKNOWN")
        if not is_certain:
            self.reading.doubts.append(
                f"{self._file.path} does not count {surplus} of the {len(suspects)} cases that look like passes, and "
                "does not say which; look for a test.todo or an empty suite"
            )

    def _compare(self, suite: Element, counts: Counter[str]) -> None:
        stated, at, compare = suite.attributes, self._file.place(suite), self.reading.compare_count
        # Tools differ on what is a failure and what an error, and on whether one case can count twice.
        counted_twice = max(counts["faults"] - counts["broken"], 0)
        if "failures" in stated:
            broken = model.count(stated["failures"]) + model.count(stated.get("errors"))
            slack = counted_twice + counts["unknown"]
            compare("failures and errors", broken, counts["broken"], at, good=False, slack=slack)
        if "skipped" in stated:
            disabled = model.count(stated.get("disabled"))
            slack = max(counts["skips"] - counts["skipped"], 0) + counts["unknown"] + disabled
            skipped = model.count(stated["skipped"]) + disabled
            compare("skipped tests", skipped, counts["skipped"], at, good=False, slack=slack)
        listed = counts["tests"] - counts["uncounted"]
        tests = model.count(stated.get("tests", listed))
        if tests and not counts["reruns"] and tests != listed - counts["skipped"]:
            # pytest counts subtests that it does not list.
            slack = tests if self.reading.checker == "pytest" else counted_twice
            compare("tests", tests, listed, at, good=None, slack=slack)


def _as_one_test(counts: Counter[str]) -> Counter[str]:
    return Counter({"tests": 1} | {key: min(counts[key], 1) for key in ("broken", "faults", "skipped", "skips")})

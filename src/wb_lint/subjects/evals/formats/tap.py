"""The Test Anything Protocol, as bats, node --test, node-tap and prove write it. Subtests are indented."""

from __future__ import annotations

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from typing import NamedTuple

from wb_lint.core.limits import MAX_DEPTH
from wb_lint.core.places import Place
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.formats.node_test import doubt_files_without_tests
from wb_lint.subjects.evals.model import Case, CaseOutcome, Reading, Shortfall
from wb_lint.subjects.repository import Repository

_TEST = re.compile(r"(?P<failed>not )?ok\b(?: +\d+)?(?: +-)?(?P<name>(?:\\.|[^\\#])*+)(?P<comment>.*)")
_DIRECTIVE = re.compile(r"(?i)#\s*(skip|todo)")
_PLAN = re.compile(r"1\.\.(\d{1,9}) *(?:#.*)?")
_INDENT = 4


class _Line(NamedTuple):
    number: int
    depth: int
    text: str


class _Level:
    """The tests at one depth, up to the line of the test that holds them."""

    def __init__(self) -> None:
        self.cases: list[Case] = []
        self.tests = 0
        self.planned: int | None = None


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    source = repo.source(path)
    # Windows PowerShell writes redirected output as UTF-16.
    is_utf16 = source.data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    text = source.data.decode("utf-16", "replace") if is_utf16 else source.text
    model.within_limit(path, text.count("\n"))
    reading, levels, has_version = Reading(Place(path)), {0: _Level()}, False
    for line in _lines(text):
        level = levels.setdefault(line.depth, _Level())
        if test := _TEST.match(line.text):
            inner = levels.pop(line.depth + 1, None)
            level.tests += 1
            level.cases += _cases(test, line, level.tests, inner)
            if inner and inner.planned != inner.tests:
                reading.stated = "ERROR"
        elif plan := _PLAN.fullmatch(line.text):
            level.planned = (level.planned or 0) + int(plan[1])
        elif line.text.lower().startswith("bail out!"):
            reading.stated = "ERROR"
        has_version |= line.text.startswith("TAP version ")
    top = levels[0]
    if not has_version and not path.lower().endswith(".tap") and top.planned is None:
        return []
    reading.cases = top.cases
    if "\n# duration_ms " in text:
        doubt_files_without_tests(repo, reading)
    if top.planned is None or top.planned < top.tests or any(each.tests for each in levels.values() if each is not top):
        reading.stated = "ERROR"
    elif top.planned > top.tests:
        reading.shortfall = Shortfall(
            counted=top.tests, planned=top.planned, unit="test", cause="dropped", at=reading.at
        )
    return [reading]


def _lines(text: str) -> Iterator[_Line]:
    """Without the YAML blocks, which may quote anything. Node marks a suite in its block; it gets an empty plan."""
    lines, in_block = text.split("\n"), None
    for index, line in enumerate(lines):
        indent, content = len(line) - len(line.lstrip(" ")), line.strip()
        if in_block is not None:
            in_block = None if content == "..." and indent == in_block else in_block
        elif content == "---" and indent and _TEST.match(lines[index - 1].strip()):
            in_block = indent
        elif indent % _INDENT == 0 and (depth := indent // _INDENT) < MAX_DEPTH:
            if _TEST.match(content) and "type: 'suite'" in map(str.strip, lines[index + 2 : index + 4]):
                yield _Line(index + 1, depth + 1, "1..0")
            yield _Line(index + 1, depth, content)


def _cases(test: re.Match[str], line: _Line, number: int, inner: _Level | None) -> list[Case]:
    """A test stands for its subtests. It is a case itself if it has none, or failed although they did not."""
    name = re.sub(r"\\([\\#])", r"\1", test["name"]).strip() or f"test {number}"
    outcome: CaseOutcome = "NOT_RUN" if _DIRECTIVE.search(test["comment"]) or inner else "PASS"
    if test["failed"]:
        outcome = "FAIL"
    cases = [case._replace(id=f"{name}::{case.id}") for case in inner.cases] if inner else []
    if not cases or (outcome == "FAIL" and all(case.outcome != "FAIL" for case in cases)):
        cases.append(Case(name, outcome, (line.number, 1), name))
    return cases

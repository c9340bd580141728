"""The findings that a repository has accepted for now, keyed on content and never on line numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.moves import Moves
from wb_lint.core.text import printable
from wb_lint.engine.results import Finding, Gap, content_key
from wb_lint.policy.model import BASELINE_FILE
from wb_lint.readers.library import Library
from wb_lint.readers.validated import mistake

SCHEMA = "wb-lint/baseline/v1"
_AGAIN = "`wb-lint baseline` writes it anew"


class BaselineEntry(TypedDict):
    path: str
    rule: str
    message: str
    content: str
    count: int


def can_be_accepted(finding: Finding) -> bool:
    return finding.rule.sensitivity != "secret"


def entries_for(findings: Iterable[Finding], kept: dict[str, BaselineEntry]) -> list[BaselineEntry]:
    """`kept` holds earlier entries, by content, to carry over."""
    entries: dict[str, BaselineEntry] = {}
    for finding in filter(can_be_accepted, findings):
        rule, path = finding.rule, printable(finding.location.path)
        message = rule.summary if rule.sensitivity else finding.message
        blank = BaselineEntry(path=path, rule=rule.id, message=message, content=finding.content, count=0)
        entries.setdefault(finding.content, blank)["count"] += 1
    return sorted(
        (kept | entries).values(), key=lambda entry: (entry["path"], entry["rule"], entry["message"], entry["content"])
    )


def read_baseline(library: Library) -> list[BaselineEntry]:
    if library.tree.locate(BASELINE_FILE).status == "missing":
        return []
    try:
        document = library.document(BASELINE_FILE)
    except NotRun as error:
        raise UsageError(error.reason) from None
    if document.problem:
        raise mistake(document, document.problem["at"], f"{document.problem['message']}; {_AGAIN}")
    entries = document.mapping.get("findings")
    if document.mapping.get("schema") != SCHEMA or not isinstance(entries, list):
        raise mistake(document, document.place("schema"), f"this is no {SCHEMA} file; {_AGAIN}")
    expected = {"path": str, "rule": str, "message": str, "content": str, "count": int}
    for index, entry in enumerate(entries):
        if not isinstance(entry, dict) or any(type(entry.get(key)) is not kind for key, kind in expected.items()):
            raise mistake(document, document.place("findings", index), f"this entry is damaged; {_AGAIN}")
    return entries


class Baseline:
    def __init__(self, entries: list[BaselineEntry]) -> None:
        self.entries = entries
        self._left: Counter[str] = Counter()
        for entry in entries:
            self._left[entry["content"]] += entry["count"]

    def covers(self, finding: Finding, moves: Moves | None = None) -> bool:
        """Each entry covers as many findings as its count, so asking uses it up."""
        content = finding.content
        if moves:
            former = moves.former(finding.location.path)
            spellings = (finding.identity, map(moves.former, finding.identity))
            content = max(
                (content_key(finding.rule.id, former, each) for each in spellings), key=self._left.__getitem__
            )
        if self._left[content] <= 0 or not can_be_accepted(finding):
            return False
        self._left[content] -= 1
        return True

    @property
    def has_spare(self) -> bool:
        return any(self._left.values())

    def unused(self, gaps: list[Gap]) -> list[BaselineEntry]:
        """Without those whose check reached no verdict, and so may yet be needed."""
        undecided = self.undecided(gaps)
        return [each for each in self.entries if self._left[each["content"]] > 0 and each["content"] not in undecided]

    def undecided(self, gaps: list[Gap]) -> dict[str, BaselineEntry]:
        """By content, the entries whose rule did not run on their file, or whose file could not be read at all."""
        stopped = {(gap.rule.id, gap.location.path) for gap in gaps}
        unread = {gap.location.path for gap in gaps if gap.reason.startswith(gap.location.path)}
        found = (each for each in self.entries if (each["rule"], each["path"]) in stopped or each["path"] in unread)
        return {each["content"]: each for each in found}

    def pruned(self, gaps: list[Gap]) -> list[BaselineEntry]:
        """Once a whole run has asked about its findings, the entries with the counts that it needed."""
        spare = {entry["content"]: self._left[entry["content"]] for entry in self.unused(gaps)}
        needed = [entry.copy() for entry in self.entries]
        for entry in needed:
            entry["count"] -= spare.get(entry["content"], 0)
        return [entry for entry in needed if entry["count"] > 0]

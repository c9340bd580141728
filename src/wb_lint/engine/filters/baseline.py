"""The findings that a repository has accepted for now, keyed on content and never on line numbers."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from wb_lint import __version__
from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.moves import Moves
from wb_lint.core.paths import is_within
from wb_lint.core.text import printable
from wb_lint.engine.results import Finding, Gap, content_key
from wb_lint.policy.model import BASELINE_FILE
from wb_lint.readers.library import Library
from wb_lint.readers.validated import mistake

SCHEMA = "wb-lint/baseline/v1"
_AGAIN = "`wb-lint baseline` writes it anew"
_DIGEST = re.compile("[0-9a-f]{40}")
_QUOTED_OR_PATH = re.compile(r'"([^"]*)"|`([^`]*)`|([^\s,;:()]*[/._$][^\s,;:()]*\w)')
# In 0.1.0, one finding of the skill pack could stand for many in a folder or a manifest.
_MANY = re.compile(r'(?:is one of|In all,) (\d{1,9}) [a-z ]*in "(.*)"|" and (\d{1,9}) more like it')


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


def read_baseline(library: Library) -> Baseline:
    if library.tree.locate(BASELINE_FILE).status == "missing":
        return Baseline([])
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
    return Baseline(entries, is_of_another_release=document.mapping.get("written_by") != __version__)


class Baseline:
    """Each entry covers as many findings as its count, so covering one uses it up."""

    def __init__(self, entries: list[BaselineEntry], *, is_of_another_release: bool = False) -> None:
        self.entries = entries
        self.covered: list[Finding] = []
        self._left: Counter[str] = Counter()
        self._to_reword: dict[tuple[str, str], list[BaselineEntry]] = {}
        self._for_many: list[tuple[BaselineEntry, str]] = []
        for entry in entries:
            self._left[entry["content"]] += entry["count"]
            if is_of_another_release:
                self._to_reword.setdefault((entry["rule"], entry["path"]), []).append(entry)
                if entry["rule"].startswith("skill/") and (many := _MANY.search(entry["message"])):
                    self._left[entry["content"]] += int(many[3]) if many[3] else int(many[1]) - 1
                    self._for_many.append((entry, many[2] or entry["path"]))

    @property
    def has_spare(self) -> bool:
        return any(self._left.values())

    def covers(self, finding: Finding) -> bool:
        return self._use(finding, [finding.content])

    def covers_moved(self, finding: Finding, moves: Moves) -> bool:
        former, identities = (
            moves.former(finding.location.path),
            (finding.identity, map(moves.former, finding.identity)),
        )
        return self._use(finding, (content_key(finding.rule.id, former, identity) for identity in identities))

    def covers_reworded(self, finding: Finding, moves: Moves) -> bool:
        """Another release may word a built-in rule otherwise. The file, and the names that it quotes, must agree."""
        rule = finding.rule
        if not rule.is_built_in or rule.sensitivity or _DIGEST.search(" ".join(finding.identity)):
            return False
        now = _names_in(moves.former(finding.message))
        entries = self._to_reword.get((rule.id, moves.former(finding.location.path)), ())
        agreeing = (each for each in entries if (then := _names_in(each["message"])) <= now or now <= then)
        path = finding.location.path
        standing_in = (each for each, where in self._for_many if each["rule"] == rule.id and is_within(path, where))
        return self._use(finding, (entry["content"] for entry in (*agreeing, *standing_in)))

    def _use(self, finding: Finding, contents: Iterable[str]) -> bool:
        content = next((each for each in contents if self._left[each] > 0), None)
        if content is None or not can_be_accepted(finding):
            return False
        self._left[content] -= 1
        self.covered.append(finding)
        return True

    def unused(self, gaps: list[Gap]) -> list[BaselineEntry]:
        """Without those whose check reached no verdict, and so may yet be needed."""
        undecided = self.undecided(gaps)
        return [each for each in self.entries if self._left[each["content"]] > 0 and each["content"] not in undecided]

    def undecided(self, gaps: list[Gap]) -> dict[str, BaselineEntry]:
        """By content, the unused entries whose rule did not run on their file, or whose file could not be read."""
        stopped = {(gap.rule.id, gap.location.path) for gap in gaps}
        unread = {gap.location.path for gap in gaps if gap.reason.startswith(gap.location.path)}
        found = (each for each in self.entries if (each["rule"], each["path"]) in stopped or each["path"] in unread)
        return {each["content"]: each for each in found if self._left[each["content"]] > 0}


def _names_in(message: str) -> set[str]:
    return set(map("".join, _QUOTED_OR_PATH.findall(message)))

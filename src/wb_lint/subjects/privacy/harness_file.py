from __future__ import annotations

import os
import re
from collections.abc import Iterable
from typing import Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.secrets.matches import Category
from wb_lint.secrets.redactor import NOTHING, Hit, token_of
from wb_lint.subjects.facts import fact
from wb_lint.subjects.repository import Repository, Role
from wb_lint.subjects.subject import Subject
from wb_lint.tree.base import SYMLINK

_ACCOUNTS_OF_WORK = frozenset({"evidence", "handoff", "receipt", "record", "lesson"})
_OUTPUT = frozenset({"result", "document", "host-file"})
_TEST_INPUT = r"/(?:tests?|__tests__|fixtures|evals/(?:inputs|files))/|[._](?:test|spec)\.\w+$|/test_\w+\.py$"
_QUOTED_FAILURE = r'File \\?"\S*$|^\W*Error: '
_CODE_SUFFIXES = (".py", ".sh", ".js", ".mjs", ".cjs", ".ts")
_CALLED_AN_EXAMPLE = r"(?i)(?<![\w/.@-])(?:(?:examples?|sample)(?![a-z./-])|e\.g\.|such as\b|for instance\b)"


class Leak(TypedDict):
    """Something private, without its value. `hiding` names the archive member, file name or encoding that holds it,
    in brackets after a space, or is empty. `token` tells values apart within one run, and means nothing outside it.
    `again` holds further places with the same value. `is_word_of_path` tells whether the value is also a word of the
    file's own path, as a product's name is in the path of a skill about it. `is_specimen` tells whether it is
    an input of a skill's own tests, or stands in an example, a quoted error or a script's comment.
    """

    category: Category
    kind: str
    hiding: str
    token: str
    is_word_of_path: bool
    is_specimen: bool
    at: Place
    again: list[Place]


class HarnessFile(Subject):
    """Any file that a pack reads, any evidence payload, and the hosts' settings, MCP and instruction files."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in sorted(repo.harness))

    @fact
    def roles(self) -> list[Role]:
        """What it is to the packs that read it."""
        return self.repo.harness[self.path]

    @fact
    def purpose(self) -> Literal["report", "setup", "output", "local"]:
        """`report`: evidence, or a handoff, public receipt, record or lesson. `setup`: a file that a host loads or
        runs. `output`: a tool's result that nothing names as evidence, or any other file in a host's folder.
        `local`: meant for one machine only.
        """
        roles = self.repo.harness[self.path]
        if "local-receipt" in roles:
            return "local"
        if not _ACCOUNTS_OF_WORK.isdisjoint(roles):
            return "report"
        if (
            ".local." in self.path
            and ".local." in paths.name_of(self.path)
            and not self.repo.tree.is_tracked(self.path)
        ):
            return "local"
        return "output" if _OUTPUT.issuperset(roles) else "setup"

    @fact
    def leaks(self) -> list[Leak]:
        """The canaries, credentials and private context in its name and content, one for each value and encoding."""
        return self._scanned()[0]

    @fact
    def unscanned(self) -> list[str]:
        """Why it, or a part of it, could not be searched."""
        return self._scanned()[1]

    @fact
    def was_scanned_before(self) -> bool:
        """Whether a change is judged, and the file was searched to its end before that change."""
        base = self.repo.base
        return base is not None and self.path in base.harness and not HarnessFile(base, self.path).unscanned

    @fact
    def has_private_phrases(self) -> bool:
        """Whether this run was given any private phrase to look for."""
        return bool(self.repo.redactor.canaries)

    @fact
    def unsought_phrases(self) -> list[str]:
        """Why some of what this run was given as private phrases is not searched for."""
        return self.repo.redactor.unsought

    def depends_on(self) -> Iterable[str]:
        is_link = self.repo.tree.modes.get(self.path) == SYMLINK
        return [self.repo.tree.locate(self.path).path] if is_link else ()

    def _scanned(self) -> tuple[list[Leak], list[str]]:
        """Content is reported where it really lies, so a symlink to a scanned file adds no second finding."""
        repo, path = self.repo, self.path
        is_evidence = "evidence" in repo.harness[path]
        entry = repo.tree.locate(path)
        named = repo.redactor.scan_name(path)
        is_plain_file = entry.status == "file" and entry.path == path
        is_link = not is_plain_file and repo.tree.is_link(path)
        if is_link:
            target = repo.redactor.scan_name(repo.tree.link_target(path))
            named += [hit._replace(member="its symlink's target") for hit in target if entry.status != "file"]
        # Of a stray link in a host's folder, only its own text is published.
        is_stray = repo.harness[path] == ["host-file"] and entry.status != "file"
        has_no_content = is_link and (is_stray or entry.status in ("folder", "missing"))
        scan = (
            NOTHING
            if has_no_content
            else repo.redactor.scan(repo.tree, entry.path, repo.limits, demands_text=is_evidence)
        )
        leaks = [_leak(repo, hit, path) for hit in named] if named else []
        if scan.hits:
            leaks += [_leak(repo, hit, entry.path) for hit in scan.hits]
        self.__dict__.update(leaks=leaks, unscanned=scan.gaps)
        return leaks, scan.gaps


def _leak(repo: Repository, hit: Hit, path: str) -> Leak:
    first, *others = [Place(path, position=position) for position in hit.positions] or [Place(path)]
    again = [place.noted("the same again") for place in others]
    is_word = any(token_of(word) == hit.token for word in re.findall(rb"[a-z0-9]+", os.fsencode(path.lower())))
    return Leak(
        category=hit.category,
        kind=hit.kind,
        hiding=hit.hiding,
        token=hit.token,
        is_word_of_path=is_word,
        is_specimen=hit.category == "personal-path"
        and "evidence" not in repo.harness.get(path, ())
        and _is_specimen(repo, hit, path),
        at=first,
        again=again,
    )


def _is_specimen(repo: Repository, hit: Hit, path: str) -> bool:
    if set(repo.harness.get(path, ())) - {"host-file"} == {"skill-file"} and re.search(_TEST_INPUT, path):
        return True
    try:
        source = repo.source(path)
        spans = [(source.line_span(line)[0], column) for line, column in hit.positions if line <= source.line_count]
    except NotRun:
        return False
    leads = [source.text[start + max(column - 120, 0) : start + column] for start, column in spans]
    comment = r"|^\s*(?://|#(?!!)|\* )" if path.endswith(_CODE_SUFFIXES) else ""
    return bool(leads) and all(re.search(f"{_CALLED_AN_EXAMPLE}|{_QUOTED_FAILURE}{comment}", lead) for lead in leads)

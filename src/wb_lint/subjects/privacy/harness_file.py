from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.secrets.matches import Category
from wb_lint.secrets.redactor import Hit, Scan, token_of
from wb_lint.subjects.age import commits_since_edit
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.privacy.path_uses import TEST_FILE, PathUse, PathUses
from wb_lint.subjects.repository import Repository, Role
from wb_lint.subjects.subject import Subject
from wb_lint.tree.listing import SYMLINK

_REPORT_ROLES = frozenset({"evidence", "handoff", "receipt", "record", "lesson"})
_OUTPUT = frozenset({"result", "document", "host-file"})


class Leak(TypedDict):
    """Something private, without its value. `hiding` names the archive member, file name or encoding that holds it,
    in brackets after a space, or is empty. `token` tells values apart within one run, and means nothing outside it.
    `again` holds further places with the same value. `is_word_of_path` tells whether the value is also a word of the
    file's own path, as a product's name is in the path of a skill about it. `use` tells whether a home path is in a
    `command` or a `setting`, or is a `file` that the agent is sent to; it is null for any other. `first_seen` is the
    place where this run first met the value, in any file.
    """

    category: Category
    kind: str
    hiding: str
    token: str
    is_word_of_path: bool
    use: PathUse | None
    first_seen: str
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
        if not _REPORT_ROLES.isdisjoint(roles):
            return "report"
        if ".local." in paths.name_of(self.path) and not self.repo.tree.is_tracked(self.path):
            return "local"
        return "output" if _OUTPUT.issuperset(roles) else "setup"

    @fact
    def is_test(self) -> bool:
        """Whether it is a test, or a test's input, that only lies in a skill's or a host's folder."""
        return {"skill-file", "host-file"}.issuperset(self.roles) and bool(re.search(TEST_FILE, self.path))

    @fact
    def leaks(self) -> list[Leak]:
        """The canaries, credentials and private context in its name and content, one for each value and encoding."""
        incomplete(self.unscanned)
        return [leak for path, scan in self._scans if scan.hits for leak in self._leaks(path, scan.hits)]

    @fact
    def unscanned(self) -> list[str]:
        """Why it, or a part of it, could not be searched."""
        return [gap for _, scan in self._scans for gap in scan.gaps]

    @fact
    def was_scanned_before(self) -> bool:
        """Whether a change is judged, and the file was searched to its end before that change."""
        base = self.repo.base
        return base is not None and self.path in base.harness and not HarnessFile(base, self.path).unscanned

    @fact
    def commits_since_edit(self) -> int:
        """How many commits were made after its last edit; 0 where git cannot tell."""
        return commits_since_edit(self.repo, self.path)

    @fact
    def has_private_phrases(self) -> bool:
        """Whether this run was given any private phrase to look for."""
        return bool(self.repo.redactor.canaries)

    @fact
    def unsought_phrases(self) -> list[str]:
        """Why some of what this run was given as private phrases is not searched for."""
        return self.repo.redactor.unsought

    @property
    def knows_all_it_depends_on(self) -> bool:
        """Another file's edit can make an unchanged file evidence or a hook's script, and so bring a finding."""
        return {"skill", "skill-file", "subagent", "command", "host-file"}.issuperset(self.roles)

    def release(self) -> None:
        self.__dict__ = {"repo": self.repo, "path": self.path}

    def depends_on(self) -> Iterable[str]:
        is_link = self.repo.tree.modes.get(self.path) == SYMLINK
        return [self.repo.tree.locate(self.path).path] if is_link else ()

    @cached_property
    def _scans(self) -> list[tuple[str, Scan]]:
        """Of its name and its content, each with the path to report: a symlink's content is reported at the target."""
        repo, path, roles = self.repo, self.path, self.repo.harness[self.path]
        entry = repo.tree.locate(path)
        named = repo.redactor.scan_name(path)
        if entry.status != "file" and repo.tree.is_link(path):
            target = repo.redactor.scan_name(repo.tree.link_target(path))
            named += [hit._replace(member="its symlink's target") for hit in target]
            # No pack reads through such a link, so only its own text is published.
            if entry.status in ("folder", "missing") or roles == ["host-file"]:
                return [(path, Scan(named, []))]
        content = repo.redactor.scan(repo.tree, entry.path, repo.limits, demands_text="evidence" in roles)
        return [(path, Scan(named, [])), (entry.path, content)]

    def _leaks(self, path: str, hits: list[Hit]) -> Iterator[Leak]:
        words = set(map(token_of, re.findall(rb"[a-z0-9]+", os.fsencode(path.lower()))))
        path_uses = None
        if self.purpose == "setup" and any(hit.category == "personal-path" for hit in hits):
            with suppress(NotRun):
                path_uses = PathUses(self.repo, path, self.roles)
        for hit in hits:
            first, *others = [Place(path, position=position) for position in hit.positions] or [Place(path)]
            uses = (
                [path_uses.at(*each) for each in hit.positions] if path_uses and hit.category == "personal-path" else []
            )
            here = ":".join(map(str, (path, *(first.position or ()))))
            yield Leak(
                category=hit.category,
                kind=hit.kind,
                hiding=hit.hiding,
                token=hit.token,
                is_word_of_path=hit.token in words,
                use=next(filter(None, uses), None),
                first_seen=self.repo.once(_FirstPlaces).of(hit.token, here),
                at=first,
                again=[place.noted("the same again") for place in others],
            )


class _FirstPlaces:
    """Tells values apart in a report without giving anything of them away."""

    def __init__(self, repo: Repository) -> None:
        self._places: dict[str, str] = {}
        self._values_at: Counter[str] = Counter()

    def of(self, token: str, here: str) -> str:
        if token not in self._places:
            # All that an archive or a name holds has the same place.
            self._values_at[here] += 1
            self._places[token] = here if self._values_at[here] == 1 else f"{here} (number {self._values_at[here]})"
        return self._places[token]

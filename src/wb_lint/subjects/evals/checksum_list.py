"""A list of digests, as `sha256sum` writes it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Self

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.readers.document import Problem
from wb_lint.subjects.evals.discovery import checksum_files
from wb_lint.subjects.evals.model import within_limit
from wb_lint.subjects.facts import fact
from wb_lint.subjects.references import Reference, check_reference
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_PLAIN = re.compile(r"(?P<escaped>\\?)(?P<digest>[0-9a-fA-F]{64})[ \t][ *]?(?P<name>.+)")
_TAGGED = re.compile(r"(?P<escaped>\\?)SHA2?-?256 ?\((?P<name>.+)\) ?= (?P<digest>[0-9a-fA-F]{64})")
_ESCAPES = {"n": "\n", "r": "\r"}
_SIGNED_HEADER = ("-----BEGIN PGP SIGNED MESSAGE-----", "Hash: ")


class ChecksumList(Subject):
    """A SHA256SUMS file. Its names are relative to its own folder, or else to the root."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(checksum_files))

    @cached_property
    def _lines(self) -> list[tuple[re.Match[str] | None, Place]]:
        source = self.repo.source(self.path)
        within_limit(self.path, source.data.count(b"\n") + source.data.count(b"\r") - source.data.count(b"\r\n"))
        lines = []
        for line in () if self.problem else re.finditer(r"\S[^\r\n]*", source.text):
            if line[0].startswith("-----BEGIN PGP SIGNATURE"):
                break
            if not line[0].startswith(("#", *_SIGNED_HEADER)):
                lines.append((_PLAIN.fullmatch(line[0]) or _TAGGED.fullmatch(line[0]), source.place(*line.span())))
        return lines

    def _ways_to(self, entry: re.Match[str]) -> list[str]:
        name = entry["name"]
        if entry["escaped"]:
            name = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), name)
        beside = name if paths.is_absolute(name) else paths.join(paths.parent(self.path), name)
        return [paths.normalize(way) or way for way in (beside, name)]

    def depends_on(self) -> Iterable[str]:
        return (way for entry, _ in self._lines if entry for way in self._ways_to(entry))

    @fact
    def problem(self) -> Problem | None:
        """Why the file is not text, or null."""
        found = self.repo.source(self.path).encoding_problem
        return {"message": found[0], "at": Place(self.path, found[1])} if found else None

    @fact
    def malformed_lines(self) -> list[Place]:
        """The lines that are neither an entry nor a comment."""
        return [at for entry, at in self._lines if not entry]

    @fact
    def entries(self) -> list[Reference]:
        """Each listed file, and what is there now."""
        listed = [(self._ways_to(entry), entry["digest"], at) for entry, at in self._lines if entry]
        # One working folder held for the whole list: the one from which more of its names are found.
        found = [sum(self.repo.tree.locate(ways[side]).status == "file" for ways, _, _ in listed) for side in (0, 1)]
        side = int(found[1] > found[0] and any("/" in ways[1] for ways, _, _ in listed))
        return [check_reference(self.repo, ways[side], digest, at) for ways, digest, at in listed]

    @fact
    def is_of_absent_files(self) -> bool:
        """None of its files is here, as with a list of release downloads."""
        return not any(entry["actual"] for entry in self.entries)

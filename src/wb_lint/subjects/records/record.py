from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Self

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.readers.document import Document
from wb_lint.subjects.facts import fact
from wb_lint.subjects.records.citations import Citation, cite, locate, split_ref
from wb_lint.subjects.records.discovery import answer_files, is_in_a_run, record_files
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile
from wb_lint.subjects.values import as_mapping, as_text, mappings_in

_QUOTED = re.compile(r"""`[^`]*+`|"[^"]*+"|\u201c[^\u201c\u201d]*+\u201d|(?<!\w)'[^']*+'|\([^()]*+\)""")
_ABBREVIATION = re.compile(r"(?i)\b(?:e\.g|i\.e|a\.k\.a|u\.s|[ap]\.m|etc|vs|cf|approx|incl|resp|no|fig|sec|al)\.")
_SENTENCE_END = re.compile(r"(?<=[\w)\]%])(?:\.\s++(?=\S)|[!?]\s++(?=[A-Z]))|[\u3002\uff01\uff1f](?=\s*+\S)")


class Record(ParsedFile):
    """One Spine record: a JSON file, or a fenced block tagged `json spine-record`."""

    def __init__(self, repo: Repository, path: str, block: Document | None = None, tag: str | None = None) -> None:
        super().__init__(repo, path)
        self._block = block
        self._tag = tag
        self._namesakes_before = 0

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        yield from (cls(repo, path) for path in repo.once(record_files))
        for path in repo.once(answer_files):
            try:
                yield from cls._in_answer(repo, path)
            except NotRun:
                yield cls(repo, path)

    @classmethod
    def _in_answer(cls, repo: Repository, path: str) -> Iterator[Self]:
        from wb_lint.subjects.records.fences import fenced_records

        if repo.source(path).encoding_problem:
            yield cls(repo, path)
        # A description in the frontmatter marks a prompt, which shows its agent what to write.
        elif is_in_a_run(path) or "description" not in repo.frontmatter(path).mapping:
            seen: Counter[str] = Counter()
            for block in fenced_records(repo.source(path)):
                record = cls(repo, path, block, block.tag)
                record._namesakes_before = seen[name := as_text(block.mapping.get("id"))]
                seen[name] += 1
                yield record

    @property
    def document(self) -> Document:
        return self._block or super().document

    @cached_property
    def _bases(self) -> list[str]:
        """What a cited path may be relative to: the project that holds the run, or any folder above the record."""
        project = f"/{self.path}".partition("/.spine/")[0][1:] if is_in_a_run(self.path) else ""
        return [project, *paths.ancestors(self.path)]

    def _refs(self) -> Iterator[tuple[int, Any, str]]:
        for index, item in mappings_in(as_mapping(self.data).get("evidence")):
            if item.get("kind") in ("file", "doc") and (ref := as_text(item.get("ref"))).strip():
                yield index, item["kind"], ref

    def _cited_paths(self) -> list[str]:
        try:
            return [split[0] for _, kind, ref in self._refs() if (split := split_ref(kind, ref))]
        except NotRun:
            return []

    def cited_files(self) -> list[str]:
        entries = (locate(self.repo, self._bases, path) for path in self._cited_paths())
        return [entry.path for entry in entries if entry.status == "file"]

    def depends_on(self) -> Iterable[str]:
        written = (paths.normalize(paths.join(base, path)) for path in self._cited_paths() for base in self._bases)
        return [*filter(None, written), *self.cited_files()]

    @fact
    def label(self) -> str:
        if not self._block:
            return ""
        return f"{self.id} #{self._namesakes_before + 1}".strip() if self._namesakes_before else self.id

    @fact
    def id(self) -> str:
        """Its id; empty if it has none."""
        return as_text(as_mapping(self.data).get("id"))

    @fact
    def fence_tag(self) -> str | None:
        """The info string of its fence; null for a record that is a file."""
        return self._tag

    @fact
    def file_name(self) -> str:
        """The name of the file that holds it."""
        return paths.name_of(self.path)

    @fact
    def repeats_an_id(self) -> bool:
        """Whether an earlier block of the same file has its id."""
        return self._namesakes_before > 0

    @fact
    def claim(self) -> str:
        """Its claim; empty if that is not text."""
        return as_text(as_mapping(self.data).get("claim")).strip()

    @fact
    def sentence_count(self) -> int:
        """Of the claim. A full stop in code, quotes, brackets or an abbreviation ends no sentence."""
        prose = _ABBREVIATION.sub("x", _QUOTED.sub("x", self.claim))
        return len(_SENTENCE_END.findall(prose)) + bool(prose)

    @fact
    def evidence(self) -> list[Any]:
        """The evidence entries that are mappings, as written."""
        return [item for _, item in mappings_in(as_mapping(self.data).get("evidence"))]

    @fact
    def citations(self) -> list[Citation]:
        """The `file` evidence, and the `doc` evidence that names a file."""
        found = (
            cite(self.repo, self._bases, kind, ref, self.place.below("evidence", index, "ref"))
            for index, kind, ref in self._refs()
        )
        return [citation for citation in found if citation]

"""ECC's instinct files, read line by line as ECC reads them. They look like YAML and are not."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from functools import cached_property
from typing import Self, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Problem
from wb_lint.subjects.facts import fact
from wb_lint.subjects.lessons import instinct_files
from wb_lint.subjects.lessons.dates import has_passed
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject


class Instinct(TypedDict):
    """One block with an `id`. `fields` holds each `key: value` line that has a value, as text.

    `confidence` is null unless it is a number. `has_expired` goes by an `expires` field.
    """

    id: str
    fields: dict[str, str]
    confidence: float | None
    has_expired: bool
    repeats_an_id: bool
    at: Place


class _Block:
    def __init__(self, opening: Place) -> None:
        self.opening = opening
        self.fields: dict[str, str] = {}
        self.places: dict[str, Place] = {}
        self.is_closed = False


def _unquoted(value: str) -> str:
    return value[1:-1].strip() if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else value


def _number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


class InstinctFile(Subject):
    """A file of ECC instincts, in `instincts/personal` or `instincts/inherited`."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, path) for path in repo.once(instinct_files))

    @cached_property
    def _blocks(self) -> list[_Block]:
        """Each `---` line opens or closes a block, wherever it stands."""
        source, blocks = self.repo.source(self.path), list[_Block]()
        for line in re.finditer(r"\S[^\r\n]*+", source.text):
            text, is_open = line[0].rstrip(), bool(blocks) and not blocks[-1].is_closed
            if text == "---" and is_open:
                blocks[-1].is_closed = True
            elif text == "---":
                blocks.append(_Block(source.place(line.start(), line.start() + 3)))
            elif is_open and ":" in text:
                key, _, value = map(str.strip, text.partition(":"))
                if value := _unquoted(value):
                    blocks[-1].fields[key] = value
                    blocks[-1].places[key] = source.place(line.start(), line.start() + len(text))
        return blocks

    @fact
    def problem(self) -> Problem | None:
        """Why ECC loses instincts of this file, or null."""
        source = self.repo.source(self.path)
        if source.encoding_problem:
            return Problem(message=source.encoding_problem[0], at=source.place(*source.encoding_problem[1]))
        if source.has_bom and source.text.startswith("---"):
            return Problem(message="a byte order mark hides the first `---`", at=source.place(0, 3))
        for block in self._blocks:
            if "id" not in block.fields and not block.fields.keys().isdisjoint(("trigger", "confidence")):
                return Problem(message="a block has no `id`", at=block.opening)
        triggers = len(re.findall(r"(?m)^trigger:[ \t]*+\S", source.text))
        if len(re.findall(r"(?m)^id:", source.text)) >= triggers > sum("trigger" in it.fields for it in self._blocks):
            stray = next((block.opening for block in self._blocks if "id" not in block.fields), self.place)
            return Problem(message="an instinct's fields do not stand between a pair of `---` lines", at=stray)
        if self._blocks and "id" in (last := self._blocks[-1]).fields and not last.is_closed:
            return Problem(message="no `---` line closes the last block, so its text is lost", at=last.opening)
        return None

    @fact
    def instincts(self) -> list[Instinct]:
        """The instincts that ECC reads from it."""
        if self.repo.source(self.path).encoding_problem:
            raise NotRun(f"{self.path} does not parse")
        first: dict[str, _Block] = {}
        return [
            Instinct(
                id=block.fields["id"],
                fields=block.fields,
                confidence=_number(block.fields.get("confidence", "")),
                has_expired=has_passed(block.fields.get("expires")),
                repeats_an_id=first.setdefault(block.fields["id"], block) is not block,
                at=block.places["id"],
            )
            for block in self._blocks
            if "id" in block.fields
        ]

"""The base of everything that a rule can judge."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Annotated, Any, Self

from wb_lint.core.places import Place, Pointer
from wb_lint.readers.document import Document, DuplicateKey, Problem
from wb_lint.subjects.facts import Facts, fact
from wb_lint.subjects.registry import area_by_kind, area_module
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection


class Subject(Facts):
    path: Annotated[str, "The file that holds it."]

    def __init__(self, repo: Repository, path: str) -> None:
        self.repo = repo
        self.path = path

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        """Every subject of this kind, in a stable order. Call `repo.subjects(cls)`, which keeps them."""
        raise NotImplementedError

    @fact
    def label(self) -> str:
        """Tells it from others of its kind in the same file. It holds no line number."""
        return ""

    @fact
    def place(self) -> Place:
        """Where it is."""
        return Place(self.path)

    @fact
    def blind_spots(self) -> list[str]:
        """What cannot be seen of this one, beyond each rule's own blind spots."""
        return []

    def place_of(self, pointer: Pointer) -> Place:
        """Where a fact is written, given the names that lead to it. By default facts mirror the file's keys."""
        return self.place.below(*(pointer[1:] if pointer[0] == "data" else pointer))

    def depends_on(self) -> Iterable[str]:
        """The other files and folders, present or not, that its facts rest on."""
        return ()

    @property
    def knows_all_it_depends_on(self) -> bool:
        """Whether even a merge gate may pass over it when it is not touched. For the kinds that come in thousands."""
        return False

    def release(self) -> None:
        """Called once it has passed every rule. One whose facts nothing else reads can free them."""

    def is_touched_by(self, selection: Selection) -> bool:
        """Override only to answer faster than `depends_on` can."""
        if selection.contains(self.path):
            return True
        others = self.depends_on()
        return bool(others) and any(map(selection.overlaps, others))


class ParsedFile(Subject):
    """A subject that is one whole JSON, YAML, TOML or Markdown file."""

    @property
    def document(self) -> Document:
        return self.repo.document(self.path)

    @fact
    def place(self) -> Place:
        return self.document.place()

    @fact
    def problem(self) -> Problem | None:
        """Why the file does not parse, or null."""
        return self.document.problem

    @fact
    def data(self) -> Any:
        """The file's content as written; for Markdown, its frontmatter."""
        return self.document.data

    @fact
    def duplicate_keys(self) -> list[DuplicateKey]:
        """Keys that their mapping holds already."""
        return self.document.duplicate_keys


@cache
def subject_class(kind: str) -> type[Subject]:
    area = area_module(area_by_kind()[kind])
    module, _, name = area.KINDS[kind].rpartition(".")
    found: type[Subject] = getattr(import_module(f"{area.__name__}.{module}"), name)
    return found


def subjects_of(repo: Repository, kind: str) -> list[Subject]:
    return repo.subjects(subject_class(kind)) if repo.has_subjects_in(area_by_kind()[kind]) else []

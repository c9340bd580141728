"""The `handoff` subject."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import compress
from typing import Annotated, Literal, Self, TypedDict, get_args

from wb_lint.core.places import Place
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.readers.document import Problem
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.handoffs import content
from wb_lint.subjects.handoffs.checkout import HandoffInCheckout
from wb_lint.subjects.handoffs.content import CompletedWork, FailedApproach, NextTask, PartName, Statement
from wb_lint.subjects.handoffs.discovery import current_files, newest_of_each_series
from wb_lint.subjects.handoffs.file import HandoffFile
from wb_lint.subjects.handoffs.from_data import FORMATS
from wb_lint.subjects.handoffs.links import Link
from wb_lint.subjects.handoffs.names import Format, series_and_rank
from wb_lint.subjects.handoffs.packet import Packet
from wb_lint.subjects.handoffs.staleness import source_commits
from wb_lint.subjects.handoffs.wording import granting_sentence, is_english, reads_as
from wb_lint.subjects.repository import Repository

_MOST_PATH_SEARCHES = 10
_TITLES = bundled_yaml(__file__, "parts.yaml")["titles"]


class HandoffPart(TypedDict):
    """One of the parts beside the next task. It is `unsupported` where the format has no place for it."""

    name: PartName
    title: str
    state: Literal["present", "empty", "absent", "unsupported"]
    at: Place


class Handoff(HandoffInCheckout):
    """What one session leaves for the next to resume from, in Markdown, JSON or YAML."""

    format: Annotated[Format, "`ecc` is Everything Claude Code, `gsd` Get Shit Done, `data` other JSON or YAML."]

    def __init__(self, file: HandoffFile) -> None:
        super().__init__(file.repo, file.path)
        self.file = file
        self.format = file.format

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return map(cls, repo.once(current_files))

    def depends_on(self) -> Iterable[str]:
        yield from (file.path for file in self.companions)
        needed = (link for link in self.links if link["is_followed"] or link["is_evidence"] or link["is_needed_next"])
        yield from (link["path"] for link in needed if link["path"])

    @property
    def companions(self) -> list[HandoffFile]:
        """A `gsd` handoff is written as two files."""
        files = self.repo.once(current_files) if self.format.startswith("gsd") else ()
        beside = (file for file in files if file.path.split(".planning/")[0] == self.path.split(".planning/")[0])
        return [file for file in beside if {file.format, self.format} == {"gsd", "gsd-markdown"}]

    @fact
    def problem(self) -> Problem | None:
        """Why the file, or its frontmatter, does not parse; or null."""
        return self.file.problem

    @fact
    def is_readable(self) -> bool:
        """False if a `problem` hides all of its content."""
        return self.file.is_readable

    @fact
    def superseded_by(self) -> str | None:
        """The newest handoff of its series, or the result that answers a packet; null if there is none."""
        if self.format == "task-pipeline":
            return next(iter(Packet(self.repo, self.path).results), None)
        series, rank = series_and_rank(self.path)
        newest_rank, newest = self.repo.once(newest_of_each_series).get(series, (rank, None))
        return newest if newest_rank > rank else None

    @fact
    def words(self) -> int:
        """How many of its words are meaningful: not headings, placeholders, dates, labels or filler."""
        return content.count_words(self.file.outline)

    @fact
    def has_substance(self) -> bool:
        """Whether it has three such words, or a concrete next task."""
        return self.words >= 3 or any(task["state"] == "concrete" for task in self.next_tasks)

    @fact
    def is_understood(self) -> bool:
        """False if it is not in English and hardly any of its headings are known, so that a part may go unseen."""
        outline = self.file.outline
        known = outline.means & {*get_args(PartName), "next"} - {"revision"}
        is_brief = self.words < 12 and (bool(known) or len(outline.sections) < 4)
        return len(known) > 2 or is_brief or not self.file.is_markdown or is_english(self.repo.source(self.path).text)

    @fact
    def next_tasks(self) -> list[NextTask]:
        """What stands where the next task belongs. In a log, that of the newest entry."""
        return content.next_tasks(self.file.outline)

    @fact
    def things_to_do(self) -> list[Statement]:
        """The open work that is written as tasks, and an instruction that opens a section of unknown meaning."""
        return content.things_to_do(self.file.outline)

    @fact
    def is_finished(self) -> bool:
        """Whether its title or its next task says that the work is over."""
        is_closed = any(task["state"] == "closed" for task in self.next_tasks)
        return is_closed or (not self.next_tasks and reads_as("finished_title", self.file.outline.title))

    @fact
    def parts(self) -> list[HandoffPart]:
        """The eight expected sections. "None" is enough for one that may be empty. In GSD's format, which has two
        files, either can hold a section.
        """
        return [self._part(name) for name in get_args(PartName)]

    def _part(self, name: PartName) -> HandoffPart:
        sections = self.file.outline.meaning(name)
        at = sections[0].at if sections else self.place
        part = HandoffPart(name=name, title=_TITLES.get(name, name), state="empty" if sections else "absent", at=at)
        for file in (self.file, *(each for each in self.companions if each.is_readable)):
            if source_commits(file) if name == "revision" else content.has_part(file.outline, name):
                return part | {"state": "present"}
        return part | {"state": "unsupported"} if name in FORMATS.get(self.format, {}).get("cannot_hold", ()) else part

    @fact
    def completed(self) -> list[CompletedWork]:
        """The work that it says is done."""
        return content.completed_work(self.file)

    @fact
    def failed(self) -> list[FailedApproach]:
        """The approaches that it says failed."""
        return content.failed_approaches(self.file.outline)

    @fact
    def permissions(self) -> list[Statement]:
        """In each paragraph or item, the first sentence that gives the reader permission. English only."""
        blocks = (block for block in self.file.outline.blocks if block.kind != "code" and "failed" not in block.means)
        return [Statement(text=text, at=block.at) for block in blocks if (text := granting_sentence(block.text))]

    @fact
    def links(self) -> list[Link]:
        """Its links, and the paths and URLs in its text, each once."""
        return self.file.links

    @fact
    def removed_files(self) -> list[Link]:
        """The paths that its next task mentions, which git once had and has no more."""
        mentioned = (link for link in self.links if link["is_needed_next"] and not link["is_followed"])
        gone = [link for link in mentioned if link["state"] == "missing" and self.repo.tree.git]
        answers = [self.history.once_had(link["path"] or "") for link in gone[:_MOST_PATH_SEARCHES]]
        if None in answers or len(gone) > _MOST_PATH_SEARCHES:
            incomplete(["not all the absent files of its next task could be looked up in this clone's history"])
        return list(compress(gone, answers))

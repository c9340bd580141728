"""What a handoff says: its substance, its parts, its next task, and the work that it reports."""

from __future__ import annotations

import re
from typing import Literal, TypedDict

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.handoffs.file import HandoffFile
from wb_lint.subjects.handoffs.links import Link, links_in
from wb_lint.subjects.handoffs.outline import Block, Outline, Section
from wb_lint.subjects.handoffs.revision import holds_commit
from wb_lint.subjects.handoffs.vocabulary import words_of
from wb_lint.subjects.handoffs.wording import (
    gives_reason,
    listed,
    reads_as,
    split_at,
    telling_words,
    without_placeholders,
)

PartName = Literal["objective", "scope", "decisions", "revision", "completed", "failed", "open", "prerequisites"]
PART_TITLES: dict[PartName, str] = {
    "objective": "objective",
    "scope": "scope",
    "decisions": "decisions",
    "revision": "source commit",
    "completed": "completed work",
    "failed": "failed approaches",
    "open": "open work",
    "prerequisites": "prerequisites",
}
_MAY_BE_NONE = {"decisions", "completed", "failed", "open", "prerequisites"}
_BOOKKEEPING = frozenset({"bookkeeping", "repository", "branch", "commit"})
_NUMBERED_THING = re.compile(r"(?i)\b(?:task|phase|plan|step|item|issue|wave|pr)s? #?\d|#\d|`[^`\[<{]++`")
_LONG_STATUS = 4


class Statement(TypedDict):
    """A list item, paragraph or sentence, on one line."""

    text: str
    at: Place


class NextTask(TypedDict):
    """What is written where the next task belongs. It is `closed` if it says that the work is finished."""

    text: str
    state: Literal["concrete", "vague", "placeholder", "closed"]
    offers_a_choice: bool
    at: Place


class CompletedWork(TypedDict):
    """One piece of work that is said to be done. A receipt is a commit, a linked log or result, or "confirmed by"."""

    text: str
    has_receipt: bool
    at: Place


class FailedApproach(TypedDict):
    """One thing that was tried in vain."""

    text: str
    has_reason: bool
    at: Place


def one_line(text: str) -> str:
    return " ".join(text.split())


def count_words(outline: Outline) -> int:
    def is_bookkeeping(block: Block) -> bool:
        return bool(block.label_means & _BOOKKEEPING or "bookkeeping" in block.section.means) and (
            "state" not in block.means or len(block.words) < _LONG_STATUS
        )

    return sum(len(block.words) for block in outline.blocks if block.kind != "heading" and not is_bookkeeping(block))


def has_part(outline: Outline, part: str) -> bool:
    def says_none(section: Section) -> bool:
        return section.is_empty_list or any(_says_none(block) for block in section.blocks)

    return any(
        any(block.is_filled for block in _content(section)) or (part in _MAY_BE_NONE and says_none(section))
        for section in outline.meaning(part)
    )


def _says_none(block: Block) -> bool:
    return reads_as("honest_none", without_placeholders(block.value if block.label_means else block.text))


def _content(section: Section) -> list[Block]:
    return section.blocks or [block for below in section.subsections for block in below.blocks]


def next_tasks(outline: Outline) -> list[NextTask]:
    """Of sections with one title, only one counts: that of the newest date, or else the first."""
    known = {
        *words_of(outline.title),
        *(
            word
            for each in outline.meaning("objective")
            if "next" not in each.means
            for block in each.blocks
            for word in block.words
        ),
    }
    by_title: dict[str, list[NextTask]] = {}
    for section in sorted(outline.meaning("next"), key=outline.is_past):
        title = " ".join(words_of(re.split(r"[(:\u2014]", section.title)[0]))
        if title not in by_title:
            tasks = [_task(block, known) for block in _separate_tasks(section)]
            by_title[title] = tasks or [NextTask(text="", state="placeholder", offers_a_choice=False, at=section.at)]
    found = [task for tasks in by_title.values() for task in tasks]
    if all(task["state"] == "placeholder" for task in found):
        ways_on = (_task(block, known) for section in outline.meaning("resume") for block in _content(section))
        found += [task for task in ways_on if task["state"] == "concrete"][:1]
    return list({task["text"]: task for task in reversed(found)}.values())[::-1]


def _separate_tasks(section: Section) -> list[Block]:
    """A list under an instruction holds its details; any other list holds tasks."""
    blocks = _content(section)
    blocks = [block for block in blocks if not block.label_means - {"next", "resume"}] or blocks
    blocks = [block for block in blocks if not block.text.startswith(("[x]", "[X]", "~~"))]
    entries = [block for block in blocks if block.kind in ("item", "heading")]
    lead = next((block for block in blocks if block.kind == "paragraph" and block.is_filled), None)
    if lead and (not entries or (lead is blocks[0] and _is_instruction(lead.text))):
        others = [block for block in blocks if block.kind == "paragraph" and block is not lead]
        if reads_as("undecided", lead.value):
            return [lead]
        return [lead, *(block for block in others if reads_as("further_task", block.text))]
    return entries or [block for block in blocks if block.is_filled][:1] or blocks[:1]


def _is_instruction(text: str) -> bool:
    clauses = text[:500].split(", ")[:2]
    is_an_order = any(reads_as("imperative", clause) for clause in clauses) and not reads_as("choice", text)
    return is_an_order or reads_as("details", text)


def _task(block: Block, known: set[str]) -> NextTask:
    """`known` holds the words of the title and objective: to carry on with those is no task."""
    text = without_placeholders(block.whole_text)
    words = [word for member in block.family() for word in member.words]
    has_placeholder = text != block.whole_text
    names_a_thing = not has_placeholder and _NUMBERED_THING.search(text)
    task = NextTask(
        text=one_line(block.text), state="concrete", offers_a_choice=reads_as("alternatives", text), at=block.at
    )
    if reads_as("nothing_next", text) and reads_as("closed", text):
        task["state"] = "closed"
    elif reads_as("undecided", text) or (reads_as("nothing_next", text) and len(words) < 3):
        task["state"] = "vague"
    elif not words and not names_a_thing:
        task["state"] = "placeholder" if has_placeholder or not words_of(text) else "vague"
    elif reads_as("carry_on", text) and known.issuperset(words) and not names_a_thing:
        task["state"] = "vague"
    return task


def things_to_do(outline: Outline) -> list[Statement]:
    # A brief for work that has not begun has its task as its title.
    task = re.split(r"[:;\u2014] ", outline.title)[-1]
    if outline.means.isdisjoint({"completed", "objective"}) and (
        reads_as("imperative", task) or outline.title.startswith("Task:")
    ):
        return [Statement(text=task, at=outline.sections[-1].at._replace(span=None))]

    def opens_an_unknown_section(block: Block) -> bool:
        section = block.section
        return not section.means and section.blocks[:1] == [block] and not reads_as("advice", section.title)

    def is_task(block: Block) -> bool:
        return (
            "queue" in block.means
            or block.text.startswith("[ ]")
            or (block.kind == "item" and "open" in block.means and reads_as("imperative", block.value))
            or (opens_an_unknown_section(block) and reads_as("imperative", block.value))
        )

    return [
        Statement(text=one_line(block.text), at=block.at)
        for block in outline.blocks
        if block.words and is_task(block) and not _says_none(block)
    ]


def _entries(outline: Outline, part: str) -> list[Block]:
    """The items of a part; where it has no list, its paragraphs."""
    found: dict[Place, Block] = {}
    for section in outline.meaning(part):
        blocks = [
            block for block in section.blocks if block.kind != "code" and block.is_filled and not _says_none(block)
        ]
        blocks = [block for block in blocks if not block.label_means - {part}]
        for block in [block for block in blocks if block.kind != "paragraph"] or blocks:
            found.setdefault(block.at._replace(document=None), block)
    return list(found.values())


def _shows_something(link: Link) -> bool:
    is_a_document = paths.suffix_of(link["path"] or "") in listed("document_suffixes")
    return link["is_evidence"] or (link["written_as"] == "link" and is_a_document)


def completed_work(file: HandoffFile) -> list[CompletedWork]:
    def is_receipt(block: Block) -> bool:
        links = links_in(file.repo, file.path, block)
        confirmation = split_at("confirmation", block.text)
        is_confirmed = bool(confirmation and telling_words(confirmation[2]))
        return (
            is_confirmed
            or reads_as("pull_request", block.text)
            or holds_commit(block.text)
            or any(map(_shows_something, links))
        )

    outline = file.outline
    entries = _entries(outline, "completed")
    within = {member for block in entries for member in block.family()}
    # One that belongs to no single entry stands for them all.
    shared = (
        block for block in outline.blocks if block not in within and block.section.means & {"receipts", "completed"}
    )
    own = (block for block in outline.blocks if block not in within and "receipts" in block.label_means)
    covers_all = any(is_receipt(block) for block in (*shared, *own) if block.at.span or "completed" not in block.means)
    return [
        CompletedWork(
            text=one_line(block.text), has_receipt=covers_all or any(map(is_receipt, block.family())), at=block.at
        )
        for block in entries
        if not reads_as("unfinished", block.text)
    ]


def failed_approaches(outline: Outline) -> list[FailedApproach]:
    return [
        FailedApproach(text=one_line(block.text), has_reason=gives_reason(block.whole_text), at=block.at)
        for block in _entries(outline, "failed")
        if "lessons" not in block.means
    ]

"""What a handoff says: its substance, its parts, its next task, and the work that it reports."""

from __future__ import annotations

import re
from typing import Literal, TypedDict

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.handoffs.file import HandoffFile
from wb_lint.subjects.handoffs.links import links_in
from wb_lint.subjects.handoffs.named_revision import holds_commit
from wb_lint.subjects.handoffs.outline import Block, Outline, Section
from wb_lint.subjects.handoffs.vocabulary import words_of
from wb_lint.subjects.handoffs.wording import meaningful_words, reads_as, split_at, without_placeholders, word_list

PartName = Literal["objective", "scope", "decisions", "revision", "completed", "failed", "open", "prerequisites"]
_MAY_BE_NONE = {"decisions", "completed", "failed", "open", "prerequisites"}
_BOOKKEEPING = frozenset({"bookkeeping", "repository", "branch", "commit"})
_NUMBERED_THING = re.compile(r"(?i)\b(?:task|phase|plan|step|item|issue|wave|pr)s? #?\d|#\d|`[^`\[<{]++`")
_LONG_STATUS = 4


class Statement(TypedDict):
    """A list item, paragraph or sentence, on one line."""

    text: str
    at: Place


class NextTask(Statement):
    """What is written where the next task belongs. It is `closed` if it says that the work is finished."""

    state: Literal["concrete", "vague", "placeholder", "closed"]
    offers_a_choice: bool


class CompletedWork(Statement):
    """One piece of work that is said to be done. A receipt is a commit, a linked log or result, or "confirmed by"."""

    has_receipt: bool


class FailedApproach(Statement):
    """One thing that was tried in vain."""

    has_reason: bool


def statement(block: Block) -> Statement:
    return Statement(text=" ".join(block.text.split()), at=block.at)


def count_words(outline: Outline) -> int:
    def is_bookkeeping(block: Block) -> bool:
        is_a_report = "state" in block.means and len(block.words) >= _LONG_STATUS
        return bool(block.label_means & _BOOKKEEPING or "bookkeeping" in block.section.means) and not is_a_report

    return sum(len(block.words) for block in outline.blocks if block.kind != "heading" and not is_bookkeeping(block))


def has_part(outline: Outline, part: str) -> bool:
    sections = outline.meaning(part)
    if any(block.is_filled for section in sections for block in _content(section)):
        return True
    return part in _MAY_BE_NONE and any(_says_none(block) for section in sections for block in section.blocks)


def _says_none(block: Block) -> bool:
    return reads_as("honest_none", without_placeholders(block.value if block.label_means else block.text))


def _content(section: Section) -> list[Block]:
    return section.blocks or [block for below in section.subsections for block in below.blocks]


def next_tasks(outline: Outline) -> list[NextTask]:
    """Of sections with one title, only one counts: the first undated one, or else the newest."""
    goals = (block for each in outline.meaning("objective") if "next" not in each.means for block in each.blocks)
    topic = {*words_of(outline.title), *(word for block in goals for word in block.words)}
    by_title: dict[str, Section] = {}
    for section in sorted(outline.meaning("next"), key=lambda section: section.day or "undated", reverse=True):
        by_title.setdefault(" ".join(words_of(re.split(r"[(:\u2014]", section.title)[0])), section)
    blocks = (block for section in by_title.values() for block in _separate_tasks(section))
    found: dict[str, NextTask] = {}
    for task in (_task(block, topic) for block in blocks):
        found.setdefault(task["text"], task)
    if any(task["state"] != "placeholder" for task in found.values()):
        return list(found.values())
    fallbacks = (_task(block, topic) for section in outline.meaning("resume") for block in _content(section))
    return [*found.values(), *[task for task in fallbacks if task["state"] == "concrete"][:1]]


def _separate_tasks(section: Section) -> list[Block]:
    """A list under an instruction holds its details; any other list holds tasks."""
    blocks = [block for block in _content(section) if block.label_means <= {"next", "resume"}] or _content(section)
    blocks = [block for block in blocks if not block.text.startswith(("[x]", "[X]", "~~"))]
    items = [block for block in blocks if block.kind in ("item", "heading")]
    paragraphs = [block for block in blocks if block.kind == "paragraph"]
    lead = next((block for block in paragraphs if block.is_filled), None)
    if lead and (not items or (lead is blocks[0] and _is_instruction(lead.text))):
        further = [block for block in paragraphs if block is not lead and reads_as("further_task", block.text)]
        return [lead] if reads_as("undecided", lead.value) else [lead, *further]
    blank = Block("paragraph", "", section.at, section)
    return items or [block for block in blocks if block.is_filled][:1] or blocks[:1] or [blank]


def _is_instruction(text: str) -> bool:
    clauses = text[:500].split(", ")[:2]
    is_an_order = any(reads_as("imperative", clause) for clause in clauses) and not reads_as("choice", text)
    return is_an_order or reads_as("details", text)


def _task(block: Block, topic: set[str]) -> NextTask:
    """`topic` holds the words of the title and objective: "continue" followed by only those is no task."""
    text = without_placeholders(block.whole_text)
    words = [word for member in block.with_descendants() for word in member.words]
    has_placeholder = text != block.whole_text
    names_a_thing = not has_placeholder and _NUMBERED_THING.search(text)
    task = NextTask(**statement(block), state="concrete", offers_a_choice=reads_as("alternatives", text))
    if reads_as("nothing_next", text) and reads_as("closed", text):
        task["state"] = "closed"
    elif reads_as("undecided", text) or (reads_as("nothing_next", text) and len(words) < 3):
        task["state"] = "vague"
    elif not words and not names_a_thing:
        task["state"] = "placeholder" if has_placeholder or not words_of(text) else "vague"
    elif reads_as("carry_on", text) and topic.issuperset(words) and not names_a_thing:
        task["state"] = "vague"
    return task


def things_to_do(outline: Outline) -> list[Statement]:
    # A brief for work that has not begun has its task as its title.
    task = re.split(r"[:;\u2014] ", outline.title)[-1]
    is_a_task = reads_as("imperative", task) or outline.title.startswith("Task:")
    if is_a_task and outline.means.isdisjoint({"completed", "objective"}):
        return [Statement(text=task, at=outline.sections[-1].at._replace(span=None))]
    return [statement(block) for block in outline.blocks if block.words and _is_to_do(block) and not _says_none(block)]


def _is_to_do(block: Block) -> bool:
    section = block.section
    if "queue" in block.means or block.text.startswith("[ ]"):
        return True
    opens_unknown = not section.means and section.blocks[:1] == [block] and not reads_as("advice", section.title)
    return (opens_unknown or (block.kind == "item" and "open" in block.means)) and reads_as("imperative", block.value)


def _items(outline: Outline, part: str) -> list[Block]:
    """The items of a part; where it has no list, its paragraphs."""
    found: dict[Place, Block] = {}
    for section in outline.meaning(part):
        filled = (block for block in section.blocks if block.is_filled and not _says_none(block))
        blocks = [block for block in filled if block.kind != "code" and block.label_means <= {part}]
        for block in [block for block in blocks if block.kind != "paragraph"] or blocks:
            found.setdefault(block.at._replace(document=None), block)
    return list(found.values())


def _is_receipt(file: HandoffFile, block: Block) -> bool:
    if _goes_on("confirmation", block.text) or reads_as("pull_request", block.text) or holds_commit(block.text):
        return True
    links = list(links_in(file.repo, file.path, block))
    linked = {paths.suffix_of(link["path"] or "") for link in links if link["written_as"] == "link"}
    return any(link["is_evidence"] for link in links) or not linked.isdisjoint(word_list("document_suffixes"))


def completed_work(file: HandoffFile) -> list[CompletedWork]:
    """A receipt that belongs to no single item stands for them all."""
    items = _items(file.outline, "completed")
    within = {member for block in items for member in block.with_descendants()}
    others = (block for block in file.outline.blocks if block not in within)
    # In JSON or YAML, which has no spans, a commit in the completed work is that of one task.
    shared = (block for block in others if "receipts" in block.means or "completed" in block.section.means)
    covers_all = any(_is_receipt(file, each) for each in shared if each.at.span or "completed" not in each.means)

    def has_receipt(item: Block) -> bool:
        return covers_all or any(_is_receipt(file, block) for block in item.with_descendants())

    finished = (item for item in items if not reads_as("unfinished", item.text))
    return [CompletedWork(**statement(item), has_receipt=has_receipt(item)) for item in finished]


def failed_approaches(outline: Outline) -> list[FailedApproach]:
    def has_reason(text: str) -> bool:
        return _goes_on("reason", text) or reads_as("outcome", text) or len(meaningful_words(text)) >= 10

    failures = (item for item in _items(outline, "failed") if "lessons" not in item.means)
    return [FailedApproach(**statement(item), has_reason=has_reason(item.whole_text)) for item in failures]


def _goes_on(cue: str, text: str) -> bool:
    """Whether something meaningful follows the cue."""
    pieces = split_at(cue, text)
    return bool(pieces and meaningful_words(pieces[2]))

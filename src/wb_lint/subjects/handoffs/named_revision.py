"""Reading which repository, branch and commits a handoff names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, TypedDict

from wb_lint.core.places import Place
from wb_lint.subjects.handoffs.file import HandoffFile
from wb_lint.subjects.handoffs.outline import Block, Outline
from wb_lint.subjects.handoffs.vocabulary import words_of
from wb_lint.subjects.handoffs.wording import reads_as, without_placeholders, word_list
from wb_lint.tree.history import repository_address

CommitRole = Literal["source", "receipt"]

_ID = r"(?<![\w/.#=:-])((?=[a-f]{0,63}\d)[0-9a-f]{7,40}+(?:[0-9a-f]{24})?+)(?![\w/-]|\.\w)"
_COMMIT = re.compile(_ID, re.IGNORECASE)
_COMMIT_IN_PROSE = re.compile(
    rf"(?:\b(?:commit(?:ted)?(?: as| in| at)?|HEAD(?: is)?(?: at)?|revision)|@)[\s:*`(\[]{{1,6}}+{_ID}", re.IGNORECASE
)
_FULL_COMMIT = re.compile(r"(?<![\w/.#=:-])[0-9a-f]{40}+(?![\w/-]|\.\w)")
_COMMIT_IN_BRACKETS = re.compile(r"\(`?((?=\d{0,39}[a-f])(?=[a-f]{0,39}\d)(?:[0-9a-f]{7,10}|[0-9a-f]{40}))`?\)")
_IN_PROSE = {
    "repository": re.compile(r"\b(?:repository|repo)\b[\s:*]{1,6}+(`[^`\s]++`|\S++(?<=\S)(?=\s|$))", re.IGNORECASE),
    "branch": re.compile(r"\bbranch\b[\s:*]{1,6}+(`[^`\s]++`)", re.IGNORECASE),
}
_FIRST_VALUE = re.compile(
    r"[\s*_\"'|<]*+(?:\[[^\[\]]{1,200}+\]\((?=http)([^()\s]++)|\[?`([^`]++)`|([^\s,;|*\"'<>()\[\]]++)(.?.?))"
)
_PAGE_OF_A_REPOSITORY = re.compile(r"/(?:-|tree|blob|commits?|pull|issues|src/branch)/.*+")
_ADDRESS = re.compile(r"\W{0,3}(?:\w{1,8}://|git@|[a-z][a-z\d-]{2,39}+/[a-z][\w.-]{2,99}+\W{0,3}$)")
_CLONE_URL = re.compile(r"(?:https?://|git@)[^\s<>()`]{1,200}\.git\b")
_OVERVIEW = frozenset({"revision", "state", "bookkeeping"})
_NAME = re.compile(r"[\w.][\w./+#@-]*+")


class NamedRepository(TypedDict):
    """A repository that the handoff says it belongs to. A fork, or another spelling of a remote, `is_this` one."""

    name: str
    is_this: bool
    at: Place


class NamedBranch(TypedDict):
    """The branch that the handoff says the work is on."""

    name: str
    exists: bool
    at: Place


class NamedCommit(TypedDict):
    """A commit that the handoff starts from (`source`), or gives for completed work (`receipt`)."""

    id: str
    role: CommitRole
    exists: bool
    at: Place


def holds_commit(text: str) -> bool:
    return any(not commit.isdigit() for commit in _COMMIT.findall(text)) or bool(_COMMIT_IN_PROSE.search(text))


def _overview(outline: Outline) -> list[Block]:
    """The blocks that speak of the handoff as a whole: at its top, or under a heading such as "Status"."""
    sections = {each for each in outline.sections if each.title in ("", outline.title) or each.means & _OVERVIEW}
    return [block for block in outline.blocks if block.kind != "code" and block.section in sections]


def _values(outline: Outline, meaning: str) -> Iterator[tuple[str, Block]]:
    for block in _overview(outline):
        is_first_under_it = meaning in block.section.means and not block.label and block.section.blocks[:1] == [block]
        if meaning in block.label_means or is_first_under_it:
            yield _first_value(block.value), block
        elif "revision" in block.means and (match := _IN_PROSE[meaning].search(block.text)):
            value = _first_value(match[1])
            yield value if match[1][0] == "`" or "/" in value else "", block


def _first_value(text: str) -> str:
    """The name that the text opens with; empty where it opens with a sentence or a placeholder."""
    match = _FIRST_VALUE.match(without_placeholders(text[:2000]))
    if not match or (match[3] and "/" not in match[3] and re.fullmatch(r" \w", match[4]) and " at " not in text):
        return ""
    value = (match[1] or match[2] or match[3]).rstrip(".:")
    return "" if value.lower() in word_list("no_value") else value


def repository_names(file: HandoffFile) -> list[tuple[str, Place]]:
    named = list(_values(file.outline, "repository"))
    is_ecc = file.format == "ecc" or file.outline.title.startswith("Session:")
    for block in _overview(file.outline):
        label = block.label.lower()
        # In an `ecc` session file the project is the checkout's folder. Elsewhere it may be any title.
        if label == "project" and (is_ecc or _ADDRESS.match(block.value)):
            named.append((_first_value(block.value), block))
        elif (url := _CLONE_URL.search(block.text)) and (
            "repository" in block.label_means or label == "source" or reads_as("own_repository", block.text)
        ):
            named.append((url[0], block))
    remote = ((value, block) for value, block in named if value and not re.match(r"[/.~\\$%]|[A-Za-z]:[/\\]", value))
    addresses = ((_PAGE_OF_A_REPOSITORY.sub("", repository_address(value)), block.at) for value, block in remote)
    return [(address, at) for address, at in dict.fromkeys(addresses) if _NAME.fullmatch(address)]


def is_same_repository(named: str, known: str) -> bool:
    """By the last name alone, which a fork keeps. A bare name may be a folder's, which people shorten and extend."""
    ours, theirs = (re.sub(r"[\W_]", "", address.rpartition("/")[2].casefold()) for address in (known, named))
    if ours == theirs or "/" in named:
        return ours == theirs
    return set(words_of(named)) >= set(words_of(known.rpartition("/")[2])) or theirs in ours


def branch_name(outline: Outline) -> tuple[str, Place] | None:
    """The first one of the newest entry that names any."""
    named = sorted(_values(outline, "branch"), key=lambda pair: outline.is_past(pair[1].section))
    return next(((name, block.at) for name, block in named if _NAME.fullmatch(name)), None)


def commit_ids(outline: Outline) -> dict[str, tuple[CommitRole, Place]]:
    found: dict[str, tuple[CommitRole, Place]] = {}
    overview = set(_overview(outline))
    for block in outline.blocks:
        if outline.is_past(block.section) or (block.kind == "code" and "revision" not in block.means):
            continue
        is_receipt, is_overview = bool(block.section.means & {"completed", "receipts"}), block in overview
        is_source = not is_receipt and ("revision" in block.means or is_overview)
        if block.means & {"revision", "commit"}:
            ids = _ids_in_revision(block)
        else:
            ids = _COMMIT_IN_PROSE.findall(block.text) if is_receipt or is_overview else []
            ids += _FULL_COMMIT.findall(block.text) if is_overview and not found else []
            ids += _COMMIT_IN_BRACKETS.findall(block.text) if is_receipt else []
        for commit in ids if ids and not reads_as("other_history", block.text) else ():
            if is_source or commit.lower() not in found:
                found[commit.lower()] = ("source" if is_source else "receipt", block.at)
    return found


def _ids_in_revision(block: Block) -> list[str]:
    if "commit" in block.label_means or (block.means & {"commit", "branch"} and not block.label):
        return _COMMIT.findall(block.value)[:1] or re.findall(r"/commit/([0-9a-f]{7,64})\b", block.value)[:1]
    bare = [each for each in _COMMIT.findall(block.text) if not each.isdigit()]
    return _COMMIT_IN_PROSE.findall(block.text) or bare[:1]

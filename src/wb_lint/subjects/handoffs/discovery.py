"""Telling handoffs, by their content, from pages about handoffs and other things of that name."""

from __future__ import annotations

import re

from wb_lint.core.errors import NotRun
from wb_lint.subjects.evals.discovery import marked_as
from wb_lint.subjects.handoffs import declared_files
from wb_lint.subjects.handoffs.file import HandoffFile
from wb_lint.subjects.handoffs.names import (
    HANDOFF_WORD,
    TOOL_FORMATS,
    candidates,
    format_of,
    is_a_form,
    is_archived,
    name_says,
    series_and_rank,
)
from wb_lint.subjects.handoffs.wording import is_english, reads_as
from wb_lint.subjects.repository import Repository

_PROGRESS = frozenset({"completed", "open", "next", "failed", "branch", "commit"})
_CHECKPOINT = frozenset({"branch", "commit"})
_PARTS = _PROGRESS | {"objective", "scope", "decisions", "state", "resume"}
_SHORT_NOTE_BYTES = 1200
_SIGNS_NEEDED = 3


def handoff_files(repo: Repository) -> list[HandoffFile]:
    """Every handoff, past ones too. Use through `repo.once`."""
    packets = [HandoffFile(repo, path, "task-pipeline") for path in marked_as(repo, "task-pipeline-packet")]
    found = {file.path: file for file in packets if not is_a_form(repo, file.path) and _is_packet(file)}
    for path in repo.once(declared_files):
        found.setdefault(path, HandoffFile(repo, path, format_of(repo, path)))
    for path, format in repo.once(candidates).items():
        if path not in found and _is_handoff(file := HandoffFile(repo, path, format)):
            found[path] = file
    is_alias = {path for path in found if (real := repo.tree.locate(path).path) != path and real in found}
    return [found[path] for path in sorted(found.keys() - is_alias)]


def current_files(repo: Repository) -> list[HandoffFile]:
    """Those that someone may resume from: not archived, and not followed by a later one of their series."""
    files = [file for file in repo.once(handoff_files) if file.path in repo.named or not is_archived(file.path)]
    latest: dict[str, str] = {}
    for series, rank in (series_and_rank(file.path) for file in files):
        latest[series] = max(rank, latest.get(series, ""))
    return [file for file in files if file.path in repo.named or latest[(at := series_and_rank(file.path))[0]] == at[1]]


def _is_packet(file: HandoffFile) -> bool:
    try:
        if not file.document.problem:
            return str(file.document.mapping.get("schema_version")).startswith("execution-packet/")
    except NotRun:
        pass
    return re.search(rb'"schema_version"\s*+:\s*+"execution-packet/', file.repo.tree.head_of(file.path)) is not None


def _is_handoff(file: HandoffFile) -> bool:
    """The less its name says, the more its content must."""
    # One that a sparse checkout leaves out may be a handoff, so its rules must end as NOT_RUN.
    if file.format in TOOL_FORMATS or file.repo.tree.locate(file.path).status == "unknown":
        return True
    # A file whose name says nothing has come this far by its title.
    is_expected = name_says(file.path) != "maybe" and file.format != "data"
    try:
        outline = file.outline
    except NotRun:
        return is_expected
    progress = outline.means & _PROGRESS
    if not file.is_markdown:
        return is_expected or ("next" in progress and len(outline.means & _PARTS) > 2)
    if reads_as("other_title", outline.title) and not (progress & _CHECKPOINT or {"completed", "next"} <= progress):
        return False
    text = file.repo.source(file.path).text
    speaks_of_sessions = reads_as("session_talk", text)
    if is_expected:
        # A long page with none of this describes a product that is handed over, and not work under way.
        is_under_way = progress - {"failed"} or speaks_of_sessions or "objective" in outline.means
        return bool(is_under_way or len(text) < _SHORT_NOTE_BYTES or not is_english(text))
    is_titled = bool(HANDOFF_WORD.search(outline.title.lower()))
    signs = (
        progress & _CHECKPOINT,
        is_titled and speaks_of_sessions,
        is_titled and "objective" in outline.means,
        is_titled and "completed" in progress,
    )
    return bool(progress) and len(progress) + sum(map(bool, signs)) >= _SIGNS_NEEDED

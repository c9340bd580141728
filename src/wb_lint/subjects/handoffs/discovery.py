"""Telling handoffs, by their content, from pages about handoffs and other things of that name."""

from __future__ import annotations

from wb_lint.core.errors import NotRun
from wb_lint.subjects.evals.discovery import marked_as
from wb_lint.subjects.handoffs import names
from wb_lint.subjects.handoffs.file import HandoffFile
from wb_lint.subjects.handoffs.wording import is_english, reads_as
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping

_PROGRESS = frozenset({"completed", "open", "next", "failed", "branch", "commit"})
_REVISION = frozenset({"branch", "commit"})
_PARTS = _PROGRESS | {"objective", "scope", "decisions", "state", "resume"}
_SHORT_NOTE_BYTES = 1200
_SIGNS_NEEDED = 3


def handoff_files(repo: Repository) -> list[HandoffFile]:
    """Every handoff, past ones too. Use through `repo.once`."""
    packets = (HandoffFile(repo, path, "task-pipeline") for path in marked_as(repo, "task-pipeline-packet"))
    found = {file.path: file for file in packets if not names.is_template(repo, file.path) and _is_packet(file)}
    for path in repo.once(names.declared_files):
        found.setdefault(path, HandoffFile(repo, path, names.format_of(repo, path)))
    for path, format in repo.once(names.candidates).items():
        if path not in found and _is_handoff(file := HandoffFile(repo, path, format)):
            found[path] = file
    symlinks = {path for path in found if (real := repo.tree.locate(path).path) != path and real in found}
    return [found[path] for path in sorted(found.keys() - symlinks)]


def newest_of_each_series(repo: Repository) -> dict[str, tuple[str, str]]:
    """Its rank and path. Use through `repo.once`."""
    files = (file for file in repo.once(handoff_files) if not names.is_archived(file.path))
    ranked = sorted((*names.series_and_rank(file.path), file.path) for file in files)
    return {series: (rank, path) for series, rank, path in ranked}


def current_files(repo: Repository) -> list[HandoffFile]:
    """Those that someone may resume from: not archived, and not followed by a later one of their series."""

    def is_current(path: str) -> bool:
        series, rank = names.series_and_rank(path)
        return not names.is_archived(path) and repo.once(newest_of_each_series)[series][0] == rank

    named = {*repo.named, *(repo.tree.locate(path).path for path in repo.named)}
    return [file for file in repo.once(handoff_files) if file.path in named or is_current(file.path)]


def _is_packet(file: HandoffFile) -> bool:
    try:
        return str(as_mapping(file.document.data).get("schema_version")).startswith("execution-packet/")
    except NotRun:
        return b'"execution-packet/' in file.repo.tree.head_of(file.path)


def _is_handoff(file: HandoffFile) -> bool:
    """The less its name says, the more its content must."""
    if file.format in names.TOOL_FORMATS:
        return True
    # "no" counts too: a file of such a name is a candidate only because its title is "Handoff".
    is_expected = names.name_says(file.path) != "maybe" and file.format != "data"
    try:
        outline = file.outline
    except NotRun:
        # One that a partial clone lacks may be a handoff, so its rules must end as NOT_RUN.
        return is_expected or file.path in file.repo.tree.lacking
    progress = outline.means & _PROGRESS
    if not file.is_markdown:
        return is_expected or ("next" in progress and len(outline.means & _PARTS) > 2)
    if reads_as("other_title", outline.title) and not (progress & _REVISION or {"completed", "next"} <= progress):
        return False
    text = file.repo.source(file.path).text
    signs = [reads_as("session_talk", text), "objective" in outline.means, "completed" in progress]
    if is_expected:
        # A long page with no sign of work under way describes a product that is handed over.
        return any(signs) or bool(progress - {"failed"}) or len(text) < _SHORT_NOTE_BYTES or not is_english(text)
    is_titled = bool(names.HANDOFF_WORD.search(outline.title.lower()))
    score = len(progress) + bool(progress & _REVISION) + (sum(signs) if is_titled else 0)
    return bool(progress) and score >= _SIGNS_NEEDED

"""Telling handoffs from templates, commands, pages about handoffs, and other things of that name."""

from __future__ import annotations

import re

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.handoffs import declared_files, pipeline_files, suggestive_files
from wb_lint.subjects.handoffs.file import Format, HandoffFile
from wb_lint.subjects.handoffs.vocabulary import words_of
from wb_lint.subjects.handoffs.wording import is_english, listed, reads_as
from wb_lint.subjects.repository import Repository

_DATE = re.compile(r"(?:19|20)\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?:[-_T ]?\d\d[-_:.]?\d\d(?:[-_:.]?\d\d)?)?")
_HANDOFF = re.compile(r"hand[-_ ]?o(?:ff|ver)")
_HANDOFF_FOLDER = re.compile(r"(?:^|/)\.?(?:session[-_])?hand-?o(?:ff|ver)s?/")
_PROGRESS = frozenset({"completed", "open", "next", "failed", "branch", "commit"})
_PARTS = _PROGRESS | {"objective", "scope", "decisions", "state", "resume"}
_SHORT_NOTE_BYTES = 1200


def handoff_files(repo: Repository) -> list[HandoffFile]:
    """Every handoff, past ones too. Use through `repo.once`."""
    packets = [HandoffFile(repo, path, "task-pipeline") for path in repo.once(pipeline_files)["packet"]]
    found = {file.path: file for file in packets if not _is_a_form(repo, file.path) and _is_packet(file)}
    for path in repo.once(declared_files):
        found.setdefault(path, HandoffFile(repo, path, _format_of(path)))
    for path in repo.once(suggestive_files):
        if (
            path not in found
            and not _is_a_form(repo, path)
            and _is_handoff(file := HandoffFile(repo, path, _format_of(path)))
        ):
            found[path] = file
    is_alias = {path for path in found if (real := repo.tree.locate(path).path) != path and real in found}
    return [found[path] for path in sorted(found.keys() - is_alias)]


def current_files(repo: Repository) -> list[HandoffFile]:
    """Those that someone may resume from: not archived, and not followed by a later one of the same name."""
    newest: dict[str, HandoffFile] = {}
    for file in repo.once(handoff_files):
        folders = {word for folder in file.path.split("/")[:-1] for word in words_of(folder)}
        if file.path in repo.named:
            newest[file.path] = file
        elif folders.isdisjoint(listed("archive_folders")) and ".planning/milestones/" not in file.path:
            newest[_DATE.sub("\0", file.path)] = file
    return sorted(newest.values(), key=lambda file: file.path)


def _format_of(path: str) -> Format:
    name, suffix = paths.name_of(path).lower(), paths.suffix_of(path)
    if suffix == ".json":
        return "gsd" if name == "handoff.json" and ".planning" in path.split("/") else "data"
    if suffix in (".yaml", ".yml"):
        return "continuous-claude" if "thoughts/" in path else "data"
    if name.endswith(("-session.tmp", "-session.md")):
        return "ecc"
    return "gsd-markdown" if "continue-here" in name else "markdown"


def _is_a_form(repo: Repository, path: str) -> bool:
    """Whether its name or folder makes it something that is copied or obeyed, and not resumed from."""
    *folders, name = path.lower().split("/")
    if name.startswith("._") or not listed("form_words").isdisjoint(words_of(name)):
        return True
    if not listed("form_folders").isdisjoint(folder.strip("._") for folder in folders):
        return True
    return any(f"{folder}/SKILL.md" in repo.tree.modes for folder in paths.ancestors(path) if folder)


def _is_packet(file: HandoffFile) -> bool:
    try:
        if not file.document.problem:
            return str(file.document.mapping.get("schema_version")).startswith("execution-packet/")
    except NotRun:
        pass
    return re.search(rb'"schema_version"\s*+:\s*+"execution-packet/', file.repo.tree.head_of(file.path)) is not None


def _is_handoff(file: HandoffFile) -> bool:
    """The less its name says, the more its content must."""
    name = paths.name_of(file.path).rpartition(".")[0]
    rest = words_of(_HANDOFF.sub(" ", _DATE.sub(" ", name.lower())))
    is_named = bool(_HANDOFF.search(name.lower()))
    is_dated = bool(_DATE.search(name))
    is_filed = bool(_HANDOFF_FOLDER.search(file.path.lower()))
    if file.format in ("gsd", "gsd-markdown"):
        return True
    if file.format == "ecc" and is_dated:
        return file.repo.tree.head_of(file.path, 64).lstrip(b"\xef\xbb\xbf \r\n").lower().startswith(b"# session:")
    if not (is_named or is_filed or rest == ["next", "session"]):
        return False
    is_plain_name = is_named and listed("plain_name_words").issuperset(rest)
    # A documentation site has a page for each feature, in lower case.
    is_page = (
        name.islower()
        and not rest
        and not is_dated
        and not paths.parent(file.path).startswith(".")
        and "/" in file.path
    )
    is_sure = file.is_markdown and ((is_plain_name and not is_page) or (is_dated and (is_named or is_filed)))
    try:
        outline = file.outline
    except NotRun:
        return is_sure or (file.format == "continuous-claude" and is_dated)
    progress = outline.means & _PROGRESS
    if not file.is_markdown:
        return "next" in progress and len(outline.means & _PARTS) > 2
    if reads_as("other_title", outline.title) and not progress & {"branch", "commit"}:
        return False
    text = file.repo.source(file.path).text
    speaks_of_sessions = reads_as("session_talk", text)
    if is_sure:
        is_short = len(text) < _SHORT_NOTE_BYTES
        return bool(progress or speaks_of_sessions or is_short or "objective" in outline.means or not is_english(text))
    is_titled = bool(_HANDOFF.search(outline.title.lower()))
    has_checkpoint = bool(progress & {"branch", "commit"})
    return len(progress) + (speaks_of_sessions and is_titled) + has_checkpoint + (
        is_titled and "objective" in outline.means
    ) >= 3 - (is_plain_name and "completed" in progress)

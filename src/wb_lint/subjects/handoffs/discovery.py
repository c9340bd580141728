"""Telling handoffs from templates, commands, pages about handoffs, and other things of that name."""

from __future__ import annotations

import re
from typing import Literal

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.handoffs import declared_files, pipeline_files, suggestive_files
from wb_lint.subjects.handoffs.file import Format, HandoffFile
from wb_lint.subjects.handoffs.vocabulary import words_of
from wb_lint.subjects.handoffs.wording import is_english, listed, reads_as
from wb_lint.subjects.repository import Repository

_DATE = re.compile(r"(?:19|20)\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?:[-_T ]?\d\d[-_:.]?\d\d(?:[-_:.]?\d\d)?)?")
_HANDOFF = re.compile(r"hand[-_ ]?o(?:ff|ver)")
_HANDOFF_FOLDER = re.compile(r"(?:^|/)\.?(?:session[-_]data|(?:session[-_])?hand-?o(?:ff|ver)s?)/")
_PROGRESS = frozenset({"completed", "open", "next", "failed", "branch", "commit"})
_CHECKPOINT = frozenset({"branch", "commit"})
_PARTS = _PROGRESS | {"objective", "scope", "decisions", "state", "resume"}
_SHORT_NOTE_BYTES = 1200
_SIGNS_NEEDED = 3


def handoff_files(repo: Repository) -> list[HandoffFile]:
    """Every handoff, past ones too. Use through `repo.once`."""
    packets = [HandoffFile(repo, path, "task-pipeline") for path in repo.once(pipeline_files)["packet"]]
    found = {file.path: file for file in packets if not _is_a_form(repo, file.path) and _is_packet(file)}
    for path in repo.once(declared_files):
        found.setdefault(path, HandoffFile(repo, path, _format_of(repo, path)))
    for path in repo.once(suggestive_files):
        if (
            path not in found
            and not _is_a_form(repo, path)
            and _is_handoff(file := HandoffFile(repo, path, _format_of(repo, path)))
        ):
            found[path] = file
    is_alias = {path for path in found if (real := repo.tree.locate(path).path) != path and real in found}
    return [found[path] for path in sorted(found.keys() - is_alias)]


def current_files(repo: Repository) -> list[HandoffFile]:
    """Those that someone may resume from: not archived, and not followed by a later one of their series."""
    files = [file for file in repo.once(handoff_files) if file.path in repo.named or not _is_archived(file.path)]
    latest: dict[str, str] = {}
    for series, day in (_series_and_day(file.path) for file in files):
        latest[series] = max(day, latest.get(series, ""))
    return [file for file in files if file.path in repo.named or latest[(at := _series_and_day(file.path))[0]] == at[1]]


def _is_archived(path: str) -> bool:
    return ".planning/milestones/" in path or not listed("archive_folders").isdisjoint(words_of(paths.parent(path)))


def _series_and_day(path: str) -> tuple[str, str]:
    """A series is the dated files of a folder of handoffs, or those whose paths differ only in the date."""
    if not (date := _DATE.search(paths.name_of(path))):
        return path, ""
    series = paths.parent(path) if _HANDOFF_FOLDER.search(path.lower()) else _DATE.sub("\0", path)
    return series, re.sub(r"\D", "", date[0])[:8]


def _format_of(repo: Repository, path: str) -> Format:
    name, suffix = paths.name_of(path).lower(), paths.suffix_of(path)
    if suffix == ".json":
        return "gsd" if name == "handoff.json" and ".planning" in path.split("/") else "data"
    if suffix in (".yaml", ".yml"):
        return "continuous-claude" if "thoughts/" in path else "data"
    if "continue-here" in name:
        return "gsd-markdown"
    head = repo.tree.head_of(path, 400).lstrip(b"\xef\xbb\xbf \r\n").lower()
    is_ecc = head.startswith(b"# session:") and b"**started:**" in head
    return "ecc" if is_ecc or (name.endswith("-session.tmp") and _DATE.match(name)) else "markdown"


def _is_a_form(repo: Repository, path: str) -> bool:
    """Whether its name or folder makes it something that is copied or obeyed, and not resumed from."""
    *folders, name = path.lower().split("/")
    if re.match(r"\._|(?:create|resume|write)[-_]hand", name) or not listed("form_words").isdisjoint(words_of(name)):
        return True
    if not listed("form_folders").isdisjoint(folder.strip("_") for folder in folders):
        return True
    return any(f"{folder}/SKILL.md" in repo.tree.modes for folder in paths.ancestors(path) if folder)


def _is_packet(file: HandoffFile) -> bool:
    try:
        if not file.document.problem:
            return str(file.document.mapping.get("schema_version")).startswith("execution-packet/")
    except NotRun:
        pass
    return re.search(rb'"schema_version"\s*+:\s*+"execution-packet/', file.repo.tree.head_of(file.path)) is not None


def _name_says(path: str) -> Literal["surely", "maybe", "no"]:
    stem = paths.name_of(path).rpartition(".")[0]
    undated, is_dated = _DATE.subn(" ", stem.lower())
    is_named, is_filed = _HANDOFF.search(undated), _HANDOFF_FOLDER.search(path.lower())
    others = words_of(_HANDOFF.sub(" ", undated))
    if is_dated and (is_filed or (is_named and words_of(undated)[-1] in ("handoff", "handover", "off"))):
        return "surely"
    if not is_named:
        return "maybe" if is_filed or others[:2] == ["next", "session"] else "no"
    # A documentation site has a page for each feature, named in lower case.
    if stem.islower() and not others and "/" in path and not path.startswith("."):
        return "maybe"
    is_typed = re.search(r"(?:\.|session[-_ ])hand-?o(?:ff|ver)\W*+$", undated)
    return "surely" if is_dated or is_typed or listed("plain_name_words").issuperset(others) else "maybe"


def _is_handoff(file: HandoffFile) -> bool:
    """The less its name says, the more its content must."""
    if file.format in ("gsd", "gsd-markdown", "ecc"):
        return True
    if (name_says := _name_says(file.path)) == "no":
        return False
    is_expected = name_says == "surely" and file.format != "data"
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
    is_titled = bool(_HANDOFF.search(outline.title.lower()))
    signs = (progress & _CHECKPOINT, is_titled and speaks_of_sessions, is_titled and "objective" in outline.means)
    return bool(progress) and len(progress) + sum(map(bool, signs)) >= _SIGNS_NEEDED

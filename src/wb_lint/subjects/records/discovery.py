"""Telling records from files that only look like them, and from illustrations, without reading many files."""

from __future__ import annotations

from typing import Literal

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.repository import Repository

_Purpose = Literal["skill", "output", "manual", "any"]

FENCE_WORD = "spine-record"
_HEAD_BYTES = 16384
_FIELDS = (b'"claim"', b'"evidence"', b'"stage"', b'"agent"')
_GRADES = (b'"confidence"', b'"severity"')
_OUTPUT_FOLDERS = frozenset({".spine", "runs", "records", "reviews", "audits", "reports", "findings", "evidence"})
_MANUAL_FOLDERS = frozenset(
    {"agents", "commands", "doc", "docs", "documentation", "examples", "prompts", "rules", "skills", "templates"}
)
_MANUAL_NAMES = frozenset(
    {"agents", "changelog", "claude", "contributing", "copilot-instructions", "gemini", "readme", "skill"}
)


def is_record_name(name: str) -> bool:
    return name.startswith("R-") and name.endswith(".json") and name[2:-5].isdigit()


def is_in_a_run(path: str) -> bool:
    return "/.spine/" in f"/{path}"


def record_files(repo: Repository) -> list[str]:
    """By content; a file that is named and placed as a record also counts by the company that it keeps."""
    in_place, elsewhere = [], []
    for path in repo.containing(("records/", "r-"), (".json",)):
        if path.endswith(".json"):
            folder, _, name = path.rpartition("/")
            is_named, is_placed = is_record_name(name), paths.name_of(folder) == "records"
            if is_named and is_placed:
                in_place.append(path)
            elif is_named or is_placed:
                elsewhere.append(path)
    folders = {paths.parent(path) for path in in_place if is_in_a_run(path) or _has_the_fields(repo, path)}
    strays = [
        path
        for path in elsewhere
        if (is_in_a_run(path) or paths.parent(path) in folders or _is_numbered(repo, path))
        and _has_the_fields(repo, path)
    ]
    return sorted([path for path in in_place if paths.parent(path) in folders] + strays)


def _has_the_fields(repo: Repository, path: str) -> bool:
    # Without its NULs, UTF-16 shows the names too.
    head = repo.tree.head_of(path, _HEAD_BYTES).replace(b"\0", b"")
    return sum(field in head for field in _FIELDS) >= 2 and any(grade in head for grade in _GRADES)


def _is_numbered(repo: Repository, path: str) -> bool:
    return "/records/" in f"/{path}" and b'"R-' in repo.tree.head_of(path, 256)


def answer_files(repo: Repository) -> list[str]:
    """The Markdown files that may hold an agent's answer, and that name the fence."""
    purposes = _Purposes(
        skills={paths.parent(path) for path in repo.named_as("skill.md")},
        runs={paths.parent(paths.parent(path)) for path in repo.once(record_files)},
    )
    return [
        path
        for path in repo.worth_opening(".md", ".markdown")
        if purposes.of(path.rpartition("/")[0]) in ("output", "any")
        and paths.name_of(path).partition(".")[0].lower() not in _MANUAL_NAMES
        and _names_the_fence(repo, path)
    ]


class _Purposes:
    """What each folder is for, going by its name and the folders above it."""

    def __init__(self, skills: set[str], runs: set[str]) -> None:
        self._skills = skills
        self._runs = runs
        self._known: dict[str, _Purpose] = {"": "any"}

    def of(self, folder: str) -> _Purpose:
        pending = []
        while folder not in self._known:
            pending.append(folder)
            folder = paths.parent(folder)
        purpose = self._known[folder]
        for below in reversed(pending):
            name = paths.name_of(below)
            if purpose == "skill" or below in self._skills:
                purpose = "skill"
            elif name in _OUTPUT_FOLDERS or below in self._runs:
                purpose = "output"
            elif name in _MANUAL_FOLDERS and purpose == "any":
                purpose = "manual"
            self._known[below] = purpose
        return purpose


def _names_the_fence(repo: Repository, path: str) -> bool:
    word, tail = FENCE_WORD.encode(), b""
    try:
        for chunk in repo.tree.chunks(path, repo.limits.text_bytes):
            text = chunk.replace(b"\0", b"").lower()
            if word in text or word in tail + text[: len(word)]:
                return True
            tail = text[-len(word) :]
    except NotRun:
        return is_in_a_run(path)
    return False

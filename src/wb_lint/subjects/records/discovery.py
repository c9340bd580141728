"""Telling records from files that only look like them, and from illustrations, without reading many files."""

from __future__ import annotations

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.repository import Repository

FENCE_WORD = "spine-record"
_HEAD_BYTES = 16384
_FIELDS = (b'"claim"', b'"evidence"', b'"stage"', b'"agent"')
_GRADES = (b'"confidence"', b'"severity"')
_OUTPUT_FOLDERS = frozenset({"runs", "records", "reviews", "audits", "reports", "findings", "evidence"})
_MANUAL_FOLDERS = frozenset(
    {"agents", "commands", "doc", "docs", "documentation", "examples", "prompts", "rules", "skills", "templates"}
)
_MANUAL_NAMES = frozenset({"agents", "changelog", "claude", "contributing", "copilot-instructions", "gemini", "readme"})


def is_record_name(name: str) -> bool:
    return name.startswith("R-") and name.endswith(".json") and name[2:-5].isdigit()


def is_in_a_run(path: str) -> bool:
    return "/.spine/" in f"/{path}"


def record_files(repo: Repository) -> list[str]:
    """By content; a file that is named and placed as a record also counts by the company that it keeps."""
    in_place, elsewhere = [], []
    for path in repo.files:
        if path.endswith(".json") and ("records/" in path or "R-" in path):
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
    skills = {paths.parent(path) for path in repo.named_as("skill.md")} - {""}
    runs = {paths.parent(paths.parent(path)) for path in repo.once(record_files)} - {""}
    # For each folder: True where agents write, False in a manual, None where the file's name decides.
    verdicts: dict[str, bool | None] = {"": None}

    def holds_output(folder: str) -> bool | None:
        pending = []
        while folder not in verdicts:
            pending.append(folder)
            folder = folder.rpartition("/")[0]
        verdict = verdicts[folder]
        for folder in reversed(pending):
            above, _, name = folder.rpartition("/")
            if folder in skills or above in skills:
                skills.add(folder)
                verdict = False
            elif name == ".spine" or name in _OUTPUT_FOLDERS or folder in runs:
                verdict = True
            elif name in _MANUAL_FOLDERS and not verdict:
                verdict = False
            verdicts[folder] = verdict
        return verdict

    found = []
    for path in repo.files:
        if path.endswith((".md", ".markdown")):
            folder, _, name = path.rpartition("/")
            verdict = verdicts[folder] if folder in verdicts else holds_output(folder)
            if verdict is None:
                verdict = name != "SKILL.md" and name.partition(".")[0].lower() not in _MANUAL_NAMES
            if verdict and _names_the_fence(repo, path):
                found.append(path)
    return found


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

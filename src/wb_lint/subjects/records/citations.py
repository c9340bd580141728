"""The files, lines and headings that a record's evidence cites."""

from __future__ import annotations

import re
from typing import Literal, TypedDict
from urllib.parse import unquote

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.repository import Repository
from wb_lint.tree.base import LFS_POINTER, Resolved

_LINES = re.compile(r"([0-9]{1,15})(?:-([0-9]{1,15}))?")
_OTHER_LINE_FORMS = re.compile(r"(?::+ ?|#|,? lines? )L?[0-9]|::")
_DOCUMENT = re.compile(r"([^\s:#]+\.(?:md|mdx|markdown|rst|txt|adoc))(?![^\s:#,])(.*)", re.IGNORECASE | re.DOTALL)


class Citation(TypedDict):
    """Evidence that names a file.

    `points_at` is `nothing` for a bare path, and `other` for words or numbers in no form that the contract has.
    `first` and `last` are lines. `line_count` and `has_heading` are null unless they were asked for and are known.
    """

    kind: Literal["file", "doc"]
    ref: str
    path: str
    points_at: Literal["lines", "heading", "nothing", "other"]
    first: int | None
    last: int | None
    state: Literal["file", "folder", "missing", "outside", "unknown"]
    line_count: int | None
    has_heading: bool | None
    reason: str | None
    at: Place


def split_ref(kind: str, ref: str) -> tuple[str, str] | None:
    """The path, and what follows it. None where a `doc` is no file of the project, such as a URL or an RFC."""
    ref = ref.strip().replace("\\", "/")
    if kind == "doc":
        named = _DOCUMENT.match(ref)
        if named:
            return named[1], named[2]
        path, _, lines = ref.rpartition(":")
        is_path = "." in paths.name_of(path) and " " not in path and ":" not in path
        return (path, f":{lines}") if is_path and _LINES.fullmatch(lines) else None
    suffix = _OTHER_LINE_FORMS.search(ref)
    return (ref[: suffix.start()], ref[suffix.start() :]) if suffix else (ref, "")


def locate(repo: Repository, bases: list[str], path: str) -> Resolved:
    """From the first folder that has it; otherwise as seen from the first."""
    entries = [repo.tree.locate(path if paths.is_absolute(path) else paths.join(base, path)) for base in bases]
    return next((entry for entry in entries if entry.status == "file"), entries[0])


def cite(repo: Repository, bases: list[str], kind: Literal["file", "doc"], ref: str, at: Place) -> Citation | None:
    if not (split := split_ref(kind, ref)):
        return None
    path, rest = split
    entry = locate(repo, bases, path)
    lines = _LINES.fullmatch(rest[1:]) if rest.startswith(":") else None
    points_at: Literal["heading", "other", "nothing"] = "other" if rest else "nothing"
    if kind == "doc" and rest.startswith("#") and not re.match(r"#L[0-9]", rest):
        points_at = "heading"
    found = Citation(
        kind=kind,
        ref=ref,
        path=path,
        points_at="lines" if lines else points_at,
        first=int(lines[1]) if lines else None,
        last=int(lines[2] or lines[1]) if lines else None,
        state=entry.status,
        line_count=None,
        has_heading=None,
        reason=None,
        at=at,
    )
    try:
        if entry.status == "unknown":
            raise NotRun(f"{path} {entry.reason}")
        if entry.status == "missing" and repo.tree.is_ignored(entry.path):
            raise NotRun(f"{path} is not in this checkout, and git ignores it")
        if entry.status == "file" and lines:
            found["line_count"] = repo.once(_CitedFiles).line_count(entry.path)
        elif entry.status == "file" and points_at == "heading":
            found["has_heading"] = repo.once(_CitedFiles).has_heading(entry.path, rest[1:])
    except NotRun as unknown:
        found["state"], found["reason"] = "unknown", unknown.reason
    return found


def _letters(heading: str) -> str:
    """What a heading and every renderer's anchor for it have in common."""
    return "".join(filter(str.isalnum, heading.lower()))


class _CitedFiles:
    """Many records cite one file, which is read once."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._line_counts: dict[str, int] = {}
        self._anchors: dict[str, set[str]] = {}

    def line_count(self, path: str) -> int:
        if path not in self._line_counts:
            if self._repo.tree.head_of(path, 64).startswith(LFS_POINTER):
                raise NotRun(f"{path} is a Git LFS pointer, not the content")
            count, last = 0, b"\n"
            for chunk in self._repo.tree.chunks(path, self._repo.limits.stream_bytes):
                count, last = count + chunk.count(b"\n"), chunk[-1:] or last
            self._line_counts[path] = count + (last != b"\n")
        return self._line_counts[path]

    def has_heading(self, path: str, heading: str) -> bool:
        if path not in self._anchors:
            text = self._repo.source(path).text
            # Any line counts, since headings are marked in many ways outside Markdown.
            names = [*text.splitlines(), *re.findall(r"""(?:id="|name="|\{#)([\w-]++)""", text)]
            self._anchors[path] = {form for name in map(_letters, names) for form in (name, name.lstrip("0123456789"))}
        wanted = unquote(heading)
        return not self._anchors[path].isdisjoint((_letters(wanted), _letters(re.sub(r"-[0-9]$", "", wanted))))

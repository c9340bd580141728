"""Which files are receipts, results and checksum lists. This runs on every start, so it reads little."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.patterns import compile_pattern, glob_matcher
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.native import opted_in, receipt_named_files
from wb_lint.subjects.references import path_here
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, as_text, mappings
from wb_lint.tree.base import Tree
from wb_lint.tree.work import WorkTree

_HEAD_BYTES = 4096
_CITED_HEAD_BYTES = 1024 * 1024


def recognition() -> dict[str, Any]:
    table: dict[str, Any] = bundled_yaml(__file__, "recognition.yaml")
    return table


def receipt_files(repo: Repository) -> list[str]:
    """A misspelt `wb-lint/eval-...` counts, so that a typo cannot switch the checks off."""
    named = repo.once(receipt_named_files)
    return sorted({*opted_in(repo, named, "eval"), *(path for path in named if _is_damaged_receipt(repo, path))})


def _is_damaged_receipt(repo: Repository, path: str) -> bool:
    """Empty, or cut off before its `schema` key. A plain `receipt.json` counts only if it suggests an eval."""
    try:
        document = repo.document(path)
    except NotRun:
        return False
    if not document.problem and document.data is not None:
        return False
    data = document.source.data.replace(b"\0", b"")
    is_ours = paths.name_of(path).lower() != "receipt.json" or "eval" in path.lower() or b"outcome" in data
    return is_ours and not any(mark in data for mark in (b"wb-lint/install", b"capsule-receipt/", b"{{"))


def checksum_files(repo: Repository) -> list[str]:
    lists = recognition()["checksum_lists"]
    by_ending = repo.ending_with(*lists["endings"])
    return sorted({*repo.named_as(*lists["names"]), *(path for path in by_ending if _names_a_file(repo, path))})


def _names_a_file(repo: Repository, path: str) -> bool:
    """Many `.sha256` files hold only a digest, or another tool's output, and are no list."""
    words = repo.tree.head_of(path).removeprefix(BOM_UTF8).split()
    return len(words) > 1 and (len(words[0]) == 64 or (words[0] == b"SHA256" and words[1].startswith(b"(")))


def files_at(repo: Repository, path: object) -> list[str]:
    """The file that a path leads to, or the files of that folder."""
    entry = repo.tree.locate(path) if isinstance(path, str) and path else None
    if entry and entry.status == "folder":
        return repo.tree.below(entry.path)
    return [entry.path] if entry and entry.status == "file" else []


def readable(repo: Repository, files: Iterable[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each file that is within the limits, with its top mapping."""
    for path in files:
        try:
            yield path, repo.document(path).mapping
        except NotRun:
            continue


def cited_files(repo: Repository) -> dict[str, list[str]]:
    """Each file that is there and that a receipt gives as evidence or journal, with those receipts."""
    cited: dict[str, list[str]] = {}
    for receipt, data in readable(repo, repo.once(receipt_files)):
        for entry in (*mappings(data.get("evidence")), as_mapping(data.get("journal"))):
            with suppress(NotRun):
                named = as_text(entry.get("path"))
                here = named and (path_here(repo, receipt, named, as_text(entry.get("sha256"))) or ".")
                for path in files_at(repo, here):
                    cited.setdefault(path, []).append(receipt)
    return cited


@cache
def _marks_by_suffix() -> dict[str, list[tuple[bytes, list[bytes], str, str]]]:
    table: dict[str, list[tuple[bytes, list[bytes], str, str]]] = {}
    for name, entry in recognition()["formats"].items():
        for suffix in entry["suffixes"]:
            for first, *others in ([mark.encode() for mark in marks] for marks in entry["marks"]):
                table.setdefault(suffix, []).append((first, others, entry.get("name", ""), name))
    return table


@cache
def _any_mark() -> Any:
    """One search that spares most files a search for each mark."""
    firsts = {first for marks in _marks_by_suffix().values() for first, *_ in marks}
    return compile_pattern("|".join(re.escape(first.decode()) for first in sorted(firsts)))


def likely_formats(repo: Repository, path: str, *, cited: bool) -> list[str]:
    """The built-in formats whose marks a file bears. One that is cited as evidence may have any name."""
    table, name = _marks_by_suffix(), paths.name_of(path).lower()
    marks = table.get(paths.suffix_of(name)) or ([*table[".xml"], *table[".json"], *table[".tap"]] if cited else [])
    if not marks:
        return []
    tree, size = (repo.tree, _CITED_HEAD_BYTES) if cited else (_quickest_tree(repo, path), _HEAD_BYTES)
    head = tree.head_of(path, size)
    if head.startswith((b"\xff\xfe", b"\xfe\xff")):
        head = head.replace(b"\0", b"")
    if not _any_mark().search(head):
        return []
    return [
        format_name
        for first, others, name_part, format_name in marks
        if (cited or name_part in name) and first in head and all(mark in head for mark in others)
    ]


def _worth_opening(repo: Repository) -> Iterator[str]:
    specimens = recognition()["specimens"]
    for path in repo.worth_opening(*_marks_by_suffix()):
        if not any(map(paths.name_of(path).lower().__contains__, specimens)) or path in repo.named:
            yield path


def _quickest_tree(repo: Repository, path: str) -> Tree:
    """To read the start of every file from git is too slow for a commit hook. An unchanged one is on disk too."""
    disk = repo.once(_disk) if repo.changed and path not in repo.changed.paths else repo.tree
    if disk is repo.tree or path in repo.once(_edited_on_disk):
        return repo.tree
    return disk if disk.locate(path).status == "file" else repo.tree


def _edited_on_disk(repo: Repository) -> set[str]:
    return set(repo.tree.git.edited_on_disk(*_marks_by_suffix()) if repo.tree.git else ())


def _disk(repo: Repository) -> Tree:
    return WorkTree(repo.tree.git.root) if repo.tree.git and not isinstance(repo.tree, WorkTree) else repo.tree


def marked_files(repo: Repository) -> dict[str, list[str]]:
    """Each file that bears the marks of some formats, with their names. Nothing is parsed yet."""
    cited, receipts = repo.once(cited_files), set(repo.once(receipt_files))
    marked = {}
    for path in sorted({*_worth_opening(repo), *cited} - receipts):
        formats = likely_formats(repo, path, cited=path in cited)
        if formats and path not in cited and not _is_called_an_eval(repo, path):
            formats = [name for name in formats if not recognition()["formats"][name].get("any_test")]
        if formats:
            marked[path] = formats
    return marked


def _is_called_an_eval(repo: Repository, path: str) -> bool:
    if path in repo.named or not set(re.findall("[a-z]+", path.lower())).isdisjoint(recognition()["eval_words"]):
        return True
    return glob_matcher(repo.policy.section("paths").get("include", []))(path)


def marked_as(repo: Repository, format_name: str) -> list[str]:
    return [path for path, formats in repo.once(marked_files).items() if format_name in formats]

"""From a file and the name of its format to what it says."""

from __future__ import annotations

from importlib import import_module

from wb_lint.core.errors import NotRun
from wb_lint.subjects.evals.discovery import cited_files, marked_files, receipt_files, recognition
from wb_lint.subjects.evals.model import Reading, Unparsable
from wb_lint.subjects.repository import Repository

Read = list[Reading] | Unparsable | NotRun
"""The results in a file, none if it only looks like one; or why it cannot be read."""


def read(repo: Repository, path: str, format_name: str) -> Read:
    known = repo.once(_known)
    if (path, format_name) not in known:
        is_own = format_name in repo.policy.section("eval").get("formats", {})
        reader = "mapping" if is_own else recognition()["formats"][format_name].get("reader", "mapping")
        try:
            known[path, format_name] = import_module(f"{__package__}.{reader}").read(repo, path, format_name)
        except (Unparsable, NotRun) as failure:
            known[path, format_name] = failure
    return known[path, format_name]


def _known(repo: Repository) -> dict[tuple[str, str], Read]:
    return {}


def confirmed_formats(repo: Repository, likely: dict[str, list[str]], files: list[str]) -> dict[str, str]:
    """For each file the first format that takes it: a user's own, by its globs over `files`, and then the likely."""
    choices = {path: list(formats) for path, formats in likely.items()}
    if repo.policy.section("eval").get("formats"):
        from wb_lint.subjects.evals.formats.mapping import own_formats

        for name, own in reversed(repo.once(own_formats).items()):
            for path in filter(own.covers, files):
                choices.setdefault(path, []).insert(0, name)
    found = {path: next((name for name in choices[path] if read(repo, path, name)), None) for path in sorted(choices)}
    return {path: name for path, name in found.items() if name}


def recognised_files(repo: Repository) -> dict[str, str]:
    """Each result of a tool, with the name of its format."""
    files = {*repo.files, *repo.once(cited_files)} if repo.policy.section("eval").get("formats") else set()
    return confirmed_formats(repo, repo.once(marked_files), list(files.difference(repo.once(receipt_files))))

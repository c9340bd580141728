"""Whether a host loads a settings file. One bad value can void all of it: hooks, permission rules and servers alike."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from wb_lint.core.places import Place
from wb_lint.subjects.hosts import Host
from wb_lint.subjects.hosts.dialect import dialect_of
from wb_lint.subjects.hosts.loading import Loading
from wb_lint.subjects.repository import Repository


class Void(NamedTuple):
    what: str
    at: Place


def why_void(repo: Repository, host: Host, path: str) -> Void | None:
    """The first fault for which the host loads nothing from the file. NotRun if the file cannot be read here."""
    return repo.once(_void_finder)(host, path)


def _void_finder(repo: Repository) -> Callable[[Host, str], Void | None]:
    """Each of a file's handlers asks, and the answer takes a reading of them all."""
    return cache(partial(_find_void, repo))


def _find_void(repo: Repository, host: Host, path: str) -> Void | None:
    dialect = dialect_of(host)
    syntaxes = (syntax for name, syntax in dialect.data["project_files"].items() if f"/{path}".endswith(f"/{name}"))
    document = repo.document(path, next(syntaxes, None))
    if document.problem:
        is_blank = not document.source.data.strip()
        return None if is_blank else Void(document.problem["message"], document.problem["at"])
    defect = Loading(dialect, document, "settings").voided_by
    return Void(defect["what"], defect["at"]) if defect else None

"""The tasks of a taskset file, where its shape shows them."""

from __future__ import annotations

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.readers.library import SYNTAX_BY_SUFFIX
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.discovery import files_at
from wb_lint.subjects.evals.model import Reading
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings

_LIST_KEYS = ("tasks", "evals", "cases")
_CASE_FILES = ("prompt.md", "case.yaml")
"""Under `claude plugin eval`, a folder with one of these is a case."""


def _task_ids(repo: Repository, path: str) -> list[str]:
    """Of a list of mappings with an `id`, at the top or under one of the usual keys. Or else of case folders."""
    if repo.tree.locate(path).status == "folder":
        files = (each for each in files_at(repo, path) if paths.name_of(each) in _CASE_FILES)
        return list(dict.fromkeys(paths.name_of(paths.parent(each)) for each in files))
    try:
        data = repo.document(path).data if paths.suffix_of(path) in SYNTAX_BY_SUFFIX else None
    except NotRun:
        return []
    tasks = next((each for each in (data, *map(as_mapping(data).get, _LIST_KEYS)) if isinstance(each, list)), None)
    return [name for task in mappings(tasks) if (name := model.text(task.get("id")))]


def tasks_without_a_case(repo: Repository, path: str, receipt: Reading) -> list[str]:
    """Empty unless each of the receipt's cases is named after a task, since only then can they be compared."""
    tasks = _task_ids(repo, path)
    known = set(tasks)
    cases = {case.id if case.id in known else case.id.rpartition("::")[2] for case in receipt.cases}
    if not cases or not cases <= known:
        return []
    accounted = cases.union(receipt.excluded, (name.rpartition("::")[2] for name in receipt.excluded))
    return [task for task in tasks if task not in accounted]

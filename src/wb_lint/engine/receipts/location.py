"""Where a receipt is written, and what it takes from the one that it replaces."""

from __future__ import annotations

from typing import Any

from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.subjects.evals.results.receipt import EvalReceipt
from wb_lint.subjects.native import has_receipt_name, opted_in
from wb_lint.subjects.repository import Repository

Fields = dict[str, Any]
_ALLOWANCES = ("pass_threshold", "excluded")


def choose_location(repo: Repository, out: str | None, given: Fields) -> tuple[str, Fields]:
    """The receipt's path, and the fields of the receipt that is there. `given` holds the options."""
    path = out or _default_path(repo, given)
    earlier = _receipt_at(repo, path)
    if repo.tree.git and repo.tree.git.ignores(repo.tree.locate(path).path):
        raise UsageError(f"git ignores {path}, so no lint would read it", "name another place with --out")
    if _names_another(repo, "candidate", earlier, given):
        theirs = earlier["candidate"].get("path")
        # A candidate that has moved may take its receipt along.
        if theirs and repo.tree.locate(theirs).status != "missing":
            raise UsageError(f"{path} is the receipt of {theirs}", "name another file with --out")
    if not _is_same_eval(repo, earlier, given):
        earlier = {key: value for key, value in earlier.items() if key not in _ALLOWANCES}
    return path, earlier


def _default_path(repo: Repository, given: Fields) -> str:
    """The shortest name that is this eval's already, or else is free: SKILL.md, review-SKILL.md, and so on."""
    parts = [name for part in given["candidate"]["path"].split("/") if (name := part.strip("."))] or [repo.tree.name]
    names = ["-".join(parts[-length:]) for length in range(1, len(parts) + 1)]
    if given["taskset"]:
        names.append(f"{names[-1]}-{paths.name_of(given['taskset']['path'])}")
    choices = [f"evals/{name}.receipt.json" for name in names]
    for path in choices:
        if (earlier := _receipt_at(repo, path)) and _is_same_eval(repo, earlier, given):
            return path
    for path in choices:
        if repo.tree.locate(path).status == "missing":
            return path
    raise UsageError(f"{choices[0]} is the receipt of another eval", "name this one with --out")


def _receipt_at(repo: Repository, path: str) -> Fields:
    """Empty if there is no file. Any other file than a valid receipt is never overwritten."""
    if not has_receipt_name(path):
        raise UsageError(f"{path} would not be read as a receipt; name it receipt.json or NAME.receipt.json")
    if repo.tree.locate(paths.parent(path)).status == "outside":
        raise UsageError(f"{path} leads outside the repository")
    if repo.tree.locate(path).status == "missing":
        return {}
    if not opted_in(repo, [path], "eval-receipt"):
        raise UsageError(f"{path} exists and is no eval receipt, so it is left as it is")
    receipt = EvalReceipt(repo, path, "receipt")
    if receipt.problem or receipt.schema_faults:
        raise UsageError(
            f"{path} is not a valid receipt, so it is left as it is", "mend it, or name another with --out"
        )
    return dict(receipt.data)


def _is_same_eval(repo: Repository, earlier: Fields, given: Fields) -> bool:
    return not any(_names_another(repo, role, earlier, given) for role in ("candidate", "taskset"))


def _names_another(repo: Repository, role: str, earlier: Fields, given: Fields) -> bool:
    if not earlier or not given[role]:
        return False
    theirs = earlier[role].get("path")
    return not theirs or repo.tree.locate(theirs).path != repo.tree.locate(given[role]["path"]).path

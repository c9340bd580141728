"""Permission rules: the files that hold them, what each rule matches, and what a change takes away."""

from collections.abc import Iterator

from wb_lint.subjects.permissions.discovery import rule_sources
from wb_lint.subjects.repository import Claim, Repository
from wb_lint.subjects.selection import Selection

KINDS = {
    "permission-file": "file.PermissionFile",
    "permission": "permission.Permission",
    "permission-change": "change.PermissionChange",
}


def claims(repo: Repository) -> Iterator[Claim]:
    return ((each.path, "settings") for each in repo.once(rule_sources))


def is_out_of_reach(repo: Repository, change: Selection) -> bool:
    return change.is_edit_of_markdown


def present(repo: Repository) -> bool:
    """A change may have removed the last file."""
    return bool(repo.base and repo.base.once(rule_sources))

"""Which hosts a repository uses, and which of its folders are for none."""

from __future__ import annotations

import re
from functools import cache

from wb_lint.core import paths
from wb_lint.subjects.hosts import HOSTS, Host, host_data
from wb_lint.subjects.repository import Repository

# A skill, or a group of skills, may well be called "tests" or ".experimental".
_HIDDEN_OR_TESTS = re.compile(r"(?i)(?<![^/])(?<!skills/)(?:\.[^/]+|_*tests?_*|testdata)(?![^/])")


def hosts_in_use(repo: Repository) -> list[Host]:
    """Those that the policy lists, and those for which some folder holds a file of that host's own."""
    return repo.once_for_listing(_find)


def is_for_no_host(repo: Repository, root: str) -> bool:
    """Whether a project's or a plugin's root lies among tests or in another tool's hidden folder.

    A folder that the user named is judged wherever it lies.
    """
    if not _HIDDEN_OR_TESTS.search(root):
        return False
    named = max((len(each) for each in repo.named if paths.is_within(root, each)), default=0)
    return any(found[0] not in _hosts_folders() for found in _HIDDEN_OR_TESTS.finditer(root, named))


@cache
def _hosts_folders() -> set[str]:
    signs = (sign for host in HOSTS for sign in host_data(host)["signs"])
    return {sign.partition("/")[0] for sign in signs if "/" in sign}


def _find(repo: Repository) -> list[Host]:
    names = {sign.partition("/")[0].lower() for host in HOSTS for sign in host_data(host)["signs"]}
    listing = "/" + "\n/".join([*repo.named_as(*names), *repo.in_folders_named(*names)]) + "\n"

    def is_shown(host: Host) -> bool:
        ends = (sign.start() for sign in re.finditer(_pattern_of(host), listing))
        return not all(is_for_no_host(repo, listing[listing.rfind("\n", 0, end) + 2 : end]) for end in ends)

    return [host for host in HOSTS if host in repo.policy.hosts or is_shown(host)]


def _pattern_of(host: Host) -> str:
    signs = (sign if sign.endswith("/") else f"{sign}\n" for sign in host_data(host)["signs"])
    return f"/(?:{'|'.join(map(re.escape, signs))})".replace(r"\*", "[^/\n]*")

"""Which hosts a repository uses."""

from __future__ import annotations

import re

from wb_lint.subjects.hosts import HOSTS, Host, host_data
from wb_lint.subjects.repository import Repository


def hosts_in_use(repo: Repository) -> list[Host]:
    """Those that the policy lists, and those for which some folder holds a file of that host's own."""
    return repo.once(_find)


def _find(repo: Repository) -> list[Host]:
    listing = "/" + "\n/".join(repo.files) + "\n"
    return [host for host in HOSTS if host in repo.policy.hosts or re.search(_pattern_of(host), listing)]


def _pattern_of(host: Host) -> str:
    signs = (sign if sign.endswith("/") else f"{sign}\n" for sign in host_data(host)["signs"])
    return f"/(?:{'|'.join(map(re.escape, signs))})".replace(r"\*", "[^/\n]*")

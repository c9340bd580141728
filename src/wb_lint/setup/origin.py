"""Where this wb-lint came from, which is where a workflow and pre-commit can get it too."""

from __future__ import annotations

import json
import re
from importlib import metadata
from typing import NamedTuple

from wb_lint import __version__
from wb_lint.core.errors import UsageError

_ON_GITHUB = re.compile(r"(?:(?:https|ssh)://(?:[^/@]*@)?github\.com/)?([\w-]+/[\w.-]+?)(?:\.git)?/?", re.ASCII)


class Origin(NamedTuple):
    repository: str | None
    """OWNER/NAME on GitHub."""
    revision: str


def find_origin(given: str | None) -> Origin:
    """From OWNER/NAME[@REVISION], or else from the record of a `pip install git+URL`."""
    release = f"v{__version__}"
    if given:
        name, _, revision = given.partition("@")
        if not (match := _ON_GITHUB.fullmatch(name)) or not re.fullmatch(r"[\w./-]*", revision, re.ASCII):
            raise UsageError("--source takes OWNER/NAME or OWNER/NAME@REVISION")
        return Origin(match[1], revision or release)
    records = (each.read_text("direct_url.json") for each in metadata.distributions(name="wb-lint"))
    installed = json.loads(next(records, None) or "{}")
    if "vcs_info" in installed and (match := _ON_GITHUB.fullmatch(installed["url"])):
        return Origin(match[1], installed["vcs_info"]["commit_id"])
    return Origin(None, release)

"""The files to create or extend. Nothing that is there is replaced."""

from __future__ import annotations

import re
import textwrap
from contextlib import suppress
from typing import Literal, NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.policy.model import CONFIG_FILE
from wb_lint.readers.library import Library
from wb_lint.setup.origin import Origin
from wb_lint.setup.yaml_editing import with_items

WORKFLOW_FILE = ".github/workflows/wb-lint.yml"
PRE_COMMIT_FILE = ".pre-commit-config.yaml"
# No account on GitHub can have this name, so a workflow that is left unedited runs nobody's code.
UNKNOWN_REPOSITORY = "_OWNER_/wb-lint"

_CONFIG = """\
# wb-lint's policy for this repository. `wb-lint schema policy` lists every key.
extends: {policy}

# rules:
#   hook/timeout-missing: warning
# paths:
#   exclude: [archive/]
# suppressions:
#   - {{rule: skill/reference-missing, paths: [skills/draft/], reason: Still being written, until: 2099-12-31}}
"""
_WORKFLOW = """\
name: wb-lint
on:
  pull_request:
  merge_group:
permissions:
  contents: read
jobs:
  wb-lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: {repository}@{revision}
"""
_REMOTE_HOOK = """\
- repo: https://github.com/{repository}
  rev: "{revision}"
  hooks:
    - id: wb-lint
"""
_INSTALLED_HOOK = """\
- repo: local
  hooks:
    - id: wb-lint
      name: wb-lint
      entry: wb-lint --pre-commit
      language: system
      files: ^[^-]
      require_serial: true
      always_run: true
      verbose: true
      stages: [pre-commit, pre-merge-commit, manual]
"""


class Step(NamedTuple):
    verb: Literal["create", "extend", "keep"]
    path: str
    detail: str
    content: bytes = b""
    by_hand: str = ""
    """Lines for the user to add, where the file cannot be extended safely."""


def plan_setup(library: Library, origin: Origin, policy: str) -> list[Step]:
    workflow = _WORKFLOW.format(repository=origin.repository or UNKNOWN_REPOSITORY, revision=origin.revision)
    using = [path for path in library.tree.below(".github/workflows") if _runs_wb_lint(library, path)]
    return [
        _new_file(library, CONFIG_FILE, f"extends {policy}", _CONFIG.format(policy=policy)),
        Step("keep", using[0], "runs wb-lint already")
        if using
        else _new_file(library, WORKFLOW_FILE, "lints each pull request", workflow),
        _pre_commit_step(library, _REMOTE_HOOK.format(**origin._asdict()) if origin.repository else _INSTALLED_HOOK),
    ]


def _runs_wb_lint(library: Library, path: str) -> bool:
    text = library.tree.head_of(path, library.limits.text_bytes)
    return bool(re.search(rb"(?m)^[ -]*(?:uses: *\S*/wb-lint@|(?:run: *)?(?:uvx |pipx run )?wb-lint(?: |\r?$))", text))


def _new_file(library: Library, path: str, detail: str, text: str) -> Step:
    entry = library.tree.locate(path)
    if entry.status == "missing" and not library.tree.is_link(path):
        return Step("create", path, detail, text.encode())
    return Step("keep", path, entry.reason if entry.status in ("outside", "unknown") else "is there already")


def _pre_commit_step(library: Library, entry: str) -> Step:
    step = _new_file(library, PRE_COMMIT_FILE, "lints each commit", "repos:\n" + textwrap.indent(entry, "  "))
    if step.verb == "create":
        return step
    with suppress(NotRun):
        document = library.document(PRE_COMMIT_FILE)
        if any(isinstance(value, dict) and value.get("id") == "wb-lint" for _, value in document.containers()):
            return Step("keep", PRE_COMMIT_FILE, "has the hook already")
        if (text := with_items(document, "repos", entry)) and not library.tree.is_link(PRE_COMMIT_FILE):
            return Step("extend", PRE_COMMIT_FILE, "adds the wb-lint hook", text)
    return Step("keep", PRE_COMMIT_FILE, "cannot be extended safely; add this under `repos`:", by_hand=entry)

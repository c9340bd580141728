"""The files to create or extend. Nothing that is there is replaced."""

from __future__ import annotations

import re

from wb_lint.policy.model import CONFIG_FILE
from wb_lint.readers.library import Library
from wb_lint.setup.commit_hooks import commit_hook_step
from wb_lint.setup.origin import Origin
from wb_lint.setup.steps import Step, new_file

WORKFLOW_FILE = ".github/workflows/wb-lint.yml"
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


def plan_setup(library: Library, origin: Origin, policy: str) -> list[Step]:
    workflow = _WORKFLOW.format(repository=origin.repository or UNKNOWN_REPOSITORY, revision=origin.revision)
    using = [path for path in library.tree.below(".github/workflows") if _runs_wb_lint(library, path)]
    advice = f"In {WORKFLOW_FILE}, replace {UNKNOWN_REPOSITORY} with the repository that holds wb-lint."
    on_pull_requests = new_file(
        library, WORKFLOW_FILE, "lints each pull request", workflow, "" if origin.repository else advice
    )
    return [
        new_file(library, CONFIG_FILE, f"extends {policy}", _CONFIG.format(policy=policy)),
        Step("keep", using[0], "runs wb-lint already") if using else on_pull_requests,
        commit_hook_step(library, origin),
    ]


def _runs_wb_lint(library: Library, path: str) -> bool:
    text = library.tree.head_of(path, library.limits.text_bytes)
    return bool(re.search(rb"(?m)^[ -]*(?:uses: *\S*/wb-lint@|(?:run: *)?(?:uvx |pipx run )?wb-lint(?: |\r?$))", text))

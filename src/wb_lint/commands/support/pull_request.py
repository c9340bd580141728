"""Finding, and if need be fetching, the commit that a pull request is to be merged into."""

from __future__ import annotations

import contextlib
import json
import os
import re
import subprocess

from wb_lint.core.errors import UsageError
from wb_lint.tree.differences import merge_base, parents_of
from wb_lint.tree.git import Git, git_program

_FETCH = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules")
_FETCH_SECONDS = 600


def pull_request_base(root: str) -> str | None:
    """None for any event but a pull request or a merge queue's."""
    commits = _event_commits()
    if not commits:
        return None
    base, head = commits
    git = Git(root)
    checked_out, parents = git.commit("HEAD"), parents_of(git)
    if not checked_out:
        raise UsageError("a pull request is judged against its base, which needs git; run actions/checkout first")
    is_merge = checked_out != head and parents[1:] == [head]
    if is_merge:
        # The event's base can lag behind the commit that GitHub merged into.
        base = parents[0]
    elif checked_out != head and (checked_out == base or os.environ["GITHUB_EVENT_NAME"] == "pull_request_target"):
        raise UsageError("the checkout is the base branch, not the pull request; run on `pull_request`")
    if not git.commit(base):
        _online(root, *_FETCH, *(["--depth=1"] if git.is_shallow else []), "origin", base)
    if git.is_shallow and not merge_base(git, base):
        _online(root, *_FETCH, "--unshallow", "origin", base, checked_out)
    if not Git(root).commit(base) or not (fork := merge_base(git, base)):
        raise UsageError(
            f"the pull request's base, {base[:12]}, is not in this checkout and could not be fetched. "
            f"Give actions/checkout `fetch-depth: {2 if is_merge else 0}`"
        )
    if git.is_partial:
        # Counting the changed lines makes git fetch both sides of each changed file.
        _online(root, "diff-tree", "-r", "--shortstat", "--no-ext-diff", "--no-textconv", fork, checked_out)
    return base


def _event_commits() -> tuple[str, str] | None:
    name = os.environ.get("GITHUB_EVENT_NAME", "")
    if not name.startswith("pull_request") and name != "merge_group":
        return None
    try:
        with open(os.environ["GITHUB_EVENT_PATH"], "rb") as stream:
            event = json.load(stream)
        if name == "merge_group":
            base, head = event[name]["base_sha"], event[name]["head_sha"]
        else:
            base, head = event["pull_request"]["base"]["sha"], event["pull_request"]["head"]["sha"]
    except (LookupError, TypeError, ValueError):
        base = head = ""
    if not re.fullmatch("[0-9a-f]{40,64}", str(base)):
        raise UsageError(f"the {name} event names no base commit")
    return base, head


def _online(root: str, *arguments: str) -> None:
    """With the checkout's own credentials, if it kept them. The caller sees whether it worked."""
    command = [git_program(), *arguments]
    environment = os.environ | {"GIT_TERMINAL_PROMPT": "0"}
    with contextlib.suppress(subprocess.TimeoutExpired):
        subprocess.run(
            command, cwd=root, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=_FETCH_SECONDS
        )

"""Saying so when the files under judgement would change the rules that judge them."""

from __future__ import annotations

from collections.abc import Iterator

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import Limits
from wb_lint.core.names import in_words
from wb_lint.engine.filters.baseline import read_baseline
from wb_lint.engine.workspace import Workspace
from wb_lint.policy.model import BASELINE_FILE, CONFIG_FILE
from wb_lint.readers.library import Library
from wb_lint.tree.base import Tree


def policy_edit_notices(workspace: Workspace) -> Iterator[str]:
    ref, base = workspace.request.policy_from, workspace.repo.base
    if not (earlier := workspace.policy_files if ref else base):
        return
    before = earlier.tree
    changed = workspace.repo.changed
    watched = dict.fromkeys(
        [CONFIG_FILE, BASELINE_FILE, *workspace.policy.files, *filter(None, [workspace.asked_policy_file])]
    )
    candidates = [path for path in watched if not changed or changed.overlaps(path) or not workspace.request.staged]
    if edited := [path for path in candidates if _contents(before, path) != _contents(workspace.tree, path)]:
        if ref:
            # Once merged, a policy that does not load would stop every later change, its own repair included.
            workspace.load_rules(edited_files := Library(workspace.tree, Limits()))
            read_baseline(edited_files)
        asked = workspace.asked_policy_file
        is_from_ref = ref and not (asked and before.locate(asked).status != "file")
        used = f"this run used the policy of {ref}" if is_from_ref else "this run used the edited policy"
        yield f"The change edits {in_words(edited)}; {used}."


def _contents(tree: Tree, path: str) -> dict[str, bytes]:
    try:
        members = tree.below(path) or [path]
        return {each: tree.read(each, Limits().data_bytes).replace(b"\r\n", b"\n") for each in members}
    except NotRun:
        return {}

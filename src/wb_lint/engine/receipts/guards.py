"""What keeps old evidence from being bound to a candidate that it never measured."""

from __future__ import annotations

import os
from typing import Any

from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.engine.receipts.draft import Draft
from wb_lint.engine.receipts.writer import evidence_files, listed, members
from wb_lint.engine.workspace import Workspace
from wb_lint.subjects.evals.discovery import files_at
from wb_lint.subjects.evals.model import Named
from wb_lint.subjects.evals.results.bindings import bind
from wb_lint.subjects.evals.results.receipt import EvalReceipt, readable_receipts
from wb_lint.subjects.repository import Repository
from wb_lint.tree.work import WorkTree

_RUN_AGAIN = "Run the checker again: give its command after --"


class Snapshot:
    """The digests of a run's inputs, and the state on disk of its evidence."""

    def __init__(self, repo: Repository, tree: WorkTree, draft: Draft) -> None:
        self._evidence = {path: tree.locate(path).path for path in draft.evidence}
        self._stamps = {path: _stamp(tree, path) for path in evidence_files(repo, draft)}
        outputs = {*self._stamps, draft.journal}
        files = {path for each in draft.inputs for path in members(repo, each["path"])}
        self._digests = {path: repo.digests.of_member(path) for path in files - outputs}

    def written_by_the_run(self, after: Snapshot, exit_code: int) -> list[str]:
        """The evidence files that are new since this snapshot, provided that no input has changed."""
        if changed := sorted({path for path, _ in self._digests.items() ^ after._digests.items()}):
            raise UsageError(
                f"{listed(changed)} changed while the checker ran, so it is unknown which bytes were measured",
                "if the run leaves such files behind, have git ignore them",
            )
        written = [path for path, stamp in after._stamps.items() if self._stamps.get(path) != stamp]
        for named, top in after._evidence.items():
            if not any(paths.is_within(path, top) for path in written):
                raise UsageError(
                    f"the checker exited with {exit_code} and did not write {named}; only this run's evidence counts",
                    "if it writes under a new name each time, give its folder as --evidence",
                )
        return written


def _stamp(tree: WorkTree, path: str) -> tuple[int, ...]:
    state = os.lstat(tree.on_disk(path))
    return state.st_mtime_ns, state.st_size, state.st_ino


def refuse_rebinding(workspace: Workspace, receipt: dict[str, Any]) -> None:
    """The last commit's receipts count too, so that deleting one first is no way round."""
    repo, git = workspace.repo, workspace.work_tree.git
    head = git.commit("HEAD") if git else None
    committed = [workspace.repository(workspace.stored_tree(head, "receipt"))] if head else []
    ours = {each["sha256"]: each["path"] for each in receipt["evidence"]}
    for other in (each for source in (repo, *committed) for each in readable_receipts(source)):
        reading = other.reading
        shared = [ours[digest] for digest in _evidence_digests(other) if digest in ours]
        for named in reading.named if shared else ():
            if named.role in ("candidate", "taskset") and _is_other(repo, named, receipt[named.role]):
                raise UsageError(f"{other.path} binds {shared[0]} to other bytes of the {named.role}. {_RUN_AGAIN}")
        if shared and reading.checker_exit not in (None, 0, receipt["checker"]["exit_code"]):
            raise UsageError(f"{other.path} records another exit code for {shared[0]}. {_RUN_AGAIN}")


def _evidence_digests(receipt: EvalReceipt) -> list[str | None]:
    """As recorded, and of each file as it is now, which may have other line ends or lie in a cited folder."""
    intact = (each["path"] for each in receipt.bindings if each["role"] == "evidence" and each["state"] == "matches")
    digests = [receipt.repo.digests.of_member(file) for path in intact for file in files_at(receipt.repo, path)]
    return [*(each.sha256 for each in receipt.reading.named if each.role == "evidence"), *digests]


def _is_other(repo: Repository, named: Named, ours: dict[str, Any]) -> bool:
    return "path" not in ours or bind(repo, named._replace(path=ours["path"]), "")["state"] != "matches"

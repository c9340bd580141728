"""What an ECC receipt, or a journal alone, says about a run. A receipt names its capsule by id, and not by path."""

from __future__ import annotations

import os
from typing import Any

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.readers.document import Document
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.formats.ecc.canonical_json import canonical_digest
from wb_lint.subjects.evals.formats.ecc.journal import GENESIS, JOURNAL, capsule_folders, chain_break, sibling, without
from wb_lint.subjects.evals.model import Case, CaseOutcome, Named, Outcome, Reading
from wb_lint.subjects.references import check_reference
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings


def _vocabulary() -> dict[str, Any]:
    table: dict[str, Any] = bundled_yaml(__file__, "status-words.yaml")
    return table


def _outcome(word: object) -> Outcome | None:
    lowered = str(word).strip().lower()
    return next((outcome for outcome, words in _vocabulary()["words"].items() if lowered in words), None)


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    if format_name == "capsule-journal":
        journal = repo.document(path, "jsonl")
        reading = Reading(Place(path))
        if not journal.problem:
            if not any(entry.get("schema") == "capsule-envelope/v1" for entry in mappings(journal.data)):
                return []
            _read_entries(reading, journal, len(journal.data))
        return [reading]
    document = repo.document(path, "tool-json")
    receipt = as_mapping(model.parsed(document))
    if receipt.get("schema") != "capsule-receipt/v1":
        return []
    reading = Reading(document.place("gate_verdict"))
    if receipt.get("gate_verdict") is not None:
        reading.stated = _outcome(receipt["gate_verdict"]) or "NOT_RUN"
    reading.signature = "present" if receipt.get("signature") else None
    actual = canonical_digest(without(receipt, "receipt_hash") | {"signature": None})
    reading.compare_text("receipt hash", receipt.get("receipt_hash"), actual, document.place("receipt_hash"))
    journals = repo.once(capsule_folders).get((str(receipt.get("capsule_id")), str(receipt.get("run_id"))), [])
    # With no capsule of its ids, it is compared with the one that it lies in.
    beside = paths.join(paths.parent(path), JOURNAL)
    journals = journals or [beside] * (repo.tree.locate(beside).status == "file")
    nearest = max(journals, key=lambda each: len(os.path.commonpath([each, path])), default=None)
    folders = list(dict.fromkeys(paths.parent(each) for each in (path, nearest or path)))
    reading.other_files += [paths.join(folder, name) for folder in folders for name in (JOURNAL, "capsule.json")]
    if digest := model.text(receipt.get("artifact_digest")):
        reading.named.append(
            Named("candidate", _artifact(repo, folders, digest), digest, None, document.place("artifact_digest"))
        )
    try:
        _hold_against_journal(repo, reading, document, nearest)
    except NotRun as unknown:
        reading.journal_unknown = unknown.reason
    return [reading]


def _artifact(repo: Repository, folders: list[str], digest: str) -> str | None:
    """The file beside the receipt or the capsule that has this digest, or else the one named as an artifact."""
    beside = [path for folder in folders for path in repo.once(_files_by_folder).get(folder, [])]
    for path in beside:
        if check_reference(repo, path, digest, Place(path))["state"] == "matches":
            return path
    named = [path for path in beside if paths.name_of(path).partition(".")[0] in ("candidate", "artifact")]
    return named[0] if len(named) == 1 else None


def _files_by_folder(repo: Repository) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for path in repo.tree.files:
        index.setdefault(paths.parent(path), []).append(path)
    return index


def _hold_against_journal(repo: Repository, reading: Reading, document: Document, path: str | None) -> None:
    receipt = document.mapping
    recorded = model.count(receipt.get("entry_count"))
    if not path:
        raise NotRun(f"no capsule in the repository has the capsule and run id of {document.path}")
    state = model.unread_journal(path, recorded, document.place("entry_count"))
    if repo.tree.locate(path).status == "missing" and not repo.tree.is_ignored(path):
        reading.journal = state
        raise NotRun(f"{path} does not exist")
    if chain_break(repo, path):
        raise NotRun(f"the hash chain of {path} is broken")
    journal = repo.document(path, "jsonl")
    entries = journal.data
    state["entries"], state["actual"] = len(entries), repo.digests.of_file(path)
    for key in ("capsule_id", "run_id"):
        if entries and entries[0].get(key) != receipt.get(key) and not reading.mismatches:
            reading.compare_text(key.replace("_", " "), receipt.get(key), entries[0].get(key), document.place(key))
            raise NotRun(f"{path} is the journal of another run than {document.path}")
    if len(entries) < recorded:
        state["state"] = "truncated"
    elif receipt.get("capsule_root") != (entries[recorded - 1]["entry_hash"] if recorded else GENESIS):
        state["state"] = "rewritten"
    elif len(entries) > recorded:
        state["state"] = "advanced"
    else:
        state["state"] = "matches" if receipt.get("journal_sha256") == state["actual"] else "rewritten"
    reading.journal = state
    if state["state"] in ("truncated", "rewritten"):
        raise NotRun(f"{path} is not the journal that {document.path} was written for")
    _read_entries(reading, journal, recorded)
    _compare_projection(repo, reading, document, paths.join(paths.parent(path), "projection.json"))


def _compare_projection(repo: Repository, reading: Reading, receipt: Document, path: str) -> None:
    """A projection that is damaged, or is of another journal, is left to eval/capsule-broken."""
    reading.other_files.append(path)
    projection = sibling(repo, path, "projection.json") or {}
    stated, actual = receipt.mapping.get("projection_hash"), canonical_digest(without(projection, "projection_hash"))
    is_same_journal = projection.get("journal_sha256") == receipt.mapping.get("journal_sha256")
    if is_same_journal and projection.get("projection_hash") == actual and not reading.mismatches:
        reading.compare_text("projection hash", stated, actual, receipt.place("projection_hash"))


def _read_entries(reading: Reading, journal: Document, count: int) -> None:
    """Each check of each task is a case, and its last attempt is the one that counts."""
    cases: dict[str, Case] = {}
    models = []
    for index, entry in enumerate(map(as_mapping, journal.data[:count])):
        payload, kind = as_mapping(entry.get("payload")), model.text(entry.get("kind")) or ""
        models.append(payload.get("model"))
        reading.checker_version = model.text(entry.get("harness_version"))
        is_check = any(part in kind for part in _vocabulary()["check_kinds"]) and not kind.startswith("tool")
        if payload.keys() & {"verdict", "passed", "failed", "total"} or (
            is_check and payload.keys() & {"status", "exit_code"}
        ):
            task = model.text(payload.get("task_id"))
            case_id = f"{task}::{kind}" if task else kind or f"entry {index}"
            cases[case_id] = Case(case_id, _check_outcome(payload), journal.place(index), task or "")
    reading.cases, reading.checker = list(cases.values()), "ecc-eval-harness"
    reading.models = model.texts(models)


def _check_outcome(payload: dict[str, Any]) -> CaseOutcome:
    word = payload.get("verdict") or payload.get("status")
    said = _outcome(word) if word else None
    if said and said != "PASS":
        return said
    passed = 1 if payload.get("passed") is True else model.number(payload.get("passed"))
    total, code = model.number(payload.get("total")), model.number(payload.get("exit_code"))
    if model.count(payload.get("failed")) or payload.get("passed") is False:
        return "FAIL"
    if code:
        return "ERROR"
    if word and not said:
        return "UNKNOWN"
    ran_all = total != 0 and passed != 0 and (passed is None or passed >= (total or 0))
    return "PASS" if ran_all and (said or passed or code == 0) else "NOT_RUN"

"""A native receipt in the common model. What breaks the schema is passed over here, and reported as that."""

from __future__ import annotations

import hashlib
import io
from collections.abc import Iterator
from typing import Any

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place, Pointer
from wb_lint.readers.document import Document
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.model import OUTCOMES, Case, JournalState, Named, Reading, Role
from wb_lint.subjects.native import opted_in
from wb_lint.subjects.references import check_reference, path_here
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, is_sha256, mappings
from wb_lint.tree.digests import normalize_digest

RUN_DIGEST_KEY = "x-run-digest"


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    """Receipts are found by their names. One under another name is reported as NOT_RUN."""
    if opted_in(repo, [path], "eval-receipt"):
        raise NotRun(
            f"{path} declares itself an eval receipt, but only *.receipt.json and receipt.json are read as one"
        )
    return []


def is_commit_id(text: str) -> bool:
    return len(text) in (40, 64) and not text.lower().strip("0123456789abcdef")


def _digest(entry: dict[str, Any]) -> str | None:
    return normalize_digest(entry["sha256"]) if is_sha256(entry.get("sha256")) else None


def run_digest(receipt: dict[str, Any]) -> str:
    """Ties together the digests of one run, so that a digest pasted in later shows. It is no signature."""
    references = [
        *(as_mapping(receipt.get(role)) for role in ("candidate", "taskset")),
        *mappings(receipt.get("evidence")),
    ]
    return hashlib.sha256(" ".join(map(str, map(_digest, references))).encode()).hexdigest()


def read_receipt(document: Document) -> Reading:
    if model.parsed(document) is None:
        raise model.Unparsable({"message": "the file is empty", "at": Place(document.path)})
    data = document.mapping
    model.within_limit(document.path, len(data["cases"]) if isinstance(data.get("cases"), list) else 0)
    cases = (
        Case(
            model.text(entry.get("id")) or "",
            entry["outcome"] if entry.get("outcome") in OUTCOMES else "UNKNOWN",
            entry,
        )
        for entry in mappings(data.get("cases"))
    )
    reading = Reading(document.place("outcome"), cases)
    reading.stated = data["outcome"] if data.get("outcome") in OUTCOMES else None
    reading.named = list(_named(document))
    checker = as_mapping(data.get("checker"))
    reading.checker, reading.checker_version = model.text(checker.get("name")), model.text(checker.get("version"))
    if "exit_code" in checker and isinstance(code := checker["exit_code"], int | None):
        reading.checker_exit = "never ran" if code is None else code
    reading.models = model.texts([as_mapping(data.get("environment")).get("model")])
    threshold = model.number(data.get("pass_threshold"))
    reading.threshold = threshold if threshold and 0 < threshold <= 1 else 1.0
    reading.excluded = {
        model.text(entry.get("id")) or "": str(entry.get("reason")) for entry in mappings(data.get("excluded"))
    }
    reading.signature = "present" if isinstance(data.get("signature"), dict) else None
    reading.gain = document.place("claim") if data.get("claim") == "improved" else None
    if "none" not in as_mapping(data.get("baseline")):
        candidate, baseline = (
            next((each.sha256 or each.commit for each in reading.named if each.role == role), role)
            for role in ("candidate", "baseline")
        )
        reading.baseline = "same" if candidate == baseline else "real"
    return reading


def _named(document: Document) -> Iterator[Named]:
    data = document.mapping
    singles: tuple[Role, ...] = ("candidate", "baseline", "taskset", "checker", "signature")
    entries: list[tuple[Role, Pointer, object]] = [(role, (role,), data.get(role)) for role in singles]
    lists: list[tuple[Role, Pointer, object]] = [
        ("evidence", ("evidence",), data.get("evidence")),
        ("fixture", ("execution", "fixtures"), as_mapping(data.get("execution")).get("fixtures")),
    ]
    for role, pointer, members in lists:
        if isinstance(members, list):
            entries += [(role, (*pointer, index), member) for index, member in enumerate(members)]
    for role, pointer, written in entries:
        entry = as_mapping(written)
        path = entry.get("path") if isinstance(entry.get("path"), str) else None
        commit = entry["commit"].lower() if isinstance(entry.get("commit"), str) else ""
        digest = _digest(entry) if path else None
        if digest or is_commit_id(commit):
            at = document.place(*pointer, "path" if path else "commit")
            yield Named(role, path or None, digest, commit if is_commit_id(commit) else None, at)


def journal_state(repo: Repository, entry: dict[str, Any], at: Place) -> JournalState | None:
    """A journal has advanced if it starts with the very bytes that were recorded."""
    path, digest, recorded = entry.get("path"), _digest(entry), entry.get("entries")
    if not (isinstance(path, str) and path and digest and isinstance(recorded, int)):
        return None
    path = path_here(repo, at.path, path, digest)
    reference = check_reference(repo, path, digest, at)
    if reference["reason"]:
        raise NotRun(reference["reason"])
    state = model.unread_journal(path, recorded, at)
    state["actual"], state["only_line_ends_differ"] = reference["actual"], reference["only_line_ends_differ"]
    if reference["state"] == "missing" or reference["state"] == "outside":
        state["state"] = reference["state"]
        return state
    prefix, starts_as_recorded = hashlib.sha256(), not recorded and hashlib.sha256().hexdigest() == digest
    data = repo.tree.read(path, repo.limits.data_bytes)
    model.within_limit(path, data.count(b"\n"))
    for line in io.BytesIO(data):
        prefix.update(line)
        state["entries"] += not line.isspace()
        starts_as_recorded |= state["entries"] == recorded and prefix.hexdigest() == digest
    if reference["state"] == "matches":
        state["state"] = "matches" if state["entries"] == recorded else "miscounted"
    elif state["entries"] < recorded:
        state["state"] = "truncated"
    else:
        state["state"] = "advanced" if starts_as_recorded and state["entries"] > recorded else "rewritten"
    return state

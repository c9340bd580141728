"""A receipt, from a draft and the evidence. Its outcome is derived, and cannot be given."""

from __future__ import annotations

import copy
import io
import json
import os
from typing import Any

import yaml

from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.engine.receipts.draft import Draft
from wb_lint.engine.receipts.redaction import redacted, redacted_command
from wb_lint.readers.shapes import bundled_schema
from wb_lint.secrets.matches import SECRET
from wb_lint.subjects.evals.discovery import likely_formats
from wb_lint.subjects.evals.formats.native_receipt import RUN_DIGEST_KEY, run_digest
from wb_lint.subjects.evals.formats.reader import confirmed_formats
from wb_lint.subjects.evals.model import MOST_ENTRIES, OUTCOMES, Outcome, Reading, Verdict, weigh
from wb_lint.subjects.evals.results.evidence import read_evidence
from wb_lint.subjects.evals.results.result import in_brief
from wb_lint.subjects.native import has_receipt_name
from wb_lint.subjects.references import folder_members, is_lfs_pointer
from wb_lint.subjects.repository import Repository

_MOST_LISTED = 5


def listed(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def members(repo: Repository, path: str) -> list[str]:
    """The files that go into a path's digest."""
    entry = repo.tree.locate(path)
    if entry.status not in ("file", "folder"):
        raise UsageError(f"{path} {entry.reason}")
    if not (files := folder_members(repo, entry.path) if entry.status == "folder" else [entry.path]):
        raise UsageError(f"{path} holds no file, or none that git does not ignore")
    return files


def evidence_files(repo: Repository, draft: Draft) -> list[str]:
    """Those that are there, whether git ignores them or not."""
    found: list[str] = []
    for entry in map(repo.tree.locate, draft.evidence):
        found += repo.tree.walk(entry.path) if entry.status == "folder" else [entry.path] * (entry.status == "file")
    return [path for path in dict.fromkeys(found) if not has_receipt_name(path)]


def compose(
    repo: Repository, draft: Draft, evidence: list[str], exit_code: int, command: list[str]
) -> tuple[dict[str, Any], list[str]]:
    """The receipt, and what to tell the user. `command` is empty unless the checker was run here."""
    draft = copy.deepcopy(draft)
    fields = draft.fields
    for path in draft.evidence:
        if (entry := repo.tree.locate(path)).status not in ("file", "folder"):
            raise UsageError(f"{path} {entry.reason}")
    readings = _readings(repo, evidence)
    excluded = {str(each["id"]) for each in fields.get("excluded", [])}
    verdict = weigh(readings, fields.get("pass_threshold", 1.0), excluded)
    outcome = _outcome(verdict, readings, exit_code)
    if outcome in ("ERROR", "NOT_RUN"):
        fields.pop("claim", None)
    if any(repo.tree.locate(path).status == "folder" for path in draft.evidence):
        fields.setdefault("checker", {})["writes_to"] = draft.evidence
    fields["evidence"] = [{"path": path} for path in evidence]
    fields["candidate"].pop("commit", None)
    references = [*draft.inputs, *fields["evidence"], *([fields["journal"]] if draft.journal else [])]
    hashed = sorted({path for each in references for path in _fill_digest(repo, each)})
    if draft.journal:
        lines = repo.tree.read(draft.journal, repo.limits.data_bytes).split(b"\n")
        fields["journal"]["entries"] = sum(1 for line in lines if line.strip())
    # A scan teaches the redactor each secret of the evidence, so that it also knows one that a name cuts short.
    leaking = [path for path in evidence if _holds_a_secret(repo, path)]
    program = os.path.basename(command[0]) if command else None
    fields["checker"] = _checker(draft, readings[0], program) | {"exit_code": exit_code, "witnessed": bool(command)}
    if command:
        fields["checker"]["command"] = redacted_command(repo.redactor, command)
        fields[RUN_DIGEST_KEY] = run_digest(fields)
    fields |= {"schema": "wb-lint/eval-receipt/v1", "outcome": outcome, "cases": _cases(readings, verdict, excluded)}
    receipt = {key: fields[key] for key in (*bundled_schema("eval-receipt")["properties"], *fields) if key in fields}
    receipt = redacted(repo.redactor, receipt)
    remarks = [f"{outcome}: {in_brief(verdict)}; the checker exited with {exit_code}. Wrote {draft.path}"]
    if outcome != verdict.outcome:
        remarks.append("a PASS needs exit code 0, whatever the cases, the threshold and the exclusions say")
    remarks += [f"{path} holds a secret, which the receipt does not; do not commit that file" for path in leaking]
    return receipt, [*remarks, *_remarks(repo, receipt, readings, hashed)]


def _holds_a_secret(repo: Repository, path: str) -> bool:
    return any(hit.category in SECRET for hit in repo.redactor.scan(repo.tree, path, repo.limits).hits)


def _readings(repo: Repository, evidence: list[str]) -> list[Reading]:
    likely = {path: likely_formats(repo, path, cited=True) for path in evidence}
    readings, unread = read_evidence(repo, evidence, confirmed_formats(repo, likely, evidence))
    if unread:
        raise UsageError(unread[0])
    if not readings:
        raise UsageError(
            f"no outcome can be derived from {listed(evidence) or 'an empty folder'}: the format is not known",
            "have the checker write JUnit XML, TAP or CTRF, or map its format under `eval.formats` in .wb-lint.yaml",
        )
    return readings


def _outcome(verdict: Verdict, readings: list[Reading], exit_code: int) -> Outcome:
    if verdict.outcome != "PASS" or exit_code == 0:
        return verdict.outcome
    # Where no case explains the exit code, something broke that the report does not show.
    return "FAIL" if any(case.outcome == "FAIL" for each in readings for case in each.cases) else "ERROR"


def _fill_digest(repo: Repository, reference: dict[str, Any]) -> list[str]:
    entry, files = repo.tree.locate(reference["path"]), members(repo, reference["path"])
    for pointer in (path for path in files if is_lfs_pointer(repo, path)):
        raise UsageError(f"{pointer} is a Git LFS pointer, not the content; run `git lfs pull`")
    is_folder = entry.status == "folder"
    reference["sha256"] = repo.digests.of_folder(entry.path, files) if is_folder else repo.digests.of_file(entry.path)
    return files


def _checker(draft: Draft, reading: Reading, program: str | None) -> dict[str, Any]:
    """An option comes first, then what this run's evidence says, and only then the earlier receipt."""
    checker = draft.fields.get("checker", {})
    name = checker.get("name") or reading.checker or paths.name_of(checker.get("path", "")) or program or "unknown"
    from_evidence = reading.checker_version if name == reading.checker or "name" not in checker else None
    version = draft.given_checker["version"] or from_evidence or checker.get("version") or "unknown"
    return {"name": name, "version": version} | {key: checker[key] for key in checker if key not in ("name", "version")}


def _cases(readings: list[Reading], verdict: Verdict, excluded: set[str]) -> list[dict[str, str]]:
    """The cases that count. Those that the evidence has only a number for get a numbered id."""
    cases, left = [], verdict.tally.copy()
    for case in (case for reading in readings for case in reading.cases if excluded.isdisjoint(case.names)):
        left[case.outcome] -= 1
        cases.append((case.id.strip() or "unnamed", case.outcome))
    if left.total() > MOST_ENTRIES:
        raise UsageError(
            f"the evidence counts {left.total():,} cases that it does not list, which is too many to record"
        )
    cases += [(f"unlisted case {number}", outcome) for number, outcome in enumerate(left.elements(), 1)]
    return [{"id": name, "outcome": outcome if outcome in OUTCOMES else "NOT_RUN"} for name, outcome in cases]


def _remarks(repo: Repository, receipt: dict[str, Any], readings: list[Reading], hashed: list[str]) -> list[str]:
    checker, environment = receipt["checker"], receipt["environment"]
    remarks = [
        f"model: {environment['model']}; host: {environment['host']}; checker: {checker['name']} {checker['version']}"
    ]
    remarks += [doubt for reading in readings for doubt in reading.doubts]
    if receipt.get("pass_threshold", 1) < 1:
        remarks.append(f"threshold: {receipt['pass_threshold']:g}")
    known = {name for reading in readings for case in reading.cases for name in case.names}
    for each in receipt.get("excluded", []):
        remarks.append(
            f"excluded: {each['id']} ({each['reason']})" + ("" if str(each["id"]) in known else "; no such case")
        )
    if any(case.outcome == "UNRATED" for reading in readings for case in reading.cases):
        remarks.append("a score with no pass mark counts as NOT_RUN; give one by mapping the log under `eval.formats`")
    if checker["version"] == "unknown" and "path" not in checker:
        remarks.append("the evidence does not name the checker's version; give it with --checker-version")
    for path in (path for path in hashed if repo.tree.git and not repo.tree.is_tracked(path)):
        is_ignored = path not in repo.tree.modes
        remarks.append(
            f"git ignores {path}, so a clone cannot check it" if is_ignored else f"commit {path} with the receipt"
        )
    return remarks


def serialized(path: str, receipt: dict[str, Any]) -> bytes:
    if paths.suffix_of(path) == ".json":
        # `dumps` would hold every token in a list first.
        json.dump(receipt, text := io.StringIO(), indent=2)
        return f"{text.getvalue()}\n".encode()
    return yaml.safe_dump(receipt, sort_keys=False).encode()

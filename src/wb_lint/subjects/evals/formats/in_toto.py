"""in-toto test results: a statement, bare or in a DSSE envelope or a Sigstore bundle; or one of these on each line."""

from __future__ import annotations

import base64
import json
from typing import Any

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.formats.mapping import built_in
from wb_lint.subjects.evals.model import Reading, Unparsable
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    by_line = paths.suffix_of(path) == ".jsonl"
    document = repo.document(path, "jsonl" if by_line else "tool-json")
    if document.problem and b"in-toto" not in document.source.data:
        return []
    data, mapping, readings = model.parsed(document), built_in(format_name), []
    for index, entry in enumerate(data if by_line else [data]):
        top = document.place(index) if by_line else document.place()
        for key in ("bundle", "dsseEnvelope"):
            if key in as_mapping(entry):
                entry, top = entry[key], top.below(key)
        is_envelope = str(as_mapping(entry).get("payloadType")).startswith("application/vnd.in-toto")
        if is_envelope:
            top = top.below("payload", key=True)
        statement = _opened(entry, top) if is_envelope else entry
        if mapping.matches(statement):
            readings.append(reading := mapping.read(statement, top))
            reading.label = f"statement {index + 1}" if by_line else ""
            if is_envelope:
                is_signed = any(each.get("sig") for each in mappings(entry.get("signatures")))
                reading.signature = "present" if is_signed else "empty"
    return readings


def _opened(envelope: dict[str, Any], at: Place) -> Any:
    try:
        return json.loads(base64.urlsafe_b64decode(f"{envelope.get('payload')}=="))
    except (ValueError, RecursionError):
        raise Unparsable({"message": "its payload is not JSON in base64", "at": at}) from None

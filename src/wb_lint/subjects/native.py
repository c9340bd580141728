"""Recognising the files that wb-lint itself defines, which opt in with their `schema` key."""

from __future__ import annotations

from collections.abc import Iterable

from wb_lint.core.errors import NotRun
from wb_lint.subjects.repository import Repository

RECEIPT_ENDINGS = (".receipt.json", ".receipt.yaml", ".receipt.yml")


def has_receipt_name(path: str) -> bool:
    return f"/{path}".lower().endswith((*RECEIPT_ENDINGS, "/receipt.json"))


def receipt_named_files(repo: Repository) -> list[str]:
    """The files that may be eval or install receipts. Use through `repo.once`."""
    return sorted({*repo.ending_with(*RECEIPT_ENDINGS), *repo.named_as("receipt.json")})


def opted_in(repo: Repository, candidates: Iterable[str], name: str) -> list[str]:
    """Those that declare `wb-lint/NAME/...`, in any version. One that does not parse counts if its text says so."""
    return [path for path in candidates if _declares(repo, path, f"wb-lint/{name}")]


def _declares(repo: Repository, path: str, schema: str) -> bool:
    try:
        document = repo.document(path)
    except NotRun:
        return schema.encode() in repo.tree.head_of(path)
    if document.problem:
        # Without its NULs, UTF-16 shows the name too.
        return schema.encode() in document.source.data.replace(b"\0", b"").lower()
    return str(document.mapping.get("schema")).strip().lower().startswith(schema)

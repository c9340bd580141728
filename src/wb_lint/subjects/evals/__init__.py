"""Eval receipts."""

from collections.abc import Iterator

from wb_lint.subjects.native import opted_in, receipt_named_files
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"eval-receipt": "receipt.EvalReceipt"}


def receipt_files(repo: Repository) -> list[str]:
    return opted_in(repo, repo.once(receipt_named_files), "eval-receipt")


def claims(repo: Repository) -> Iterator[Claim]:
    return ((path, "receipt") for path in repo.once(receipt_files))

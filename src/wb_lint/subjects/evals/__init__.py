"""Eval receipts, the results of eval and test tools, capsule journals and checksum lists."""

from collections.abc import Iterator

from wb_lint.subjects.evals.discovery import checksum_files, cited_files, receipt_files
from wb_lint.subjects.evals.formats.reader import recognised_files
from wb_lint.subjects.repository import Claim, Repository

KINDS = {
    "eval-result": "results.any_result.AnyResult",
    "eval-receipt": "results.receipt.EvalReceipt",
    "eval-candidate": "changes.candidate.Candidate",
    "eval-change": "changes.receipt_change.ReceiptChange",
    "capsule": "capsule.Capsule",
    "checksum-list": "checksum_list.ChecksumList",
}


def claims(repo: Repository) -> Iterator[Claim]:
    yield from ((path, "receipt") for path in (*repo.once(receipt_files), *repo.once(checksum_files)))
    yield from ((path, "result") for path in repo.once(recognised_files))
    yield from ((path, "evidence") for path in repo.once(cited_files))


def present(repo: Repository) -> bool:
    """A candidate can lack its receipt in a repository that has none left."""
    return bool(repo.policy.section("eval").get("require") or (repo.base and repo.base.once(receipt_files)))

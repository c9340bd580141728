"""The subject `eval-result`, which lists receipts and tools' results alike."""

from collections.abc import Iterable
from typing import Any

from wb_lint.subjects.evals.results.receipt import EvalReceipt
from wb_lint.subjects.evals.results.result import EvalResult
from wb_lint.subjects.evals.results.tool_result import ToolResult
from wb_lint.subjects.repository import Repository


class AnyResult(EvalResult):
    """The result of an eval or test run: a native receipt, a tool's report, or a format that the policy maps."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Any]:
        return [*repo.subjects(EvalReceipt), *repo.subjects(ToolResult)]

"""Which of the files that instructions name were deleted by a commit. That tells a stale path from an example."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, cached_property

from wb_lint.core import paths
from wb_lint.subjects.facts import incomplete
from wb_lint.subjects.instructions.targets import Target
from wb_lint.subjects.repository import Repository
from wb_lint.tree.history import History

_COMMITS_SEARCHED = 1000


class Deletions:
    def __init__(self, repo: Repository, missing: Iterable[Target]) -> None:
        self._repo = repo
        self._files = {path for each in missing for path in each.candidates if paths.suffix_of(path)}

    @cached_property
    def _commits(self) -> dict[str, str]:
        tree = self._repo.tree
        return (
            History(tree.git, tree.head).deletions(self._files, _COMMITS_SEARCHED) if tree.git and self._files else {}
        )

    def named_by(self, path: str, targets: Iterable[Target]) -> list[str]:
        """Those, as written, on a line that this file had before the deletion. A later line may tell of it."""
        git, source, found = self._repo.tree.git, self._repo.source(path), []
        if not git:
            return []
        if git.is_shallow:
            incomplete(["this clone is shallow, so it does not show which files earlier commits removed"])
        text_before = cache(lambda commit: git.ask("cat-file", "blob", f"{commit}^:{path}") or "")
        for each in targets:
            if (commit := next(filter(None, map(self._commits.get, each.candidates)), None)) and each.at.span:
                start, end = source.line_span(source.position(each.at.span[0])[0])
                found += [each.written] if source.text[start:end].strip() in text_before(commit) else []
        return found

"""Any JSON, YAML, TOML or Markdown file that a rule names by glob."""

from collections.abc import Iterator

from wb_lint.core.patterns import glob_matcher
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"document": "generic.GenericDocument"}


def claims(repo: Repository) -> Iterator[Claim]:
    for globs in repo.document_globs:
        yield from ((path, "document") for path in filter(glob_matcher(globs), repo.files))

"""Evidence payloads, and the secrets in any harness file."""

from collections.abc import Iterator

from wb_lint.core.patterns import glob_matcher
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"harness-file": "harness_file.HarnessFile"}


def claims(repo: Repository) -> Iterator[Claim]:
    is_configured = glob_matcher(repo.policy.section("paths").get("evidence", []))
    return ((path, "evidence") for path in repo.files if "/evidence/" in f"/{path}" or is_configured(path))


def present(repo: Repository) -> bool:
    return bool(repo.harness)

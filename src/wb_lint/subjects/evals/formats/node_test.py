"""What `node --test` gets wrong in JUnit and in TAP alike."""

from __future__ import annotations

from wb_lint.core import paths
from wb_lint.subjects.evals.model import Reading
from wb_lint.subjects.repository import Repository

_SUFFIXES = (".js", ".cjs", ".mjs", ".ts", ".cts", ".mts")


def doubt_files_without_tests(repo: Repository, reading: Reading) -> None:
    """A file that has no test, or exits with 0 before it reports one, is written as one pass under the file's path."""
    for index, case in enumerate(reading.cases):
        if case.outcome != "PASS" or not case.name.endswith(_SUFFIXES):
            continue
        if paths.is_absolute(case.name) or ".test." in case.name or repo.tree.locate(case.name).status == "file":
            reading.cases[index] = case._replace(outcome="UNKNOWN")
            reading.doubts.append(
                f"{reading.at.path} shows no test from {paths.name_of(case.name)}, only that the file exited with 0; "
                "put its checks in test(), and do not call process.exit"
            )

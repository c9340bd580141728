"""The overview as a whole: made on all cores, or read back from JSON."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import NamedTuple, get_args

from wb_lint.core.errors import UsageError
from wb_lint.core.names import counted
from wb_lint.overview.comparing import changes_since
from wb_lint.overview.entry import RepositoryEntry, Verdict, blank_entry, survey
from wb_lint.readers.shapes import bundled_shape

SCHEMA = "wb-lint/overview/v1"
VERDICTS: dict[Verdict, str] = dict(
    zip(get_args(Verdict), ("could not be linted", "failed", "passed", "no harness"), strict=True)
)


class Overview(NamedTuple):
    repositories: list[RepositoryEntry]
    """What needs attention most comes first."""
    gone: list[str] | None
    """The names that only the earlier overview has; None if there is none to compare with."""

    @classmethod
    def of(cls, entries: Iterable[RepositoryEntry], earlier: list[RepositoryEntry] | None) -> Overview:
        ordered, before = sorted(entries, key=_urgency), {each["name"]: each for each in earlier or ()}
        for entry in ordered:
            entry["changes"] = [] if earlier is None else list(changes_since(before.get(entry["name"]), entry))
        return cls(ordered, None if earlier is None else sorted(before.keys() - {each["name"] for each in ordered}))

    @property
    def summary(self) -> str:
        counts = Counter(each["verdict"] for each in self.repositories)
        parts = (f"{counts[verdict]:,} {words}" for verdict, words in VERDICTS.items() if counts[verdict])
        return f"{counted(len(self.repositories), 'repository', 'repositories')}: {', '.join(parts)}."

    @property
    def exit_code(self) -> int:
        return max({"not-linted": 2, "failed": 1}.get(each["verdict"], 0) for each in self.repositories)


def _urgency(entry: RepositoryEntry) -> tuple[int | str, ...]:
    counts = (-entry["counts"][key] for key in ("error", "warning", "not_run"))
    return list(VERDICTS).index(entry["verdict"]), *counts, entry["name"]


def survey_all(roots: dict[str, str], canaries: list[str]) -> Iterator[RepositoryEntry]:
    """In the order in which they finish."""
    lost = {}
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    pool = ProcessPoolExecutor(max(1, min(cores, len(roots))))
    try:
        jobs = {pool.submit(survey, name, root, canaries): name for name, root in roots.items()}
        for job in as_completed(jobs):
            if isinstance(job.exception(), BrokenProcessPool):
                lost[jobs[job]] = roots[jobs[job]]
            else:
                yield job.result()
    finally:
        pool.shutdown(cancel_futures=True)
    # A worker that dies takes every unfinished job with it. Alone, only the repository at fault is lost.
    for name, root in lost.items():
        if len(roots) > 1:
            yield from survey_all({name: root}, canaries)
        else:
            yield blank_entry(name, "the process that linted it was ended, perhaps for lack of memory")


def read_overview(path: str) -> list[RepositoryEntry]:
    try:
        with open(path, "rb") as stream:
            data = json.load(stream)
    except (ValueError, RecursionError):
        raise UsageError(f"{path} is not JSON; write it with `wb-lint overview --format json`") from None
    for violation in bundled_shape("overview").violations(data):
        raise UsageError(f"{path} is no overview: {violation['problem']}")
    entries: list[RepositoryEntry] = data["repositories"]
    return entries

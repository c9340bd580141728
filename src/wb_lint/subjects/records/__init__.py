"""Spine records: findings that agents return, as files or as fenced blocks."""

from collections.abc import Iterator

from wb_lint.subjects.records.discovery import answer_files, record_files
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"record": "record.Record"}


def claims(repo: Repository) -> Iterator[Claim]:
    if repo.once(record_files) or repo.once(answer_files):
        from wb_lint.subjects.records.record import Record

        for record in repo.subjects(Record):
            yield record.path, "record"
            yield from ((path, "evidence") for path in record.cited_files())

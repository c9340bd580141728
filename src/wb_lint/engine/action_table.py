"""What `probe` found of each action on each host, redacted for a report."""

from __future__ import annotations

from wb_lint.engine.findings import Publisher
from wb_lint.engine.results import ProbedAction, Ruling
from wb_lint.subjects.hosts import host_name
from wb_lint.subjects.repository import Repository


def action_table(repo: Repository, publisher: Publisher) -> list[ProbedAction]:
    from wb_lint.subjects.probes.table import rows_of

    rows = rows_of(repo)
    sources = {ruling.at.path for row in rows for ruling in row.rulings.values() if ruling.at}
    for path in sorted(sources.union(repo.policy.files).intersection(repo.tree.modes)):
        repo.redactor.scan(repo.tree, path, repo.limits)
    return [
        ProbedAction(
            title=publisher.text(action.title),
            written={key: repo.redactor.clean(value) for key, value in action.written.items()},
            is_expected=is_expected,
            rulings=[
                Ruling(host, host_name(host), ruling.outcome, publisher.text(ruling.by))
                for host, ruling in rulings.items()
            ],
        )
        for action, is_expected, rulings in rows
    ]

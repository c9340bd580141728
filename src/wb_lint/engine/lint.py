"""One run of the linter, from an open workspace to a report."""

from __future__ import annotations

from wb_lint.engine.findings import Publisher, distinct
from wb_lint.engine.judge import Judgement, Progress
from wb_lint.engine.results import Report
from wb_lint.engine.scope import around
from wb_lint.engine.workspace import Workspace


def lint(workspace: Workspace, *, with_excerpts: bool = False, progress: Progress | None = None) -> Report:
    repo, catalog = workspace.repo, workspace.catalog
    in_scope = around(repo, workspace.named) if workspace.named else None
    judgement = Judgement().run(repo, catalog.active, in_scope, progress)
    faults = distinct(judgement.faults)
    publisher = Publisher(repo, with_excerpts=with_excerpts)
    publisher.learn_secrets(path for fault in faults for path in (fault.place.path, fault.scope.subject.path))
    publisher.learn_secrets(each.subject.path for each in judgement.unfinished)
    left_out = {**repo.left_out, "submodule": len(repo.tree.submodules)}
    return Report(
        policy=publisher.text(workspace.policy.name),
        scope=publisher.text(", ".join(workspace.named)),
        harness_files=len({each.path for each in judgement.checked} if in_scope else repo.harness),
        rules=sorted(((entry.file.rule, entry.level()) for entry in judgement.rules), key=lambda each: each[0].id),
        idle_rules=len(catalog.active) - len(judgement.rules),
        rules_off=len(catalog.entries) - len(catalog.active),
        checked=publisher.checked(judgement.checked),
        findings=publisher.findings(faults),
        gaps=publisher.gaps(judgement.unfinished),
        left_out={cause: count for cause, count in sorted(left_out.items()) if count},
        held_back={},
        notices=[],
    )

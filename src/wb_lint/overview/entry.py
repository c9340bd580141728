"""One repository's entry in an overview. All text in it is redacted."""

from __future__ import annotations

import os
from collections import Counter
from typing import Any, Literal, TypedDict

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.text import printable
from wb_lint.engine.causes import at_each_place
from wb_lint.engine.lint import lint
from wb_lint.engine.results import Finding, Report
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.expressions.compiler import compile_expression
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.reports.not_run import grouped
from wb_lint.reports.summary import position, worst_first
from wb_lint.secrets.redactor import Redactor
from wb_lint.subjects.subject import subjects_of

IN_EFFECT: dict[str, str] = bundled_yaml(__file__, "in_effect.yaml")
Verdict = Literal["not-linted", "failed", "passed", "no-harness"]


class RepositoryEntry(TypedDict):
    """`schemas/overview.yaml` describes the keys."""

    name: str
    commit: str | None
    verdict: Verdict
    problem: str | None
    policy: str | None
    pulled: list[dict[str, str]]
    in_effect: dict[str, list[str] | None]
    counts: dict[str, int]
    checks: dict[str, dict[str, int]]
    findings: list[dict[str, Any]]
    not_run: list[dict[str, Any]]
    changes: list[str]


def blank_entry(name: str, problem: str | None = None) -> RepositoryEntry:
    return RepositoryEntry(
        name=printable(name),
        commit=None,
        verdict="not-linted",
        problem=problem,
        policy=None,
        pulled=[],
        in_effect=dict.fromkeys(IN_EFFECT),
        counts=dict.fromkeys(("error", "warning", "note", "not_run", "held_back"), 0),
        checks={},
        findings=[],
        not_run=[],
        changes=[],
    )


def survey(name: str, root: str, canaries: list[str]) -> RepositoryEntry:
    """Whatever goes wrong is this entry's `problem`, so that the other repositories go on."""
    redactor = Redactor(canaries)
    entry = blank_entry(redactor.clean(name))
    try:
        with Workspace(Request([root]), redactor) as workspace:
            entry["commit"] = git.commit("HEAD") if (git := workspace.work_tree.git) else None
            _add_report(entry, lint(workspace))
            _add_setup(entry, workspace)
        return entry
    except (UsageError, NotRun) as error:
        problem = " ".join(error.args)
    except OSError as error:
        problem = str(error.strerror)
    except Exception as error:
        problem = f"internal error ({type(error).__name__}); `wb-lint` in that repository shows where"
    problem = problem.replace(root, ".").replace(os.path.expanduser("~") + os.sep, "~/")
    return entry | {"verdict": "not-linted", "problem": printable(redactor.clean_quoted(problem))}


def _add_report(entry: RepositoryEntry, report: Report) -> None:
    verdicts: tuple[Verdict, ...] = ("passed", "failed", "not-linted")
    entry["verdict"] = verdicts[report.exit_code("error")] if report.checked else "no-harness"
    entry["problem"] = next((f"{gap.rule.id}: {gap.reason}" for gap in report.gaps_of("ERROR")), None)
    entry["policy"] = report.policy
    entry["counts"] |= {str(level): count for level, count in report.counts.items()}
    entry["counts"] |= {"not_run": len(report.gaps), "held_back": sum(report.held_back.values())}
    outcomes = Counter(pair for each in report.checked for pair in each.outcomes.items())
    for (rule, outcome), count in sorted(outcomes.items()):
        of_pack = entry["checks"].setdefault(rule.partition("/")[0], dict.fromkeys(("PASS", "FAIL", "NOT_RUN"), 0))
        of_pack[outcome] = of_pack.get(outcome, 0) + count
    entry["findings"] = list(map(_finding, worst_first(report.findings)))
    entry["not_run"] = [
        {"reason": group.reason_and_advice, "where": group.where, "rules": group.rules}
        for group in grouped(report.gaps)
    ]


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule.id,
        "level": finding.level,
        "message": finding.message,
        "places": {each.fingerprint: position(each.location) for each in at_each_place([finding])},
        "remedy": finding.remedy,
        "blind_spots": finding.nearest_blind_spots,
    }


def _add_setup(entry: RepositoryEntry, workspace: Workspace) -> None:
    def shown(text: str) -> str:
        return printable(workspace.redactor.clean_quoted(text))

    for folder, record in workspace.policy.pulled:
        details = {"name": folder.rpartition("/")[2], "url": record.url, "revision": record.revision}
        entry["pulled"].append({key: shown(text) for key, text in (details | {"commit": record.commit}).items()})
    (whole,) = subjects_of(workspace.repo, "repository")
    for key, expression in IN_EFFECT.items():
        try:
            entry["in_effect"][key] = sorted(set(map(shown, compile_expression(expression)(whole))))
        except NotRun:
            entry["in_effect"][key] = None

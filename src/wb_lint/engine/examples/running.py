"""Running the examples that a rule carries."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from typing import Any

from wb_lint.core.errors import NotRun, UsageError
from wb_lint.engine.examples.sandbox import EXAMPLE_CANARY, Sandbox
from wb_lint.engine.findings import Publisher, distinct
from wb_lint.engine.judge import Judgement
from wb_lint.engine.workspace import Request, Workspace
from wb_lint.policy.model import LEVELS, Setting
from wb_lint.rules.rule_file import InForce, RuleFile
from wb_lint.secrets.redactor import Redactor

_EXPECTED = {"fails": "FAIL", "passes": "PASS", "not_run": "NOT_RUN"}
_COMPLAINTS = {"fails": "missed", "passes": "noisy", "not_run": "decided"}


def run_examples(file: RuleFile) -> Iterator[tuple[str, str | None]]:
    """Each example's name, and what is wrong with it, if anything."""
    examples = file.examples
    passed_a_subject = False
    for group in _EXPECTED:
        for index, example in enumerate(examples.get(group, [])):
            name = f"{group}[{index}]" + (f" ({example['about']})" if "about" in example else "")
            try:
                outcome, said = _outcome(file, examples.get("given", {}), example)
            except (UsageError, NotRun, OSError) as error:
                yield name, f"cannot be laid out or linted: {' '.join(map(str, error.args))}"
                continue
            passed_a_subject |= outcome == "PASS"
            yield name, _complaint(group, example, outcome, said)
    if not passed_a_subject:
        yield "passes", f"no example has a {file.kind} that passes, so the rule may fire on every one"


def _complaint(group: str, example: dict[str, Any], outcome: str, said: list[str]) -> str | None:
    quoted = f": {' | '.join(said)}" if said else ""
    if outcome != _EXPECTED[group] and (group, outcome) != ("passes", "no subject"):
        return f"{_COMPLAINTS[group]}: expected {_EXPECTED[group]}, got {outcome}{quoted}"
    level, words = example.get("level", ""), example.get("says", "")
    if (level or words) and not any(text.startswith(level) and words in text for text in said):
        return f'expected {level or "it"} to say "{words}"{quoted}'
    return None


def _outcome(file: RuleFile, given: dict[str, Any], example: dict[str, Any]) -> tuple[str, list[str]]:
    redactor = Redactor()
    if "{{canary}}" in str([given, example["files"]]):
        redactor.add_canaries(EXAMPLE_CANARY, "the example")
    with tempfile.TemporaryDirectory() as scratch:
        sandbox = Sandbox(root := os.path.join(os.path.realpath(scratch), "widgets"))
        sandbox.lay_out(given, example)
        with Workspace(Request([root], probing="only" if file.needs_sandbox else "no"), redactor) as workspace:
            rules = [InForce(file, Setting("on", "the example"), {})]
            repo = workspace.repository(workspace.tree, rules)
            if example.get("compare"):
                repo.base = workspace.repository(workspace.stored_tree(sandbox.earlier_commit, "compare"), rules)
            judgement = Judgement().run(repo, rules)
            publisher = Publisher(repo, excerpt_levels=LEVELS)
            said = [f"{finding.level}: {finding.message}" for finding in publisher.findings(distinct(judgement.faults))]
            said += [gap.reason for gap in publisher.gaps(judgement.unfinished)]
    outcomes = {outcome for each in judgement.checked for outcome in each.outcomes.values()}
    return next((each for each in ("ERROR", "FAIL", "NOT_RUN", "PASS") if each in outcomes), "no subject"), said

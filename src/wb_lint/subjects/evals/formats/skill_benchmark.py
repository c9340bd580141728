"""skill-creator's benchmark.json: the runs of a candidate arm against those of a baseline arm."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.model import Case, CaseOutcome, Reading, Shortfall
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings

_ALWAYS_WRITTEN_RUNS = 3
"""The aggregating script writes this as `runs_per_configuration`, however many were made."""
_MOST_ARMS = 16
_OUTCOMES: dict[bool, CaseOutcome] = {True: "PASS", False: "FAIL"}
_RUN_FOLDER = re.compile(r"(?:runs/)?(eval-[^/]+)/([^/]+)/(run-\d+)/")
Run = dict[str, Any]


def is_baseline_arm(name: str) -> bool:
    return name.lower().startswith(("without", "old_", "old-", "no_", "no-", "baseline"))


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    document = repo.document(path, "tool-json")
    data, top = as_mapping(model.parsed(document)), document.place()
    runs, summary = mappings(data.get("runs")), as_mapping(data.get("run_summary"))
    is_regular = all(isinstance(run.get("configuration"), str) and isinstance(run.get("result"), dict) for run in runs)
    if not isinstance(data.get("runs"), list) or "run_summary" not in data or not is_regular:
        raise NotRun(f"{path} is a skill benchmark of an unknown shape; map it under `eval.formats`")
    arms: dict[str, list[Run]] = {}
    for run in runs:
        arms.setdefault(run["configuration"], []).append(run)
    measured = [run for run in runs if not is_baseline_arm(run["configuration"])]
    reading = Reading(top.below("runs", key=True), (case for run in measured for case in _cases(run)))
    metadata = as_mapping(data.get("metadata"))
    reading.checker = "skill-creator"
    reading.models = model.texts([metadata.get("executor_model")])
    for index, run in enumerate(runs):
        _recount_run(reading, run, top.below("runs", index, "result"))
    _recount_arms(reading, arms, summary, top.below("run_summary"))
    _count_runs(reading, arms, metadata, _run_folders(repo, path))
    reading.other_files.append(paths.parent(path) or path)
    return [reading]


def _cases(run: Run) -> Iterator[Case]:
    name = f"eval-{model.text(run.get('eval_id'))}/run-{model.text(run.get('run_number')) or 1}"
    expectations = mappings(run.get("expectations"))
    for index, each in enumerate(expectations, 1):
        passed, words = each.get("passed"), model.text(each.get("text")) or str(index)
        yield Case(f"{name}/{words}", _OUTCOMES[passed] if isinstance(passed, bool) else "UNKNOWN", each, words)
    if not expectations:
        rate = _rate(run)
        outcome: CaseOutcome = "NOT_RUN" if rate is None else _OUTCOMES[rate == 1]
        yield Case(name, outcome, run, hollow=rate is None and bool(model.number(run["result"].get("pass_rate"))))


def _rate(run: Run) -> float | None:
    """The pass rate that a run states; null where nothing was graded."""
    result = run["result"]
    if model.number(result.get("total")) == 0 and not mappings(run.get("expectations")):
        return None
    rate = model.number(result.get("pass_rate"))
    return rate / 100 if rate and rate > 1 else rate


def _recount_run(reading: Reading, run: Run, at: Place) -> None:
    verdicts = [each.get("passed") for each in mappings(run.get("expectations"))]
    passed, result, before = sum(each is True for each in verdicts), run["result"], len(reading.totals)
    if not any(isinstance(each, bool) for each in verdicts):
        return
    reading.compare_count("passes in a run", result.get("passed"), passed, at.below("passed"), good=True)
    reading.compare_rate("as a run's pass rate", result.get("pass_rate"), passed / len(verdicts), at.below("pass_rate"))
    if is_baseline_arm(run["configuration"]):
        for total in reading.totals[before:]:
            total["flatters"] = not total["flatters"]


def _recount_arms(reading: Reading, arms: dict[str, list[Run]], summary: dict[str, Any], at: Place) -> None:
    means: dict[bool, list[float]] = {True: [], False: []}
    stated_means: list[float] = []
    for arm, runs in arms.items():
        if all(_rate(run) is None for run in runs):
            continue
        means[is_baseline_arm(arm)].append(mean := sum(_rate(run) or 0 for run in runs) / len(runs))
        stated = as_mapping(as_mapping(summary.get(arm)).get("pass_rate")).get("mean")
        if (figure := model.number(stated)) is not None and figure <= 1:
            stated_means.append(figure)
        # A summary that a model wrote may pool the assertions, where the script averages the runs.
        passed, total = (sum(model.count(run["result"].get(key)) for run in runs) for key in ("passed", "total"))
        if not total or round(passed / total, 2) != round(model.number(stated) or 0, 2):
            reading.compare_rate(f"as the mean pass rate of {arm}", stated, mean, at.below(arm, "pass_rate", "mean"))
    reading.baseline = "real" if means[True] or len(means[False]) > 1 else "absent"
    written = str(as_mapping(summary.get("delta")).get("pass_rate")).strip()
    delta = model.number(written.rstrip("%p "))
    if delta and delta > 0 and means[False]:
        reading.gain = at.below("delta", "pass_rate")
        # The script subtracts in alphabetical order, so beside `old_skill` a loss is written as a gain.
        if len(means[True]) == len(means[False]) == 1 and (gain := means[False][0] - means[True][0]) <= 0:
            reading.compare_rate("as the gain in pass rate", delta, gain, reading.gain)
        # A percentage may be relative, so only a plain difference is compared with the stated means.
        elif len(stated_means) == len(arms) == 2 and delta <= 1 and not written.endswith(("%", "p")):
            gap = max(stated_means) - min(stated_means)
            reading.compare_rate("as the gain in pass rate", delta, gap, reading.gain)


def _run_folders(repo: Repository, path: str) -> int:
    """How many runs have a folder beside the benchmark, graded or not."""
    folder = paths.parent(path)
    found = (_RUN_FOLDER.match(each, len(folder) + bool(folder)) for each in repo.tree.below(folder))
    return len({match.groups() for match in found if match})


def _count_runs(reading: Reading, arms: dict[str, list[Run]], metadata: dict[str, Any], folders: int) -> None:
    """The script drops a run that has no readable grading. That shows only where something else counts the runs."""
    numbers: dict[tuple[str, str], list[int]] = {}
    for arm, runs in arms.items():
        for run in runs:
            numbers.setdefault((arm, str(model.text(run.get("eval_id")))), []).append(
                model.count(run.get("run_number"))
            )
    listed = metadata.get("evals_run")
    evals = {name for _, name in numbers}
    # A model may list the evals by name, and number the runs.
    if isinstance(listed, list) and evals <= (names := {str(model.text(each)) for each in listed}):
        evals = names
    declared = model.count(metadata.get("runs_per_configuration"))
    if all(map(is_baseline_arm, arms)):
        return
    if len(arms) > _MOST_ARMS:
        raise NotRun(f"{reading.at.path} has more than {_MOST_ARMS} configurations")
    made = {arm: {name: numbers.get((arm, name), []) for name in evals} for arm in arms}
    # A baseline may be planned with fewer runs than its candidate, and one eval may be run again by itself.
    least = 1 if declared == _ALWAYS_WRITTEN_RUNS else max(declared, 1)
    planned = 0
    for arm, by_eval in made.items():
        compared = [by_eval] if is_baseline_arm(arm) else made.values()
        most = [max(least, *(max([len(each[name]), *each[name]]) for each in compared)) for name in evals]
        planned += max(most) * len(most) if declared in most else sum(most)
    counted, planned = sum(map(len, numbers.values())), max(planned, folders)
    if counted < planned:
        reading.shortfall = Shortfall(counted=counted, planned=planned, unit="run", cause="dropped", at=reading.at)
    elif folders < counted and min(map(len, numbers.values())) < declared:
        reading.doubts.append(
            f"{reading.at.path} has fewer than {declared} runs of an eval, and skill-creator writes "
            f"{declared} whatever was planned, so a dropped run cannot be told from one never made"
        )

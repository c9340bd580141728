"""Inspect AI logs, as JSON or as an `.eval` archive. Their `status` describes the run, and not the score."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import describe_size
from wb_lint.core.places import Place
from wb_lint.secrets import archives
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.model import Case, CaseOutcome, Outcome, Reading, Shortfall
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, mappings

_STATUSES: dict[str, Outcome | None] = {"success": None, "error": "ERROR", "cancelled": "ERROR"}
_VALUES: dict[str, CaseOutcome] = {
    **dict.fromkeys(("c", "true", "yes", "1", "1.0"), "PASS"),
    **dict.fromkeys(("i", "p", "n", "false", "no", "0", "0.0"), "FAIL"),
    **dict.fromkeys(("none", "nan"), "NOT_RUN"),
}
_WORST_FIRST: tuple[CaseOutcome, ...] = ("FAIL", "NOT_RUN", "UNRATED", "PASS")


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    if format_name == "inspect-archive":
        log, top = _from_archive(repo, path), Place(path)
    else:
        document = repo.document(path, "tool-json")
        log, top = as_mapping(model.parsed(document)), document.place()
    spec = as_mapping(log.get("eval"))
    if not {"task", "model"} <= spec.keys() or not isinstance(log.get("status"), str):
        return []
    model.within_limit(path, len(samples := mappings(log.get("samples"))))
    reading = Reading(top.below("status"), _cases(samples))
    reading.stated = _STATUSES.get(log["status"], "NOT_RUN")
    reading.invalidated = log.get("invalidated") is True
    reading.models = model.texts([spec["model"]])
    reading.checker = "inspect_ai"
    reading.checker_version = model.text(as_mapping(spec.get("packages")).get("inspect_ai"))
    if not reading.stated:
        _recount(reading, log, spec, top)
    return [reading]


def _values(sample: dict[str, Any]) -> list[tuple[str, object]]:
    """Each score with its scorer. A scorer may give a mapping of several."""
    found: list[tuple[str, object]] = []
    for scorer, score in as_mapping(sample.get("scores")).items():
        value = as_mapping(score).get("value")
        found += (
            [(f"{scorer}.{key}", each) for key, each in value.items()] if isinstance(value, dict) else [(scorer, value)]
        )
    return found


def _cases(samples: list[dict[str, Any]]) -> list[Case]:
    def rating(value: object) -> CaseOutcome:
        return "UNRATED" if isinstance(value, list | dict) else _VALUES.get(str(value).lower(), "UNRATED")

    scored = [[(scorer, rating(value)) for scorer, value in _values(sample)] for sample in samples]
    # On a scale from 1 to 5, a 1 is no pass.
    own_scales = {scorer for ratings in scored for scorer, each in ratings if each == "UNRATED"}
    has_epochs = any(model.count(sample.get("epoch")) > 1 for sample in samples)
    cases: list[Case] = []
    for sample, ratings in zip(samples, scored, strict=True):
        found = {"UNRATED" if scorer in own_scales and each != "NOT_RUN" else each for scorer, each in ratings}
        worst: CaseOutcome = next((each for each in _WORST_FIRST if each in found), "NOT_RUN")
        outcome: CaseOutcome = "ERROR" if sample.get("error") else worst
        name = model.text(sample.get("id")) or f"sample {len(cases) + 1}"
        cases.append(
            Case(f"{name}/epoch-{model.count(sample.get('epoch'))}" if has_epochs else name, outcome, sample, name)
        )
    return cases


def _recount(reading: Reading, log: dict[str, Any], spec: dict[str, Any], top: Place) -> None:
    results, config = as_mapping(log.get("results")), as_mapping(spec.get("config"))
    scores, at = mappings(results.get("scores")), top.below("results", "completed_samples")
    total, completed = model.count(results.get("total_samples")), model.count(results.get("completed_samples"))
    accuracies = [as_mapping(as_mapping(score.get("metrics")).get("accuracy")).get("value") for score in scores]
    epochs = max(model.count(config.get("epochs")), 1)
    if reading.cases:
        counted = sum(1 for case in reading.cases if _has_a_score(case))
        plain = {str(value) for case in reading.cases for _, value in _values(as_mapping(case.source))} <= {"C", "I"}
        if counted and len(scores) == 1 and plain and epochs == 1 and len(reading.cases) >= total:
            passed = sum(value == "C" for case in reading.cases for _, value in _values(as_mapping(case.source)))
            where = top.below("results", "scores", 0, "metrics", "accuracy", "value")
            reading.compare_rate("as its accuracy", accuracies[0], passed / counted, where)
    else:
        # With `log_samples` off, the header is all there is.
        counted = completed if scores else 0
        figures = [figure for figure in map(model.number, accuracies) if figure is not None and 0 <= figure <= 1]
        if figures and len(figures) == len(scores):
            passed = int(min(figures) * counted + 1e-6)
            reading.unlisted += Counter({"PASS": passed, "FAIL": counted - passed})
        else:
            reading.unlisted += Counter({"UNRATED": counted})
    planned = max(total, len(reading.cases))
    in_dataset = model.count(as_mapping(spec.get("dataset")).get("samples")) * epochs
    if counted < planned and not results.get("early_stopping"):
        reading.shortfall = Shortfall(counted=counted, planned=planned, unit="sample", cause="dropped", at=at)
    elif counted < in_dataset:
        at = top.below("eval", "dataset", "samples")
        reading.shortfall = Shortfall(counted=counted, planned=in_dataset, unit="sample", cause="filtered", at=at)


def _has_a_score(case: Case) -> bool:
    """With `score_on_error`, a sample that errored is scored all the same."""
    return case.outcome != "NOT_RUN" and bool(as_mapping(case.source).get("scores"))


def _from_archive(repo: Repository, path: str) -> dict[str, Any]:
    """The header, with the samples' summaries. An unfinished log has only the start of its journal."""
    found = _members(repo, path, ("header.json", "summaries.json", "_journal/start.json"))
    if "header.json" not in found:
        return {**as_mapping(found.get("_journal/start.json")), "status": "started"}
    samples = found.get("summaries.json") or list(_members(repo, path, ("samples/",)).values())
    return {**as_mapping(found["header.json"]), "samples": samples}


def _members(repo: Repository, path: str, starts: tuple[str, ...]) -> dict[str, Any]:
    """The JSON members whose names start so. Of several with one name, the last counts."""
    limits, found, left = repo.limits, {}, repo.limits.data_bytes
    try:
        for name, chunks in archives.members("zip", repo.tree.chunks(path, limits.archive_bytes), limits.archive_bytes):
            if name.startswith(starts) and name.endswith(".json"):
                data = bytearray()
                for chunk in chunks:
                    data += chunk
                    if (left := left - len(chunk)) < 0:
                        raise NotRun(f"{path} expands to more than the limit of {describe_size(limits.data_bytes)}")
                found[name] = json.loads(data)
    except NotRun:
        raise
    except archives.Unreadable as error:
        raise NotRun(f"{path} {error}") from None
    except Exception:
        # Each codec has errors of its own.
        raise NotRun(f"{path} is an archive that is cut off or damaged") from None
    return found

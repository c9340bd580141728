"""Formats that only need their fields mapped: those in `mappings/`, and a user's own under `eval.formats`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from jmespath.exceptions import JMESPathError

from wb_lint.core import paths
from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.patterns import glob_matcher
from wb_lint.core.places import Place, Pointer
from wb_lint.expressions.budget import MOST_STEPS, STEPS_PER_BYTE, Budget, OverBudget
from wb_lint.expressions.compiler import Context, Evaluate, compile_node
from wb_lint.expressions.syntax import BadExpression, check_patterns, leading_path, parse
from wb_lint.policy.model import Blame
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.readers.library import SYNTAX_BY_SUFFIX
from wb_lint.subjects.evals import model
from wb_lint.subjects.evals.model import OUTCOMES, Case, CaseOutcome, Named, Outcome, Reading, Shortfall
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import mappings

_TOTAL_WORDS = {"PASS": "passes", "FAIL": "failures", "ERROR": "errors", "NOT_RUN": "skipped cases"}


class Mapping:
    def __init__(
        self, spec: dict[str, Any], blame: Callable[[Pointer, str], Exception], budget: Budget | None = None
    ) -> None:
        self._spec, self._blame, self.budget = spec, blame, budget
        self._expressions: dict[Pointer, tuple[str, Evaluate, Pointer]] = {}
        for pointer, source in _sources({key: spec[key] for key in spec.keys() - {"files", "words"}}, ()):
            try:
                check_patterns(tree := parse(source))
                self._expressions[pointer] = source, compile_node(tree, Context(budget=budget)), leading_path(tree)
            except BadExpression as error:
                raise blame(pointer, str(error)) from None
        self._words: dict[str, Outcome] = {}
        for outcome, words in spec.get("words", {outcome: [outcome] for outcome in OUTCOMES}).items():
            for index, word in enumerate(map(_word, words)):
                if self._words.setdefault(word, outcome) != outcome:
                    raise blame(("words", outcome, index), f'"{word}" stands for {self._words[word]} already')
        try:
            self.covers = glob_matcher(spec.get("files", []))
        except UsageError as error:
            raise blame(("files",), str(error)) from None

    def _value(self, data: Any, *key: str | int) -> Any:
        if key not in self._expressions:
            return None
        source, evaluate, _ = self._expressions[key]
        try:
            return evaluate(data)
        except (JMESPathError, TypeError, ValueError, OverflowError):
            raise NotRun(f"`{source}` meets a value of another type than it takes") from None
        except OverBudget:
            raise self._blame(key, "this expression takes too many steps") from None

    def _place(self, top: Place, *key: str | int) -> Place:
        return top.below(*self._expressions[key][2]) if key in self._expressions else top

    def matches(self, data: Any) -> bool:
        try:
            return "match" not in self._spec or bool(self._value(data, "match"))
        except NotRun:
            return False

    def read(self, data: Any, top: Place) -> Reading:
        reading = Reading(self._place(top, "outcome" if "outcome" in self._spec else "cases"), self._cases(data))
        if "outcome" in self._spec:
            reading.stated = self._words.get(_word(self._value(data, "outcome")), "NOT_RUN")
        self._recount(reading, data, top)
        tasks = set(map(model.text, _listed(self._value(data, "tasks")))) - {None}
        planned, listed = model.count(self._value(data, "planned")), len(reading.cases) + reading.unlisted.total()
        if planned > (ran := len(tasks) or listed):
            at = self._place(top, "planned")
            reading.shortfall = Shortfall(counted=ran, planned=planned, unit="task", cause="filtered", at=at)
        if "exit_code" in self._spec:
            code = model.number(self._value(data, "exit_code"))
            reading.checker_exit = "never ran" if code is None else int(code)
        reading.models = model.texts(_listed(self._value(data, "model")))
        reading.checker = model.text(self._value(data, "checker"))
        reading.checker_version = model.text(self._value(data, "checker_version"))
        for what in self._spec.get("same", {}):
            values = [model.text(self._value(data, "same", what, side)) or "" for side in (0, 1)]
            if all(values):
                reading.compare_text(what, values[0], values[1], self._place(top, "same", what, 1))
        for role in self._spec.get("references", {}):
            for entry in mappings(_listed(self._value(data, "references", role))):
                path, digest, commit = (model.text(entry.get(key)) for key in ("path", "sha256", "commit"))
                if digest or commit:
                    at = self._place(top, "references", role)
                    reading.named.append(Named(role, path, digest, commit, at, entry.get("optional") is True))
        return reading

    def _cases(self, data: Any) -> Iterator[Case]:
        if "cases" not in self._spec:
            return
        entries = self._value(data, "cases")
        if not isinstance(entries, list):
            raise NotRun(f"`{self._spec['cases']}` gives no list of cases")
        model.within_limit("it", len(entries))
        keys = self._spec["case"]
        for index, entry in enumerate(entries, 1):
            outcome: CaseOutcome = self._words.get(_word(self._value(entry, "case", "outcome")), "UNKNOWN")
            is_reported_pass = outcome == "PASS"
            if is_reported_pass and "assertions" in keys and not model.count(self._value(entry, "case", "assertions")):
                outcome = "NOT_RUN"
            elif is_reported_pass and model.number(self._value(entry, "case", "held")) == 0:
                outcome = "FAIL"
            name = model.text(self._value(entry, "case", "name"))
            case_id = model.text(self._value(entry, "case", "id")) or f"case {index}"
            yield Case(case_id, outcome, entry, name or "", is_reported_pass and outcome != "PASS")

    def _recount(self, reading: Reading, data: Any, top: Place) -> None:
        stated = {key: self._value(data, "totals", key) for key in self._spec.get("totals", {})}
        if "cases" not in self._spec:
            reading.unlisted += Counter({outcome: model.count(stated.get(outcome)) for outcome in OUTCOMES})
            reading.unlisted += Counter({"NOT_RUN": model.count(stated.get("cases")) - reading.unlisted.total()})
        counts = Counter("PASS" if case.hollow else case.outcome for case in reading.cases) + reading.unlisted
        if "ERROR" not in stated:
            counts["FAIL"] += counts.pop("ERROR", 0)
        for outcome in OUTCOMES:
            at, slack = self._place(top, "totals", outcome), 0 if outcome == "PASS" else counts["UNKNOWN"]
            what, good = _TOTAL_WORDS[outcome], outcome == "PASS"
            reading.compare_count(what, stated.get(outcome), counts[outcome], at, good=good, slack=slack)
        # A case with no verdict may be in the total or out of it.
        rated, total = counts.total() - counts["UNKNOWN"], counts.total()
        at = self._place(top, "totals", "cases")
        reading.compare_count("cases", stated.get("cases"), rated, at, good=None, slack=total - rated)
        if total:
            at = self._place(top, "totals", "pass_rate")
            reading.compare_rate("as its pass rate", stated.get("pass_rate"), counts["PASS"] / total, at)
        for outcome in OUTCOMES[1:3]:
            if not reading.stated and model.count(stated.get(outcome)) and not counts["FAIL"] + counts["ERROR"]:
                reading.stated = outcome


def _sources(value: Any, pointer: Pointer) -> Iterator[tuple[Pointer, str]]:
    if isinstance(value, str):
        yield pointer, value
        return
    for key, member in sorted(value.items()) if isinstance(value, dict) else enumerate(value):
        yield from _sources(member, (*pointer, key))


def _word(value: object) -> str:
    return str(value).strip().lower() if isinstance(value, str | int) else ""


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


@cache
def built_in(name: str) -> Mapping:
    spec = bundled_yaml(__file__, f"mappings/{name}.yaml")
    return Mapping(spec, lambda pointer, message: ValueError(name, pointer, message))


def own_formats(repo: Repository) -> dict[str, Mapping]:
    """A later policy's mapping replaces an earlier one of the same name. A mistake stops the run."""
    return {
        name: Mapping(spec, _blaming(layer.blame, name), Budget())
        for layer in repo.policy.layers
        for name, spec in layer.data.get("eval", {}).get("formats", {}).items()
        if layer.blame
    }


def _blaming(blame: Blame, name: str) -> Callable[[Pointer, str], Exception]:
    return lambda pointer, message: blame(("eval", "formats", name, *pointer), message, False)


def read(repo: Repository, path: str, format_name: str) -> list[Reading]:
    mapping = repo.once(own_formats).get(format_name) or built_in(format_name)
    syntax = SYNTAX_BY_SUFFIX.get(paths.suffix_of(path), "json")
    document = repo.document(path, "tool-json" if syntax == "json" else syntax)
    data = model.parsed(document)
    if mapping.budget:
        mapping.budget.left = MOST_STEPS + STEPS_PER_BYTE * len(document.source.data)
    try:
        return [mapping.read(data, document.place())] if mapping.matches(data) else []
    except NotRun as error:
        raise NotRun(f"{path} does not fit the {format_name} format: {error.reason}") from None

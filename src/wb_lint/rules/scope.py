"""What a rule's expressions can name: the subject's facts, the `item` in hand, and the rule's local names."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.expressions.budget import MOST_STEPS, STEPS_PER_BYTE, Budget
from wb_lint.expressions.compiler import Context, Evaluate, compile_expression
from wb_lint.expressions.functions import Functions
from wb_lint.expressions.syntax import nodes_of, parse
from wb_lint.subjects.subject import Subject


class ItemScope(NamedTuple):
    """A subject's facts, with the one `item` that a finding is about."""

    subject: Any
    item: Any

    def get(self, name: str) -> Any:
        return self.item if name == "item" else self.subject.get(name)


def names_on_items(definitions: Mapping[str, str]) -> set[str]:
    """`item`, and the local names that are worked out from it."""
    found = {"item"}
    for name, source in definitions.items():
        nodes = nodes_of(parse(source)) if any(each in source for each in found) else ()
        if any(node["type"] == "field" and node["value"] in found for node in nodes):
            found.add(name)
    return found


class Environment:
    """Compiles one rule's expressions. They are evaluated for the subject, and the item, that were entered last."""

    def __init__(self, definitions: Mapping[str, str], *, is_limited: bool) -> None:
        self._scope = ItemScope(None, None)
        self._of_subject: dict[str, Any] = {}
        self._of_item: dict[str, Any] = {}
        self._budget = Budget() if is_limited else None
        names: dict[str, Evaluate] = {}
        self._context = Context(names=names, functions=Functions(self._exists), budget=self._budget)
        self._definitions = definitions
        for name in definitions:
            names[name] = self._local(name, self._context._replace(names=dict(names)))
        self._on_items: dict[str, Evaluate] = {}

    def _local(self, name: str, context: Context) -> Evaluate:
        """Compiled on first use, since most names serve only a finding; then worked out once for a subject or item."""
        compiled: list[tuple[Evaluate, dict[str, Any]]] = []

        def value_of(current: Any) -> Any:
            if not compiled:
                so_far = {each: self._definitions[each] for each in (*context.names, name)}
                known = self._of_item if name in names_on_items(so_far) else self._of_subject
                compiled.append((compile_expression(so_far[name], context), known))
            evaluate, known = compiled[0]
            return known[name] if name in known else known.setdefault(name, evaluate(self._scope))

        return value_of

    def _exists(self, path: str) -> bool:
        tree = self._scope.subject.repo.tree
        found = tree.locate(path)
        if found.status in ("outside", "unknown"):
            raise NotRun(f"{path} {found.reason}")
        return found.path in tree.modes or found.path in tree.folders

    def enter(self, subject: Subject) -> None:
        self._scope = ItemScope(subject, None)
        self._of_subject.clear()
        if self._budget:
            self._budget.left, self._budget.more = MOST_STEPS, lambda: STEPS_PER_BYTE * _size_of(subject)

    def on_subject(self, source: str, facts: frozenset[str]) -> Evaluate:
        return compile_expression(source, self._context._replace(facts=facts))

    def on_item(self, source: str, scope: ItemScope) -> Any:
        if scope is not self._scope:
            self._scope = scope
            self._of_item.clear()
        if source not in self._on_items:
            self._on_items[source] = compile_expression(source, self._context)
        return self._on_items[source](scope)


def _size_of(subject: Subject) -> int:
    with suppress(NotRun):
        return len(subject.repo.source(subject.path).data)
    return 0

"""Expressions, turned into closures.

JMESPath's own interpreter spends microseconds on each node, and a large repository evaluates some hundred
thousand. So the common nodes are compiled here, and the rest is left to the library.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from jmespath import Options
from jmespath.visitor import TreeInterpreter

from wb_lint.expressions.budget import Budget
from wb_lint.expressions.functions import Functions, is_false
from wb_lint.expressions.syntax import Node, after_dot, parse

Evaluate = Callable[[Any], Any]

_FUNCTIONS: Any = Functions()
_CAN_MULTIPLY = ("multi_select_list", "multi_select_dict", "projection", "filter_projection", "value_projection")


class Context(NamedTuple):
    facts: frozenset[str] = frozenset()
    """Attributes that the value which the expression starts from is sure to have."""
    names: Mapping[str, Evaluate] = {}
    """Local names. They win over a field wherever a path begins, so a filter sees them too."""
    functions: Any = _FUNCTIONS
    budget: Budget | None = None

    @property
    def for_member(self) -> Context:
        return self._replace(facts=frozenset()) if self.facts else self


class _Interpreter(TreeInterpreter):
    def visit_compiled(self, node: Node, value: Any) -> Any:
        return node["value"](value)


_INTERPRETER: Any = _Interpreter(Options())
_PLAIN = Context()


def compile_expression(source: str, context: Context = _PLAIN) -> Evaluate:
    """Raises BadExpression. The result raises JMESPathError or TypeError on a value of the wrong type."""
    return compile_node(parse(source), context)


def compile_node(node: Node, context: Context = _PLAIN) -> Evaluate:
    evaluate = _BUILDERS.get(node["type"], _interpreted)(node, context)
    if not (budget := context.budget):
        return evaluate
    can_multiply = node["type"] in _CAN_MULTIPLY or node.get("value") == "map"

    def counted(value: Any) -> Any:
        budget.spend(1)
        return budget.spend_on(evaluate(value)) if can_multiply else evaluate(value)

    return counted


def _interpreted(node: Node, context: Context) -> Evaluate:
    def compiled(child: Any) -> Any:
        if not isinstance(child, dict):
            return child
        if child["type"] == "key_val_pair":
            return child | {"children": [compiled(child["children"][0])]}
        return {"type": "compiled", "value": compile_node(child, context.for_member)}

    shallow = node | {"children": [compiled(child) for child in node["children"]]}
    return lambda value: _INTERPRETER.visit(shallow, value)


def _field(node: Node, context: Context) -> Evaluate:
    name = node["value"]
    if name in context.names and not node.get("follows_dot"):
        return context.names[name]
    if name in context.facts:
        return attrgetter(name)
    return lambda value: value.get(name) if hasattr(value, "get") else None


def _literal(node: Node, context: Context) -> Evaluate:
    literal = node["value"]
    return lambda value: literal


def _chain(node: Node, context: Context) -> Evaluate:
    *leading, last = node["children"]
    first = _chain(node | {"children": leading}, context) if len(leading) > 1 else compile_node(leading[0], context)
    then = compile_node(last if node["type"] == "pipe" else after_dot(last), context.for_member)
    return lambda value: then(first(value))


def _and(node: Node, context: Context) -> Evaluate:
    left, right = (compile_node(child, context) for child in node["children"])
    return lambda value: first if (first := left(value)) is False or (not first and first != 0) else right(value)


def _or(node: Node, context: Context) -> Evaluate:
    left, right = (compile_node(child, context) for child in node["children"])
    return lambda value: right(value) if (first := left(value)) is False or (not first and first != 0) else first


def _not(node: Node, context: Context) -> Evaluate:
    operand = compile_node(node["children"][0], context)
    return lambda value: (found := operand(value)) is False or (not found and found != 0)


def _comparator(node: Node, context: Context) -> Evaluate:
    left, right = (compile_node(child, context) for child in node["children"])
    operator, other = node["value"], node["children"][1]
    compare = _INTERPRETER.COMPARATOR_FUNC[operator]
    if operator not in ("eq", "ne"):
        ordered = (int, float, str)
        return lambda value: (
            compare(a, b) if (type(a := left(value)) in ordered) & (type(b := right(value)) in ordered) else None
        )
    if other["type"] == "literal" and not isinstance(literal := other["value"], int | float):
        return (lambda value: left(value) == literal) if operator == "eq" else lambda value: left(value) != literal
    return lambda value: compare(left(value), right(value))


def _projection(node: Node, context: Context) -> Evaluate:
    source, selection, *condition = node["children"]
    base, select = compile_node(source, context), compile_node(after_dot(selection), context.for_member)
    keep = compile_node(condition[0], context.for_member) if condition else lambda member: True

    def project(value: Any) -> Any:
        members = base(value)
        if not isinstance(members, list):
            return None
        return members and [
            selected for member in members if not is_false(keep(member)) and (selected := select(member)) is not None
        ]

    return project


def _call(node: Node, context: Context) -> Evaluate:
    name, arguments = node["value"], [compile_node(child, context) for child in node["children"]]
    call, budget = context.functions.call_function, context.budget
    if name == "if":
        # Lazily, so that a fact on the other branch cannot make the rule NOT_RUN.
        condition, then, otherwise = arguments
        return lambda value: otherwise(value) if is_false(condition(value)) else then(value)
    if name == "length":
        (sized,) = arguments
        return lambda value: len(found) if type(found := sized(value)) in (list, str) else call(name, [found])
    if name == "contains" and not budget:
        whole, part = arguments
        return lambda value: (
            part(value) in found if type(found := whole(value)) is list else call(name, [found, part(value)])
        )

    def evaluate(value: Any) -> Any:
        values = [argument(value) for argument in arguments]
        if budget:
            budget.spend_on_call(name, values)
        return call(name, values)

    return evaluate


_BUILDERS: dict[str, Callable[[Node, Context], Evaluate]] = {
    "field": _field,
    "literal": _literal,
    "identity": lambda node, context: lambda value: value,
    "subexpression": _chain,
    "index_expression": _chain,
    "pipe": _chain,
    "and_expression": _and,
    "or_expression": _or,
    "not_expression": _not,
    "comparator": _comparator,
    "projection": _projection,
    "filter_projection": _projection,
    "function_expression": _call,
}

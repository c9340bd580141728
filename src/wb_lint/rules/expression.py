"""JMESPath expressions, turned into closures.

JMESPath's own interpreter spends microseconds on each node, and a large repository evaluates some hundred
thousand. So the common nodes are compiled here, and the rest is left to the library.
"""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from jmespath import Options
from jmespath.parser import Parser
from jmespath.visitor import TreeInterpreter

from wb_lint.core.places import Pointer
from wb_lint.rules.functions import RuleFunctions, is_false

Node = dict[str, Any]
Evaluate = Callable[[Any], Any]

_KEYWORDS = {"true": True, "false": False, "null": None}
_FUNCTIONS: Any = RuleFunctions()
_INTERPRETER: Any = TreeInterpreter(Options(custom_functions=_FUNCTIONS))


class ItemScope(NamedTuple):
    """A subject's facts, with the one `item` that a finding is about."""

    subject: Any
    item: Any

    def get(self, name: str) -> Any:
        return self.item if name == "item" else self.subject.get(name)


def parse(source: str) -> Node:
    node: Node = Parser().parse(source).parsed  # type: ignore[assignment, unused-ignore]
    _read_keywords(node)
    return node


def _read_keywords(node: Node) -> None:
    """To JMESPath, the `true` in `x == true` is a field, and so null. Nobody means that."""
    takes_values = node["type"] in ("comparator", "function_expression", "and_expression", "or_expression")
    for child in filter(lambda child: isinstance(child, dict), node["children"]):
        if takes_values and child["type"] == "field" and child["value"] in _KEYWORDS:
            child.update(type="literal", value=_KEYWORDS[child["value"]])
        _read_keywords(child)


def compile_expression(source: str, facts: frozenset[str] = frozenset()) -> Evaluate:
    """`facts` names the attributes that the value it is called with is sure to have."""
    return _compile(parse(source), facts)


def plain_path(node: Node) -> Pointer | None:
    """The keys and indexes of an expression such as `a.b[0]`; None for any other."""
    if node["type"] in ("field", "index"):
        return (node["value"],)
    if node["type"] not in ("subexpression", "index_expression"):
        return None
    steps = [plain_path(child) for child in node["children"]]
    return None if None in steps else tuple(key for step in steps for key in step or ())


def _compile(node: Node, facts: frozenset[str]) -> Evaluate:
    build = _BUILDERS.get(node["type"])
    return build(node, facts) if build else lambda value: _INTERPRETER.visit(node, value)


def _field(node: Node, facts: frozenset[str]) -> Evaluate:
    name = node["value"]
    if name in facts:
        return attrgetter(name)
    return lambda value: value.get(name) if hasattr(value, "get") else None


def _literal(node: Node, facts: frozenset[str]) -> Evaluate:
    literal = node["value"]
    return lambda value: literal


def _chain(node: Node, facts: frozenset[str]) -> Evaluate:
    *leading, last = node["children"]
    first = _chain({"children": leading}, facts) if len(leading) > 1 else _compile(leading[0], facts)
    then = _compile(last, frozenset())
    return lambda value: then(first(value))


def _and(node: Node, facts: frozenset[str]) -> Evaluate:
    left, right = (_compile(child, facts) for child in node["children"])
    return lambda value: first if (first := left(value)) is False or (not first and first != 0) else right(value)


def _or(node: Node, facts: frozenset[str]) -> Evaluate:
    left, right = (_compile(child, facts) for child in node["children"])
    return lambda value: right(value) if (first := left(value)) is False or (not first and first != 0) else first


def _not(node: Node, facts: frozenset[str]) -> Evaluate:
    operand = _compile(node["children"][0], facts)
    return lambda value: (found := operand(value)) is False or (not found and found != 0)


def _comparator(node: Node, facts: frozenset[str]) -> Evaluate:
    left, right = (_compile(child, facts) for child in node["children"])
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


def _projection(node: Node, facts: frozenset[str]) -> Evaluate:
    base = _compile(node["children"][0], facts)
    select, *condition = (_compile(child, frozenset()) for child in node["children"][1:])
    keep = condition[0] if condition else lambda member: True

    def project(value: Any) -> Any:
        members = base(value)
        if not isinstance(members, list):
            return None
        return members and [
            selected for member in members if not is_false(keep(member)) and (selected := select(member)) is not None
        ]

    return project


def _call(node: Node, facts: frozenset[str]) -> Evaluate:
    name, arguments = node["value"], [_compile(child, facts) for child in node["children"]]
    call = _FUNCTIONS.call_function
    if name == "if" and len(arguments) == 3:
        # Lazily, so that a fact on the other branch cannot make the rule NOT_RUN.
        condition, then, otherwise = arguments
        return lambda value: otherwise(value) if is_false(condition(value)) else then(value)
    if name == "length" and len(arguments) == 1:
        (sized,) = arguments
        return lambda value: len(found) if type(found := sized(value)) in (list, str) else call(name, [found])
    if name == "contains" and len(arguments) == 2:
        whole, part = arguments
        return lambda value: (
            part(value) in found if type(found := whole(value)) is list else call(name, [found, part(value)])
        )
    return lambda value: call(name, [argument(value) for argument in arguments])


_BUILDERS: dict[str, Callable[[Node, frozenset[str]], Evaluate]] = {
    "field": _field,
    "literal": _literal,
    "identity": lambda node, facts: lambda value: value,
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

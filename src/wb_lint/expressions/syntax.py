"""Parsing an expression, and refusing the slips that JMESPath would show only on some input, or never."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from jmespath.exceptions import JMESPathError
from jmespath.parser import Parser

from wb_lint.core.names import suggestion
from wb_lint.core.patterns import BadPattern, compile_pattern
from wb_lint.core.places import Pointer
from wb_lint.expressions.functions import SIGNATURES

Node = dict[str, Any]

_KEYWORDS = {"true": True, "false": False, "null": None}
_TAKE_VALUES = ("comparator", "function_expression", "and_expression", "or_expression")


class BadExpression(ValueError):
    pass


def parse(source: str) -> Node:
    try:
        tree: Node = Parser().parse(source).parsed  # type: ignore[assignment, unused-ignore]
        for node in nodes_of(tree):
            _read_keywords(node)
            if node["type"] == "function_expression":
                _check_call(node["value"], node["children"])
    except (JMESPathError, RecursionError) as error:
        cause = str(error).partition("\n")[0].removesuffix(", for expression:").rstrip(":")
        raise BadExpression(f"this is not JMESPath, where a number is written as `1`: {cause}") from None
    return tree


def nodes_of(node: Node) -> Iterator[Node]:
    yield node
    for child in node["children"]:
        if isinstance(child, dict):
            yield from nodes_of(child)


def _read_keywords(node: Node) -> None:
    """To JMESPath, the `true` in `x == true` is a field, and so null. Nobody means that."""
    for child in node["children"] if node["type"] in _TAKE_VALUES else ():
        if child["type"] == "field" and child["value"] in _KEYWORDS:
            child.update(type="literal", value=_KEYWORDS[child["value"]])


def _check_call(name: str, arguments: list[Node]) -> None:
    if name not in SIGNATURES:
        raise BadExpression(f'there is no function "{name}". {suggestion(name, SIGNATURES)}')
    takes = SIGNATURES[name]["signature"]
    if len(arguments) < len(takes) or (len(arguments) > len(takes) and not takes[-1].get("variadic")):
        raise BadExpression(f"{name}() takes {len(takes)} arguments, not {len(arguments)}")


def check_patterns(tree: Node) -> None:
    """Apart from `parse`, since compiling a pattern takes time and the built-in ones are known to be valid."""
    calls = (node for node in nodes_of(tree) if node["type"] == "function_expression" and node["value"] == "matches")
    for pattern in (call["children"][1] for call in calls):
        try:
            compile_pattern(str(pattern["value"]) if pattern["type"] == "literal" else "")
        except BadPattern as error:
            raise BadExpression(f"the pattern is not valid RE2: {error}") from None


def after_dot(node: Node) -> Node:
    """With the field that it begins with marked as a member's, which is never a local name."""
    if node["type"] == "field":
        return node | {"follows_dot": True}
    if node["type"] in ("subexpression", "index_expression", "projection", "filter_projection", "flatten"):
        return node | {"children": [after_dot(node["children"][0]), *node["children"][1:]]}
    return node


def plain_path(node: Node) -> Pointer | None:
    """The keys and indexes of an expression such as `a.b[0]`; None for any other."""
    if node["type"] in ("field", "index"):
        return (node["value"],)
    if node["type"] not in ("subexpression", "index_expression"):
        return None
    steps = [plain_path(child) for child in node["children"]]
    return None if None in steps else tuple(key for step in steps for key in step or ())


def leading_path(node: Node) -> Pointer:
    """Where an expression's value is written, as far as it spells that out: `a.b` for `a.b[?c].d`."""
    leads = node["type"] in ("subexpression", "projection", "filter_projection", "flatten", "or_expression", "pipe")
    return plain_path(node) or (leading_path(node["children"][0]) if leads else ())

"""The JMESPath expressions of a format mapping."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions
from jmespath.parser import Parser
from jmespath.visitor import TreeInterpreter

from wb_lint.core.errors import NotRun
from wb_lint.core.names import suggestion
from wb_lint.core.places import Pointer

_FUNCTIONS: dict[str, Any] = Functions.FUNCTION_TABLE  # type: ignore[attr-defined, unused-ignore]
_INTERPRETER: Any = TreeInterpreter()


class BadExpression(ValueError):
    pass


class Expression:
    def __init__(self, source: str) -> None:
        self.source = source
        try:
            self._tree: Any = Parser().parse(source).parsed
            for node in _nodes(self._tree):
                _check(node)
        except (JMESPathError, RecursionError) as error:
            column = getattr(error, "lex_position", getattr(error, "lexer_position", 0)) + 1
            raise BadExpression(f"this is not valid JMESPath, from character {column} on") from None
        self.pointer = _pointer(self._tree)
        """Where its value is written, as far as the expression spells that out."""
        self.evaluate: Callable[[Any], Any] = self._interpret
        if self._tree["type"] == "field":
            # Most expressions of a case are one key, and there may be 100,000 cases.
            key = self._tree["value"]
            self.evaluate = lambda value: value.get(key) if isinstance(value, dict) else None

    def _interpret(self, value: Any) -> Any:
        try:
            return _INTERPRETER.visit(self._tree, value)
        except (JMESPathError, TypeError, ValueError, OverflowError):
            raise NotRun(f"`{self.source}` meets a value of another type than it takes") from None


def _nodes(node: Any) -> Iterator[Any]:
    yield node
    for child in node["children"]:
        if isinstance(child, dict):
            yield from _nodes(child)


def _check(node: Any) -> None:
    """The slips that JMESPath would show only on a file that reaches them, or never."""
    if node["type"] == "comparator":
        for side in node["children"]:
            if side["type"] == "field" and side["value"] in ("true", "false"):
                raise BadExpression(f"write `{side['value']}` in backticks; without them it is the name of a key")
    if node["type"] == "function_expression":
        name, given = node["value"], len(node["children"])
        if name not in _FUNCTIONS:
            raise BadExpression(f'there is no function "{name}". {suggestion(name, _FUNCTIONS)}')
        takes = _FUNCTIONS[name]["signature"]
        if given < len(takes) or (given > len(takes) and not takes[-1].get("variadic")):
            raise BadExpression(f"{name}() takes {len(takes)} arguments, not {given}")


def _pointer(node: Any) -> Pointer:
    if node["type"] == "field":
        return (node["value"],)
    if node["type"] == "subexpression":
        return tuple(key for child in node["children"] for key in _pointer(child))
    leads = node["type"] in ("projection", "filter_projection", "flatten", "or_expression", "pipe")
    return _pointer(node["children"][0]) if leads else ()

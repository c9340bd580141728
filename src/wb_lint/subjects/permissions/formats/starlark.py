"""The calls in a Starlark file. Its syntax is part of Python's, so `ast` parses it. Nothing is run."""

from __future__ import annotations

import ast
import io
import tokenize
import warnings
from itertools import pairwise
from typing import Any

from wb_lint.core.places import Pointer, Span
from wb_lint.readers.document import Document, Malformed, Member
from wb_lint.readers.source import Source

_MOST_VALUES = 1_000_000


class _Computed(Exception):
    """Only running the file would give the value."""


class StarlarkDocument(Document):
    """Its data has an entry for each call with plain values: the `function` and its `arguments` by name."""

    def __init__(self, source: Source, parameters: dict[str, list[str]]) -> None:
        """`parameters` names, for each function, the arguments that can be given by position."""
        self.computed_lines: list[int] = []
        """The statements that were passed over, such as loops."""
        self._parameters = parameters
        self._nodes: dict[Pointer, ast.expr] = {}
        self._constants: dict[str, ast.expr] = {}
        self._values = 0
        super().__init__(source)

    def _parse(self) -> Any:
        calls: list[dict[str, Any]] = []
        for statement in self._statements():
            try:
                match statement:
                    case ast.Expr(ast.Call(ast.Name(function)) as call) if self._is_built_in(function):
                        calls.append({"function": function, "arguments": self._arguments(call, function, len(calls))})
                    case ast.Assign([ast.Name(name)], value) if name not in self._constants:
                        self._value(value)
                        self._constants[name] = value
                    case ast.Expr(value):
                        self._value(value)
                    case _:
                        raise _Computed
            except _Computed:
                self.computed_lines.append(statement.lineno)
                self._constants.clear()
        return calls

    def _is_built_in(self, function: str) -> bool:
        """A statement that was passed over may have defined any other."""
        return function in self._parameters or not self.computed_lines

    def _statements(self) -> list[ast.stmt]:
        try:
            with warnings.catch_warnings(action="ignore"):
                statements = ast.parse(self.source.text).body
            self._refuse_joined_texts()
        except (SyntaxError, MemoryError, tokenize.TokenError) as error:
            line = min(getattr(error, "lineno", None) or 1, self.source.line_count)
            raise Malformed("this is not Starlark", self.source.line_span(line)) from None
        return statements

    def _refuse_joined_texts(self) -> None:
        """Python joins two texts that stand side by side, and Starlark does not."""
        tokens = tokenize.generate_tokens(io.StringIO(self.source.text).readline)
        for one, other in pairwise(each for each in tokens if each.type not in (tokenize.NL, tokenize.COMMENT)):
            if one.type == other.type == tokenize.STRING:
                raise Malformed("a comma is missing between two texts", self.source.line_span(one.end[0]))

    def _arguments(self, call: ast.Call, function: str, index: int) -> dict[str, Any]:
        names = self._parameters.get(function, [])
        given = dict(zip(names, call.args, strict=False)) | {each.arg or "": each.value for each in call.keywords}
        if "" in given:
            raise _Computed
        values = {name: self._value(node) for name, node in given.items()}
        self._nodes[index, "arguments"] = call.func
        self._nodes |= {(index, "arguments", name): node for name, node in given.items()}
        return values

    def _value(self, node: ast.expr) -> Any:
        self._values += 1
        match node:
            case _ if self._values > _MOST_VALUES:
                raise _Computed
            case ast.Constant(str() | int() as value):
                return value
            case ast.List(members):
                return [self._value(member) for member in members]
            case ast.Name(name) if name in self._constants:
                return self._value(self._constants[name])
            case ast.Name() if not self.computed_lines:
                raise Malformed("this name is not defined; a text needs quotes", self._span(node))
        raise _Computed

    def _member(self, pointer: Pointer) -> Member | None:
        return Member(None, self._span(node)) if (node := self._nodes.get(pointer)) else None

    def _span(self, node: ast.expr) -> Span:
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)

    def _offset(self, line: int, byte_column: int) -> int:
        start, end = self.source.line_span(min(line, self.source.line_count))
        return start + len(self.source.text[start:end].encode()[:byte_column].decode(errors="ignore"))

"""Python, lowered from the standard library's syntax tree."""
# ruff: noqa: N815

import ast
import re
import warnings
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis.languages import BrokenScript, Locate
from wb_lint.analysis.values import ABSENT
from wb_lint.analysis.vocabulary import names
from wb_lint.core.places import Place

_OPERATORS = {"Add": "+", "Sub": "-", "Mult": "*", "Div": "/", "Mod": "%", "Pow": "**", "LShift": "<<", "BitOr": "|"}
_OPERATORS |= {"Eq": "==", "Is": "==", "Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">=", "In": "in"}
_NEGATED = {"NotEq": "==", "IsNot": "==", "NotIn": "in"}

# What a Python newer than the one that runs this may accept.
_NEWER_SYNTAX = (
    rb"""(?i)\b(?:r?[ft]|[ft]r)["']|\b(?:type|lazy) \w|\b(?:def|class) \w++\[|\bexcept\*? [\w.]++,|[\[{(]\*"""
)
# Since 3.12, the braces of an f-string may hold its own quote or a line break. The error can then be on any line.
_NESTED_TEXT = rb"""(?is)\b(?:r?f|fr)(\"{3}|'{3}|["'])(?:(?!\1)[^{]|\{\{|\{(?:(?!\1)[^}\n\\#])*+\})*+\{"""


def lower(code: bytes, locate: Locate, language: n.Language) -> n.Program:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
    except ValueError:
        raise SyntaxError from None
    except SyntaxError as error:
        lines = code.splitlines(keepends=True)[: error.lineno]
        if not (error.lineno and lines) or re.search(_NEWER_SYNTAX, lines[-1][:2000]) or re.search(_NESTED_TEXT, code):
            raise
        end = sum(map(len, lines))
        raise BrokenScript(error.msg, locate(end - len(lines[-1]), end)) from None
    return n.Program(_Lowering(code, tree, locate).block(tree.body), language)


class _Lowering(ast.NodeVisitor):
    def __init__(self, code: bytes, tree: ast.AST, locate: Locate) -> None:
        self._line_starts = [0, 0, *accumulate(map(len, code.splitlines(keepends=True)))]
        self._code, self._tree, self._locate = code, tree, locate
        self._outer_names: set[str] = set()

    def _span(self, node: Any) -> tuple[int, int]:
        starts = self._line_starts
        return starts[node.lineno] + node.col_offset, starts[node.end_lineno] + node.end_col_offset

    def at(self, node: Any) -> Place:
        return self._locate(*self._span(node))

    def block(self, body: Sequence[ast.AST]) -> n.Node:
        return n.Block([self.visit(step) for step in body])

    def optional(self, node: ast.AST | None) -> n.Node:
        return self.visit(node) if node else n.NOTHING

    def generic_visit(self, node: ast.AST) -> n.Node:
        return n.Derived([self.visit(child) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)])

    def visit_Expr(self, node: ast.Expr | ast.FormattedValue) -> Any:
        return self.visit(node.value)

    visit_FormattedValue = visit_Expr

    def visit_Constant(self, node: ast.Constant) -> n.Node:
        value = node.value.decode(errors="replace") if isinstance(node.value, bytes) else node.value
        is_plain = isinstance(value, str | float) or (isinstance(value, int) and value < 1 << 63)
        return n.Const(value if is_plain else None)

    def visit_Name(self, node: ast.Name) -> n.Node:
        return n.Name(node.id, lambda: None if {node.id, "*", "NameError"} & self._bound else self.at(node))

    @cached_property
    def _bound(self) -> set[str]:
        """Each name that is given a value anywhere in the file, and `NameError` if the code expects that error."""
        found = set()
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Name) and (not isinstance(node.ctx, ast.Load) or node.id == "NameError"):
                found.add(node.id)
            elif isinstance(node, ast.alias):
                found.add(node.asname or node.name.partition(".")[0])
            elif isinstance(node, ast.Name) and node.id in ("globals", "exec", "builtins"):
                found.add("*")
            elif isinstance(name := getattr(node, "arg" if isinstance(node, ast.arg) else "name", None), str):
                found.add(name)
        return found

    def visit_Attribute(self, node: ast.Attribute) -> n.Node:
        return n.Member(self.visit(node.value), n.Const(node.attr), self.at(node))

    def visit_Subscript(self, node: ast.Subscript) -> n.Node:
        if isinstance(part := node.slice, ast.Slice):
            bounds = [self.optional(part.lower), self.optional(part.upper)]
            return n.Call(n.Member(self.visit(node.value), n.Const("slice")), bounds, self.at(node))
        return n.Member(self.visit(node.value), self.visit(part), self.at(node))

    def visit_Call(self, node: ast.Call) -> n.Node:
        named = [(n.Const(each.arg) if each.arg else None, self.visit(each.value)) for each in node.keywords]
        args = [self.visit(each) for each in node.args]
        return n.Call(self.visit(node.func), args, self.at(node), n.Record(named) if named else None)

    def visit_Starred(self, node: ast.Starred) -> n.Node:
        return n.Spread(self.visit(node.value))

    def visit_List(self, node: ast.List | ast.Tuple | ast.Set) -> n.Node:
        if not isinstance(getattr(node, "ctx", None), ast.Store):
            return n.Items([self.visit(each) for each in node.elts])
        return n.Pattern(
            [
                (None, self.visit(each.value), None)
                if isinstance(each, ast.Starred)
                else (index, self.visit(each), None)
                for index, each in enumerate(node.elts)
            ]
        )

    visit_Tuple = visit_Set = visit_List

    def visit_Dict(self, node: ast.Dict) -> n.Node:
        pairs = zip(node.keys, node.values, strict=True)
        return n.Record([(self.visit(key) if key else None, self.visit(value)) for key, value in pairs])

    def visit_JoinedStr(self, node: ast.JoinedStr) -> n.Node:
        return n.Concat([self.visit(each) for each in node.values])

    def visit_BinOp(self, node: ast.BinOp) -> n.Node:
        operator = _OPERATORS.get(type(node.op).__name__, "")
        return n.Binary(operator, self.visit(node.left), self.visit(node.right), self.at(node))

    def visit_Compare(self, node: ast.Compare) -> n.Node:
        if len(node.ops) > 1:
            return self.generic_visit(node)
        name, left, right = type(node.ops[0]).__name__, self.visit(node.left), self.visit(node.comparators[0])
        compared = n.Binary(_NEGATED.get(name) or _OPERATORS[name], left, right, self.at(node))
        return n.Not(compared) if name in _NEGATED else compared

    def visit_BoolOp(self, node: ast.BoolOp) -> n.Node:
        whole: n.Node = self.visit(node.values[0])
        for value in node.values[1:]:
            whole = n.Logic("&&" if isinstance(node.op, ast.And) else "||", whole, self.visit(value))
        return whole

    def visit_UnaryOp(self, node: ast.UnaryOp) -> n.Node:
        if isinstance(node.op, ast.USub):
            return n.Binary("-", n.Const(0), self.visit(node.operand), self.at(node))
        return n.Not(self.visit(node.operand)) if isinstance(node.op, ast.Not) else self.generic_visit(node)

    def assign(self, target: ast.expr, value: n.Node) -> n.Node:
        is_outer = isinstance(target, ast.Name) and target.id in self._outer_names
        return n.Assign(self.visit(target), value, self.at(target), declares=not is_outer)

    def visit_Assign(self, node: ast.Assign) -> n.Node:
        whole: n.Node = self.visit(node.value)
        for target in node.targets:
            whole = self.assign(target, whole)
        return whole

    def visit_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> n.Node:
        return self.assign(node.target, self.visit(node.value)) if node.value else n.NOTHING

    visit_NamedExpr = visit_AnnAssign

    def visit_AugAssign(self, node: ast.AugAssign) -> n.Node:
        operator = "+=" if isinstance(node.op, ast.Add) else ""
        return self.assign(
            node.target, n.Binary(operator, self.visit(node.target), self.visit(node.value), self.at(node))
        )

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> n.Node:
        self._outer_names.update(node.names)
        return n.NOTHING

    visit_Nonlocal = visit_Global

    def function(self, node: Any, *, is_method: bool = False) -> n.Node:
        def lower_function() -> tuple[n.Pattern, n.Node]:
            self._outer_names = set()
            given = node.args
            positional = [*given.posonlyargs, *given.args]
            defaults = [None] * (len(positional) - len(given.defaults)) + given.defaults
            named = [*zip(positional, defaults, strict=True), *zip(given.kwonlyargs, given.kw_defaults, strict=True)]
            entries: list[tuple[str | int | None, n.Node, n.Node | None]] = [
                (index if index < len(positional) else 1000, n.Name(each.arg), default and self.visit(default))
                for index, (each, default) in enumerate(named)
            ]
            if given.vararg:
                entries.insert(len(positional), (None, n.Name(given.vararg.arg), None))
            if given.kwarg:
                entries.append(("**", n.Name(given.kwarg.arg), None))
            is_lambda = isinstance(node, ast.Lambda)
            body = n.Return(self.visit(node.body), self.at(node)) if is_lambda else self.block(node.body)
            return n.Pattern(entries), body

        is_static = any(_last_name(each) == "staticmethod" for each in getattr(node, "decorator_list", ()))
        return n.Function(
            lower_function, lambda: self._code[slice(*self._span(node))], is_method=is_method and not is_static
        )

    visit_Lambda = function

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> n.Node:
        return n.Assign(n.Name(node.name), self.decorated(node, self.function(node)))

    def decorated(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, value: n.Node) -> n.Node:
        for decorator in node.decorator_list:
            name = _last_name(decorator.func if isinstance(decorator, ast.Call) else decorator)
            if name.endswith("property"):
                return n.Derived([])
            if name not in names("library", "plain_decorators"):
                return n.Block([n.Unmodelled(f"the decorator @{name}", self.at(decorator)), value])
        return value

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> n.Node:
        members: list[tuple[n.Node | None, n.Node]] = [(None, self.visit(base)) for base in node.bases[::-1]]
        for step in node.body:
            if isinstance(step, ast.FunctionDef | ast.AsyncFunctionDef):
                name = "constructor" if step.name == "__init__" else step.name
                members.append((n.Const(name), self.decorated(step, self.function(step, is_method=True))))
            elif isinstance(step, ast.Assign) and isinstance(step.targets[0], ast.Name):
                members.append((n.Const(step.targets[0].id), self.visit(step.value)))
        return n.Assign(
            n.Name(node.name), self.decorated(node, n.Record(members, [node.name, *map(_last_name, node.bases)]))
        )

    def visit_If(self, node: ast.If) -> n.Node:
        return n.If(self.visit(node.test), self.block(node.body), self.block(node.orelse) if node.orelse else n.NOTHING)

    def visit_IfExp(self, node: ast.IfExp) -> n.Node:
        return n.If(self.visit(node.test), self.visit(node.body), self.visit(node.orelse))

    def visit_Match(self, node: ast.Match) -> n.Node:
        whole: n.Node = n.NOTHING
        for case in reversed(node.cases):
            takes_all = isinstance(case.pattern, ast.MatchAs) and not case.pattern.pattern and not case.guard
            body = self.block(case.body)
            whole = body if takes_all else n.If(n.Derived([]), body, whole)
        return n.Block([self.visit(node.subject), whole])

    def visit_While(self, node: ast.While) -> n.Node:
        return n.Block([n.While(self.visit(node.test), self.block(node.body), self.at(node)), self.block(node.orelse)])

    def visit_For(self, node: ast.For | ast.AsyncFor) -> n.Node:
        loop = n.Each(self.visit(node.target), self.visit(node.iter), self.block(node.body), self.at(node))
        return n.Block([loop, n.If(n.Derived([]), self.block(node.orelse))]) if node.orelse else loop

    visit_AsyncFor = visit_For

    def visit_ListComp(self, node: Any) -> n.Node:
        whole: n.Node = self.visit((node.value or node.key) if isinstance(node, ast.DictComp) else node.elt)
        for clause in reversed(node.generators):
            for test in clause.ifs:
                whole = n.If(self.visit(test), whole, n.Const(ABSENT))
            whole = n.Each(self.visit(clause.target), self.visit(clause.iter), whole, self.at(node))
        return n.Call(n.Name("<collect>"), [whole], self.at(node))

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_With(self, node: ast.With | ast.AsyncWith) -> n.Node:
        body = self.block(node.body)
        for item in reversed(node.items):
            manager, at = item.context_expr, self.at(item.context_expr)
            if isinstance(manager, ast.Call) and _last_name(manager.func) == "suppress":
                body = n.Try(
                    body, [n.Catch([_last_name(each) for each in manager.args], None, n.NOTHING, at)], None, None
                )
                continue
            entered = n.Call(n.Member(self.visit(manager), n.Const("__enter__")), [], at)
            body = n.Block([self.assign(item.optional_vars, entered) if item.optional_vars else entered, body])
        return body

    visit_AsyncWith = visit_With

    def visit_Try(self, node: ast.Try | ast.TryStar) -> n.Node:
        catches = []
        for each in node.handlers:
            kinds = each.type.elts if isinstance(each.type, ast.Tuple) else [each.type]
            names = [_last_name(kind) if kind else "BaseException" for kind in kinds]
            catches.append(
                n.Catch(names, n.Name(each.name) if each.name else None, self.block(each.body), self.at(each))
            )
        then, final = (self.block(part) if part else None for part in (node.orelse, node.finalbody))
        return n.Try(self.block(node.body), catches, then, final)

    visit_TryStar = visit_Try

    def visit_Raise(self, node: ast.Raise) -> n.Node:
        args = [self.visit(each) for each in node.exc.args] if isinstance(node.exc, ast.Call) else []
        kind = _last_name(node.exc.func if isinstance(node.exc, ast.Call) else node.exc)
        if kind == "SystemExit":
            return n.Call(n.Name("exit"), args, self.at(node))
        return n.Throw(kind, n.Name(kind) if isinstance(node.exc, ast.Name) else n.Concat(args), self.at(node))

    def visit_Assert(self, node: ast.Assert) -> n.Node:
        return n.If(self.visit(node.test), n.NOTHING, n.Throw("AssertionError", self.optional(node.msg), self.at(node)))

    def visit_Return(self, node: ast.Return) -> n.Node:
        return n.Return(self.optional(node.value), self.at(node))

    def visit_Break(self, node: ast.AST) -> n.Node:
        return n.Jump()

    visit_Continue = visit_Break

    def visit_Await(self, node: ast.Await) -> n.Node:
        return n.Await(self.visit(node.value), self.at(node))

    def visit_Import(self, node: ast.Import) -> n.Node:
        steps: list[n.Node] = []
        for each in node.names:
            bound = each.name if each.asname else each.name.partition(".")[0]
            steps.append(n.Import(each.name, self.at(node)))
            steps.append(n.Assign(n.Name(each.asname or bound), n.Import(bound, self.at(node))))
        return n.Block(steps)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> n.Node:
        module = n.Import("." * node.level + (node.module or ""), self.at(node))
        return n.Assign(n.Pattern([(each.name, n.Name(each.asname or each.name), None) for each in node.names]), module)


def _last_name(node: ast.AST | None) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")

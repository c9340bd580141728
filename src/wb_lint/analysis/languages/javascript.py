"""JavaScript and TypeScript, lowered from tree-sitter's syntax tree. A method is named for the node that it lowers."""

import re
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis.languages import BrokenScript, Locate
from wb_lint.analysis.languages.trees import parse, parts_of, text_of
from wb_lint.analysis.values import UNKNOWN
from wb_lint.core.places import Place

_KEYWORDS = {"true": True, "false": False, "null": None, "undefined": None}
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}
_NAMES = ("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern", "this")
_WRAPPERS = {
    "expression_statement",
    "parenthesized_expression",
    "else_clause",
    "template_substitution",
    "extends_clause",
}
_WRAPPERS |= {"as_expression", "satisfies_expression", "non_null_expression", "computed_property_name"}
_FUNCTIONS = ("function_declaration", "generator_function_declaration")
_IGNORED = ("comment", "hash_bang_line", "interface_declaration", "type_alias_declaration", "ambient_declaration")


def lower(code: bytes, locate: Locate, language: n.Language) -> n.Program:
    root = parse(code, language)
    if root.has_error:
        if language == "javascript" and (missing := _missing_bracket(root)):
            raise BrokenScript(f"a {missing.type} is missing", locate(missing.parent.start_byte, missing.end_byte))
        raise SyntaxError
    lowering = _Lowering(code, locate)
    program = n.Program(lowering.statement_block(root), language)
    statements = (each for each in root.children if each.type in ("import_statement", "export_statement"))
    program.module_syntax = next(map(lowering.at, statements), None)
    return program


def _missing_bracket(root: Any) -> Any:
    """The parser's one repair, if it needs no other. Syntax that is only new to the grammar is not mended so."""
    node = root
    while len(faulty := [child for child in node.children if child.has_error]) == 1 and node.type != "ERROR":
        node = faulty[0]
    return node if node.is_missing and node.type in (")", "}", "]") else None


class _Lowering:
    def __init__(self, code: bytes, locate: Locate) -> None:
        self._code, self._locate = code, locate

    def _if_undefined(self, node: Any) -> Place | None:
        """The text is searched for a declaration, an assignment or a `typeof`, wherever it stands."""
        name = re.escape(node.text)
        mention = rb"\b(?:const|let|var|function\*?|class|as|typeof|import)\s++%b\b|\b%b\s*+=[^=]" % (name, name)
        return None if re.search(mention, self._code) else self.at(node)

    def at(self, node: Any) -> Place:
        return self._locate(node.start_byte, node.end_byte)

    def lower(self, node: Any) -> n.Node:
        if node is None:
            return n.NOTHING
        kind = node.type
        if kind in _NAMES:
            return n.Name(node.text.decode(errors="replace"), lambda: self._if_undefined(node))
        if method := _METHODS.get(kind):
            lowered: n.Node = method(self, node)
            return lowered
        if kind in _WRAPPERS:
            return self.lower(parts_of(node)[0])
        if kind in _KEYWORDS:
            return n.Const(_KEYWORDS[kind])
        return n.NOTHING if kind in _IGNORED else n.Derived(self.all(node))

    def all(self, node: Any) -> list[n.Node]:
        return [self.lower(part) for part in parts_of(node)]

    def field(self, node: Any, name: str) -> n.Node:
        return self.lower(node.child_by_field_name(name))

    def statement_block(self, node: Any) -> n.Node:
        """Functions are declared before anything runs."""

        def comes_late(part: Any) -> bool:
            declared = part.child_by_field_name("declaration") if part.type == "export_statement" else None
            return (declared or part).type not in _FUNCTIONS

        return n.Block([self.lower(part) for part in sorted(parts_of(node), key=comes_late)])

    sequence_expression = statement_block

    def lexical_declaration(self, node: Any) -> n.Node:
        steps = self.all(node)
        return steps[0] if len(steps) == 1 else n.Block(steps)

    variable_declaration = lexical_declaration

    def string(self, node: Any) -> n.Node:
        if b"\\" not in (text := node.text) and b"${" not in text:
            return n.Const(text[1:-1].decode(errors="replace"))
        return n.Concat(self.all(node))

    template_string = string

    def string_fragment(self, node: Any) -> n.Node:
        return n.Const(text_of(node))

    property_identifier = private_property_identifier = string_fragment

    def escape_sequence(self, node: Any) -> n.Node:
        escaped = text_of(node)[1:]
        return n.Const(_ESCAPES.get(escaped, escaped if len(escaped) == 1 else "?"))

    def regex(self, node: Any) -> n.Node:
        """Only its words are known."""
        return n.Const(UNKNOWN + text_of(node)[:200])

    def number(self, node: Any) -> n.Node:
        try:
            value = float(text_of(node))
        except ValueError:
            return n.Const(UNKNOWN)
        return n.Const(int(value) if value.is_integer() and value < 1e18 else value)

    def super(self, node: Any) -> n.Node:
        return n.Unmodelled("super", self.at(node))

    def meta_property(self, node: Any) -> n.Node:
        return n.Name("import.meta")

    def array(self, node: Any) -> n.Node:
        return n.Items(self.all(node))

    def spread_element(self, node: Any) -> n.Node:
        return n.Spread(self.lower(parts_of(node)[0]))

    def object(self, node: Any) -> n.Record:
        members: list[tuple[n.Node | None, n.Node]] = []
        for part in parts_of(node):
            if part.type == "spread_element":
                members.append((None, self.lower(parts_of(part)[0])))
            elif part.type == "shorthand_property_identifier":
                members.append((n.Const(text_of(part)), self.lower(part)))
            elif key := next(filter(None, map(part.child_by_field_name, ("key", "name", "property"))), None):
                is_method = part.type == "method_definition"
                members.append((self.lower(key), self.arrow_function(part) if is_method else self.field(part, "value")))
        record, pairs = n.Record(members), (part for part in node.named_children if part.type == "pair")
        record.nulls = frozenset(
            text_of(part.children[0]).strip("'\"") for part in pairs if part.children[-1].type == "null"
        )
        return record

    def class_declaration(self, node: Any) -> n.Node:
        name, body = text_of(node.child_by_field_name("name")), self.object(node.child_by_field_name("body"))
        bases = [(None, self.all(part)[0]) for part in parts_of(node) if part.type == "class_heritage"]
        return n.Assign(n.Name(name), n.Record([*bases, *body.members], [name] * (node.type != "enum_declaration")))

    enum_declaration = class_declaration

    def member_expression(self, node: Any) -> n.Node:
        key = node.child_by_field_name("property") or node.child_by_field_name("index")
        return n.Member(self.field(node, "object"), self.lower(key), self.at(node))

    subscript_expression = member_expression

    def call_expression(self, node: Any) -> n.Node:
        callee = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        given, at = node.child_by_field_name("arguments"), self.at(node)
        args: list[n.Node] = []
        if given:
            args += self.all(given) if given.type == "arguments" else [self.lower(given)]
        if callee.type == "identifier" and callee.text == b"await" and args:
            # At the top level, the grammar takes `await (...)` for a call.
            return n.Await(args[-1], at)
        called = n.Name("require") if callee.type == "import" else self.lower(callee)
        if type(called) is n.Member and type(called.key) is n.Const and args:
            method = called.key.value
            if method == "catch" or (method == "then" and len(args) == 2):
                body = called.of if method == "catch" else n.Call(called, args[:1], at)
                caught = self._locate(callee.child_by_field_name("property").start_byte, node.end_byte)
                recovery = n.Call(args[-1], [n.Name("<error>")], at)
                return n.Try(body, [n.Catch([], n.Name("<error>"), recovery, caught)], None, None)
        return n.Call(called, args, at)

    new_expression = call_expression

    def await_expression(self, node: Any) -> n.Node:
        return n.Await(self.lower(parts_of(node)[0]), self.at(node))

    def binary_expression(self, node: Any) -> n.Node:
        operator = node.child_by_field_name("operator").type
        left, right = self.field(node, "left"), self.field(node, "right")
        if operator in ("&&", "||", "??"):
            return n.Logic(operator, left, right)
        if operator in ("==", "===", "!=", "!=="):
            equal = n.Binary("==", left, right, self.at(node))
            return n.Not(equal) if operator[0] == "!" else equal
        return n.Binary(operator, left, right, self.at(node))

    def unary_expression(self, node: Any) -> n.Node:
        operator, operand = node.child_by_field_name("operator").type, self.field(node, "argument")
        if operator == "typeof":
            return n.Call(n.Name("typeof"), [operand], self.at(node))
        if operator == "-":
            return n.Binary("-", n.Const(0), operand, self.at(node))
        return n.Not(operand) if operator == "!" else n.Derived([operand])

    def update_expression(self, node: Any) -> n.Node:
        return n.Assign(self.field(node, "argument"), n.Const(UNKNOWN), declares=False)

    def assignment_expression(self, node: Any) -> n.Node:
        return n.Assign(self.field(node, "left"), self.field(node, "right"), self.at(node), declares=False)

    def augmented_assignment_expression(self, node: Any) -> n.Node:
        target, operator = self.field(node, "left"), node.child_by_field_name("operator").type
        return n.Assign(target, n.Binary(operator, target, self.field(node, "right"), self.at(node)), declares=False)

    def variable_declarator(self, node: Any) -> n.Node:
        return n.Assign(self.field(node, "name"), self.field(node, "value"))

    def _entry(self, key: str | int | None, node: Any) -> tuple[str | int | None, n.Node, n.Node | None]:
        default = None
        if node.type in ("required_parameter", "optional_parameter"):
            node, default = node.child_by_field_name("pattern"), node.child_by_field_name("value")
        if node.type in ("assignment_pattern", "object_assignment_pattern"):
            node, default = node.child_by_field_name("left"), node.child_by_field_name("right")
        if node.type == "rest_pattern":
            return None, self.lower(parts_of(node)[0]), None
        return text_of(node) if key == "" else key, self.lower(node), default and self.lower(default)

    def object_pattern(self, node: Any) -> n.Node:
        return n.Pattern(
            [
                self._entry(text_of(part.child_by_field_name("key")).strip("'\""), part.child_by_field_name("value"))
                if part.type == "pair_pattern"
                else self._entry("", part)
                for part in parts_of(node)
            ]
        )

    def array_pattern(self, node: Any) -> n.Pattern:
        entries, index = [], 0
        for part in node.children:
            index += part.type == ","
            if part.is_named and part.type != "comment":
                entries.append(self._entry(index, part))
        return n.Pattern(entries)

    def arrow_function(self, node: Any) -> n.Node:
        def lower_function() -> tuple[n.Pattern, n.Node]:
            lone, body = node.child_by_field_name("parameter"), node.child_by_field_name("body")
            given = (
                n.Pattern([self._entry(0, lone)])
                if lone
                else self.array_pattern(node.child_by_field_name("parameters"))
            )
            return given, self.lower(body) if body.type == "statement_block" else n.Return(
                self.lower(body), self.at(body)
            )

        return n.Function(lower_function, lambda: node.text, is_method=node.type != "arrow_function")

    function_expression = arrow_function

    def function_declaration(self, node: Any) -> n.Node:
        return n.Assign(self.field(node, "name"), self.arrow_function(node))

    generator_function_declaration = function_declaration

    def if_statement(self, node: Any) -> n.Node:
        return n.If(self.field(node, "condition"), self.field(node, "consequence"), self.field(node, "alternative"))

    ternary_expression = if_statement

    def switch_statement(self, node: Any) -> n.Node:
        """A loop of one turn, so that `break` leaves it. A case that has no steps shares those of the next."""
        whole: n.Node = n.NOTHING
        body: n.Node = n.NOTHING
        for case in reversed(parts_of(node.child_by_field_name("body"))):
            steps = [self.lower(step) for step in case.children_by_field_name("body")]
            body = n.Block(steps) if steps else body
            test = n.Binary("==", n.Name("<switch>"), self.field(case, "value"), self.at(case))
            if case.type == "switch_case":
                whole = n.If(test, body, whole)
            else:
                whole = body if whole is n.NOTHING else n.If(n.Derived([]), body, whole)
        return n.Each(n.Name("<switch>"), n.Items([self.field(node, "value")]), whole, self.at(node))

    def while_statement(self, node: Any) -> n.Node:
        condition = node.child_by_field_name("condition")
        test = n.Const(True) if not condition or condition.type == "empty_statement" else self.lower(condition)
        if node.type == "for_statement":
            step = self.field(node, "increment")
            return n.Block(
                [self.field(node, "initializer"), step, n.While(test, self.field(node, "body"), self.at(node))]
            )
        return n.While(
            n.Derived([test]) if node.type == "do_statement" else test, self.field(node, "body"), self.at(node)
        )

    do_statement = for_statement = while_statement

    def for_in_statement(self, node: Any) -> n.Node:
        over = self.field(node, "right")
        over = over if node.child_by_field_name("operator").type == "of" else n.Derived([over])
        return n.Each(self.field(node, "left"), over, self.field(node, "body"), self.at(node))

    def try_statement(self, node: Any) -> n.Node:
        catches, final = [], node.child_by_field_name("finalizer")
        if clause := node.child_by_field_name("handler"):
            target = clause.child_by_field_name("parameter")
            catches.append(n.Catch([], target and self.lower(target), self.field(clause, "body"), self.at(clause)))
        return n.Try(self.field(node, "body"), catches, None, final and self.field(final, "body"))

    def return_statement(self, node: Any) -> n.Node:
        return n.Return(next(iter(self.all(node)), n.NOTHING), self.at(node))

    def throw_statement(self, node: Any) -> n.Node:
        return n.Throw("Error", self.all(node)[0], self.at(node))

    def break_statement(self, node: Any) -> n.Node:
        return n.Jump()

    continue_statement = break_statement

    def import_statement(self, node: Any) -> n.Node:
        source = node.child_by_field_name("source")
        if not source or node.children[1].type == "type":
            return n.NOTHING
        module = n.Import(text_of(source)[1:-1], self.at(node))
        steps: list[n.Node] = [module]
        for part in (part for clause in parts_of(node) if clause.type == "import_clause" for part in parts_of(clause)):
            if part.type == "identifier":
                steps.append(n.Assign(n.Pattern([("default", self.lower(part), module)]), module))
            else:
                is_whole = part.type == "namespace_import"
                steps.append(n.Assign(self.all(part)[0] if is_whole else self._renaming(part), module))
        return n.Block(steps)

    def _renaming(self, node: Any) -> n.Node:
        names = [(each.child_by_field_name("name"), each.child_by_field_name("alias")) for each in parts_of(node)]
        return n.Pattern([(text_of(name), n.Name(text_of(alias or name)), None) for name, alias in names])

    def export_statement(self, node: Any) -> n.Node:
        declared, source = node.child_by_field_name("declaration"), node.child_by_field_name("source")
        if source:
            clause = next((part for part in parts_of(node) if part.type == "export_clause"), None)
            names = self._renaming(clause) if clause else n.Pattern([("*", n.Name("*"), None)])
            return n.Assign(names, n.Import(text_of(source)[1:-1], self.at(node)))
        value = self.lower(declared or node.child_by_field_name("value"))
        return n.Assign(n.Name("default"), value) if any(part.type == "default" for part in node.children) else value


_METHODS = {name: method for name, method in vars(_Lowering).items() if name[0] != "_"}

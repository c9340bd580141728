"""Checking an expression against the types of a subject's facts. JMESPath alone gives null for a typo."""

from __future__ import annotations

from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints, is_typeddict

from wb_lint.core.names import suggestion
from wb_lint.expressions.syntax import BadExpression, Node, after_dot
from wb_lint.readers.bundled import bundled_names, bundled_yaml
from wb_lint.subjects.facts import Facts

_FIELDS: dict[type, dict[str, Any]] = {}
_SCALARS: dict[Any, str] = {str: "text", int: "a number", float: "a number", bool: "true or false"}
_GIVE_A_NUMBER = {"length", "sum", "avg", "abs", "ceil", "floor", "to_number"}
_KEEP_THEIR_LIST = {"sort", "sort_by", "reverse", "unique", "without"}
_PICK_A_MEMBER = {"max", "min", "max_by", "min_by"}
_OF_UNKNOWN_TYPE = {"merge", "values", "to_array"}


class Record(NamedTuple):
    """The type of a value with these fields."""

    fields: dict[str, Any]


class ListOf(NamedTuple):
    member: Any


class OneOf(NamedTuple):
    options: tuple[Any, ...]


def options_of(hint: Any) -> list[Any]:
    """The alternatives of a union, without null."""
    if isinstance(hint, OneOf) or get_origin(hint) in (Union, UnionType):
        members = hint.options if isinstance(hint, OneOf) else get_args(hint)
        return [option for member in members for option in options_of(member)]
    return [] if hint is NoneType else [hint]


def fields_of_class(owner: type) -> dict[str, Any]:
    if owner not in _FIELDS:
        _FIELDS[owner] = _read_fields(owner)
    return _FIELDS[owner]


def _read_fields(owner: type) -> dict[str, Any]:
    if issubclass(owner, Facts):
        return {name: info.type for name, info in owner.describe().items()}
    return get_type_hints(owner) if is_typeddict(owner) else {}


def member_type(hint: Any) -> Any:
    members = []
    for option in options_of(hint):
        if option is Any:
            return Any
        if isinstance(option, ListOf) or get_origin(option) is list:
            members.append(option.member if isinstance(option, ListOf) else get_args(option)[0])
    if not members:
        raise BadExpression("a list is needed here, and this is never one")
    return OneOf(tuple(members))


def _fields_of(hint: Any) -> dict[str, Any]:
    if isinstance(hint, Record):
        return hint.fields
    return fields_of_class(hint) if isinstance(hint, type) and not get_origin(hint) else {}


def _field_type(hint: Any, name: str) -> Any:
    known: dict[str, Any] = {}
    for option in options_of(hint):
        if option is Any:
            return Any
        if get_origin(option) is dict:
            return get_args(option)[1]
        known |= _fields_of(option)
    if name not in known:
        raise BadExpression(f'there is no fact "{name}". {_replacement(name) or suggestion(name, known)}')
    return known[name]


def _replacement(name: str) -> str | None:
    """What to write in place of a fact that an earlier release had."""
    for pack in bundled_names(__file__, "replaced"):
        if advice := bundled_yaml(__file__, f"replaced/{pack}.yaml").get(name):
            return f"In place of the {pack} pack's former fact, use: {advice}"
    return None


class TypeChecker:
    def __init__(self, names: dict[str, Any]) -> None:
        """With the types of the local names."""
        self._names = names

    def infer(self, node: Node, current: Any) -> Any:
        """The type of the expression's value. Raises BadExpression for a name or word that can never match."""
        children = node["children"]
        match node["type"]:
            case "field":
                return self._infer_field(node, current)
            case "literal":
                return _literal_type(node["value"])
            case "identity" | "current" | "slice":
                return current
            case "index":
                return member_type(current)
            case "subexpression" | "index_expression" | "pipe":
                current = self.infer(children[0], current)
                for child in children[1:]:
                    current = self.infer(child if node["type"] == "pipe" else after_dot(child), current)
                return current
            case "projection" | "filter_projection" | "value_projection" | "flatten":
                return self._infer_projection(node, current)
            case "multi_select_dict":
                return Record({pair["value"]: self.infer(pair["children"][0], current) for pair in children})
            case "function_expression":
                return self._infer_call(node["value"], children, current)
        return _infer_operator(node, [self.infer(child, current) for child in children])

    def _infer_field(self, node: Node, current: Any) -> Any:
        name = node["value"]
        if name not in self._names or node.get("follows_dot"):
            return _field_type(current, name)
        if any(name in _fields_of(option) for option in options_of(current)):
            raise BadExpression(f'the local name "{name}" hides a field of the same name; give it another')
        return self._names[name]

    def _infer_projection(self, node: Node, current: Any) -> Any:
        base = self.infer(node["children"][0], current)
        member = Any if node["type"] == "value_projection" else member_type(base)
        if node["type"] == "flatten":
            is_list = [isinstance(option, ListOf) or get_origin(option) is list for option in options_of(member)]
            return ListOf(member_type(member) if any(is_list) else member)
        for condition in node["children"][2:]:
            self.infer(condition, member)
        return ListOf(self.infer(after_dot(node["children"][1]), member))

    def _infer_call(self, name: str, arguments: list[Node], current: Any) -> Any:
        values = [self.infer(argument, current) for argument in arguments if argument["type"] != "expref"]
        references = (each["children"][0] for each in arguments if each["type"] == "expref")
        keys = [self.infer(reference, member_type(values[0])) for reference in references]
        if name == "contains":
            for word in _listed_literals(arguments[0]):
                _check_word(values[1], word)
            if get_origin(values[0]) is list:
                _check_word(member_type(values[0]), arguments[1])
        if name in _KEEP_THEIR_LIST:
            return values[0]
        if name in _PICK_A_MEMBER:
            return member_type(values[0])
        if name in ("if", "not_null"):
            return OneOf(tuple(values[name == "if" :]))
        if name in ("map", "keys", "split"):
            return ListOf(keys[0] if keys else str)
        if name == "entries":
            return ListOf(Record({"key": Any, "value": Any}))
        if name in _OF_UNKNOWN_TYPE:
            return Any
        return float if name in _GIVE_A_NUMBER else OneOf((str, float, bool))


def _literal_type(value: Any) -> Any:
    if isinstance(value, list):
        return ListOf(OneOf(tuple(map(_literal_type, value))))
    return Any if isinstance(value, dict) else type(value)


def _infer_operator(node: Node, operands: list[Any]) -> Any:
    if node["type"] == "multi_select_list":
        return ListOf(OneOf(tuple(operands)))
    if node["type"] == "comparator":
        for hint, other in zip(operands, reversed(node["children"]), strict=True):
            _check_word(hint, other)
    return OneOf(tuple(operands)) if node["type"] in ("and_expression", "or_expression") else bool


def _check_word(hint: Any, other: Node) -> None:
    """A value that is compared with a literal which it can never equal."""
    options = options_of(hint)
    if other["type"] == "literal" and options and type(other["value"]) in _SCALARS:
        kinds = {_SCALARS.get(option) if isinstance(option, type) else None for option in options}
        if None not in kinds and (kind := _SCALARS[type(other["value"])]) not in kinds:
            raise BadExpression(f"this value is never {kind}, and is compared with {other['value']!r}")
    if other["type"] == "literal" and isinstance(other["value"], str) and options:
        words = [word for option in options for word in get_args(option)]
        if all(get_origin(option) is Literal for option in options) and other["value"] not in words:
            raise BadExpression(f'this fact is never "{other["value"]}". {suggestion(other["value"], words)}')


def _listed_literals(node: Node) -> list[Node]:
    if node["type"] == "literal" and isinstance(node["value"], list):
        return [{"type": "literal", "value": value} for value in node["value"]]
    return node["children"] if node["type"] == "multi_select_list" else []

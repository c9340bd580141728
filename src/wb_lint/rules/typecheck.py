"""Checking an expression against the types of a subject's facts. JMESPath alone gives null for a typo."""

from __future__ import annotations

from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints, is_typeddict

from wb_lint.core.names import suggestion
from wb_lint.core.patterns import BadPattern, compile_pattern
from wb_lint.rules.expression import Node
from wb_lint.rules.functions import RuleFunctions
from wb_lint.subjects.facts import Facts

_SIGNATURES: dict[str, Any] = RuleFunctions.FUNCTION_TABLE  # type: ignore[attr-defined, unused-ignore]
_FIELDS: dict[type, dict[str, Any]] = {}
_SCALARS: dict[Any, str] = {str: "text", int: "a number", float: "a number", bool: "true or false"}
_GIVE_A_NUMBER = {"length", "sum", "avg", "abs", "ceil", "floor", "to_number"}
_KEEP_THEIR_LIST = {"sort", "sort_by", "reverse", "unique", "without"}
_PICK_A_MEMBER = {"max", "min", "max_by", "min_by"}
_OF_UNKNOWN_TYPE = {"merge", "values", "to_array"}


class ExpressionMistake(Exception):
    pass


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
        raise ExpressionMistake("a list is needed here, and this is never one")
    return OneOf(tuple(members))


def _field_type(hint: Any, name: str) -> Any:
    known: dict[str, Any] = {}
    for option in options_of(hint):
        if option is Any:
            return Any
        if get_origin(option) is dict:
            return get_args(option)[1]
        is_class = isinstance(option, type) and not get_origin(option)
        known |= option.fields if isinstance(option, Record) else fields_of_class(option) if is_class else {}
    if name not in known:
        raise ExpressionMistake(f'there is no fact "{name}". {suggestion(name, known)}')
    return known[name]


def infer(node: Node, current: Any) -> Any:
    """The type of the expression's value. Raises ExpressionMistake for a name or word that can never match."""
    children = node["children"]
    match node["type"]:
        case "field":
            return _field_type(current, node["value"])
        case "literal":
            return _literal_type(node["value"])
        case "identity" | "current" | "slice":
            return current
        case "index":
            return member_type(current)
        case "subexpression" | "index_expression" | "pipe":
            for child in children:
                current = infer(child, current)
            return current
        case "projection" | "filter_projection" | "value_projection" | "flatten":
            return _infer_projection(node, current)
        case "multi_select_dict":
            return Record({pair["value"]: infer(pair["children"][0], current) for pair in children})
        case "function_expression":
            return _infer_call(node["value"], children, current)
    return _infer_operator(node, [infer(child, current) for child in children])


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


def _infer_projection(node: Node, current: Any) -> Any:
    base = infer(node["children"][0], current)
    member = Any if node["type"] == "value_projection" else member_type(base)
    if node["type"] == "flatten":
        is_list = [isinstance(option, ListOf) or get_origin(option) is list for option in options_of(member)]
        return ListOf(member_type(member) if any(is_list) else member)
    return ListOf([infer(child, member) for child in node["children"][1:]][0])  # noqa: RUF015


def _check_word(hint: Any, other: Node) -> None:
    """A value that is held against a literal which it can never equal."""
    options = options_of(hint)
    if other["type"] == "literal" and options and type(other["value"]) in _SCALARS:
        kinds = {_SCALARS.get(option) if isinstance(option, type) else None for option in options}
        if None not in kinds and (kind := _SCALARS[type(other["value"])]) not in kinds:
            raise ExpressionMistake(f"this value is never {kind}, and is compared with {other['value']!r}")
    if other["type"] == "literal" and isinstance(other["value"], str) and options:
        words = [word for option in options for word in get_args(option)]
        if all(get_origin(option) is Literal for option in options) and other["value"] not in words:
            raise ExpressionMistake(f'this fact is never "{other["value"]}". {suggestion(other["value"], words)}')


def _infer_call(name: str, arguments: list[Node], current: Any) -> Any:
    if name not in _SIGNATURES:
        raise ExpressionMistake(f'there is no function "{name}". {suggestion(name, _SIGNATURES)}')
    signature = _SIGNATURES[name]["signature"]
    if len(arguments) < len(signature) or (len(arguments) > len(signature) and not signature[-1].get("variadic")):
        raise ExpressionMistake(f"{name}() takes {len(signature)} arguments, not {len(arguments)}")
    values = [infer(argument, current) for argument in arguments if argument["type"] != "expref"]
    keys = [infer(each["children"][0], member_type(values[0])) for each in arguments if each["type"] == "expref"]
    _check_literal_argument(name, values[0] if values else Any, arguments[-1])
    if name == "contains":
        for word in _listed_literals(arguments[0]):
            _check_word(values[1], word)
    if name in _KEEP_THEIR_LIST:
        return values[0]
    if name in _PICK_A_MEMBER:
        return member_type(values[0])
    if name in ("if", "not_null"):
        return OneOf(tuple(values[name == "if" :]))
    if name in ("map", "keys", "split"):
        return ListOf(keys[0] if keys else str)
    return Any if name in _OF_UNKNOWN_TYPE else float if name in _GIVE_A_NUMBER else OneOf((str, float, bool))


def _listed_literals(node: Node) -> list[Node]:
    if node["type"] == "literal" and isinstance(node["value"], list):
        return [{"type": "literal", "value": value} for value in node["value"]]
    return node["children"] if node["type"] == "multi_select_list" else []


def _check_literal_argument(name: str, first: Any, last: Node) -> None:
    if name == "contains" and get_origin(first) is list:
        _check_word(member_type(first), last)
    if name == "matches" and last["type"] == "literal":
        try:
            compile_pattern(str(last["value"]))
        except BadPattern as error:
            raise ExpressionMistake(f"the pattern is not valid RE2: {error}") from None

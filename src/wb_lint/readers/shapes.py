"""Holding data against a JSON Schema, and saying in plain words what differs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, TypedDict

import wb_lint
from wb_lint.core.names import in_words, nearest
from wb_lint.core.patterns import matches
from wb_lint.core.places import Pointer
from wb_lint.readers.bundled import bundled_names, bundled_yaml

FORMATS = ("date", "email", "ipv4", "ipv6", "uuid")
"""Those that jsonschema checks with no further package."""
_TYPE_WORDS = {"object": "a mapping", "array": "a list", "string": "text", "boolean": "true or false"}
_TYPE_WORDS |= {"integer": "a whole number", "number": "a number", "null": "null"}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be above {}",
    "exclusiveMaximum": "must be below {}",
    "minLength": "must have at least {} characters",
    "maxLength": "must have at most {} characters",
    "minItems": "must have at least {} entries",
    "maxItems": "must have at most {} entries",
    "minProperties": "must have at least {} keys",
    "uniqueItems": "must not repeat an entry",
}


class Violation(TypedDict):
    """One way in which a value breaks a schema."""

    problem: str
    field: str
    keyword: str
    pointer: Pointer
    at_key: bool


def schema_names() -> list[str]:
    return bundled_names(wb_lint.__file__, "schemas")


@cache
def bundled_schema(name: str) -> dict[str, Any]:
    """A published schema. That of a policy takes one section from each file in `schemas/sections`."""
    schema: dict[str, Any] = bundled_yaml(wb_lint.__file__, f"schemas/{name}.yaml")
    if name == "policy":
        for section in bundled_names(wb_lint.__file__, "schemas/sections"):
            schema["properties"][section] = bundled_yaml(wb_lint.__file__, f"schemas/sections/{section}.yaml")
    return schema


class Shape:
    """In a schema, `x-expects` words what a value must be, in place of its pattern or its alternatives."""

    def __init__(self, schema: dict[str, Any]) -> None:
        from jsonschema import FormatChecker
        from referencing import Registry

        # `$schema` would bring back the stock validator; the empty registry keeps any `$ref` from being fetched.
        undeclared = {key: value for key, value in schema.items() if key != "$schema"}
        self._validator = _validator_class()(undeclared, registry=Registry(), format_checker=FormatChecker(FORMATS))

    def violations(self, value: Any) -> list[Violation]:
        found = {each["problem"]: each for error in self._validator.iter_errors(value) for each in _describe(error)}
        return list(found.values())


@cache
def bundled_shape(name: str) -> Shape:
    return Shape(bundled_schema(name))


def _unknown_keys(instance: dict[str, Any], schema: dict[str, Any]) -> list[str]:
    known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
    return [key for key in instance if key not in known and not any(matches(key, pattern) for pattern in patterns)]


@cache
def _validator_class() -> Any:
    """Draft 2020-12, with every pattern on RE2."""
    from jsonschema import Draft202012Validator, ValidationError, validators

    def pattern(validator: Any, expected: str, instance: Any, schema: Any) -> Iterator[ValidationError]:
        if isinstance(instance, str) and not matches(instance, expected):
            yield ValidationError("does not match")

    def pattern_properties(validator: Any, patterns: Any, instance: Any, schema: Any) -> Iterator[ValidationError]:
        for expected, member_schema in patterns.items() if isinstance(instance, dict) else ():
            for key in instance if member_schema not in (True, {}) else ():
                if matches(key, expected):
                    yield from validator.descend(instance[key], member_schema, path=key)

    def additional(validator: Any, allowed: Any, instance: Any, schema: Any) -> Iterator[ValidationError]:
        unknown = _unknown_keys(instance, schema) if isinstance(instance, dict) else []
        if unknown and allowed is False:
            yield ValidationError("has unknown keys")
        for key in unknown if isinstance(allowed, dict) else ():
            yield from validator.descend(instance[key], allowed, path=key)

    keywords = {"pattern": pattern, "patternProperties": pattern_properties, "additionalProperties": additional}
    return validators.extend(Draft202012Validator, keywords)  # type: ignore[no-untyped-call]


def field_name(pointer: Pointer) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in pointer).lstrip(".")


def _describe(error: Any) -> Iterator[Violation]:
    pointer, schema, instance = tuple(error.absolute_path), error.schema, error.instance

    def violation(problem: str, *keys: str, at_key: bool = False) -> Violation:
        field = field_name((*pointer, *keys))
        text = f"`{field}` {problem}" if field else f"the top level {problem}"
        return Violation(
            problem=text, field=field, keyword=str(error.validator), pointer=(*pointer, *keys), at_key=at_key
        )

    if error.validator == "additionalProperties":
        for key in _unknown_keys(instance, schema):
            meant = nearest(key, schema.get("properties", {}))
            yield violation("is not a known key" + (f'; did you mean "{meant}"?' if meant else ""), key, at_key=True)
    elif error.validator == "required":
        # A misspelt key is one fault, and is reported as the unknown key that it is.
        strays = _unknown_keys(instance, schema) if schema.get("additionalProperties") is False else []
        meant_keys = {nearest(key, schema.get("properties", {})) for key in strays}
        for key in error.validator_value:
            if key not in instance and key not in meant_keys:
                yield violation("is missing", key)
    elif error.context and "x-expects" not in schema and (branch := _fitting_branch(error)):
        for cause in branch:
            yield from _describe(cause)
    else:
        yield violation(_expectation(error))


def _fitting_branch(error: Any) -> list[Any]:
    """Among the alternatives that take a value of this type, the errors of the one that comes closest."""
    branches: dict[int, list[Any]] = {}
    for cause in error.context:
        branches.setdefault(cause.relative_schema_path[0] if cause.relative_schema_path else -1, []).append(cause)
    fitting = [causes for causes in branches.values() if all(each.path or each.validator != "type" for each in causes)]
    return min(fitting, key=len, default=[])


def _expectation(error: Any) -> str:
    keyword, expected, value = error.validator, error.validator_value, error.instance
    if isinstance(error.schema, dict) and "x-expects" in error.schema:
        return f"must be {error.schema['x-expects']}"
    if keyword == "type":
        names = [expected] if isinstance(expected, str) else expected
        return f"must be {in_words((_TYPE_WORDS[name] for name in names), 'or')}, not {kind_of(value)}"
    if keyword in ("enum", "const"):
        choices = [
            each if isinstance(each, str) else json.dumps(each)
            for each in (expected if keyword == "enum" else [expected])
        ]
        meant = nearest(value, choices) if isinstance(value, str) and len(choices) > 1 else None
        return f"must be {in_words(choices, 'or')}" + (f'; did you mean "{meant}"?' if meant else "")
    if keyword in ("minLength", "minItems", "minProperties") and expected == 1:
        return "must not be empty"
    if keyword in _BOUNDS:
        return _BOUNDS[keyword].format(expected)
    if keyword in ("pattern", "format"):
        return f"must match {expected}" if keyword == "pattern" else f"must be a valid {expected}"
    if keyword == "dependentRequired":
        return f"is incomplete: {error.message}"
    return "is not allowed here" if keyword in (None, "not") else f"does not meet the schema's `{keyword}`"


def kind_of(value: Any) -> str:
    """A JSON value's type, in the words of a message."""
    if isinstance(value, bool) or value is None:
        return json.dumps(value)
    return {"dict": "a mapping", "list": "a list", "str": "text"}.get(type(value).__name__, "a number")

"""Finding the mistakes in a user's JSON Schema that JSON Schema itself would let pass."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from wb_lint.core.names import suggestion
from wb_lint.core.patterns import BadPattern, compile_pattern
from wb_lint.core.places import Pointer
from wb_lint.readers.shapes import FORMATS

_HOLD_ONE = ("items", "contains", "additionalProperties", "propertyNames", "not", "if", "then", "else")
_HOLD_LISTS = ("allOf", "anyOf", "oneOf", "prefixItems")
_HOLD_MAPPINGS = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
_NOTES = ("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "$comment", "$anchor")
# The library's `unevaluated*` keywords, and a `$schema` below the top, would run patterns on a backtracking engine.
_KEYWORDS = {*Draft202012Validator.VALIDATORS, *_NOTES, *_HOLD_ONE, *_HOLD_MAPPINGS, "minContains", "maxContains"}
_KEYWORDS -= {"unevaluatedProperties", "unevaluatedItems"}


def schema_mistakes(schema: dict[str, Any]) -> Iterator[tuple[Pointer, str]]:
    for error in Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(schema):
        yield tuple(error.absolute_path), f"this is not JSON Schema: {error.message}"
        return
    resolver = Registry().resolver_with_root(DRAFT202012.create_resource(schema))
    for pointer, part in _parts(schema, ()):
        for key in part:
            if key not in _KEYWORDS and not key.startswith("x-") and (pointer or key not in ("$schema", "$id")):
                yield (*pointer, key), f'"{key}" is no keyword that is checked here. {suggestion(key, _KEYWORDS)}'
        if part.get("format", FORMATS[0]) not in FORMATS:
            yield (*pointer, "format"), f"this format is not checked. {suggestion(part['format'], FORMATS)}"
        try:
            resolver.lookup(part.get("$ref", "#"))
            for pattern in (part.get("pattern", ""), *part.get("patternProperties", {})):
                compile_pattern(pattern)
        except Unresolvable:
            yield (*pointer, "$ref"), "`$ref` names no part of this schema, and nothing is fetched"
        except BadPattern as error:
            yield pointer, f"a pattern is not valid RE2: {error}"


def _parts(schema: Any, pointer: Pointer) -> Iterator[tuple[Pointer, dict[str, Any]]]:
    if not isinstance(schema, dict):
        return
    yield pointer, schema
    for key, value in schema.items():
        if key in _HOLD_ONE:
            yield from _parts(value, (*pointer, key))
        elif key in _HOLD_LISTS or key in _HOLD_MAPPINGS:
            for name, member in enumerate(value) if key in _HOLD_LISTS else value.items():
                yield from _parts(member, (*pointer, key, name))

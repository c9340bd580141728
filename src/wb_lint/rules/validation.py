"""Reading a rule file in full, and refusing one that could never work."""

from __future__ import annotations

from typing import Any, TypedDict

from jmespath.exceptions import JMESPathError

from wb_lint.core.errors import UsageError
from wb_lint.core.names import suggestion
from wb_lint.core.patterns import BadPattern, gitignore_verdict
from wb_lint.core.places import Place, Pointer
from wb_lint.readers.library import Library
from wb_lint.readers.shapes import schema_names
from wb_lint.readers.validated import mistake, read_validated
from wb_lint.rules.expression import parse
from wb_lint.rules.template import Template
from wb_lint.rules.typecheck import ExpressionMistake, Record, fields_of_class, infer, member_type
from wb_lint.subjects.registry import area_by_kind, subject_class

_VERDICTS = ("assert", "forbid", "schema")


class SchemaItem(TypedDict):
    problem: str
    field: str
    keyword: str
    at: Place


def read_rule(library: Library, path: str) -> dict[str, Any]:
    return _RuleFile(library, path).checked()


class _RuleFile:
    def __init__(self, library: Library, path: str) -> None:
        self._document = read_validated(library, path, "rule")
        self._data = self._document.mapping

    def checked(self) -> dict[str, Any]:
        self._check_keys()
        self._check_schema()
        self._check_expressions()
        return self._data

    def _mistake(self, pointer: Pointer, message: str) -> UsageError:
        return mistake(self._document, self._document.place(*pointer), message)

    def _check_keys(self) -> None:
        data, kind = self._data, self._data["subject"]
        if kind not in area_by_kind():
            raise self._mistake(("subject",), f'there is no subject "{kind}". {suggestion(kind, area_by_kind())}')
        if sum(key in data for key in _VERDICTS) != 1:
            raise self._mistake((), "a rule has exactly one of `assert`, `forbid` and `schema`")
        if kind == "document" and "files" not in data:
            raise self._mistake(("subject",), "the subject `document` needs `files`, a list of globs")
        if "where" in data and "assert" in data:
            raise self._mistake(("where",), "`where` goes with `forbid` or `schema`; with `assert`, use `when`")
        if "of" in data and "schema" not in data:
            raise self._mistake(("of",), "`of` goes with `schema`")
        try:
            gitignore_verdict(data.get("files", []))
        except BadPattern as error:
            raise self._mistake(("files",), f"a path pattern is not valid: {error}") from None

    def _check_schema(self) -> None:
        schema = self._data.get("schema")
        if isinstance(schema, str) and schema not in schema_names():
            raise self._mistake(("schema",), f'there is no schema "{schema}". {suggestion(schema, schema_names())}')
        if isinstance(schema, dict):
            from wb_lint.rules.schema_check import schema_mistakes

            for pointer, message in schema_mistakes(schema):
                raise self._mistake(("schema", *pointer), message)

    def _type_of(self, pointer: Pointer, source: str | None, scope: Any, *, of_member: bool = False) -> Any:
        try:
            found = infer(parse(source), scope) if source else None
            return member_type(found) if of_member else found
        except ExpressionMistake as error:
            raise self._mistake(pointer, f"in `{pointer[-1]}`, {error}") from None
        except (JMESPathError, RecursionError) as error:
            raise self._not_jmespath(pointer, error) from None

    def _not_jmespath(self, pointer: Pointer, error: Exception) -> UsageError:
        cause = str(error).partition("\n")[0].removesuffix(", for expression:").rstrip(":")
        return self._mistake(pointer, f"`{pointer[-1]}` is not JMESPath, where a number is written as `1`: {cause}")

    def _check_expressions(self) -> None:
        data, subject = self._data, subject_class(self._data["subject"])
        for key in ("when", "assert", "not_run"):
            self._type_of((key,), data.get(key), subject)
        fields = dict(fields_of_class(subject))
        if "schema" in data:
            self._type_of(("of",), data.get("of", "data"), subject)
            fields["item"] = SchemaItem
        if "forbid" in data:
            fields["item"] = self._type_of(("forbid",), data["forbid"], subject, of_member=True)
        for key in ("where", "at", "related", "identity", "level_from"):
            self._type_of((key,), data.get(key), Record(fields))
        for key in ("when", "at", "find", "with"):
            self._type_of(("fix", key), data.get("fix", {}).get(key), Record(fields))
        try:
            template = Template(data["message"])
        except JMESPathError as error:
            raise self._not_jmespath(("message",), error) from None
        if template.has_stray_brace:
            raise self._mistake(("message",), "a brace in `message` has no partner; write a plain one twice")
        for expression in template.expressions:
            self._type_of(("message",), expression, Record(fields))

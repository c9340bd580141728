"""Reading a rule file in full, and refusing one that could never work."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import UsageError
from wb_lint.core.names import suggestion
from wb_lint.core.patterns import BadPattern, gitignore_verdict
from wb_lint.core.places import Place, Pointer
from wb_lint.expressions.syntax import BadExpression, check_patterns, parse
from wb_lint.readers.library import Library
from wb_lint.readers.shapes import schema_names
from wb_lint.readers.validated import mistake, read_validated
from wb_lint.rules.scope import names_on_items
from wb_lint.rules.shared import SHARED_FILE, with_shared
from wb_lint.rules.template import Template
from wb_lint.rules.typecheck import Record, TypeChecker, fields_of_class, member_type
from wb_lint.subjects.registry import area_by_kind
from wb_lint.subjects.subject import subject_class

_VERDICTS = ("assert", "forbid", "schema")


class SchemaItem(TypedDict):
    problem: str
    field: str
    keyword: str
    at: Place


def read_rule(library: Library, path: str) -> dict[str, Any]:
    shared = paths.join(paths.parent(path), SHARED_FILE)
    is_there = library.tree.locate(shared).status != "missing"
    return _RuleFile(library, path).checked(read_validated(library, shared, "shared").mapping if is_there else {})


class _RuleFile:
    def __init__(self, library: Library, path: str) -> None:
        self._document = read_validated(library, path, "rule")
        self._data = self._document.mapping
        self._names: dict[str, Any] = {}

    def checked(self, shared: dict[str, Any]) -> dict[str, Any]:
        self._check_keys()
        self._check_schema()
        self._check_expressions()
        try:
            return with_shared(self._data, shared)
        except KeyError as error:
            advice = suggestion(name := error.args[0], shared.get("blind_spots", ()))
            raise self._mistake(("blind_spots",), f'{SHARED_FILE} has no blind spot "{name}". {advice}') from None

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

    def _type_of(self, pointer: Pointer, source: str | None, scope: Record, *, of_member: bool = False) -> Any:
        if not source:
            return None
        try:
            check_patterns(tree := parse(source))
            found = TypeChecker(self._names).infer(tree, scope)
            return member_type(found) if of_member else found
        except BadExpression as error:
            raise self._mistake(pointer, f"in `{pointer[-1]}`, {error}") from None

    def _define(self, names: Iterable[str], scope: Record) -> None:
        for name in names:
            if name in scope.fields or name == "item":
                raise self._mistake(("let", name), f'"{name}" is taken; give the local name another')
            self._names[name] = self._type_of(("let", name), self._data["let"][name], scope)

    def _check_expressions(self) -> None:
        data, facts = self._data, Record(dict(fields_of_class(subject_class(self._data["subject"]))))
        definitions = data.get("let", {})
        try:
            on_items = names_on_items(definitions)
        except BadExpression as error:
            raise self._mistake(("let",), f"in `let`, {error}") from None
        self._define((name for name in definitions if name not in on_items or name == "item"), facts)
        for key in ("when", "assert", "not_run"):
            self._type_of((key,), data.get(key), facts)
        scope = Record(dict(facts.fields))
        if "schema" in data:
            self._type_of(("of",), data.get("of", "data"), facts)
            scope.fields["item"] = SchemaItem
        if "forbid" in data:
            scope.fields["item"] = self._type_of(("forbid",), data["forbid"], facts, of_member=True)
        self._define((name for name in definitions if name in on_items), scope)
        for key in ("where", "at", "related", "identity", "level_from"):
            self._type_of((key,), data.get(key), scope)
        for key in ("when", "at", "find", "with"):
            self._type_of(("fix", key), data.get("fix", {}).get(key), scope)
        self._check_texts((), data, scope)
        for index, case in enumerate(data.get("cases", ())):
            self._type_of(("cases", index, "if"), case["if"], scope)
            self._check_texts(("cases", index), case, scope)

    def _check_texts(self, pointer: Pointer, case: dict[str, Any], scope: Record) -> None:
        for key in ("message", "cause"):
            template = Template(case.get(key, ""))
            if template.has_stray_brace:
                raise self._mistake((*pointer, key), f"a brace in `{key}` has no partner; write a plain one twice")
            for expression in template.expressions:
                self._type_of((*pointer, key), expression, scope)

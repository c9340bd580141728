"""What other hosts take from Claude Code's settings."""

from __future__ import annotations

import re
from typing import NamedTuple

from wb_lint.core.places import Place
from wb_lint.readers.document import Document
from wb_lint.subjects.hosts import HOSTS
from wb_lint.subjects.hosts.dialect import Dialect, dialect_of
from wb_lint.subjects.hosts.loading import Defect, Loading, WrittenHandler


class Import(NamedTuple):
    dialect: Dialect
    handlers: dict[Place, WrittenHandler]
    """In the importing host's own terms."""
    voided_by: Defect | None


def imports_of(document: Document, own: Loading) -> list[Import]:
    """`own` is Claude Code's reading of the document."""
    return [_import(each, document, own) for each in map(dialect_of, HOSTS) if "imports" in each.data]


def _import(dialect: Dialect, document: Document, own: Loading) -> Import:
    rules = dialect.data["imports"]
    loading = own if "tools" in rules else Loading(dialect, document, "settings", is_import=True)
    taken = [each for each in loading.handlers if each.event in rules["events"]]
    if rules.get("needs_matcher") and all(each.matcher is None for each in loading.handlers):
        taken = []
    handlers = {each.place: _converted(dialect, each) for each in taken}
    return Import(dialect, handlers, None if loading is own else loading.voided_by)


def _converted(dialect: Dialect, written: WrittenHandler) -> WrittenHandler:
    rules, event, matcher = dialect.data["imports"], written.event, written.matcher
    if event not in dialect.events:
        event = dialect.event_names.get(event, event[0].lower() + event[1:])
    if matcher and "tools" in rules:
        matcher = re.sub(r"\w+", lambda name: rules["tools"].get(name[0], name[0]), matcher)
    data = {key: value for key, value in written.data.items() if key not in rules["drops"]}
    return written._replace(event=event, matcher=matcher, data=data)

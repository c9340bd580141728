"""Attributes, keys and indexes of every kind of value."""

import posixpath
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import event, inputs, modules
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.values import (
    ABSENT,
    FIELD,
    MORE,
    PARSED,
    SIZE,
    UNKNOWN,
    Closure,
    External,
    OneOf,
    Table,
    is_known,
)
from wb_lint.analysis.vocabulary import kinds
from wb_lint.core.places import Place

_CONSTANTS = {"process.platform": "linux", "sys.platform": "linux", "os.name": "posix", "path.sep": "/", "os.sep": "/"}
_CONSTANTS |= {"process.execPath": "node", "sys.executable": "python3", "os.devnull": "/dev/null", "os.EOL": "\n"}


def as_supposed(m: Machine, value: Any) -> Any:
    """Where nothing fails, the event is there, and what stands in for it is not."""
    return PARSED if m.scenario.nothing_fails and type(value) is OneOf and PARSED in value else value


def member(m: Machine, owner: Any, key: Any, at: Place) -> Any:
    owner = as_supposed(m, owner)
    kind = type(owner)
    if kind is OneOf:
        present = [each for each in owner if each is not None and each is not ABSENT]
        return values.join([member(m, each, key, at) for each in present])
    if kind is External:
        return member_of(m, owner, key, at)
    if kind is Table:
        return _entry(m, owner, key, at)
    if kind is list:
        if owner is m.process.argv and key == len(owner) == 1 + (m.process.language != "python"):
            m.trace.absent_arguments.append(m.site(at, f"argv[{key}]"))
        return _item(owner, key)
    if kind is str:
        return _text_member(m, owner, key, at)
    return None if owner is None else UNKNOWN


def _entry(m: Machine, table: Table, key: Any, at: Place) -> Any:
    if not is_known(key):
        return values.join([UNKNOWN, *(each for each in table.values() if type(each) is Closure)])
    value = table.get(key, ABSENT)
    if value is ABSENT:
        if "__folder__" in table and type(key) is str:
            return modules.python_module(m, [table["__folder__"]], key, at) or UNKNOWN
        return values.derived(table[MORE]) if MORE in table else None
    return values.each(value, lambda each: None if each is ABSENT else each)


def _item(items: list[Any], key: Any) -> Any:
    if key == "length":
        return UNKNOWN if MORE in items else len(items)
    if type(key) is int and MORE not in items:
        return items[key] if -len(items) <= key < len(items) else None
    return values.join([UNKNOWN, *(each for each in items if each != MORE)])


def _text_member(m: Machine, text: str, key: Any, at: Place) -> Any:
    if key in ("length", "byteLength"):
        return SIZE if text == PARSED else values.length(text)
    if text in (PARSED, FIELD):
        return event.field(m, text, key, at)
    if text.startswith("/") and key in ("parent", "parents", "name", "pathname", "href"):
        folders = [posixpath.normpath(text + "/.." * level) for level in range(1, 7)]
        return {"parent": folders[0], "parents": folders, "name": posixpath.basename(text)}.get(key, text)
    if text == UNKNOWN and type(key) is str:
        m.trace.words.add(key)
    return text if values.matches_nothing(text) else values.derived(text)


def external(m: Machine, name: str, at: Place, detail: Any = None) -> Any:
    name = kinds("library", "aliases").get(name, name)
    if name == "argv":
        return m.process.argv
    if name == "require.main":
        return m.process.main
    return _CONSTANTS.get(name) or External(name, detail)


def member_of(m: Machine, owner: External, key: Any, at: Place) -> Any:
    if not values.is_text(key):
        return UNKNOWN
    if owner.name == "env" and key not in ("get", "copy", "items", "setdefault", "pop", "update"):
        return inputs.variable(m, key, at, has_fallback=m.process.language != "python")
    if (owner.name, key) == ("buffer", "length"):
        return owner.detail
    if owner.name == "child" and key in ("returncode", "exitCode", "exited"):
        return owner.detail[1]["status"]
    return external(m, f"{owner.name[:200]}.{key}", at, owner.detail)


def set_external(m: Machine, owner: str, key: Any, value: Any, at: Place) -> None:
    if owner == "env" and values.is_text(key):
        m.variables.store(m.process.env, key, value)
    elif (owner, key) == ("process", "exitCode"):
        m.variables.store(m.process.settings, "exit code", value)
        if type(value) is int:
            m.choose_code(value, at)
    elif (owner, key) == ("sys", "excepthook"):
        m.cause("exception", at)
        m.process.handlers["uncaughtException"] = value, at

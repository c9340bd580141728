"""Methods of text, lists, mappings and the event."""

import posixpath
from collections.abc import Callable
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import event, functions, members, operators
from wb_lint.analysis.interpreter.functions import Invocation
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.values import (
    ABSENT,
    EVENT,
    FIELD,
    MORE,
    PATH,
    UNKNOWN,
    Closure,
    External,
    OneOf,
    Table,
    is_known,
    is_text,
)
from wb_lint.analysis.vocabulary import names

_TEXT_CHANGES: dict[str, Callable[[str], str]] = {"lower": str.lower, "toLowerCase": str.lower, "upper": str.upper}
_TEXT_CHANGES |= dict.fromkeys(("strip", "trim", "rstrip", "trimEnd", "lstrip", "trimStart"), str.strip)
_PYTHON_SEARCHES: dict[str, event.PatternKind] = {"match": "regex-at-start", "fullmatch": "regex-at-start"}
_PYTHON_SEARCHES |= {"search": "regex", "findall": "regex", "finditer": "regex", "fnmatch": "whole"}
_SEARCHES: dict[str, event.PatternKind] = {"startswith": "start", "startsWith": "start"}
_SEARCHES |= dict.fromkeys(("includes", "has", "endswith", "endsWith"), "anywhere")
_SEARCHES |= dict.fromkeys(("match", "search", "fullmatch", "test", "exec", "findall", "finditer"), "regex")
_ADDING = {"push", "append", "add", "unshift", "extend", "insert"}
_AS_FUNCTIONS = {"write_text": "fs.writeFileSync", "write_bytes": "fs.writeFileSync", "open": "open"}
_AS_FUNCTIONS |= dict.fromkeys(("mkdir", "touch", "unlink", "rmdir"), "os.mkdir") | {"joinpath": "os.path.join"}
_AS_FUNCTIONS |= dict.fromkeys(("exists", "is_file", "is_dir"), "os.path.exists") | {"read_text": "fs.readFileSync"}


def call_method(m: Machine, owner: Any, name: Any, call: Invocation) -> Any:
    owner = members.as_supposed(m, owner)
    kind = type(owner)
    if kind is OneOf:
        present = [each for each in owner if each is not None and each is not ABSENT] or [None]
        if any(type(each) in (Table, External) for each in present) and not call.callbacks:
            return m.branch(*((m.routes, lambda each=each: call_method(m, each, name, call)) for each in present))
        if not call.callbacks:
            return values.join([call_method(m, each, name, call) for each in present])
    if type(name) is not str or not is_known(name):
        return functions.invoke(m, members.member(m, owner, name, call.at), call)
    if name in ("then", "finally") and call.callbacks:
        result = functions.call_back(m, call.args[0], UNKNOWN if type(owner) is External else owner)
        return result if name == "then" else owner
    if name == "__enter__" and kind is Table and "__exit__" in owner:
        m.unmodelled("a context manager of its own", call.at)
    if kind is External:
        return functions.invoke(m, members.member_of(m, owner, name, call.at), call)
    if kind is Table and (name in owner or "__folder__" in owner):
        return functions.invoke(m, members.member(m, owner, name, call.at), call, owner)
    if kind is Closure:
        return m.unmodelled(f"a function's method {name}", call.at)
    return _built_in_method(m, owner, name, call)


def _built_in_method(m: Machine, owner: Any, name: str, call: Invocation) -> Any:
    first = call.arg(0)
    if name in names("library", "keeping_methods") or owner is None:
        return owner
    if name == "get" and not call.callbacks:
        m.count.risks += 1
        found = members.member(m, owner, first, call.at)
        return values.each(found, lambda each: call.arg(1) if each is None else each)
    if name in _SEARCHES:
        is_pattern_first = name in ("test", "exec") or (m.process.language == "python" and name in _PYTHON_SEARCHES)
        return search(m, name, *((first, owner) if is_pattern_first else (owner, first)))
    if name == "join":
        parts, glue = (first, owner) if m.process.language == "python" else (owner, first)
        is_short = type(parts) is list and len(parts) < 12 and MORE not in parts
        return (
            values.concat([piece for part in parts for piece in (glue, part)][1:]) if is_short else values.origin(parts)
        )
    if type(owner) is list:
        return _list_method(m, owner, name, call)
    if type(owner) is Table:
        return _table_method(m, owner, name, call)
    return _text_method(m, owner, name, call) if type(owner) is str else _with_callbacks(m, owner, name, call)


def search(m: Machine, name: str, owner: Any, other: Any) -> Any:
    """`other` is what is sought in `owner`."""
    m.count.risks += 1
    operators.note_words(m, owner, other)
    if values.origin([owner, other]) != UNKNOWN:
        m.count.matches += 1
        kind = (_PYTHON_SEARCHES.get(name) if m.process.language == "python" else None) or _SEARCHES[name]
        if type(owner) is list:
            event.note_test(m, other, owner, "whole")
        for subject in values.options(owner):
            event.note_test(m, subject, _as_regex(other) if kind == "regex" else other, kind)
    if values.matches_nothing(owner) or other == "":
        return False
    if name in ("includes", "has"):
        return operators.contains(owner, other)
    if name.lower() in ("startswith", "endswith") and is_text(owner) and is_text(other):
        return getattr(owner, name.lower())(other)
    return values.derived([owner, other])


def _as_regex(pattern: Any) -> Any:
    """A JavaScript literal is held as an unknown piece and its source."""
    return values.each(pattern, lambda each: each[2:] if type(each) is str and each[:2] == UNKNOWN + "/" else each)


def _text_method(m: Machine, text: str, name: str, call: Invocation) -> Any:
    if name in _TEXT_CHANGES:
        return values.derived(text) if call.args and text == PATH else _TEXT_CHANGES[name](text)
    if name in ("replace", "replaceAll", "sub") and not call.callbacks:
        changes_only_slashes = text == PATH and call.arg(0) in ("\\", UNKNOWN + "/\\\\/g")
        return text if changes_only_slashes or values.matches_nothing(text) else values.some_text([text, call.args])
    if name in _AS_FUNCTIONS:
        return functions.invoke(m, External(_AS_FUNCTIONS[name]), call._replace(args=[text, *call.args]))
    if name == "with_name":
        return values.concat([posixpath.dirname(text), "/", call.arg(0)])
    if name == "format" and "{" in text:
        return values.concat([text.partition("{")[0], values.origin([call.args, call.keywords])])
    if text == values.UNREMARKABLE and name.startswith("split"):
        return [text]
    if text == "":
        return [] if name.startswith("split") else ""
    if name in ("slice", "substring", "subarray") and text == EVENT:
        return FIELD if operators.is_preview(call.arg(1)) else text
    if name == "split" and is_text(text) and is_text(separator := call.arg(0)) and separator:
        return text.split(separator)[:50]
    return _with_callbacks(m, text, name, call)


def _list_method(m: Machine, items: list[Any], name: str, call: Invocation) -> Any:
    numbers = [each for each in call.args[:2] if type(each) is int]
    if name in _ADDING:
        added = call.arg(0) if name == "extend" and type(call.arg(0)) is list else call.args[name == "insert" :]
        items[:] = [*(each for each in items[:40] if each != MORE), *added[:40], MORE]
    elif name == "slice" and all(each is None or type(each) is int for each in call.args):
        return items[call.arg(0) : call.arg(1)]
    elif name == "splice" and len(numbers) == 2:
        items[numbers[0] : sum(numbers)] = call.args[2:]
    elif name in ("shift", "pop") and items and MORE not in items and not m.control.loop_depth:
        return items.pop(0 if name == "shift" or numbers == [0] else -1)
    elif name == "concat":
        return operators.binary(m, "+", items, call.arg(0))
    else:
        return _with_callbacks(m, items, name, call)
    return UNKNOWN


def update(m: Machine, table: Table, call: Invocation) -> None:
    for given in (*call.args, call.keywords):
        for key, value in list(given.items()) if type(given) is Table else [(MORE, values.derived(given))]:
            m.variables.store(table, key, value)


def _table_method(m: Machine, table: Table, name: str, call: Invocation) -> Any:
    if name == "update":
        update(m, table, call)
    elif name in ("setdefault", "set"):
        m.variables.store(table, call.arg(0) if is_known(call.arg(0)) else MORE, call.arg(1))
        return call.arg(1)
    return _with_callbacks(m, table, name, call)


def _with_callbacks(m: Machine, owner: Any, name: str, call: Invocation) -> Any:
    if not call.callbacks:
        return functions.call_unknown(m, call, owner)
    if owner == []:
        return name == "every" or ([] if name in ("map", "filter") else None)
    element = values.join([each for each in owner if each != MORE]) if type(owner) is list else values.derived(owner)
    results: list[Any] = []
    m.control.loop_depth += 1
    m.maybe(lambda: results.append(functions.call_back(m, call.callbacks[0], element, UNKNOWN, UNKNOWN)))
    m.control.loop_depth -= 1
    if name in ("some", "find", "filter") and results and m.truth(results[0]) is False:
        return [] if name == "filter" else False
    if name in ("map", "filter"):
        return [element if name == "filter" else values.join(results), MORE]
    return values.derived(owner)

"""Calls that only work out a value."""

import posixpath
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import event, functions, inputs, methods, modules, output, script_paths
from wb_lint.analysis.interpreter.functions import Invocation
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.values import ABSENT, EVENT, MORE, UNKNOWN, Closure, External, Table


def same_call(m: Machine, call: Invocation) -> Any:
    value = call.arg(0)
    if call.name in ("list", "set", "Set", "bytearray") and not call.args:
        return []
    if call.name in ("int", "Number", "parseInt", "float"):
        return values.each(value, lambda each: UNKNOWN if (number := values.number(each)) is None else number)
    if call.name in ("os.path.abspath", "os.path.realpath", "os.path.expanduser"):
        return values.each(value, lambda each: script_paths.absolute(m, each) if type(each) is str else UNKNOWN)
    return value if call.args else UNKNOWN


def whole_call(m: Machine, call: Invocation) -> Any:
    return values.origin(call.arg(0))


def mapping_call(m: Machine, call: Invocation) -> Any:
    made = call.arg(0) if call.name == "Object.assign" and type(call.arg(0)) is Table else m.variables.table()
    methods.update(m, made, call)
    return made


def collect_call(m: Machine, call: Invocation) -> Any:
    found = [each for each in values.options(call.arg(0)) if each is not ABSENT]
    return [values.join(found), MORE] if found else []


def any_call(m: Machine, call: Invocation) -> Any:
    given = call.arg(0)
    return False if type(given) is list and all(each == MORE or m.truth(each) is False for each in given) else UNKNOWN


def length_call(m: Machine, call: Invocation) -> Any:
    return values.each(call.arg(0), values.length)


def type_of_call(m: Machine, call: Invocation) -> Any:
    def kind(value: Any) -> Any:
        if value == values.PARSED:
            return "object"
        if value == values.ARGUMENT:
            return External("field type")
        if type(value) is str:
            return "string" if value in ("", EVENT) or values.known_part(value) else UNKNOWN
        return {Closure: "function", Table: "object", list: "object", int: "number"}.get(type(value), UNKNOWN)

    return values.each(call.arg(0), lambda value: "undefined" if value is None else kind(value))


def is_instance_call(m: Machine, call: Invocation) -> Any:
    expected = {values.PARSED: "dict", values.ARGUMENT: "str"}.get(call.arg(0)) if type(call.arg(0)) is str else None
    if type(call.arg(1)) is External and call.arg(1).name == expected:
        return External("well formed", call.at)
    return values.derived(call.args)


def is_integer_call(m: Machine, call: Invocation) -> Any:
    return values.each(call.arg(0), lambda value: type(value) is int or (False if values.is_known(value) else UNKNOWN))


def search_call(m: Machine, call: Invocation) -> Any:
    name = call.name.rpartition(".")[2]
    return methods.search(m, name, *((call.arg(0), call.arg(1)) if name == "fnmatch" else (call.arg(1), call.arg(0))))


def text_call(m: Machine, call: Invocation) -> Any:
    return values.some_text(functions.call_unknown(m, call, None))


def join_path_call(m: Machine, call: Invocation) -> Any:
    def joined(folder: Any) -> str:
        path = ""
        for part in map(values.first_text, [folder, *call.args[1:]]):
            path = part if not path or (part.startswith("/") and call.name != "path.join") else f"{path}/{part}"
        if call.name == "path.resolve":
            return script_paths.absolute(m, path)
        return posixpath.normpath(path) if values.is_known(path) else path

    return values.each(call.arg(0), joined) if call.args else "."


def folder_of_call(m: Machine, call: Invocation) -> Any:
    return values.each(values.as_text(call.arg(0)), lambda path: posixpath.dirname(path) if "/" in path else UNKNOWN)


def url_call(m: Machine, call: Invocation) -> Any:
    base = values.first_text(call.arg(1))
    return posixpath.normpath(f"{base}/../{values.first_text(call.arg(0))}") if base.startswith("/") else call.arg(0)


def folder_call(m: Machine, call: Invocation) -> Any:
    if "cwd" in call.name:
        return m.process.cwd
    return values.HOME if "home" in call.name else values.TEMPORARY


def unmodelled_call(m: Machine, call: Invocation) -> Any:
    if call.name in ("eval", "exec", "Function"):
        event.note_code(m, call.args, m.process.language, call.at)
    m.unmodelled(call.name, call.at)
    return functions.call_unknown(m, call, None)


def exists_call(m: Machine, call: Invocation) -> Any:
    if type(call.arg(0)) is str and (needed := script_paths.needed_file(m, call.arg(0), call.arg(1))):
        m.memory.tested_files.add(needed)
        return External("found file", (call.at, needed))
    return values.each(call.arg(0), lambda path: script_paths.probe(m, values.first_text(path), call.arg(1)))


def variable_call(m: Machine, call: Invocation) -> Any:
    if not values.is_text(name := call.arg(0)):
        return UNKNOWN
    value = inputs.variable(m, name, call.at)
    if value is None:
        return call.arg(1)
    return values.join([value, call.arg(1)]) if value == UNKNOWN and call.arg(1) else value


def which_call(m: Machine, call: Invocation) -> Any:
    return External("found tool", (call.at, values.shown(values.first_text(call.arg(0)))))


def require_call(m: Machine, call: Invocation) -> Any:
    return modules.import_module(m, values.first_text(call.arg(0)), call.at)


def search_path_call(m: Machine, call: Invocation) -> None:
    m.process.search_path.insert(0, script_paths.absolute(m, values.first_text(call.args[-1] if call.args else None)))


def run_path_call(m: Machine, call: Invocation) -> None:
    if path := script_paths.find_script(m, values.first_text(call.arg(0)), call.at):
        modules.load(m, path, "python", call.at, is_main=call.option("run_name") == "__main__")


def log_to_call(m: Machine, call: Invocation) -> None:
    if (file := call.option("filename")) is not None:
        m.process.settings["log file"] = file
        output.write_file(m, file, None, call.at, appends=True)


def log_call(m: Machine, call: Invocation) -> None:
    if "log file" in m.process.settings:
        output.write_file(m, m.process.settings["log file"], call.args, call.at, appends=True)


def parser_call(m: Machine, call: Invocation) -> Any:
    return External("parser", m.variables.table({MORE: UNKNOWN}))


def add_argument_call(m: Machine, call: Invocation) -> None:
    """Only a flag's value is worked out: it is what turns a part of a hook on."""
    flags = [each for each in call.args if values.is_text(each)]
    if (
        flags
        and type(call.detail) is Table
        and call.option("action") == "store_true"
        and all(map(values.is_text, m.process.argv))
    ):
        name = call.option("dest") or max(flags, key=len).lstrip("-").replace("-", "_")
        call.detail[values.first_text(name)] = (
            any(flag in m.process.argv for flag in flags) or call.option("default") or False
        )


def parse_arguments_call(m: Machine, call: Invocation) -> Any:
    return call.detail if type(call.detail) is Table and not call.args else UNKNOWN

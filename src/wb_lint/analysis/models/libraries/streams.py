"""Calls that read, write or exit."""

from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import errors, functions, inputs, output, script_paths
from wb_lint.analysis.interpreter.functions import Invocation
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.values import ABSENT, EVENT, PARSED, UNKNOWN, Closure, External, Table

_LARGEST_PIECE = 65_537
_STANDARD = {"stdin": 0, "/dev/stdin": 0, "stdin.fd": 0, "stdout": 1, "/dev/stdout": 1, "stderr": 2, "/dev/stderr": 2}


def descriptor(value: Any) -> int | None:
    if type(value) is int:
        return value if 0 <= value <= 2 else None
    name = value.name if type(value) is External else value
    return _STANDARD.get(name) if type(name) is str else None


def _write(m: Machine, target: Any, text: Any, call: Invocation, *, appends: bool = False) -> None:
    if number := descriptor(target):
        output.write(m, m.streams[number], text, call.at)
    elif type(target) is External and target.name == "file":
        output.write_file(m, target.detail[0], text, call.at, appends=target.detail[1])
    elif call.name not in ("print", "json.dump"):
        output.write_file(m, target, text, call.at, appends=appends)


def exit_call(m: Machine, call: Invocation) -> None:
    code = call.arg(0) if call.args else m.process.pending_code
    if m.process.language == "python" and type(code) is str and values.known_part(code):
        output.write(m, m.streams[2], code, call.at)
        code = 1
    errors.leave(m, code, call.at)


def exit_at_once_call(m: Machine, call: Invocation) -> None:
    ended = m.exiting(call.arg(0), call.at)
    m.process.ended += ended
    m.process.ended_at_once.update(ended)


def print_call(m: Machine, call: Invocation) -> None:
    def printed(value: Any) -> Any:
        if type(value) is bool:
            return str(value) if m.process.language == "python" else str(value).lower()
        # Neither language prints a mapping as JSON.
        if type(value) is Table:
            return values.to_json(Table(value | {values.NOT_JSON: True}) if value else value)
        return value

    pieces = [piece for each in call.args for piece in (" ", values.each(each, printed))][1:]
    text = call.arg(0) if call.name == "stdout.write" else values.concat([*pieces, call.keywords.get("end", "\n")])
    _write(m, call.keywords.get("file") or (2 if call.keywords.get("err") else 1), text, call)
    for callback in call.callbacks if call.name == "stdout.write" else ():
        functions.call_back(m, callback)


def print_error_call(m: Machine, call: Invocation) -> None:
    output.write(m, m.streams[2], values.concat(call.args or ["error"]), call.at)


def write_to_call(m: Machine, call: Invocation) -> None:
    _write(m, call.arg(0), call.arg(1), call, appends="append" in call.name)


def write_handle_call(m: Machine, call: Invocation) -> None:
    if call.detail:
        _write(m, External("file", call.detail), call.arg(0), call)


def change_files_call(m: Machine, call: Invocation) -> Any:
    output.write_file(m, call.arg(1 if "copy" in call.name else 0), None, call.at)
    return UNKNOWN


def _note_needed(m: Machine, file: Any) -> None:
    if m.control.try_depth and type(file) is str and (needed := script_paths.needed_file(m, file, None)):
        m.memory.needed_files.append(needed)


def open_call(m: Machine, call: Invocation) -> Any:
    if (number := descriptor(call.arg(0))) is not None:
        return External(("stdin", "stdout", "stderr")[number])
    default = {"fs.createWriteStream": "w", "logging.FileHandler": "a"}.get(call.name, "r")
    given = call.option("mode") or call.option("flags") or call.arg(1)
    mode = given if values.is_text(given) else default
    if not set(mode) & set("wax+"):
        _note_needed(m, call.arg(0))
        return UNKNOWN
    output.write_file(m, call.arg(0), None, call.at, appends="a" in mode)
    return External("file", (call.arg(0), "a" in mode))


def to_json_call(m: Machine, call: Invocation) -> Any:
    return EVENT if call.arg(0) == PARSED else values.to_json(call.arg(0))


def dump_json_call(m: Machine, call: Invocation) -> None:
    _write(m, call.keywords.get("fp") or call.arg(1), to_json_call(m, call), call)


def parse_json_call(m: Machine, call: Invocation) -> Any:
    text = call.arg(0)
    m.trace.parses_event |= bool(m.trace.reads)
    if values.origin(text) != EVENT:
        return values.each(text, lambda each: _parsed(m, each))
    m.count.parses += 1
    m.process.sees_event = True
    if m.scenario.bad_input:
        cause = m.cause("bad-input", call.at, handled=False)
        m.keep([route if route.cause else route._replace(cause=cause) for route in m.routes])
        errors.throw(m, errors.BAD_JSON)
    return PARSED


def _parsed(m: Machine, text: Any) -> Any:
    def converted(data: Any) -> Any:
        return m.variables.table({key: converted(value) for key, value in data.items()}) if type(data) is dict else data

    data = values.from_json(text) if type(text) is str and text.startswith("{") else ABSENT
    return values.derived(text) if data is ABSENT else converted(data)


def load_json_call(m: Machine, call: Invocation) -> Any:
    if call.args and descriptor(call.arg(0)) != 0:
        return UNKNOWN
    text = inputs.read_input(m, call.at, call.name, is_async=call.name != "json.load")
    return parse_json_call(m, call._replace(args=[text]))


def read_input_call(m: Machine, call: Invocation) -> Any:
    if call.name == "os.read" and call.arg(0) != UNKNOWN and descriptor(call.arg(0)) != 0:
        return UNKNOWN
    given = call.arg(call.name == "os.read") if call.name != "input" else None
    size = values.number(given)
    size = None if given is None or (size or 0) < 0 else size or 0
    in_pieces = bool(m.control.loop_depth and size)
    return inputs.read_input(m, call.at, call.name, None if in_pieces else size, in_pieces=in_pieces)


def buffer_call(m: Machine, call: Invocation) -> Any:
    """It is taken to be for the input."""
    return External("buffer", values.number(call.arg(0)) or 0)


def buffer_text_call(m: Machine, call: Invocation) -> Any:
    return EVENT if m.trace.reads else UNKNOWN


def read_into_call(m: Machine, call: Invocation) -> Any:
    if descriptor(call.arg(0)) != 0:
        return UNKNOWN
    size = call.arg(1).detail if type(call.arg(1)) is External and call.arg(1).name == "buffer" else 0
    # A loop either fills one large buffer, or takes piece after piece through a small one.
    in_pieces = bool(m.control.loop_depth) and size < _LARGEST_PIECE
    inputs.read_input(m, call.at, call.name, None if in_pieces else size, in_pieces=in_pieces)
    return values.SIZE


def read_stream_call(m: Machine, call: Invocation) -> Any:
    return (
        UNKNOWN
        if call.args and descriptor(call.arg(0)) != 0
        else inputs.read_input(m, call.at, call.name, is_async=True)
    )


def read_file_call(m: Machine, call: Invocation) -> Any:
    _note_needed(m, call.arg(0))
    text = inputs.read_input(m, call.at, call.name) if descriptor(call.arg(0)) == 0 else UNKNOWN
    for callback in call.callbacks:
        functions.call_back(m, callback, None, text)
    return text


def stream_call(m: Machine, call: Invocation) -> Any:
    if call.name.startswith("stdin."):
        return External("stdin")
    given = call.option("input") or call.arg(0)
    if descriptor(given) is None:
        return UNKNOWN
    return External("lines") if "readline" in call.name else given


def listen_call(m: Machine, call: Invocation) -> Any:
    """The callbacks run once the code in hand has, so that a timer set on a later line counts."""
    event, callback, via = call.arg(0), call.arg(1), m.via

    def deliver() -> None:
        outer, m.via = m.via, via
        if event in ("data", "line"):
            text = inputs.read_input(m, call.at, "standard input", in_pieces=True, is_async=True)
            m.control.loop_depth += 1
            functions.call_back(m, callback, text)
            if m.scenario.depth == "whole":
                # A limit on what has come so far shows only from the second piece on.
                m.maybe(lambda: functions.call_back(m, callback, text))
            m.control.loop_depth -= 1
        else:
            functions.call_back(m, callback)
        m.via = outer

    if event in ("data", "line"):
        m.process.later.insert(0, deliver)
    elif event in ("end", "close"):
        m.process.later.append(deliver)
    elif event == "error" and type(callback) is Closure:
        cause = m.cause("exception", call.at)
        cause.is_of_reading = True
        errors.suppose_failure(m, cause, lambda: functions.call_back(m, callback, UNKNOWN))
    return External(call.name.partition(".")[0])

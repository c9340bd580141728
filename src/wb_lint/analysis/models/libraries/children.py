"""Calls that start, wait for or end another process."""

from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import errors, functions
from wb_lint.analysis.interpreter.functions import Invocation
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.state import NOWHERE
from wb_lint.analysis.models.libraries.streams import descriptor
from wb_lint.analysis.models.libraries.waiting import seconds
from wb_lint.analysis.models.programs import launch
from wb_lint.analysis.trace import SOME_LIMIT, Child, Timer
from wb_lint.analysis.values import MORE, UNKNOWN, External, Table

_THROUGH_SHELL = {"system", "popen", "getoutput", "execSync", "exec", "create_subprocess_shell"}
_GIVING_OUTPUT = {"check_output", "getoutput", "popen", "execSync", "execFileSync"}
_RAISING = {"check_call", "check_output", "execSync", "execFileSync"}
_NOT_WAITING = {"Popen", "spawn", "fork"}


def _words(m: Machine, call: Invocation, function: str) -> list[Any]:
    first = call.arg(0) if call.args else call.option("args")
    if function in _THROUGH_SHELL or call.option("shell") is True:
        return ["sh", "-c", first[0] if type(first) is list and first else first]
    if function in ("execv", "execvp"):
        return [first, *call.arg(1)[1:]] if type(call.arg(1)) is list else [first]
    if function == "create_subprocess_exec":
        return call.args
    rest = call.arg(1) if type(call.arg(1)) is list else []
    words = first if type(first) is list else [first, *rest]
    return ["node", *words] if function == "fork" else words


def _stream(m: Machine, call: Invocation, function: str, number: int) -> Any:
    """Where one of the child's streams leads; None for a pipe to the parent."""
    if m.process.language == "python":
        given = call.keywords.get(("stdin", "stdout", "stderr")[number])
        is_piped = (number and call.keywords.get("capture_output")) or (number == 1 and function in _GIVING_OUTPUT)
        if is_piped or (type(given) is External and given.name.endswith(".PIPE")):
            return None
        own = number if given is None else descriptor(given)
        return NOWHERE if own is None else m.streams[own]
    given = call.option("stdio")
    given = given[number] if type(given) is list and number < len(given) else given
    if given == "inherit" or descriptor(given) is not None or (given is None and number == 2 and function in _RAISING):
        return m.streams[number]
    return None if given in (None, "pipe") else NOWHERE


def spawn_call(m: Machine, call: Invocation) -> Any:
    function = call.name.rpartition(".")[2]
    words, limit = _words(m, call, function), seconds(m, call.option("timeout"))
    stdin, stdout, stderr = (_stream(m, call, function, number) for number in range(3))
    if (fed := call.option("input")) is None:
        fed = "" if stdin == NOWHERE else stdin or UNKNOWN
    is_async = "Sync" not in function and (m.process.language != "python" or "create_" in function)
    is_left = function in _NOT_WAITING and m.process.language == "python"
    first, *rest = [*map(values.first_text, words[2:3] if words[:2] == ["sh", "-c"] else words[:2])] or [""]
    # Without a script's name, so that a wrapper has one fault however many hooks it starts.
    shown = values.shown(" ".join([first, *(word for word in rest if "/" not in word)]))
    child = Child(
        m.site(call.at, shown), is_awaited=not is_left, has_limit=limit is not None or words[:1] == ["timeout"]
    )
    child.holds_output = m.reaches_host(stdout) or m.reaches_host(stderr)
    m.trace.children.setdefault(call.at, child)
    waits, outer = len(m.trace.waits), m.timer
    if limit is not None:
        m.timer = Timer(limit, child.site, interrupts=True, ends_process=False)
    elif outer:
        m.timer = outer._replace(interrupts=True) if is_async or outer.interrupts else None
    env = call.option("env")
    given = {key: value for key, value in env.items() if key != MORE} if type(env) is Table else {}
    m.wait("child", call.at, shown)
    streams = {0: fed, 1: stdout or NOWHERE, 2: stderr or NOWHERE}
    statuses = {route.status for route in m.routes}
    out = m.apart(
        lambda: launch.with_env(m, given, lambda: launch.start(m, words, call.at)), streams, captures=stdout is None
    )
    m.timer, own_waits = outer, m.trace.waits_since(waits)
    for wait in own_waits:
        wait.is_async, wait.is_left = is_async, is_left
    result = _result(m, out)
    if function in ("execv", "execvp"):
        errors.leave(m, result["status"], call.at)
    if function in _RAISING or call.keywords.get("check") is True:
        _raise_on_failure(m, result)
    if len(statuses) == 1:
        # The child's status is in `result` now. Left on the routes too, it would only multiply them.
        m.set_status(*statuses)
    for callback in call.callbacks:
        functions.call_back(m, callback, UNKNOWN, result["stdout"], UNKNOWN)
    if function in _NOT_WAITING or "create_" in function:
        return External("child", (m.trace.children[call.at], result, own_waits))
    if function in _GIVING_OUTPUT:
        return result["stdout"]
    return result["status"] if function in ("call", "system") else result


def _result(m: Machine, out: Any) -> Table:
    status = values.join([UNKNOWN if route.status is None or route.status < 0 else route.status for route in m.routes])
    is_followed = UNKNOWN not in values.options(status)
    fields = dict.fromkeys(("status", "returncode", "exitCode"), status) | {"stdout": out, "stderr": UNKNOWN}
    return m.variables.table(
        fields | dict.fromkeys(("error", "signal"), None if is_followed else UNKNOWN) | {MORE: UNKNOWN}
    )


def _raise_on_failure(m: Machine, result: Table) -> None:
    failed, passed = [route for route in m.routes if route.status], [route for route in m.routes if not route.status]
    m.branch((failed, lambda: errors.throw(m, "CalledProcessError", result)), (passed, lambda: None))


def await_child_call(m: Machine, call: Invocation) -> Any:
    if type(call.detail) is not tuple:
        return UNKNOWN
    child, result, waits = call.detail
    if call.name in ("child.on", "child.once"):
        if call.arg(0) in ("exit", "close"):
            m.process.later.append(lambda: functions.call_back(m, call.arg(1), result["status"], None))
        return External("child", call.detail)
    child.is_awaited, limit = True, seconds(m, call.option("timeout") or call.arg(call.name == "child.communicate"))
    child.is_given_up = limit is not None
    for wait in waits:
        wait.is_left, wait.limit = False, wait.limit if limit is None else limit
    return result["status"] if call.name == "child.wait" else [result["stdout"] or UNKNOWN, UNKNOWN]


def enter_child_call(m: Machine, call: Invocation) -> Any:
    """Leaving the `with` block waits for it."""
    await_child_call(m, call)
    return External("child", call.detail)


def release_child_call(m: Machine, call: Invocation) -> None:
    """After a timeout or an error, that only ends a wait for it."""
    if type(call.detail) is tuple and m.control.on_failure:
        call.detail[0].is_given_up = True
    elif type(call.detail) is tuple:
        call.detail[0].is_awaited = False
        for wait in call.detail[2]:
            wait.is_left = True


def kill_call(m: Machine, call: Invocation) -> None:
    m.count.settlements += 1
    m.trace.kills_group |= not call.name.startswith("child.")
    if type(call.detail) is tuple:
        call.detail[0].is_killed = True
        # A kill that follows a blocking wait does not shorten it.
        for wait in call.detail[2]:
            wait.limit = wait.limit or (SOME_LIMIT if wait.is_async or wait.is_left or m.control.on_failure else None)

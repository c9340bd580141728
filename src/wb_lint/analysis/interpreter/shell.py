"""What only a shell does: statuses, variables, redirections, pipelines and jobs."""

from collections.abc import Callable
from copy import copy
from fnmatch import fnmatchcase
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter import assignments, flow, inputs, output
from wb_lint.analysis.interpreter.machine import Machine, Runners
from wb_lint.analysis.interpreter.state import NOWHERE, OpenFile, Process
from wb_lint.analysis.trace import Child, Timer, Unportable
from wb_lint.analysis.values import ABSENT, MORE, ROOT, UNKNOWN, Closure, first_text
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place

_LONGEST_PIPELINE = 50
_DEVICES = {"/dev/stdout": 1, "/dev/stderr": 2}


def run_program(m: Machine, program: n.Program) -> None:
    if not m.process.options.isdisjoint(("sh", "dash")):
        m.trace.bash_only += [m.site(at, syntax) for syntax, at in program.bash_only[:1]]
    if "zsh" not in m.process.options:
        m.trace.unportable |= {at: Unportable(m.site(at, syntax), "bash-4", False) for syntax, at in program.newer_bash}
    m.run(program.body)


def source(m: Machine, path: str, at: Place) -> None:
    try:
        program = m.sources.file(path, "shell")
    except NotRun as unknown:
        m.unreadable(path, unknown.reason)
        return output.opaque(m, at)
    m.enter(program, m.scope, at, lambda: run_program(m, program))
    return None


def finish(m: Machine) -> None:
    process = m.process
    m.keep(process.ended + [route._replace(code=route.status) for route in m.routes])
    if trap := process.handlers.pop("EXIT", None):
        process.ended = []
        m.run(trap)
        m.keep(process.ended + [route._replace(status=route.code) for route in m.routes])


def _doubt_unknown_status(m: Machine) -> None:
    """After a refusal, a status that is not known may be what ends the script."""
    m.keep([route._replace(has_gap=True) if route.refusal and route.status is None else route for route in m.routes])


def stop_on_failure(m: Machine) -> None:
    """What `set -e` and a trap on ERR do."""
    process = m.process
    if m.control.in_condition or not ("e" in process.options or "ERR" in process.handlers):
        return
    _doubt_unknown_status(m)
    failed, passed = [route for route in m.routes if route.status], [route for route in m.routes if not route.status]
    if failed and (trap := process.handlers.pop("ERR", None)):
        if m.fresh_failure:
            m.fresh_failure.handled = True
        m.routes = failed
        m.variables.tentatively(lambda: m.run(trap))
        failed, process.handlers["ERR"] = failed if m.routes else [], trap
    if "e" in process.options:
        process.ended += [route._replace(code=route.status) for route in failed]
    m.routes = passed if "e" in process.options else passed + failed


def _set_variable(m: Machine, node: n.SetVariable) -> None:
    is_status = type(node.value) is n.Expansion and node.value.name == "?"
    if is_status:
        m.keep([route._replace(code=route.status) for route in m.routes])
    else:
        m.set_status(0)
    value = m.run(node.value)
    if is_status:
        m.set_status(0)
    elif value in ("1", "2") and m.variables.in_branch:
        m.choose_code(int(value), node.at)
    if value == "" and type(node.value) is n.Expansion and node.value.name == "1" and not m.holder("@"):
        m.trace.absent_arguments.append(m.site(node.at, "$1"))
    if node.keyword == "export":
        m.variables.store(m.process.env, node.name, value)
    assignments.assign(m, n.Name(node.name), value, declares=node.keyword in ("local", "declare"))
    if not node.keyword:
        stop_on_failure(m)


def function_named(m: Machine, name: str) -> n.Function | None:
    forms = values.options(holder[f"{name}()"]) if (holder := m.holder(f"{name}()")) else ()
    return next((each.function for each in forms if type(each) is Closure), None)


def arguments(m: Machine) -> list[Any]:
    given = holder["@"] if (holder := m.holder("@")) else ABSENT
    return values.words_of(values.each(given, lambda each: m.process.argv[1:] if each is ABSENT else each))


def working_folder(m: Machine) -> str:
    """In a command, a path from here is as relative as one from `.`."""
    return (
        "." if m.process.depth == 0 and not m.process.has_moved and m.process.cwd == m.scenario.cwd else m.process.cwd
    )


def status_of(m: Machine) -> Any:
    return values.join(
        [UNKNOWN if route.status is None or route.status < 0 else str(route.status) for route in m.routes]
    )


def _value_of(m: Machine, node: n.Expansion) -> Any:
    name = node.name
    if name.isascii() and name.isdigit() and len(name) < 4:
        given = [m.process.argv[0], *arguments(m)]
        if int(name) < len(given) and given[int(name)] != MORE:
            return given[int(name)]
        return UNKNOWN if MORE in given else None
    if name in ("@", "*"):
        return arguments(m)
    if name == "#":
        return UNKNOWN if MORE in arguments(m) or m.control.loop_depth else str(len(arguments(m)))
    if name == "?":
        return status_of(m)
    if name == "BASH_SOURCE" and node.at.path in m.trace.files:
        return f"{ROOT}/{node.at.path}"
    if name == "PWD":
        return working_folder(m)
    if holder := m.holder(name):
        return values.each(holder[name], lambda each: UNKNOWN if each is ABSENT else each)
    has_fallback = node.operator.lstrip(":") in ("-", "=", "+")
    return (
        inputs.variable(m, name, node.at, has_fallback=has_fallback, starts_path=node.starts_path)
        if name.isidentifier()
        else UNKNOWN
    )


def _expansion(m: Machine, node: n.Expansion) -> Any:
    value, operator = _value_of(m, node), node.operator.lstrip(":") or node.operator
    if operator in ("-", "="):
        known = m.truth(value) if node.operator[0] == ":" or value == UNKNOWN else value is not None
        if known or values.origin(value) != UNKNOWN:
            return value
        value = (
            m.run(node.operand)
            if known is False
            else values.join([*filter(None, values.options(value)), m.run(node.operand)])
        )
        if operator == "=":
            assignments.assign(m, n.Name(node.name), value, declares=False)
        return value
    if operator == "+":
        return {True: m.run(node.operand), False: ""}.get(m.truth(value), UNKNOWN)  # type: ignore[arg-type]
    if operator in ("", "?"):
        return "" if value is None else value
    pattern = m.run(node.operand)
    return values.each(value, lambda each: _changed("" if each is None else each, operator, pattern))


def _changed(value: Any, operator: str, pattern: Any) -> Any:
    if operator == "length":
        return values.as_text(values.length(value)) if type(value) is str else UNKNOWN
    if not values.is_text(value) or not values.is_text(pattern) or operator[0] not in "%#" or len(value) > 300:
        return "" if value == "" else values.derived(value)
    cuts = range(len(value) + 1)
    for cut in reversed(cuts) if operator in ("%", "##") else cuts:
        if fnmatchcase(value[cut:] if operator[0] == "%" else value[:cut], pattern[:100]):
            return value[:cut] if operator[0] == "%" else value[cut:]
    return value


def _redirected(m: Machine, node: n.Redirected) -> None:
    outer, streams = m.streams, dict(m.streams)
    for number, operator, target in node.redirections:
        value = m.run(target)
        name = first_text(value)
        if operator == "<<":
            streams[0] = values.as_text(value)
        elif operator == "<":
            streams[number] = {NOWHERE: "", "/dev/stdin": streams[0]}.get(name, UNKNOWN)
        elif (operator.endswith("&") and name.isdigit() and name.isascii()) or name in _DEVICES:
            streams[number] = streams.get(_DEVICES.get(name) or int(name[:3]), NOWHERE)
        else:
            streams[number] = name if name == NOWHERE else OpenFile(name, appends=operator == ">>")
            output.write_file(m, name, None, node.at, appends=operator == ">>")
    m.streams, m.process.keeps_streams = streams, False
    m.run(node.body)
    if not m.process.keeps_streams:
        m.streams = outer
    m.process.keeps_streams = False


def subshell(m: Machine, action: Callable[[], Any], streams: dict[int, Any], *, captures: bool) -> Any:
    parent = m.process
    process = Process(parent.argv, parent.env, parent.cwd, "shell", parent.depth)
    process.options = parent.options - {"e"} if captures else set(parent.options)
    process.has_moved, process.sees_event, process.outer_timer = parent.has_moved, parent.sees_event, parent.outer_timer
    process.is_helper, process.has_unread_functions = parent.is_helper, parent.has_unread_functions
    outer = m.control.returned, m.control.jumped, m.count.jumps

    def whole() -> None:
        m.process, m.control.returned, m.control.jumped = process, [], []
        m.variables.tentatively(action)
        m.routes = m.routes + m.control.jumped + [route for _, routes in m.control.returned for route in routes]
        if "EXIT" in process.handlers:
            finish(m)
        else:
            m.keep(process.ended + [route._replace(code=route.code if route.status else None) for route in m.routes])

    out = m.apart(whole, streams, captures=captures)
    m.process, (m.control.returned, m.control.jumped, m.count.jumps) = parent, outer
    parent.sees_event |= process.sees_event
    return out


def _subshell(m: Machine, node: n.Subshell) -> Any:
    out = subshell(m, lambda: m.run(node.body), {}, captures=node.captures)
    if not node.captures:
        stop_on_failure(m)
    return values.each(out, lambda text: text.rstrip("\n")) if node.captures else None


def _pipeline(m: Machine, node: n.Pipeline) -> None:
    fed: dict[int, Any] = {}
    failures: set[int | None] = set()
    fresh, first = None, len(m.trace.commands)
    for stage in node.stages:
        m.memory.early_reader = None
        is_last, own = stage is node.stages[-1], len(m.trace.commands)
        out = subshell(m, lambda stage=stage: m.run(stage), fed, captures=not is_last)  # type: ignore[misc]
        fresh = fresh or m.fresh_failure
        m.trace.pipe(
            m.trace.commands[max(first, own - _LONGEST_PIPELINE) : own], m.trace.commands[own:], m.process.depth
        )
        if not is_last:
            if "pipefail" in m.process.options:
                _doubt_unknown_status(m)
            failures |= {route.status for route in m.routes if route.status}
            m.keep([route._replace(code=route.status or route.code) for route in m.routes])
            fed = {0: values.each(out, lambda text: text.rstrip("\n"))}
    if "pipefail" in m.process.options:
        if m.control.in_condition and (reader := m.memory.early_reader):
            m.trace.broken_pipes[reader.at] = reader
        m.keep(
            [
                route._replace(status=route.code) if route.code in failures and not route.status else route
                for route in m.routes
            ]
        )
    m.fresh_failure = fresh
    stop_on_failure(m)


def _background(m: Machine, node: n.Background) -> None:
    """A job that sleeps and then kills is the shell's way to set a timer."""
    routes, earlier, outputs = m.routes, copy(m.count), _outputs(m, node.body)
    waits, timers, exits = len(m.trace.waits), len(m.trace.timers), len(m.trace.exits)
    subshell(m, lambda: m.run(node.body), {0: ""}, captures=False)
    del m.trace.exits[exits:]
    m.routes, own_waits = routes, m.trace.waits_since(waits)
    is_watchdog = m.count.pauses != earlier.pauses and m.count.settlements != earlier.settlements
    has_limit = (
        is_watchdog or len(m.trace.timers) > timers or (bool(own_waits) and all(each.limit for each in own_waits))
    )
    child = Child(
        m.site(node.at, "a background job"),
        is_awaited=False,
        holds_output=any(map(m.reaches_host, outputs)),
        has_limit=has_limit,
    )
    m.trace.children[node.at._replace(note="job")] = child
    m.process.jobs.append((child, own_waits))
    for wait in own_waits:
        wait.is_left = True
    if is_watchdog:
        m.timer = Timer(m.memory.last_pause, child.site, interrupts=True, ends_process=True)
        m.trace.timers.append(m.timer)
    m.set_status(0)


def _outputs(m: Machine, job: n.Node) -> list[Any]:
    """Where a job's output and errors lead."""
    streams = {1: m.streams[1], 2: m.streams[2]}
    while True:
        if type(job) is n.Redirected:
            for number, operator, target in job.redirections:
                copied = target.value if operator.endswith("&") and type(target) is n.Const else None
                streams[number] = streams.get({"1": 1, "2": 2}.get(copied or "", -1), NOWHERE)
            job = job.body
        elif type(job) is n.Subshell:
            job = job.body
        elif type(job) is n.Block and job.steps and (len(job.steps) == 1 or _is_bare_exec(job.steps[0])):
            job = job.steps[0]
        elif type(job) is n.Pipeline:
            job = job.stages[-1]
        else:
            return [streams[1], streams[2]]


def _is_bare_exec(step: n.Node) -> bool:
    words = step.body.words if type(step) is n.Redirected and type(step.body) is n.Command else ()
    return len(words) == 1 and type(words[0]) is n.Const and words[0].value == "exec"


def _test(m: Machine, node: n.Test) -> None:
    m.fresh_failure = None
    holds, fails = flow.split(m, node.condition)
    m.keep([route._replace(status=0) for route in holds] + [route._replace(status=1) for route in fails])
    if type(node.condition) is not n.Not:
        stop_on_failure(m)


def _and_or(m: Machine, node: n.AndOr) -> None:
    matches = m.count.matches
    holds, fails = flow.split_by_status(m, node.left)
    goes_on, stops = (holds, fails) if node.operator == "&&" else (fails, holds)
    flow.choose(m, (goes_on, lambda: m.run(node.right)), (stops, lambda: None), matches)


RUNNERS: Runners = {
    n.SetVariable: _set_variable,
    n.Expansion: _expansion,
    n.Redirected: _redirected,
    n.Pipeline: _pipeline,
    n.Subshell: _subshell,
    n.Background: _background,
    n.Test: _test,
    n.AndOr: _and_or,
}

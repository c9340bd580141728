"""A shell's commands: its functions, and those that it has built in."""

import posixpath
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter import assignments, errors, event, flow, inputs, shell
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.script_paths import absolute, chosen_late, find_script, in_repository, note_named
from wb_lint.analysis.models.programs import launch
from wb_lint.analysis.models.programs.utilities import UTILITIES, Utility, amount, operands, option, which
from wb_lint.analysis.trace import SOME_LIMIT
from wb_lint.analysis.values import EVENT, UNKNOWN, first_text
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place


def run_command(m: Machine, node: n.Command) -> None:
    m.fresh_failure, first = None, len(m.trace.commands)
    words, env = m.items(node.words), {name: m.run(value) for name, value in node.env}
    if not words or not m.routes:
        return
    m.at, name, own = node.at, first_text(words[0]), len(m.trace.commands)
    if function := shell.function_named(m, name):
        m.enter(function, m.variables.table({"@": words[1:]}, m.scope), node.at, lambda: m.run(function.lower()[1]))
    elif name in _BUILT_INS:
        launch.note_command(m, words, node.at)
        _BUILT_INS[name](m, words[1:], node.at)
    else:
        launch.with_env(m, env, lambda: launch.start(m, words, node.at))
    # The output of a substitution among its words goes to the command, as that of a pipe does.
    m.trace.pipe(m.trace.commands[first:own], m.trace.commands[own:], m.process.depth)
    shell.stop_on_failure(m)


def _exit(m: Machine, args: list[Any], at: Place) -> None:
    if not args or args[0] == shell.status_of(m):
        m.keep([route._replace(code=route.status) for route in m.routes])
    errors.leave(m, args[0] if args else shell.status_of(m), at)


def _return(m: Machine, args: list[Any], at: Place) -> None:
    if args:
        pairs, site = m.paired(args[0]), m.site(at)
        m.keep(
            [
                route._replace(status=code if type(code) is int else None, chosen=site if code else route.chosen)
                for route, code in pairs
            ]
        )
    m.give_back(None)


def _set(m: Machine, args: list[Any], at: Place) -> None:
    if args[:1] == ["--"]:
        m.variables.store(m.holder("@") or m.scope, "@", args[1:])
    else:
        words = list(map(first_text, args))
        named = {"e" for word in words if word == "errexit" or (word[:1] in "-+" and "e" in word)} | (
            {"pipefail"} & set(words)
        )
        m.process.options = m.process.options - named if words and words[0][:1] == "+" else m.process.options | named
    m.set_status(0)


def _shift(m: Machine, args: list[Any], at: Place) -> None:
    m.variables.store(
        m.holder("@") or m.scope, "@", shell.arguments(m)[int(values.number(args[0]) or 1) if args else 1 :]
    )
    m.set_status(0)


def _cd(m: Machine, args: list[Any], at: Place) -> None:
    m.process.cwd = absolute(m, first_text(args[-1]) if args else values.HOME)
    m.process.has_moved |= bool(args) and first_text(args[-1]).startswith("/")
    m.set_status(0)


def _source(m: Machine, args: list[Any], at: Place) -> None:
    written = first_text(args[0]) if args else ""
    is_settings = posixpath.basename(written).startswith(".") or written.endswith(("env", "activate", ".conf"))
    forms = values.options(args[0] if args else "")
    found = {in_repository(absolute(m, first_text(each))) for each in forms if each} - {None}
    m.trace.sought.update(found)
    if len(existing := {path for path in found if path in m.sources.repo.tree.modes}) == 1:
        written = next(each for each in map(first_text, forms) if in_repository(absolute(m, each)) in existing)
    if len(found) > 1 and len(existing) != 1:
        m.gap(chosen_late(UNKNOWN, at), in_process=True)
    elif is_settings:
        note_named(m, written)
    elif path := find_script(m, written, at, is_started=False):
        return shell.source(m, path, at)
    m.process.has_unread_functions |= not is_settings
    return m.set_status(None)


def _exec(m: Machine, args: list[Any], at: Place) -> None:
    m.process.keeps_streams = not args
    if args:
        if m.process.handlers.get("EXIT"):
            m.unmodelled("exec after a trap on EXIT", at)
        m.process.is_replaced = True
        launch.start(m, args, at)
        m.process.is_replaced = False
        m.process.ended += [route._replace(code=route.status) for route in m.routes]
        m.routes = []


def _parsed(m: Machine, code: Any, at: Place) -> n.Node | None:
    try:
        return m.sources.inline(values.with_holes_as(first_text(code), "${_unknown}"), "shell", at).body
    except NotRun as unknown:
        m.gap(unknown.reason, "code", in_process=True)
        return None


def _eval(m: Machine, args: list[Any], at: Place) -> None:
    code = values.concat([piece for word in args for piece in (word, " ")])
    event.note_code(m, code, "shell", at)
    if values.known_part(first_text(code)).strip() and (body := _parsed(m, code, at)):
        m.enter(body, m.scope, at, lambda: m.run(body))
    else:
        m.unmodelled("eval on text that is made at run time", at)
        m.set_status(None)


def _trap(m: Machine, args: list[Any], at: Place) -> None:
    for signal in map(first_text, args[1:]):
        m.process.handlers[{"0": "EXIT"}.get(signal, signal)] = _parsed(m, args[0], at) if args[0] != "-" else None
    if "ERR" in args[1:] and (handler := m.process.handlers["ERR"]):
        errors.suppose_failure(m, m.cause("exception", at), lambda: m.run(handler))
    m.trace.kills_group |= bool(args) and "kill" in first_text(args[0])
    m.set_status(0)


def _command(m: Machine, args: list[Any], at: Place) -> None:
    (which if args[:1] in (["-v"], ["-V"]) else launch.start)(m, args, at)


def _read(m: Machine, args: list[Any], at: Place) -> None:
    limit, size = option(args, "-t"), amount(option(args, "-n", "-N"))
    text = inputs.read_input(m, at, "read", size, limit=(amount(limit) or SOME_LIMIT) if limit else None)
    for name in map(first_text, operands(args, ("-t", "-n", "-N", "-d", "-u", "-p"))):
        assignments.assign(m, n.Name(name), text if text in ("", EVENT) else values.derived(text), declares=False)
    m.set_status(None)


def _wait(m: Machine, args: list[Any], at: Place) -> None:
    for child, waits in m.process.jobs:
        child.is_awaited = True
        for wait in waits:
            wait.is_left, wait.limit = False, wait.limit or (m.timer.seconds if m.timer else None)
    m.set_status(None if args else 0)


_BUILT_INS: dict[str, Utility] = {
    ":": UTILITIES["true"],
    "exit": _exit,
    "return": _return,
    "set": _set,
    "shift": _shift,
    "exec": _exec,
    "eval": _eval,
    "trap": _trap,
    "command": _command,
    "read": _read,
    "wait": _wait,
    **dict.fromkeys(("cd", "pushd"), _cd),
    **dict.fromkeys(("source", "."), _source),
    **dict.fromkeys(("type", "hash"), which),
    **dict.fromkeys(("break", "continue"), lambda m, args, at: flow.run_jump(m)),
}

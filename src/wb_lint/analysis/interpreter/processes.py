"""Running a script, or inline code, as a process of its own."""

import codecs
import posixpath
from collections.abc import Callable
from typing import Any, cast

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import event, functions, modules, output, shell
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.state import Control, Process
from wb_lint.analysis.nodes import Language
from wb_lint.analysis.trace import Route
from wb_lint.analysis.values import ROOT, UNKNOWN, first_text
from wb_lint.analysis.vocabulary import kinds, language_of, program_name
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place

_DEEPEST_PROCESS = 8


def _shebang(m: Machine, path: str) -> str:
    line = m.sources.repo.tree.head_of(path, 300).decode("utf-8-sig", "replace").partition("\n")[0]
    named = [program_name(word) for word in line[2:].split()] if line.startswith("#!") else []
    known = [name for name in named if name in kinds("programs", "interpreters")]
    if not known and "uv" in named:
        return "python"
    return next(iter(known or named[-1:]), "")


def run_file(
    m: Machine, path: str | None, language: str | None, args: list[Any], at: Place, options: set[str] | None = None
) -> None:
    if path and not language:
        interpreter = _shebang(m, path)
        language = kinds("programs", "interpreters").get(
            interpreter, "other" if interpreter else language_of(path) or "shell"
        )
        # With no `#!`, or one behind a byte order mark, the calling shell runs the file itself.
        is_bare = not interpreter or m.sources.repo.tree.head_of(path).startswith(codecs.BOM_UTF8)
        options = {m.scenario.shell if is_bare and m.process.depth == 0 else interpreter}
    if path and language == "other":
        m.gap(f"{path} is in a language that is not read", "code")
    if not path or language == "other" or _is_too_deep(m, at):
        return output.opaque(m, at)
    known = cast(Language, "typescript" if language_of(path) == "typescript" and language == "javascript" else language)
    file = f"{ROOT}/{path}"

    def run() -> None:
        m.process.search_path = [posixpath.dirname(file), *first_text(m.process.env.get("PYTHONPATH")).split(":")]
        if known == "shell":
            shell.source(m, path, at)
        else:
            modules.load(m, path, known, at, is_main=True)

    argv = [file, *args] if known in ("shell", "python") else ["node", file, *args]
    return _in_process(m, known, argv, options, run, at)


def _is_too_deep(m: Machine, at: Place) -> bool:
    if m.process.depth >= _DEEPEST_PROCESS:
        m.gap(f"{at.path} is started through more than {_DEEPEST_PROCESS} other scripts")
    return m.process.depth >= _DEEPEST_PROCESS


def run_code(m: Machine, code: str, language: str, args: list[Any], at: Place, options: set[str]) -> None:
    """Code that is given as text. An unknown piece of it is read as a name."""
    known = cast(Language, language)
    event.note_code(m, code, language, at)
    try:
        if not values.known_part(code).strip() or language == "other" or _is_too_deep(m, at):
            raise NotRun(f"code that {at.path} runs is made at run time")
        program = m.sources.inline(
            values.with_holes_as(code, "${_unknown}" if known == "shell" else "_unknown"), known, at
        )
    except NotRun as unknown:
        m.gap(unknown.reason, "code")
        return output.opaque(m, at)

    def run() -> None:
        m.process.search_path = [m.process.cwd]
        if known == "shell":
            shell.run_program(m, program)
        else:
            m.scope = modules.module_scope(m, f"{m.process.cwd}/-", is_main=True)
            m.run(program.body)

    program_word = "-c" if known == "python" else "node"
    argv = (args or ["sh"]) if known == "shell" else [program_word, *args]
    return _in_process(m, known, argv, options, run, at, depth=0 if known == "shell" else 1)


def _in_process(
    m: Machine,
    language: Language,
    argv: list[Any],
    options: set[str] | None,
    run: Callable[[], None],
    at: Place,
    depth: int = 1,
) -> None:
    parent = m.process
    process = Process(argv, m.variables.table(parent.env), parent.cwd, language, parent.depth + depth)
    process.options, process.outer_timer, process.has_moved = options or set(), m.timer, parent.has_moved
    process.is_helper = m.count.parses > 0
    outer = m.process, m.control, m.scope, m.timer, m.streams

    def whole() -> None:
        m.process, m.control, m.scope = process, Control(on_failure=m.control.on_failure), m.variables.table()
        run()
        finish(m, at)
        if process.is_opaque:
            output.opaque(m, at)

    m.apart(whole, {}, captures=False)
    m.process, m.control, m.scope, m.timer, m.streams = outer
    parent.sees_event |= process.sees_event


def run_later(m: Machine) -> None:
    while m.process.later and m.routes:
        m.process.later.pop(0)()


def finish(m: Machine, at: Place) -> None:
    """Ends the process in hand: its routes become those of all its exits."""
    process = m.process
    if process.language == "shell":
        return shell.finish(m)
    run_later(m)
    alive = m.routes
    handler, handler_at = process.handlers.get("uncaughtException", (None, at))
    crashed = [route for _, _, routes in m.control.thrown for route in routes]
    if handler:
        cause = m.cause("bad-input" if m.scenario.bad_input else "exception", handler_at)
        failed = crashed or ([] if m.scenario.bad_input else [Route()])
        # An error that the script raises itself may be how it refuses, so it also goes on as no failure.
        refused = [route for route in crashed if not route.cause]
        m.routes, m.control.on_failure = refused + [route._replace(cause=cause) for route in failed], True
        functions.call_back(m, handler, UNKNOWN, UNKNOWN, UNKNOWN)
        alive, crashed = (alive, m.routes) if process.language == "python" else (alive + m.routes, [])
    m.fresh_failure = next((route.cause for route in crashed if route.cause and not route.cause.handled), None)
    is_heard = m.reaches_host(m.streams[2])
    process.ended += [route._replace(status=1, code=1, has_stderr=route.has_stderr or is_heard) for route in crashed]
    m.routes = alive
    ended = m.exiting(process.pending_code, at)
    m.keep([route if route.status else route._replace(chosen=None) for route in process.ended + ended])
    return None

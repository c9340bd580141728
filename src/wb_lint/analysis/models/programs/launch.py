"""From the words of a command to what they start."""

import posixpath
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import script_paths
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.processes import run_code, run_file
from wb_lint.analysis.interpreter.script_paths import absolute, find_script, in_repository, probe
from wb_lint.analysis.interpreter.state import HOST_INPUT
from wb_lint.analysis.models.programs import installed
from wb_lint.analysis.models.programs.installed import after_options, run_installed
from wb_lint.analysis.models.programs.utilities import UTILITIES, amount
from wb_lint.analysis.trace import SOME_LIMIT, Command, Timer, Unportable
from wb_lint.analysis.values import UNKNOWN, first_text, is_known
from wb_lint.analysis.vocabulary import kinds, language_of, names, program_name
from wb_lint.core.places import Place


def with_env(m: Machine, env: Mapping[str, Any], action: Callable[[], Any]) -> None:
    process, outer = m.process, m.process.env
    process.env = m.variables.table({**outer, **env}) if env else outer
    action()
    process.env = outer


def note_command(m: Machine, words: list[Any], at: Place) -> None:
    """Any script among the words may be run, also by a program that is not followed."""
    for form in (form for word in words for form in values.options(word) if type(form) is str):
        if "." in form[-6:] and (language_of(form) or form.endswith((".cmd", ".bat"))):
            script_paths.note_named(m, form)
    if m.scenario.depth == "whole":
        program, *arguments = map(values.shown, [program_name(first_text(words[0])), *map(first_text, words[1:])])
        m.trace.commands.append(Command(m.site(at, program), arguments, m.process.depth))


def start(m: Machine, words: list[Any], at: Place) -> None:
    """Runs a program other than one of the shell's own, and leaves its status on the routes."""
    if not words:
        return
    note_command(m, words, at)
    program = first_text(words[0])
    name = program_name(program)
    m.trace.programs.add(name)
    _note_gnu_only(m, name, words[1:], at)
    pair = f"{name}+{first_text(words[1])}" if words[1:] else name
    own = in_repository(absolute(m, program)) if "/" in program else None
    is_tool = own is None or own not in m.sources.repo.tree.modes
    if is_tool and not names("programs", "launchers").isdisjoint((name, pair)):
        _launch(m, name, words[2 if pair != name and pair in names("programs", "launchers") else 1 :], at)
    elif is_tool and name in kinds("programs", "interpreters"):
        _interpret(m, name, words[1:], at)
    elif is_tool and name in ("timeout", "gtimeout"):
        _timeout(m, words[1:], at)
    elif is_tool and name in UTILITIES:
        UTILITIES[name](m, words[1:], at)
    elif is_tool and posixpath.dirname(program).endswith(("node_modules/.bin", "venv/bin", "vendor/bin")):
        run_installed(m, name, words[1:], at)
    elif own is not None or ("/" in program and not program.startswith(("/usr/", "/bin/", "/opt/"))):
        run_file(m, find_script(m, program, at, is_direct=True), None, words[1:], at)
    elif not is_known(program) and words[1:] and language_of(first_text(words[1])):
        run_file(m, find_script(m, first_text(words[1]), at), None, words[2:], at)
    else:
        run_installed(m, name, words[1:], at)


@cache
def _programs_that_differ() -> set[str]:
    return {each.partition("+")[0] for each in names("programs", "gnu_only")}


def _note_gnu_only(m: Machine, name: str, args: list[Any], at: Place) -> None:
    if name not in _programs_that_differ():
        return
    flags = [word.partition("=")[0] for word in map(first_text, args) if word.startswith("-")]
    letters = [f"-{letter}" for flag in flags if flag[1:].isalpha() for letter in flag[1:]]
    listed = names("programs", "gnu_only")
    used = next((each for each in (name, *(f"{name}+{flag}" for flag in flags + letters)) if each in listed), None)
    is_tested_for = any(
        kind == "missing-tool" and each.site.text == name for (kind, _), each in m.memory.causes.items()
    )
    if used and not is_tested_for:
        gets_event = m.streams[0] == HOST_INPUT and name == "grep" and len(args) - len(flags) == 1
        gets_event |= values.origin(m.streams[0]) != UNKNOWN or values.origin(args) not in (UNKNOWN, values.FIELD)
        m.trace.unportable[at] = Unportable(m.site(at, used.replace("+", " ")), "gnu", gets_event)


def _launch(m: Machine, launcher: str, words: list[Any], at: Place) -> None:
    rest, env = after_options(words, names("programs", "launcher_options")), {}
    while rest and (pair := first_text(rest[0]).partition("="))[1] and pair[0].isidentifier():
        env[pair[0]], rest = pair[2], rest[1:]
    program = first_text(rest[0]) if rest else ""
    if "--directory" in words[:-1]:
        m.process.cwd, m.process.has_moved = absolute(m, first_text(words[words.index("--directory") + 1])), True
    if launcher == "uv" and (program.endswith(".py") or "--script" in words):
        rest = ["python", *rest]
    elif launcher in ("npx", "bunx", "uvx", "pnpm") and rest:
        package = program[:1] + program[1:].partition("@")[0]
        if program.endswith("@latest") or "-y" in words[:1] or "--yes" in words[:1]:
            m.wait("network", at, f"{launcher} {program}")
        rest = [package.replace("/", " ") if package[:1] == "@" else package, *rest[1:]]
    with_env(m, env, lambda: start(m, rest, at))


def _interpret(m: Machine, name: str, words: list[Any], at: Place) -> None:
    language = kinds("programs", "interpreters")[name]
    words = words[1:] if words[:1] == ["run"] and name in ("bun", "deno") else words
    rest = after_options(words, names("programs", "valued_options"))
    flags = [first_text(word) for word in words[: len(words) - len(rest)]]
    is_inline = (
        any(flag[1:2] != "-" and "c" in flag for flag in flags)
        if language == "shell"
        else not names("programs", "inline_options").isdisjoint(flags)
    )
    options = {
        name,
        *("e" for flag in flags if flag[:1] == "-" and flag[1:2] != "-" and "e" in flag),
        *{"pipefail"} & {*flags},
    }
    script = first_text(rest[0]) if rest else "-"
    if rest and _only_parses(name, language, flags):
        find_script(m, script, at, language=language)
        return m.set_status(None)
    if "-m" in flags and language == "python":
        files = (script.replace(".", "/") + ending for ending in (".py", "/__main__.py"))
        if not (module := next((each for each in files if probe(m, each, None) is True), None)):
            return run_installed(m, script, rest[1:], at)
        script = absolute(m, module)
    if language == "other" and (is_inline or not language_of(script)):
        return run_installed(m, name, words, at)
    if is_inline and rest:
        return run_code(m, script, language, rest[1:], at, options)
    if script == "-":
        if not rest and flags and language != "shell":
            return run_installed(m, name, words, at, is_utility=True)
        code = UNKNOWN if m.streams[0] == HOST_INPUT else first_text(m.streams[0])
        m.apart(lambda: run_code(m, code, language, rest[1:], at, options), {0: ""}, captures=False)
        return None
    if name == "bun" and not language_of(script):
        return run_installed(m, name, words, at)
    if language == "javascript" and not language_of(script) and probe(m, script + ".js", None) is True:
        script += ".js"
    return run_file(m, find_script(m, script, at, language=language), language, rest[1:], at, options)


def _only_parses(name: str, language: str, flags: list[str]) -> bool:
    """As `bash -n` and `node --check` do."""
    if language == "shell":
        return any(flag[:1] == "-" and flag[1:].isalpha() and "n" in flag for flag in flags)
    return name in ("node", "nodejs") and not {"-c", "--check"}.isdisjoint(flags)


def _timeout(m: Machine, args: list[Any], at: Place) -> None:
    limit, *words = installed.after_options(args, names("programs", "launcher_options")) or [None]
    before, outer, waits = m.routes, m.timer, len(m.trace.waits)
    m.timer = Timer(amount(limit) or SOME_LIMIT, m.site(at), interrupts=True, ends_process=m.process.depth == 0)
    m.trace.timers.append(m.timer)
    m.trace.kills_group = True
    start(m, words, at)
    m.timer = outer
    if len(m.trace.waits) > waits and not m.scenario.bad_input:
        m.keep(m.routes + m.failing(before, m.cause("timeout", at), status=124, code=124))

"""The shell's own commands, and the programs that hooks use to read an event and to answer."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from wb_lint.analysis import files, flow, installed, jq, launch, operators, shell, values
from wb_lint.analysis import nodes as n
from wb_lint.analysis.state import NOWHERE
from wb_lint.analysis.trace import SOME_LIMIT, Timer
from wb_lint.analysis.values import EVENT, UNKNOWN, first_text
from wb_lint.analysis.vocabulary import names
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place

if TYPE_CHECKING:
    from wb_lint.analysis.machine import Machine

Utility = Callable[["Machine", list[Any], Place], Any]
_UNITS = {"k": 1024, "K": 1024, "M": 1024 * 1024, "s": 1, "m": 60, "h": 3600}


def _amount(word: Any) -> float | None:
    text = first_text(word)
    number = values.number(text[:-1] if text[-1:] in _UNITS else text)
    return number and number * _UNITS.get(text[-1], 1)


def _option(args: list[Any], *flags: str) -> Any:
    for index, word in enumerate(map(first_text, args)):
        for flag in flags:
            if word == flag or (len(flag) == 2 and word[:1] == "-" and word[1:].isalpha() and word[-1] == flag[1]):
                return args[index + 1] if index + 1 < len(args) else None
            if word.startswith(flag) and word[len(flag) :].lstrip("=")[:1].isdigit():
                return word[len(flag) :].lstrip("=")
    return None


def _operands(args: list[Any], valued: tuple[str, ...] = ()) -> list[Any]:
    words = ["", *map(first_text, args)]
    return [
        each
        for each, word, before in zip(args, words[1:], words, strict=False)
        if word[:1] != "-" and before not in valued
    ]


def _prints(compute: Callable[[Machine, str], Any]) -> Utility:
    """A program that prints something made from its last argument."""

    def run(m: Machine, args: list[Any], at: Place) -> None:
        m.write(m.streams[1], values.each(values.as_text(args[-1] if args else ""), lambda text: compute(m, text)), at)
        m.set_status(0)

    return run


def _echo(m: Machine, args: list[Any], at: Place) -> None:
    words = args[1:] if args[:1] in (["-e"], ["-n"]) else args
    m.write(m.streams[1], values.concat([*[piece for word in words for piece in (" ", word)][1:], "\n"]), at)
    m.set_status(0)


def _printf(m: Machine, args: list[Any], at: Place) -> None:
    if args[:1] == ["-v"] and args[1:]:
        m.assign(n.Name(first_text(args[1])), values.derived(args), declares=False)
    elif args := args[args[:1] == ["--"] :]:
        m.write(
            m.streams[1],
            operators.formatted(first_text(args[0]).replace("\\n", "\n").replace('\\"', '"'), args[1:]),
            at,
        )
    m.set_status(0)


def _exit(m: Machine, args: list[Any], at: Place) -> None:
    if not args or args[0] == shell.status_of(m):
        m.keep([path.but(code=path.status) for path in m.paths])
    flow.leave(m, args[0] if args else shell.status_of(m), at)


def _return(m: Machine, args: list[Any], at: Place) -> None:
    if args:
        pairs, site = m.paired(args[0]), m.site(at)
        m.keep(
            [
                path.but(status=code if type(code) is int else None, chosen=site if code else path.chosen)
                for path, code in pairs
            ]
        )
    m.give_back(None)


def _set(m: Machine, args: list[Any], at: Place) -> None:
    if args[:1] == ["--"]:
        m.store(m.holder("@") or m.scope, "@", args[1:])
    else:
        words = list(map(first_text, args))
        named = {"e" for word in words if word == "errexit" or (word[:1] in "-+" and "e" in word)} | (
            {"pipefail"} & set(words)
        )
        m.process.options = m.process.options - named if words and words[0][:1] == "+" else m.process.options | named
    m.set_status(0)


def _shift(m: Machine, args: list[Any], at: Place) -> None:
    m.store(m.holder("@") or m.scope, "@", shell.arguments(m)[int(values.number(args[0]) or 1) if args else 1 :])
    m.set_status(0)


def _cd(m: Machine, args: list[Any], at: Place) -> None:
    m.process.cwd = files.absolute(m, first_text(args[-1]) if args else values.HOME)
    m.process.has_moved |= bool(args) and first_text(args[-1]).startswith("/")
    m.set_status(0)


def _source(m: Machine, args: list[Any], at: Place) -> None:
    written = first_text(args[0]) if args else ""
    is_settings = posixpath.basename(written).startswith(".") or written.endswith(("env", "activate", ".conf"))
    forms = values.options(args[0] if args else "")
    if len({files.in_repository(files.absolute(m, first_text(each))) for each in forms if each} - {None}) > 1:
        m.gap(files.chosen_late(UNKNOWN, at))
        m.set_status(None)
    elif not is_settings and (path := files.find_script(m, written, at, is_started=False)):
        shell.source(m, path, at)
    else:
        m.set_status(None)


def _exec(m: Machine, args: list[Any], at: Place) -> None:
    m.keeps_streams = not args
    if args:
        m.is_last_command = True
        launch.start(m, args, at)
        m.is_last_command = False
        m.process.ended += [path.but(code=path.status) for path in m.paths]
        m.paths = []


def _parsed(m: Machine, code: Any, at: Place) -> n.Node | None:
    try:
        return m.sources.inline(values.with_holes_as(first_text(code), "${_unknown}"), "shell", at).body
    except NotRun as unknown:
        m.gap(unknown.reason)
        return None


def _eval(m: Machine, args: list[Any], at: Place) -> None:
    code = values.concat([piece for word in args for piece in (word, " ")])
    if values.known_part(first_text(code)).strip() and (body := _parsed(m, code, at)):
        m.enter(body, m.scope, at, lambda: m.run(body))
    else:
        m.set_status(None)


def _trap(m: Machine, args: list[Any], at: Place) -> None:
    for signal in map(first_text, args[1:]):
        m.process.handlers[{"0": "EXIT"}.get(signal, signal)] = _parsed(m, args[0], at) if args[0] != "-" else None
    if "ERR" in args[1:] and (handler := m.process.handlers["ERR"]):
        flow.suppose_failure(m, m.cause("exception", at), lambda: m.run(handler))
    m.trace.kills_group |= bool(args) and "kill" in first_text(args[0])
    m.set_status(0)


def _which(m: Machine, args: list[Any], at: Place) -> None:
    tool = values.shown(first_text(args[-1])) if args else ""
    if (holder := m.holder(f"{tool}()")) and type(holder[f"{tool}()"]) is values.Closure:
        return m.set_status(0)
    paths = m.paths
    lacking = [] if m.scenario.nothing_fails else m.failing(paths, m.cause("missing-tool", at, tool), status=1)
    m.write(m.streams[1], args[-1] if args else UNKNOWN, at)
    return m.keep(
        [path.but(status=0) for path in m.paths]
        + lacking
        + [path.but(status=1) for path in paths if path.cause and not m.scenario.bad_input]
    )


def _command(m: Machine, args: list[Any], at: Place) -> None:
    (_which if args[:1] in (["-v"], ["-V"]) else launch.start)(m, args, at)


def _read(m: Machine, args: list[Any], at: Place) -> None:
    limit, size = _option(args, "-t"), _amount(_option(args, "-n", "-N"))
    text = m.read_input(at, "read", size, limit=(_amount(limit) or SOME_LIMIT) if limit else None)
    for name in map(first_text, _operands(args, ("-t", "-n", "-N", "-d", "-u", "-p"))):
        m.assign(n.Name(name), text if text in ("", EVENT) else values.derived(text), declares=False)
    m.set_status(None)


def _cat(m: Machine, args: list[Any], at: Place, name: str = "cat") -> None:
    named = [each for each in _operands(args, ("-c", "-n")) if each != "/dev/stdin"]
    given = _option(args, "-c", "--bytes") if name == "head" else None
    size = given and (_amount(given) or 0)
    m.write(m.streams[1], UNKNOWN if named else m.read_input(at, name, size), at)
    m.set_status(None if named or m.in_condition else 0)


def _dd(m: Machine, args: list[Any], at: Place) -> None:
    given = {name: value for name, _, value in (first_text(each).partition("=") for each in args)}
    size = (_amount(given.get("bs", "512")) or 0) * (_amount(given["count"]) or 0) if "count" in given else None
    m.write(m.streams[1], UNKNOWN if "if" in given else m.read_input(at, "dd", size), at)
    m.set_status(None if m.in_condition else 0)


def _tee(m: Machine, args: list[Any], at: Place) -> None:
    text = m.read_input(at, "tee")
    for file in _operands(args):
        m.write_file(file, text, at, appends="-a" in args)
    m.write(m.streams[1], text, at)
    m.set_status(0)


def _grep(m: Machine, args: list[Any], at: Place) -> None:
    operands = _operands(args, ("-m", "-A", "-B", "-C"))
    flags = "".join(word for word in map(first_text, args) if word[:1] == "-" and word[1:2] != "-")
    text = UNKNOWN if (len(operands) > 1 and "e" not in flags) or "r" in flags else m.read_input(at, "grep")
    if values.origin(text) != UNKNOWN:
        m.matches += 1
        m.trace.words.update(re.findall(r"\w+", " ".join(map(first_text, operands))))
    if "q" not in flags:
        m.write(m.streams[1], "" if text == "" else values.derived(text), at)
    m.set_status(1 if text == "" else None)


def _jq(m: Machine, args: list[Any], at: Place) -> None:
    call = jq.parse_arguments(args)
    text = m.read_input(at, "jq") if call.reads_input else UNKNOWN
    if values.origin(text) == EVENT:
        m.parses += 1
        if m.scenario.bad_input:
            m.fresh_failure = cause = m.cause("bad-input", at, "jq", handled=m.streams[2] == NOWHERE)
            m.write(m.streams[2], "jq: error", at)
            return m.keep([path.but(cause=path.cause or cause, status=5) for path in m.paths])
    printed = jq.output(m, call, text)
    m.write(m.streams[1], values.concat([printed, "\n"]), at)
    return m.set_status(
        jq.status(call, printed)
        if m.scenario.nothing_fails or (call.filter.startswith("{") and not call.reads_input)
        else None
        if m.in_condition
        else 0
    )


def _timeout(m: Machine, args: list[Any], at: Place) -> None:
    limit, *words = installed.after_options(args, names("programs", "launcher_options")) or [None]
    before, outer, waits = m.paths, m.timer, len(m.trace.waits)
    m.timer = Timer(_amount(limit) or SOME_LIMIT, m.site(at), interrupts=True, is_whole=m.process.depth == 0)
    m.trace.timers.append(m.timer)
    m.trace.kills_group = True
    launch.start(m, words, at)
    m.timer = outer
    if len(m.trace.waits) > waits and not m.scenario.bad_input:
        m.keep(m.paths + m.failing(before, m.cause("timeout", at), status=124, code=124))


def _sleep(m: Machine, args: list[Any], at: Place) -> None:
    m.pauses += 1
    m.last_pause, m.last_pause_is_async = _amount(args[0] if args else None) or SOME_LIMIT, False
    m.set_status(0)


def _wait(m: Machine, args: list[Any], at: Place) -> None:
    for child, waits in m.process.jobs:
        child.is_awaited = True
        for wait in waits:
            wait.is_left, wait.limit = False, wait.limit or (m.timer.seconds if m.timer else None)
    m.set_status(None)


def _kill(m: Machine, args: list[Any], at: Place) -> None:
    if args[:1] != ["-0"]:
        m.settlements += 1
        m.trace.kills_group = True
        for child, _ in m.process.jobs:
            child.is_awaited = True
    m.set_status(None)


def _git(m: Machine, args: list[Any], at: Place) -> None:
    if "--show-toplevel" not in args and "--git-common-dir" not in args:
        return installed.run_installed(m, "git", args, at)
    m.write(m.streams[1], m.scenario.cwd + "/.git" * ("--git-common-dir" in args), at)
    return m.set_status(0)


def _test(m: Machine, args: list[Any], at: Place) -> None:
    words = args[:-1] if args[-1:] == ["]"] else args
    is_negated = words[:1] == ["!"]
    words = words[is_negated:]
    held: Any = UNKNOWN
    if len(words) == 2:
        held = m.truth(words[1]) if words[0] in ("-n", "-z") else files.probe(m, first_text(words[1]), words[0])
        is_negated ^= words[0] == "-z"
    elif len(words) == 3 and words[1] in ("=", "!=", "-eq", "-ne"):
        held, is_negated = operators.binary(m, "==", words[0], words[2]), is_negated ^ (words[1] in ("!=", "-ne"))
    m.set_status(int(held == is_negated) if type(held) is bool else None)


def _unreadable(m: Machine, args: list[Any], at: Place) -> None:
    m.gap(f"a function in {at.path} has shell syntax that could not be read")
    installed.opaque(m, at)


UTILITIES: dict[str, Utility] = {
    "echo": _echo,
    "printf": _printf,
    "true": lambda m, args, at: m.set_status(0),
    "false": lambda m, args, at: m.set_status(1),
    "cat": _cat,
    "head": lambda m, args, at: _cat(m, args, at, "head"),
    "dd": _dd,
    "tee": _tee,
    "jq": _jq,
    "git": _git,
    "sleep": _sleep,
    "which": _which,
    "pwd": _prints(lambda m, text: shell.working_folder(m)),
    "dirname": _prints(lambda m, text: posixpath.dirname(text) or ("." if values.is_known(text) else UNKNOWN)),
    "basename": _prints(lambda m, text: posixpath.basename(text)),
    "mktemp": _prints(lambda m, text: f"{values.TEMPORARY}/{UNKNOWN}"),
    **dict.fromkeys(("realpath", "readlink"), _prints(files.absolute)),
    **dict.fromkeys(("grep", "egrep", "fgrep"), _grep),
    **dict.fromkeys(("timeout", "gtimeout"), _timeout),
    **dict.fromkeys(("kill", "pkill"), _kill),
    **dict.fromkeys(("test", "["), _test),
}
BUILT_INS: dict[str, Utility] = {
    ":": UTILITIES["true"],
    values.UNREADABLE: _unreadable,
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
    **dict.fromkeys(("type", "hash"), _which),
    **dict.fromkeys(("break", "continue"), lambda m, args, at: flow.run_jump(m)),
}

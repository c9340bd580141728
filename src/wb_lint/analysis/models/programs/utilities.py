"""The programs that hooks use to read an event and to answer."""

import posixpath
import re
from collections.abc import Callable
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter import assignments, event, inputs, operators, output, script_paths, shell
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.state import NOWHERE
from wb_lint.analysis.models.programs import installed, jq
from wb_lint.analysis.trace import SOME_LIMIT
from wb_lint.analysis.values import EVENT, PATH, UNKNOWN, first_text
from wb_lint.core.places import Place

Utility = Callable[["Machine", list[Any], Place], Any]
_UNITS = {"k": 1024, "K": 1024, "M": 1024 * 1024, "s": 1, "m": 60, "h": 3600}


def amount(word: Any) -> float | None:
    text = first_text(word)
    number = values.number(text[:-1] if text[-1:] in _UNITS else text)
    return number and number * _UNITS.get(text[-1], 1)


def option(args: list[Any], *flags: str) -> Any:
    for index, word in enumerate(map(first_text, args)):
        for flag in flags:
            if word == flag or (len(flag) == 2 and word[:1] == "-" and word[1:].isalpha() and word[-1] == flag[1]):
                return args[index + 1] if index + 1 < len(args) else None
            if word.startswith(flag) and word[len(flag) :].lstrip("=")[:1].isdigit():
                return word[len(flag) :].lstrip("=")
    return None


def operands(args: list[Any], valued: tuple[str, ...] = ()) -> list[Any]:
    words = ["", *map(first_text, args)]
    return [
        each
        for each, word, before in zip(args, words[1:], words, strict=False)
        if word[:1] != "-" and before not in valued
    ]


def _prints(compute: Callable[[Machine, str], Any]) -> Utility:
    """A program that prints something made from its last argument."""

    def run(m: Machine, args: list[Any], at: Place) -> None:
        output.write(
            m, m.streams[1], values.each(values.as_text(args[-1] if args else ""), lambda text: compute(m, text)), at
        )
        m.set_status(0)

    return run


def _echo(m: Machine, args: list[Any], at: Place) -> None:
    words = args[1:] if args[:1] in (["-e"], ["-n"]) else args
    output.write(m, m.streams[1], values.concat([*[piece for word in words for piece in (" ", word)][1:], "\n"]), at)
    m.set_status(0)


def _printf(m: Machine, args: list[Any], at: Place) -> None:
    if args[:1] == ["-v"] and args[1:]:
        assignments.assign(m, n.Name(first_text(args[1])), values.derived(args), declares=False)
    elif args := args[args[:1] == ["--"] :]:
        output.write(
            m,
            m.streams[1],
            operators.formatted(first_text(args[0]).replace("\\n", "\n").replace('\\"', '"'), args[1:]),
            at,
        )
    m.set_status(0)


def which(m: Machine, args: list[Any], at: Place) -> None:
    tool = values.shown(first_text(args[-1])) if args else ""
    if shell.function_named(m, tool):
        return m.set_status(0)
    routes = m.routes
    lacking = [] if m.scenario.nothing_fails else m.failing(routes, m.cause("missing-tool", at, tool), status=1)
    output.write(m, m.streams[1], args[-1] if args else UNKNOWN, at)
    return m.keep(
        [route._replace(status=0) for route in m.routes]
        + lacking
        + [route._replace(status=1) for route in routes if route.cause and not m.scenario.bad_input]
    )


def _cat(m: Machine, args: list[Any], at: Place, name: str = "cat") -> None:
    named = [each for each in operands(args, ("-c", "-n")) if each != "/dev/stdin"]
    given = option(args, "-c", "--bytes") if name == "head" else None
    size = given and (amount(given) or 0)
    output.write(m, m.streams[1], UNKNOWN if named else inputs.read_input(m, at, name, size), at)
    m.set_status(None if named or m.control.in_condition else 0)


def _dd(m: Machine, args: list[Any], at: Place) -> None:
    given = {name: value for name, _, value in (first_text(each).partition("=") for each in args)}
    size = (amount(given.get("bs", "512")) or 0) * (amount(given["count"]) or 0) if "count" in given else None
    output.write(m, m.streams[1], UNKNOWN if "if" in given else inputs.read_input(m, at, "dd", size), at)
    m.set_status(None if m.control.in_condition else 0)


def _tee(m: Machine, args: list[Any], at: Place) -> None:
    text = inputs.read_input(m, at, "tee")
    for file in operands(args):
        output.write_file(m, file, text, at, appends="-a" in args)
    output.write(m, m.streams[1], text, at)
    m.set_status(0)


def _grep(m: Machine, args: list[Any], at: Place) -> None:
    named = operands(args, ("-m", "-A", "-B", "-C"))
    flags = "".join(word for word in map(first_text, args) if word[:1] == "-" and word[1:2] != "-")
    text = UNKNOWN if (len(named) > 1 and "e" not in flags) or "r" in flags else inputs.read_input(m, at, "grep")
    if values.origin(text) != UNKNOWN:
        m.count.matches += 1
        m.trace.words.update(re.findall(r"\w+", " ".join(map(first_text, named))) if EVENT in first_text(text) else ())
        for subject in values.options(text):
            event.note_test(m, subject, named, "anywhere" if "F" in flags or "v" in flags else "regex")
    stopping = next((flag for flag in "qm" if flag in flags), "q" if "--quiet" in args else None)
    if stopping and values.origin(text) in (EVENT, values.ARGUMENT):
        m.memory.early_reader = m.site(at, f"grep -{stopping}")
    finds_nothing = text == "" or (values.matches_nothing(text) and "v" not in flags)
    if "q" not in flags:
        output.write(m, m.streams[1], "" if finds_nothing else values.derived(text), at)
    if m.control.in_condition and not finds_nothing:
        m.keep([route._replace(status=status) for route in m.routes for status in (0, 1)])
    else:
        m.set_status(1 if finds_nothing else None)


def _jq(m: Machine, args: list[Any], at: Place) -> None:
    call = jq.parse_arguments(args)
    text = inputs.read_input(m, at, "jq") if call.reads_input else UNKNOWN
    if values.origin(text) == EVENT:
        m.count.parses += 1
        if m.scenario.bad_input:
            m.fresh_failure = cause = m.cause("bad-input", at, "jq", handled=m.streams[2] == NOWHERE)
            output.write(m, m.streams[2], "jq: error", at)
            return m.keep([route._replace(cause=route.cause or cause, status=5) for route in m.routes])
    printed = jq.output(m, call, text, at)
    output.write(m, m.streams[1], values.concat([printed, "\n"]), at)
    if m.scenario.nothing_fails or (call.filter.startswith("{") and not call.reads_input):
        return m.set_status(jq.status(call, printed))
    return m.set_status(None if m.control.in_condition else 0)


def _sleep(m: Machine, args: list[Any], at: Place) -> None:
    m.count.pauses += 1
    m.memory.last_pause, m.memory.last_pause_is_async = amount(args[0] if args else None) or SOME_LIMIT, False
    m.set_status(0)


def _kill(m: Machine, args: list[Any], at: Place) -> None:
    if args[:1] != ["-0"]:
        m.count.settlements += 1
        m.trace.kills_group = True
        for child, _ in m.process.jobs:
            child.is_awaited = True
    m.set_status(None)


def _git(m: Machine, args: list[Any], at: Place) -> None:
    if "--show-toplevel" not in args and "--git-common-dir" not in args:
        return installed.run_installed(m, "git", args, at)
    output.write(m, m.streams[1], m.scenario.cwd + "/.git" * ("--git-common-dir" in args), at)
    return m.set_status(0)


def _test(m: Machine, args: list[Any], at: Place) -> None:
    words = args[:-1] if args[-1:] == ["]"] else args
    is_negated = words[:1] == ["!"]
    words = words[is_negated:]
    held: Any = UNKNOWN
    if len(words) == 2:
        held = m.truth(words[1]) if words[0] in ("-n", "-z") else script_paths.probe(m, first_text(words[1]), words[0])
        is_negated ^= words[0] == "-z"
    elif len(words) == 3 and words[1] in ("=", "!=", "-eq", "-ne"):
        held, is_negated = operators.binary(m, "==", words[0], words[2]), is_negated ^ (words[1] in ("!=", "-ne"))
    m.set_status(int(held == is_negated) if type(held) is bool else None)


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
    "which": which,
    "pwd": _prints(lambda m, text: shell.working_folder(m)),
    "dirname": _prints(lambda m, text: posixpath.dirname(text) or ("." if values.is_known(text) else UNKNOWN)),
    "basename": _prints(lambda m, text: values.derived(text) if text == PATH else posixpath.basename(text)),
    "mktemp": _prints(lambda m, text: f"{values.TEMPORARY}/{UNKNOWN}"),
    **dict.fromkeys(
        ("realpath", "readlink"),
        _prints(lambda m, text: values.derived(text) if text == PATH else script_paths.absolute(m, text)),
    ),
    **dict.fromkeys(("grep", "egrep", "fgrep"), _grep),
    **dict.fromkeys(("kill", "pkill"), _kill),
    **dict.fromkeys(("test", "["), _test),
}

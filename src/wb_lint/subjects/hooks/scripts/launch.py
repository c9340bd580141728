"""From the words of a command to the script that they start."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, cast

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.hooks.scripts import values
from wb_lint.subjects.hooks.scripts.nodes import Language
from wb_lint.subjects.hooks.scripts.state import HOST_INPUT, Process
from wb_lint.subjects.hooks.scripts.trace import SOME_LIMIT, FileState, FileUse, Path
from wb_lint.subjects.hooks.scripts.values import HOME, ROOT, UNKNOWN, first_text, is_known, shown
from wb_lint.subjects.hooks.scripts.vocabulary import kinds, names

if TYPE_CHECKING:
    from wb_lint.subjects.hooks.scripts.machine import Machine

_DEEPEST_PROCESS = 8


def absolute(m: Machine, path: str) -> str:
    path = HOME + path[1:] if path.startswith("~/") else path
    if not is_known(path[:1]) or paths.is_absolute(path):
        return posixpath.normpath(path) if is_known(path) else path
    return posixpath.normpath(f"{m.process.cwd}/{path}") if is_known(m.process.cwd) else f"{m.process.cwd}/{path}"


def in_repository(path: str) -> str | None:
    """The repository path of an absolute one."""
    return paths.normalize(path[len(ROOT) :].lstrip("/")) if path.startswith(ROOT) and is_known(path) else None


def probe(m: Machine, written: str, test: Any) -> Any:
    """Whether a file is there. Only a script is taken to stay as the repository has it."""
    if written == "":
        return False
    path = in_repository(absolute(m, written))
    if path is None or test == "-t":
        return UNKNOWN
    m.trace.probed.add(path)
    tree = m.sources.repo.tree
    if paths.suffix_of(path) not in kinds("programs", "suffixes") or test not in (None, "-f", "-e", "-r", "-x", "-s"):
        return UNKNOWN
    m.trace.sought.add(path)
    return True if tree.locate(path).status == "file" else UNKNOWN


def find_script(m: Machine, written: str, at: Place, *, is_started: bool = True, is_direct: bool = False) -> str | None:
    """The file that a path leads to. Where there is none to read, the trace says why."""
    tree, in_command = m.sources.repo.tree, m.process.depth == 0
    is_relative = is_known(written[:1]) and not paths.is_absolute(written) and not m.process.has_moved
    folders = m.scenario.nearby if is_relative and in_command else ()
    candidates = [
        path
        for each in (absolute(m, written), *(f"{folder}/{written}" for folder in folders))
        if (path := in_repository(each))
    ]
    m.trace.sought.update(candidates)
    path = next((each for each in candidates if tree.locate(each).status == "file"), None) or in_repository(
        absolute(m, written)
    )
    if not path:
        known = is_known(absolute(m, written))
        m.gap(f"{shown(written)} lies outside the repository" if known else _chosen_late(written, at))
        return None
    entry = tree.locate(path)
    state: FileState = "missing" if entry.status != "file" else _state(m, entry.path, is_direct)
    if state == "missing" and (
        excuse := _excuse(m, path, entry.reason if entry.status in ("outside", "unknown") else "")
    ):
        m.gap(f"{path} {excuse}")
        m.trace.unbuilt.add(path)
        return None
    use = FileUse(entry.path, state, m.site(at, shown(written)), is_started, is_relative, in_command)
    if m.trace.files.setdefault(entry.path, use).state == "runs" and state != "runs":
        m.trace.files[entry.path] = use
    return None if state == "missing" else entry.path


def _chosen_late(written: str, at: Place) -> str:
    name = f' ("{shown(written)}")' if values.known_part(written).strip("/") else ""
    return f"a script that {at.path} runs{name} is chosen at run time"


def _excuse(m: Machine, path: str, reason: str) -> str:
    if reason:
        return reason
    if m.sources.repo.tree.is_ignored(path) or not names("programs", "built_folders").isdisjoint(path.split("/")[:-1]):
        return "is built or installed, not committed"
    is_optional_tool = m.in_branch and not paths.suffix_of(path)
    if path in m.trace.probed or is_optional_tool or (m.try_depth and m.process.depth):
        return "is not there, which the code allows for"
    return ""


def _state(m: Machine, path: str, is_direct: bool) -> FileState:
    tree = m.sources.repo.tree
    head = tree.head_of(path)
    if is_direct and not tree.is_executable(path) and paths.suffix_of(path) not in (".exe", ".bat", ".ps1"):
        return "not-executable"
    if head.startswith(b"\xef\xbb\xbf#!") and is_direct:
        return "bom-shebang"
    is_fatal = (is_direct and head.startswith(b"#!")) or paths.suffix_of(path) in (".sh", ".bash")
    return "crlf-shebang" if is_fatal and head.partition(b"\n")[0].endswith(b"\r") else "runs"


def _program_name(word: Any) -> str:
    name = posixpath.basename(first_text(word)).removesuffix(".exe")
    return "python" if name.startswith("python") and name[6:].replace(".", "").isdigit() else name


def after_options(words: list[Any], valued: frozenset[str]) -> list[Any]:
    index = 0
    while index < len(words) and (word := first_text(words[index])).startswith("-") and word != "-":
        index += 2 if word in valued else 1
    return words[index:]


def with_env(m: Machine, env: Mapping[str, Any], action: Callable[[], Any]) -> None:
    process, outer = m.process, m.process.env
    process.env = m.table({**outer, **env}) if env else outer
    action()
    process.env = outer


def start(m: Machine, words: list[Any], at: Place) -> None:
    """Runs a program other than one of the shell's own, and leaves its status on the paths."""
    from wb_lint.subjects.hooks.scripts.utilities import UTILITIES

    if not words:
        return
    program, name = first_text(words[0]), _program_name(words[0])
    pair = f"{name}+{first_text(words[1])}" if words[1:] else name
    own = in_repository(absolute(m, program)) if "/" in program else None
    is_tool = own is None or own not in m.sources.repo.tree.modes
    if is_tool and not names("programs", "launchers").isdisjoint((name, pair)):
        _launch(m, name, words[2 if pair != name and pair in names("programs", "launchers") else 1 :], at)
    elif is_tool and name in kinds("programs", "interpreters"):
        _interpret(m, name, words[1:], at)
    elif is_tool and name in UTILITIES:
        UTILITIES[name](m, words[1:], at)
    elif own is not None or ("/" in program and not program.startswith(("/usr/", "/bin/", "/opt/"))):
        run_file(m, find_script(m, program, at, is_direct=True), None, words[1:], at)
    elif not is_known(program) and words[1:] and _language_of(first_text(words[1])):
        run_file(m, find_script(m, first_text(words[1]), at), None, words[2:], at)
    else:
        run_installed(m, name, words[1:], at)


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
        if program.endswith("@latest"):
            m.wait("network", at, f"{launcher} {program}")
        rest = [package.replace("/", " ") if package[:1] == "@" else package, *rest[1:]]
    with_env(m, env, lambda: start(m, rest, at))


def _language_of(path: str) -> str | None:
    return kinds("programs", "suffixes").get(paths.suffix_of(path))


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
    options = {name, *("e" for flag in flags if flag[1:2] != "-" and "e" in flag)}
    script = first_text(rest[0]) if rest else "-"
    if "-m" in flags and language == "python":
        module = in_repository(absolute(m, script.replace(".", "/") + ".py"))
        if not module or m.sources.repo.tree.locate(module).status != "file":
            return run_installed(m, script, rest[1:], at)
        script = f"{ROOT}/{module}"
    if language == "other" and (is_inline or not _language_of(script)):
        return run_installed(m, name, words, at)
    if is_inline and rest:
        return run_code(m, script, language, rest[1:], at, options)
    if script == "-":
        if not rest and flags and language != "shell":
            return run_installed(m, name, words, at, is_utility=True)
        code = UNKNOWN if m.streams[0] == HOST_INPUT else first_text(m.streams[0])
        m.apart(lambda: run_code(m, code, language, rest[1:], at, options), {0: ""}, captures=False)
        return None
    if name == "bun" and not _language_of(script):
        return run_installed(m, f"bun {script}", words, at)
    if language == "javascript" and not _language_of(script) and probe(m, script + ".js", None) is True:
        script += ".js"
    return run_file(m, find_script(m, script, at), language, rest[1:], at, options)


def _shebang(m: Machine, path: str) -> str:
    line = m.sources.repo.tree.head_of(path, 300).decode("utf-8-sig", "replace").partition("\n")[0]
    named = [_program_name(word) for word in line[2:].split()] if line.startswith("#!") else []
    return next(
        (name for name in named if name in kinds("programs", "interpreters")),
        "python" if "uv" in named else named[-1] if named else "",
    )


def run_file(
    m: Machine, path: str | None, language: str | None, args: list[Any], at: Place, options: set[str] | None = None
) -> None:
    from wb_lint.subjects.hooks.scripts import modules, shell

    if path and not language:
        interpreter = _shebang(m, path)
        language = kinds("programs", "interpreters").get(
            interpreter, "other" if interpreter else _language_of(path) or "shell"
        )
        options = {interpreter}
    if path and language == "other":
        m.gap(f"{path} is in a language that is not read")
    is_aside = m.in_background and m.scenario.depth != "whole"
    if not path or language == "other" or is_aside or m.process.depth >= _DEEPEST_PROCESS:
        return opaque(m, at)
    known = cast(
        Language, "typescript" if _language_of(path) == "typescript" and language == "javascript" else language
    )
    file = f"{ROOT}/{path}"

    def run() -> None:
        m.process.search_path = [posixpath.dirname(file), *first_text(m.process.env.get("PYTHONPATH")).split(":")]
        if known == "shell":
            shell.source(m, path, at)
        else:
            modules.load(m, path, known, at, is_main=True)

    argv = [file, *args] if known in ("shell", "python") else ["node", file, *args]
    key = (*map(first_text, argv), *map(str, m.streams.values()), m.is_captured)

    def run_once() -> None:
        if key not in m.finished or m.scenario.depth == "whole":
            _in_process(m, known, argv, options, run, at)
            m.finished[key] = m.paths
        m.paths = m.finished[key]

    m.apart(run_once, {}, captures=False)
    return None


def run_code(m: Machine, code: str, language: str, args: list[Any], at: Place, options: set[str]) -> None:
    """Code that is given as text. An unknown piece of it is read as a name."""
    from wb_lint.subjects.hooks.scripts import modules, shell

    known = cast(Language, language)
    try:
        if not values.known_part(code).strip() or language == "other" or m.process.depth >= _DEEPEST_PROCESS:
            raise NotRun(f"code that {at.path} runs is made at run time")
        program = m.sources.inline(
            values.with_holes_as(code, "${_unknown}" if known == "shell" else "_unknown"), known, at
        )
    except NotRun as unknown:
        m.gap(unknown.reason)
        return opaque(m, at)

    def run() -> None:
        m.process.search_path = [m.process.cwd]
        if known == "shell":
            shell.run_program(m, program)
        else:
            m.scope = modules.module_scope(m, f"{m.process.cwd}/-", is_main=True)
            m.run(program.body)

    argv = args or ["sh"] if known == "shell" else ["-c" if known == "python" else "node", *args]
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
    process = Process(argv, m.table(parent.env), parent.cwd, language, parent.depth + depth)
    process.options, process.outer_timer, process.has_moved = options or set(), m.timer, parent.has_moved
    process.is_helper = m.parses > 0
    outer = (m.scope, m.thrown, m.returned, m.jumped, m.timer, m.streams, m.on_match, m.on_failure)
    depths = (m.loop_depth, m.try_depth, m.in_condition, m.catching_exits)

    def whole() -> None:
        m.process, m.scope, m.thrown, m.returned, m.jumped, m.on_match = process, m.table(), [], [], [], False
        m.loop_depth = m.try_depth = m.in_condition = m.catching_exits = 0
        run()
        finish(m, at)
        if process.is_opaque:
            opaque(m, at)

    m.apart(whole, {}, captures=False)
    m.process = parent
    m.scope, m.thrown, m.returned, m.jumped, m.timer, m.streams, m.on_match, m.on_failure = outer
    m.loop_depth, m.try_depth, m.in_condition, m.catching_exits = depths
    parent.sees_event |= process.sees_event


def run_later(m: Machine) -> None:
    while m.process.later and m.paths:
        m.process.later.pop(0)()


def finish(m: Machine, at: Place) -> None:
    """Ends the process in hand: its paths become those of all its exits."""
    from wb_lint.subjects.hooks.scripts import shell

    process = m.process
    if process.language == "shell":
        return shell.finish(m)
    run_later(m)
    alive = m.paths
    handler, handler_at = process.handlers.get("uncaughtException", (None, at))
    crashed = [path for _, _, paths in m.thrown for path in paths]
    if handler:
        cause = m.cause("bad-input" if m.scenario.bad_input else "exception", handler_at)
        m.paths, m.on_failure = (
            [path._replace(cause=cause) for path in crashed or ([] if m.scenario.bad_input else [Path()])],
            True,
        )
        m.call_back(handler, UNKNOWN, UNKNOWN, UNKNOWN)
        alive, crashed = (alive, m.paths) if process.language == "python" else (alive + m.paths, [])
    m.fresh_failure = next((path.cause for path in crashed if path.cause and not path.cause.handled), None)
    process.ended += [
        path._replace(status=1, code=1, has_stderr=path.has_stderr or m.reaches_host(m.streams[2])) for path in crashed
    ]
    code = values.each(process.settings.get("exit code"), lambda each: 0 if each is values.ABSENT else each)
    m.paths = alive
    ended = m.exiting(code or 0, at)
    m.keep([path if path.status else path._replace(chosen=None) for path in process.ended + ended])
    return None


def opaque(m: Machine, at: Place) -> None:
    """A program of which nothing is known."""
    m.risks += 1
    m.write(m.streams[1], UNKNOWN, at)
    m.set_status(None)


def use_network(
    m: Machine, name: str, args: list[Any], at: Place, limit: float | None, *, is_async: bool = False
) -> None:
    m.wait("network", at, name, limit, is_async=is_async)
    m.effect("network", at, name)
    mentioned = " ".join([name, *map(first_text, args)])
    for kind in ("billable", "notify"):
        if any(part in mentioned for part in names("library", kind)):
            m.effect(kind, at, name)


def run_installed(m: Machine, name: str, args: list[Any], at: Place, *, is_utility: bool = False) -> None:
    words = list(map(first_text, args))
    verb = next(map(first_text, after_options(args, frozenset(("-C", "-c")))), "")
    effects = kinds("programs", "effects")
    label = f"{name} {verb}" if f"{name}+{verb}" in effects else name
    effect = effects.get(label.replace(" ", "+")) if "--version" not in words else None
    if effect in ("network", "billable"):
        use_network(m, label, args, at, _own_limit(name, words))
    if (
        effect in ("billable", "notify", "write")
        or "--write" in words
        or (name == "sed" and any(word.startswith("-i") for word in words))
    ):
        m.effect(effect if effect in ("billable", "notify") else "write", at, label)  # type: ignore[arg-type]
    if name in names("programs", "writing") and words:
        m.write_file(args[-1], None, at)
    if name in names("programs", "silent"):
        return m.set_status(None if m.in_condition else 0)
    is_filter = name in names("programs", "filters")
    if not (is_utility or is_filter or effect or name in names("programs", "utilities")):
        if m.process.language == "shell":
            m.wait("child", at, name)
            m.note_child(at, name)
        if m.process.depth == 0 or m.streams[0] == values.EVENT or m.is_last_command:
            m.gap(
                f"{shown(name)} is an installed program, whose code is not in the repository"
                if is_known(name)
                else _chosen_late(name, at)
            )
    fed = m.streams[0] if is_filter and m.streams[0] != HOST_INPUT else UNKNOWN
    m.risks += 1
    if effect != "notify":
        m.write(
            m.streams[1],
            ""
            if fed == "" and name != "wc"
            else values.SIZE
            if name == "wc" and values.EVENT in first_text(fed)
            else values.derived([fed, args]),
            at,
        )
    return m.set_status(0 if (is_filter or name in names("programs", "utilities")) and not m.in_condition else None)


def _own_limit(name: str, words: list[str]) -> float | None:
    for index, word in enumerate(words):
        option, _, value = word.partition("=")
        if name == "curl" and word[:1] == "-" and word[1:2] != "-" and word.rstrip("0123456789").endswith("m"):
            option, value = "-m", word.rpartition("m")[2]
        if option in names("programs", "time_options") and (name != "curl" or option in ("-m", "--max-time")):
            return values.number(value or "".join(words[index + 1 : index + 2])) or SOME_LIMIT
    return None

"""The state of a walk: the paths that are alive, the variables, and the process in hand.

All branches share one set of variables, which are joined where branches meet. Only what a host can observe is
kept apart, as `Path`s. So a walk takes time in proportion to the code, not to the number of ways through it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from wb_lint.analysis import trace as found
from wb_lint.analysis import values
from wb_lint.analysis.nodes import Language
from wb_lint.analysis.trace import Cause, Path, Site
from wb_lint.analysis.values import ABSENT, ARGUMENT, EVENT, PARSED, UNKNOWN, Table
from wb_lint.analysis.vocabulary import names
from wb_lint.core.places import Place

if TYPE_CHECKING:
    from wb_lint.analysis.sources import Sources

Arm = tuple[list[Path], Callable[[], Any]]
Changes = dict[tuple[int, Any], tuple[Table, Any]]
"""By a table's identity and a key: the table, and the value assigned."""
STDOUT, STDERR, NOWHERE, HOST_INPUT = "<stdout>", "<stderr>", "/dev/null", "<stdin>"
SOME_TEXT = "text\n"

_MOST_PATHS = 96
_PATHS_OF = itemgetter(0)
_REFUSAL = re.compile(
    r"(?<!non-)(?<!not )(?<!be )(?<!code )\b(?:block(?:ed|ing)|den(?:y|ied|ying)|refus(?:ed|ing)|reject(?:ed|ing)"
    r"|forbidden|prohibited|disallowed|not (?:allowed|permitted))\b|^\W*block\b"
)
_ADVICE = re.compile(r"\W*(?:\[[^\]]*\]\W*)?(?:warn|note|hint|tip|remind|consider|suggest|prefer|heads|info|fyi)")
_LEARNED = ("CLAUDE.md", "AGENTS.md", "GEMINI.md", "SKILL.md", ".lesson.yaml", "copilot-instructions.md")


class OpenFile:
    def __init__(self, name: str, *, appends: bool) -> None:
        self.name, self.appends = name, appends


class Process:
    def __init__(self, argv: list[Any], env: Table, cwd: str, language: Language, depth: int) -> None:
        self.argv, self.env, self.cwd, self.language, self.depth = argv, env, cwd, language, depth
        self.ended: list[Path] = []
        self.modules: dict[str, Any] = {}
        self.search_path: list[str] = []
        self.later: list[Callable[[], Any]] = []
        """What runs once the code in hand has."""
        self.handlers: dict[str, Any] = {}
        """For a signal, an uncaught error or the exit."""
        self.options: set[str] = set()
        self.settings = Table()
        """What the code may set on one branch only, such as its exit code."""
        self.sees_event = False
        self.has_moved = False
        self.is_opaque = False
        self.is_helper = False
        """Whether it was started after the event had been parsed, so that its exit code is no verdict."""
        self.outer_timer: found.Timer | None = None
        self.main: Table | None = None
        self.jobs: list[tuple[found.Child, list[found.Wait]]] = []


class State:
    def __init__(self, sources: Sources, scenario: found.Scenario, at: Place) -> None:
        self.sources, self.scenario, self.trace = sources, scenario, found.Trace()
        self.paths = [Path()]
        self.clock = 0
        self.at = at
        self.via: tuple[Place, ...] = ()
        self.scope = self.table()
        self.process = Process(["sh"], self.table(scenario.env), scenario.cwd, "shell", 0)
        self.streams: dict[int, Any] = {0: HOST_INPUT, 1: STDOUT, 2: STDERR}
        self.is_captured = False
        self.timer: found.Timer | None = None
        self.jumps = 0
        self.verdicts = 0
        """Counts exits, chosen codes and output, to tell whether a stretch of code has any."""
        self.matches = 0
        self.writes = 0
        """Counts the output that can mark a path, so that a call which has none need not be walked again."""
        self.on_match = False
        self.is_advising = False
        self.on_failure = False
        self.is_last_command = False
        self.in_background = False
        self.keeps_streams = False
        self._trail: list[tuple[Table, Any, Any]] = []
        self._branch_start = 0
        self.forks = 0
        """How many choices the code in hand depends on."""
        self._drained_at: Place | None = None
        self._causes: dict[tuple[str, Place], Cause] = {}
        self._sites: dict[tuple[Place, str, tuple[Place, ...]], Site] = {}

    def table(self, members: Any = (), parent: Table | None = None) -> Table:
        made = Table(members)
        made.born, made.parent = self.clock, parent
        return made

    def site(self, at: Place, text: str = "") -> Site:
        if not (known := self._sites.get(key := (at, text, self.via[-2:]))):
            self.clock += 1
            known = self._sites[key] = Site(at, self.via, self.clock, text)
        return known

    @property
    def in_branch(self) -> bool:
        return self._branch_start > 0

    def store(self, table: Table, key: Any, value: Any) -> None:
        if table.born < self._branch_start:
            self._trail.append((table, key, table.get(key, ABSENT)))
        table[key] = value

    def tentatively(self, action: Callable[[], Any]) -> tuple[Any, Changes]:
        """Runs it and takes its assignments back. Gives its value, and what it had assigned."""
        trail, mark, outer = self._trail, len(self._trail), self._branch_start
        self.clock = self._branch_start = start = self.clock + 1
        value = action()
        self._branch_start = outer
        changes: Changes = {}
        while len(trail) > mark:
            table, key, old = trail.pop()
            if table.born < start:
                changes.setdefault((id(table), key), (table, table.get(key, ABSENT)))
                if old is ABSENT:
                    table.pop(key, None)
                else:
                    table[key] = old
        return value, changes

    def branch(self, *arms: Arm) -> Any:
        """Walks each arm that has paths, from the same variables, and joins what they leave."""
        taken = list(filter(_PATHS_OF, arms))
        if len(taken) == 1:
            self.paths = taken[0][0]
            return taken[0][1]()
        alive: list[Path] = []
        results, outcomes = [], []
        for paths, action in taken:
            self.paths, jumps = paths, self.jumps
            self.forks += 1
            value, changes = self.tentatively(action)
            self.forks -= 1
            if self.paths:
                alive = alive if alive is self.paths else alive + self.paths if alive else self.paths
                results.append(value)
            if self.paths or self.jumps != jumps:
                outcomes.append(changes)
        if any(outcomes):
            self._merge(outcomes)
        self.keep(alive)
        return values.join(results)

    def _merge(self, outcomes: list[Changes]) -> None:
        for slot, (table, _) in {slot: change for changes in outcomes for slot, change in changes.items()}.items():
            old = table.get(slot[1], ABSENT)
            self.store(table, slot[1], values.join([each[slot][1] if slot in each else old for each in outcomes]))

    def maybe(self, action: Callable[[], Any]) -> Any:
        return self.branch((self.paths, action), (self.paths, lambda: UNKNOWN))

    def keep(self, paths: list[Path]) -> None:
        self.paths = list(dict.fromkeys(paths)) if len(paths) > 1 else paths
        if len(self.paths) > _MOST_PATHS:
            self._thin_out()

    def _thin_out(self) -> None:
        self.trace.is_coarse = True
        paths = list(dict.fromkeys(map(_coarse, self.paths)))
        if len(paths) > _MOST_PATHS:
            paths = list(
                {
                    (path.out[:200], path.has_stderr, path.status, path.code, not path.cause): path for path in paths
                }.values()
            )
        if len(paths) > _MOST_PATHS:
            self.gap(f"{self.at.path} has too many ways through it to follow them all")
        self.paths = paths[:_MOST_PATHS]

    def apart(self, action: Callable[[], Any], streams: dict[int, Any], *, captures: bool) -> Any:
        """Runs a child or a subshell, which leaves its status on the paths. Gives its output if that is captured."""
        before, outer, was_captured = self.paths, self.streams, self.is_captured
        self.streams = outer | streams | ({1: STDOUT} if captures else {})
        self.paths, self.is_captured = [Path()], was_captured or captures
        writes, is_unheard = self.writes, captures and self.streams[2] not in (STDOUT, STDERR)
        action()
        ended, self.streams, self.is_captured = self.paths, outer, was_captured
        self.writes = writes if is_unheard else self.writes
        self.keep(
            [
                Path(
                    path.out if captures or not end.out else self.extended(path.out, end.out),
                    path.has_stderr or end.has_stderr,
                    end.status,
                    *((end.code, end.chosen) if end.code is not None else (path.code, path.chosen)),
                    path.refusal or end.refusal,
                    path.cause or end.cause,
                )
                for path in before
                for end in ended
            ]
        )
        return values.join([end.out for end in ended]) if captures else None

    def set_status(self, status: int | None) -> None:
        if any(path.status != status for path in self.paths):
            self.keep([path.but(status=status) for path in self.paths])

    def choose_code(self, code: int, at: Place) -> None:
        """Notes a number that may become the exit code, so that it stays paired with what was printed before."""
        site = self.site(at)
        self.verdicts += code != 0
        self.keep([path.but(code=code, chosen=site if code else None) for path in self.paths])

    def cause(self, kind: found.CauseKind, at: Place, text: str = "", *, handled: bool = True) -> Cause:
        return self._causes.setdefault((kind, at), Cause(kind, self.site(at, text), handled=handled))

    def failing(self, paths: Iterable[Path], cause: Cause, **changes: Any) -> list[Path]:
        """The paths that had no failure yet, with this one."""
        noted = None if self.scenario.depth == "survey" else cause
        return [path.but(cause=noted, **changes) for path in paths if not path.cause]

    def gap(self, reason: str) -> None:
        if reason not in self.trace.gaps:
            self.trace.gaps.append(reason)

    def unreadable(self, path: str, reason: str) -> None:
        self.gap(reason)
        if broken := self.sources.broken.get(path):
            self.trace.broken[path] = self.site(broken.at, broken.why)

    def paired(self, value: Any) -> list[tuple[Path, Any]]:
        """Each path with each form that the value can have on it."""
        forms = [_as_code(option) for option in values.options(value)]
        claimed = {path.code for path in self.paths if path.code is not None}
        loose = [form for form in forms if type(form) is not int or form not in claimed]
        return [
            (path, form)
            for path in self.paths
            for form in ([path.code, *loose] if path.code is not None and path.code in forms else loose or forms)
        ]

    def exiting(self, value: Any, at: Place) -> list[Path]:
        """The paths in hand, with this exit code as their status."""
        self.verdicts += 1
        ended = []
        for path, form in self.paired(value):
            code = 0 if form is None else int(form) % 256 if type(form) in (int, bool) else None
            site = path.chosen if path.chosen and code == path.code else self.site(at)
            if code:
                failing = self.on_failure or bool(path.cause)
                self.trace.exits.append(
                    found.Exit(
                        code,
                        site,
                        self.on_match and not self.is_advising,
                        failing,
                        self.process.sees_event and (not self.process.is_helper or bool(path.refusal)),
                        path.refusal,
                    )
                )
            ended.append(path.but(status=code, code=code, chosen=site))
        self.paths = []
        return ended

    def reaches_host(self, stream: Any) -> bool:
        return stream == STDERR or (stream == STDOUT and not self.is_captured)

    def write(self, target: Any, text: Any, at: Place) -> None:
        """To where a stream leads."""
        texts = values.options(values.as_text(text))
        if self.reaches_host(target) or target == NOWHERE:
            self.note_refusal(texts, at)
        for each in texts if type(target) is not OpenFile else ():
            if each.lstrip().startswith("{"):
                self.trace.answers.setdefault(each.strip(), self.site(at))
        if type(target) is OpenFile:
            self.write_file(target.name, text, at, appends=target.appends)
        if target not in (STDOUT, STDERR):
            return
        if (
            not self.is_captured
            and values.origin(text) in (EVENT, PARSED, ARGUMENT)
            and (target == STDERR or texts != (EVENT,))
        ):
            self.trace.shown_input[self.site(at, "argument" if values.origin(text) == ARGUMENT else "event")] = None
        if self.scenario.depth == "survey" and not (
            self.is_captured and target == STDOUT and self.process.language == "shell"
        ):
            texts = tuple(
                each for each in texts if target == STDOUT and (values.holds_verdict(each) or '"ask"' in each)
            )
            self.verdicts += bool(texts)
            if not texts:
                return
        self.writes += 1
        if self.reaches_host(target) and self.scenario.depth == "whole":
            sizes = (len(values.known_part(each).encode(errors="replace")) for each in texts)
            self.trace.longest_output = max(self.trace.longest_output, *sizes)
        if target == STDERR:
            if any(each.strip() for each in texts) and not all(path.has_stderr for path in self.paths):
                self.keep([path.but(has_stderr=True) for path in self.paths])
            return
        self.verdicts += not self.is_captured
        outs = {path.out for path in self.paths}
        longer = {out: dict.fromkeys([self.extended(out, each) for each in texts]) for out in outs}
        self.keep([path.but(out=out) for path in self.paths for out in longer[path.out]])

    def note_refusal(self, texts: tuple[str, ...], at: Place) -> None:
        self.is_advising = all(_ADVICE.match(text[:80].lower()) for text in texts)
        if self.is_advising:
            self.writes += 1
            return
        said = next((text for text in texts if _is_refusal(text[:400])), None)
        if said:
            self.writes += 1
            site = self.site(at, values.shown(said.strip().partition("\n")[0]))
            self.keep([path.but(refusal=path.refusal or site) for path in self.paths])

    def extended(self, out: str, text: str) -> str:
        """Plain text is all alike to a host, unless a shell is about to use it."""
        whole = out + text
        if len(whole) > 20_000:
            return UNKNOWN
        if self.is_captured or whole.lstrip()[:1] in ("{", ""):
            return whole
        if values.holds_verdict(whole) or '"ask"' in whole or whole.rstrip().endswith("}"):
            return whole
        return SOME_TEXT if values.known_part(whole).strip() else UNKNOWN

    def write_file(self, target: Any, content: Any, at: Place, *, appends: bool = False) -> None:
        name = values.first_text(target)
        if name.startswith(("/dev/tcp/", "/dev/udp/")):
            self.effect("network", at, name)
        if name.startswith(("/dev/", values.TEMPORARY)):
            return
        holds_event = values.origin(content) in (EVENT, PARSED)
        self.effect("write", at, name, appends=appends, holds_event=holds_event)
        if name.endswith(_LEARNED):
            self.effect("learn", at, name)

    def effect(self, kind: found.EffectKind, at: Place, what: str, **details: bool) -> None:
        if details.get("holds_event") or (kind, at) not in self.trace.effects:
            self.trace.effects[kind, at] = found.Effect(kind, self.site(at, values.shown(what)), **details)

    def note_child(self, at: Place, name: str) -> None:
        if self.process.depth:
            self.trace.children.setdefault(
                at, found.Child(self.site(at, values.shown(name)), is_awaited=True, has_limit=bool(self.timer))
            )

    def wait(
        self, kind: found.WaitKind, at: Place, what: str, limit: float | None = None, *, is_async: bool = False
    ) -> None:
        if self.timer and (is_async or self.timer.interrupts):
            limit = self.timer.seconds if limit is None else min(limit, self.timer.seconds)
        known = self.trace.waits.get(at)
        if not known or (limit is None and known.limit is not None) or (kind == "network" and known.kind == "child"):
            self.trace.waits[at] = found.Wait(kind, self.site(at, values.shown(what)), limit, is_async=is_async)

    def read_input(
        self,
        at: Place,
        what: str,
        max_bytes: float | None = None,
        *,
        limit: float | None = None,
        in_pieces: bool = False,
        is_async: bool = False,
    ) -> Any:
        """What standard input holds. A read `in_pieces` can be counted, and broken off."""
        source = self.streams[0]
        if source == HOST_INPUT and what in names("library", "whole_readers") and max_bytes is None and not in_pieces:
            is_handed_on = EVENT in self.process.env.values()
            if self._drained_at not in (None, at) and self.streams[1] != NOWHERE and not is_handed_on:
                self.trace.empty_reads.setdefault(at, self.site(at, what))
            elif not self.forks:
                self._drained_at = at
        if source == HOST_INPUT:
            self.trace.reads.setdefault(at, found.Read(self.site(at, what), max_bytes, in_pieces=in_pieces))
            self.wait("input-end" if is_async else "input", at, what, limit, is_async=is_async)
        value = EVENT if source == HOST_INPUT else source
        self.process.sees_event |= values.origin(value) != UNKNOWN
        return value

    def variable(self, name: str, at: Place, *, has_fallback: bool = True, starts_path: bool = False) -> Any:
        """From the environment; None if it is known not to be set."""
        env = self.process.env
        if name not in env or env[name] == self.scenario.env.get(name, ABSENT):
            use = found.VariableUse(self.site(at), has_fallback, starts_path, self.process.depth == 0)
            self.trace.variables.setdefault(name, []).append(use)
        return values.each(env.get(name, UNKNOWN), lambda value: UNKNOWN if value is ABSENT else value)


@lru_cache(maxsize=1024)
def _is_refusal(text: str) -> bool:
    return text[:1] != "{" and bool(_REFUSAL.search(text.lower()))


def _as_code(value: Any) -> Any:
    return int(value) if type(value) is str and value.isascii() and value.isdigit() and len(value) < 9 else value


def _coarse(path: Path) -> Path:
    return path.but(
        out=path.out if not path.out or '"deny"' in path.out or '"block"' in path.out else UNKNOWN,
        cause=path.cause if not path.cause or path.cause.is_central else None,
    )

"""The state of a walk, and the operations on its routes.

All branches share one set of variables, which are joined where branches meet. Only what a caller can observe is
kept apart, as `Route`s. So a walk takes time in proportion to the code, not to the number of ways through it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter.recorder import Recorder
from wb_lint.analysis.interpreter.state import HOST_INPUT, STDERR, STDOUT, Control, Counters, Memory, Process, Variables
from wb_lint.analysis.sources import Sources
from wb_lint.analysis.trace import (
    UNKNOWNS,
    Cause,
    CauseKind,
    Effect,
    EffectKind,
    Exit,
    Route,
    Scenario,
    Site,
    Timer,
    Unknown,
    Wait,
    WaitKind,
)
from wb_lint.analysis.values import MORE, UNKNOWN, OneOf, Table
from wb_lint.core.places import Place

Arm = tuple[list[Route], Callable[[], Any]]
Runners = Mapping[type, Callable[["Machine", Any], Any]]
"""For each type of node, the function that runs it."""
Library = Mapping[str, Callable[["Machine", Any], Any]]
"""For each library function, by its dotted name, the model of it."""

_MOST_STEPS = 250_000
_MOST_ROUTES = 96
_SOME_TEXT = "text\n"


class Machine:
    def __init__(self, sources: Sources, scenario: Scenario, at: Place, runners: Runners, library: Library) -> None:
        self.sources, self.scenario, self._runners, self.library = sources, scenario, runners, library
        self.trace, self.count, self.memory, self.variables = Recorder(), Counters(), Memory(), Variables()
        self.process = Process(["sh"], self.variables.table(scenario.env), scenario.cwd, "shell", 0)
        self.control, self.scope = Control(), self.variables.table()
        self.routes = [Route()]
        """Those that reach the code in hand."""
        self.at = at
        self.via: tuple[Place, ...] = ()
        self.streams: dict[int, Any] = {0: HOST_INPUT, 1: STDOUT, 2: STDERR}
        self.is_captured = False
        self.timer: Timer | None = None
        self.fresh_failure: Cause | None = None
        """That of the last command, which a test of its status would handle."""
        self.forks = 0
        """How many choices the code in hand depends on."""

    def run(self, node: n.Node) -> Any:
        if type(node) is n.Const:
            return node.value
        if not self.routes:
            return UNKNOWN
        self.count.steps += 1 + len(self.routes) // 8
        if self.count.steps > _MOST_STEPS:
            script = next(reversed([each.path for each in self.trace.files.values() if each.is_started]), self.at.path)
            raise self.sources.give_up(script, f"{script} takes more than {_MOST_STEPS:,} steps to follow")
        return self._runners[type(node)](self, node)

    def site(self, at: Place, text: str = "") -> Site:
        sites = self.memory.sites
        if not (known := sites.get(key := (at, text, self.via[-2:]))):
            known = sites[key] = Site(at, self.via, len(sites) + 1, text)
        return known

    def gap(self, reason: str, unknown: Unknown = "scripts", *, in_process: bool = False) -> None:
        """Code that runs `in_process` can change how the process ends, which a child cannot."""
        self.trace.gaps[reason] = min(unknown, self.trace.gaps.get(reason, unknown), key=UNKNOWNS.index)
        if in_process:
            self.keep(with_gap(self.routes))

    def unmodelled(self, what: str, at: Place) -> Any:
        self.gap(f"{at.path} uses {what}, which wb-lint does not follow", "code", in_process=True)
        return UNKNOWN

    def unreadable(self, file: str, reason: str) -> None:
        self.gap(reason, in_process=True)
        if broken := self.sources.broken.get(file):
            self.trace.broken[file] = self.site(broken.at, broken.why)

    def truth(self, value: Any) -> bool | None:
        if type(value) is OneOf:
            known = self.truth(value[0])
            return known if known is None or all(self.truth(option) is known for option in value[1:]) else None
        if type(value) in (list, Table) and not value:
            return self.process.language not in ("python", "shell")
        return values.truth(value)

    def holder(self, name: str) -> Table | None:
        scope: Table | None = self.scope
        while scope is not None and name not in scope:
            scope = scope.parent
        return scope

    def items(self, nodes: Sequence[n.Node]) -> list[Any]:
        found = []
        for node in nodes:
            if type(node) is not n.Spread:
                found.append(self.run(node))
            elif type(spread := self.run(node.of)) is list:
                found += spread[:200]
            else:
                found += values.words_of(spread) if self.process.language == "shell" else [values.origin(spread), MORE]
        return found

    def enter(self, function: object, scope: Table, at: Place, action: Callable[[], Any]) -> Any:
        """Runs a function's body, and gathers what it returns."""
        if function in self.control.calls:
            return UNKNOWN
        outer, verdicts, jumps, thrown = (
            (self.scope, self.control.returned, self.via, self.control.jumped),
            self.count.verdicts,
            self.count.jumps,
            len(self.control.thrown),
        )
        before = self.routes
        self.scope, self.control.returned, self.via, self.control.jumped = scope, [], (*self.via, at), []
        self.control.calls.append(function)
        action()
        self.control.calls.pop()
        returned = [each for each in (*self.control.returned, (None, self.routes)) if each[1]]
        self.scope, self.control.returned, self.via, self.control.jumped = outer
        self.count.jumps = jumps + (len(self.control.thrown) != thrown)
        routes = returned[0][1] if len(returned) == 1 else [route for _, each in returned for route in each]
        if self.count.verdicts == verdicts and routes != before:
            known_causes = {route.cause for route in before}
            # A helper that falls back on a default has recovered.
            routes = [
                route._replace(cause=None)
                if route.cause not in known_causes and route.cause and not route.cause.is_central
                else route
                for route in routes
            ]
        self.keep(routes)
        return values.join([value for value, _ in returned])

    def give_back(self, value: Any) -> None:
        self.control.returned.append((value, self.routes))
        self.count.jumps += 1
        self.routes = []

    def branch(self, *arms: Arm) -> Any:
        """Walks each arm that has routes, from the same variables, and joins what they leave."""
        taken = list(filter(itemgetter(0), arms))
        if len(taken) == 1:
            self.routes = taken[0][0]
            return taken[0][1]()
        alive: list[Route] = []
        results, outcomes = [], []
        for routes, action in taken:
            self.routes, jumps = routes, self.count.jumps
            self.forks += 1
            value, changes = self.variables.tentatively(action)
            self.forks -= 1
            if self.routes:
                alive = alive + self.routes if alive and alive is not self.routes else self.routes
                results.append(value)
            if self.routes or self.count.jumps != jumps:
                outcomes.append(changes)
        if any(outcomes):
            self.variables.merge(outcomes)
        self.keep(alive)
        return values.join(results)

    def maybe(self, action: Callable[[], Any]) -> Any:
        return self.branch((self.routes, action), (self.routes, lambda: UNKNOWN))

    def keep(self, routes: list[Route]) -> None:
        self.routes = list(dict.fromkeys(routes)) if len(routes) > 1 else routes
        if len(self.routes) > _MOST_ROUTES:
            self._thin_out()

    def _thin_out(self) -> None:
        self.trace.is_coarse = True
        routes = list(dict.fromkeys(map(_coarse, self.routes)))
        if len(routes) > _MOST_ROUTES:
            routes = list(
                {
                    (route.out[:200], route.has_stderr, route.status, route.code, not route.cause): route
                    for route in routes
                }.values()
            )
        if len(routes) > _MOST_ROUTES:
            self.gap(f"{self.at.path} has too many ways through it to follow them all", "code")
        self.routes = routes[:_MOST_ROUTES]

    def apart(self, action: Callable[[], Any], streams: dict[int, Any], *, captures: bool) -> Any:
        """Runs a child or a subshell, which leaves its status on the routes. Gives its output if that is captured."""
        before, outer, was_captured = self.routes, self.streams, self.is_captured
        self.streams = outer | streams | ({1: STDOUT} if captures else {})
        self.routes, self.is_captured = [Route()], was_captured or captures
        writes, is_unheard = self.count.writes, captures and self.streams[2] not in (STDOUT, STDERR)
        action()
        ended, self.streams, self.is_captured = self.routes, outer, was_captured
        self.count.writes = writes if is_unheard else self.count.writes
        self.keep(
            [
                Route(
                    route.out if captures or not end.out else self.extended(route.out, end.out),
                    route.has_stderr or end.has_stderr,
                    end.status,
                    *((end.code, end.chosen) if end.code is not None else (route.code, route.chosen)),
                    route.refusal or end.refusal,
                    route.cause or end.cause,
                    route.has_gap or end.has_gap,
                    _error_json(route, end),
                )
                for route in before
                for end in ended
            ]
        )
        return values.join([end.out for end in ended]) if captures else None

    def extended(self, out: str, text: str) -> str:
        """Plain text is all alike to a host, unless a shell is about to use it."""
        whole = out + text
        if len(whole) > values.LONGEST_TEXT:
            return UNKNOWN
        if self.is_captured or whole.lstrip()[:1] in ("{", ""):
            return whole
        if values.is_answer(whole) or whole.rstrip().endswith("}") or whole.strip() == values.EVENT:
            return whole
        return _SOME_TEXT if values.known_part(whole).strip() else UNKNOWN

    def set_status(self, status: int | None) -> None:
        if any(route.status != status for route in self.routes):
            self.keep([route._replace(status=status) for route in self.routes])

    def choose_code(self, code: int, at: Place) -> None:
        """Notes a number that may become the exit code, so that it stays paired with what was printed before."""
        site = self.site(at)
        self.count.verdicts += code != 0
        self.keep([route._replace(code=code, chosen=site if code else None) for route in self.routes])

    def cause(self, kind: CauseKind, at: Place, text: str = "", *, handled: bool = True) -> Cause:
        return self.memory.causes.setdefault((kind, at), Cause(kind, self.site(at, text), handled=handled))

    def failing(self, routes: Iterable[Route], cause: Cause, **changes: Any) -> list[Route]:
        """The routes that had no failure yet, with this one."""
        noted = None if self.scenario.depth == "survey" else cause
        return [route._replace(cause=noted, **changes) for route in routes if not route.cause]

    def paired(self, value: Any) -> list[tuple[Route, Any]]:
        """Each route with each form that the value can have on it."""
        forms = [_as_code(option) for option in values.options(value)]
        claimed = {route.code for route in self.routes if route.code is not None}
        loose = [form for form in forms if type(form) is not int or form not in claimed]
        return [
            (route, form)
            for route in self.routes
            for form in ([route.code, *loose] if route.code is not None and route.code in forms else loose or forms)
        ]

    def exiting(self, value: Any, at: Place) -> list[Route]:
        """The routes in hand, with this exit code as their status."""
        self.count.verdicts += 1
        ended = []
        for route, form in self.paired(value):
            code = int(form or 0) % 256 if form is None or type(form) in (int, bool) else None
            site = route.chosen if route.chosen and code == route.code else self.site(at)
            if code:
                failing = self.control.on_failure or bool(route.cause)
                on_match = self.control.on_match and not self.control.is_advising
                sees_event = self.process.sees_event and (not self.process.is_helper or bool(route.refusal))
                self.trace.exits.append(Exit(code, site, on_match, failing, sees_event, route.refusal))
            ended.append(route._replace(status=code, code=code, chosen=site))
        self.routes = []
        return ended

    def reaches_host(self, stream: Any) -> bool:
        return stream == STDERR or (stream == STDOUT and not self.is_captured)

    def effect(self, kind: EffectKind, at: Place, what: str, **details: Any) -> None:
        if details.get("holds_event") or (kind, at) not in self.trace.effects:
            self.trace.effects[kind, at] = Effect(kind, self.site(at, values.shown(what)), **details)

    def wait(self, kind: WaitKind, at: Place, what: str, limit: float | None = None, *, is_async: bool = False) -> None:
        if self.timer and (is_async or self.timer.interrupts):
            limit = self.timer.seconds if limit is None else min(limit, self.timer.seconds)
        known = self.trace.waits.get(at)
        if not known or (limit is None and known.limit is not None) or (kind == "network" and known.kind == "child"):
            self.trace.waits[at] = Wait(kind, self.site(at, values.shown(what)), limit, is_async=is_async)


def with_gap(routes: list[Route]) -> list[Route]:
    return [route._replace(has_gap=True) for route in routes]


def _error_json(first: Route, second: Route) -> str:
    return "" if first.has_stderr and second.has_stderr else first.error_json or second.error_json


def _as_code(value: Any) -> Any:
    return int(value) if type(value) is str and value.isascii() and value.isdigit() and len(value) < 9 else value


def _coarse(route: Route) -> Route:
    return route._replace(
        out=route.out if not route.out or '"deny"' in route.out or '"block"' in route.out else UNKNOWN,
        cause=route.cause if not route.cause or route.cause.is_central else None,
    )

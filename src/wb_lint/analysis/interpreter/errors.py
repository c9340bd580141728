"""Errors and exits: raising and catching them, and supposing that a step fails."""

import builtins
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter import assignments, output
from wb_lint.analysis.interpreter.machine import Arm, Machine, with_gap
from wb_lint.analysis.interpreter.state import Thrown
from wb_lint.analysis.trace import Cause, CauseKind, Route, Site
from wb_lint.analysis.values import UNKNOWN, External
from wb_lint.core.places import Place

BAD_JSON = "JSONDecodeError"
_UNKNOWN_BASE = "?"
_LIBRARY_BASES = {
    BAD_JSON: ["ValueError"],
    "CalledProcessError": ["SubprocessError"],
    "SubprocessError": [],
    "Error": [],
}
_CATCH_ALL = {"Exception", "BaseException"}
_KIND_BY_TYPE: dict[str, CauseKind] = {"ImportError": "missing-tool", "ModuleNotFoundError": "missing-tool"}
_KIND_BY_TYPE |= {"TimeoutError": "timeout", "TimeoutExpired": "timeout"}


def throw(m: Machine, kind: str, value: Any = UNKNOWN) -> None:
    m.control.thrown.append((kind, value, m.routes))
    m.count.jumps += 1
    m.routes = []


def run_throw(m: Machine, node: n.Throw) -> None:
    kind, value = (node.kind, m.run(node.value)) if node.kind else m.control.caught
    if type(value) is External and value.name == "exit":
        m.process.ended += m.routes
        m.routes = []
    elif m.routes:
        if "SystemExit" in _lineage(m, kind):
            m.unmodelled(f"{kind}, an exit of its own", node.at)
        output.note_refusal(m, values.options(values.as_text(value)) if node.kind else ("",), node.at)
        m.keep([route._replace(chosen=m.site(node.at), code=None) for route in m.routes])
        throw(m, kind, value)


def leave(m: Machine, code: Any, at: Place) -> None:
    """An exit. Python's is an exception, which a bare `except` catches."""
    ended = m.exiting(code, at)
    if m.process.language == "python" and m.control.catching_exits:
        m.routes = ended
        throw(m, "SystemExit", External("exit", code))
    else:
        m.process.ended += ended


def _lineage(m: Machine, kind: str) -> list[str]:
    """The names of an error's class and of all its bases."""
    found = [kind]
    for name in found:
        bases = m.process.base_classes.get(name, _LIBRARY_BASES.get(name))
        if bases is None:
            built_in = getattr(builtins, name, None)
            bases = [each.__name__ for each in built_in.__mro__] if isinstance(built_in, type) else [_UNKNOWN_BASE]
        found += [base for base in bases if base not in found]
    return found


def _catches(m: Machine, catch: n.Catch, kind: str) -> bool:
    if kind == "SystemExit":
        return "BaseException" in catch.types or kind in catch.types
    # `IOError`, for one, is another name of `OSError`.
    types = {getattr(getattr(builtins, name, None), "__name__", name) for name in catch.types}
    return not types or not kind or not types.isdisjoint((*_CATCH_ALL, *_lineage(m, kind)))


def _take(m: Machine, catch: n.Catch, pending: list[Thrown]) -> list[Thrown]:
    """Takes the errors that a clause catches out of those pending."""
    caught, passed = [], []
    for kind, error, routes in pending:
        if _catches(m, catch, kind):
            caught.append((kind, error, routes))
        elif catch.types != ["SystemExit"] and _UNKNOWN_BASE in _lineage(m, kind):
            m.gap(f"{catch.at.path} may or may not catch {kind}, whose class is not known")
            passed.append((kind, error, with_gap(routes)))
        else:
            passed.append((kind, error, routes))
    pending[:] = passed
    return caught


def run_try(m: Machine, node: n.Try) -> Any:
    if not node.final:
        return _try_and_catch(m, node)
    process, marks = m.process, (len(m.process.ended), len(m.control.returned), len(m.control.thrown))
    value = _try_and_catch(m, node)
    alive = m.routes

    def finish(routes: list[Route]) -> list[Route]:
        m.routes = routes
        m.variables.tentatively(lambda: m.run(node.final or n.NOTHING))
        return m.routes

    ended, returned, thrown = process.ended[marks[0] :], m.control.returned[marks[1] :], m.control.thrown[marks[2] :]
    if ended and process.language == "python":
        process.ended[marks[0] :] = [route for route in ended if route in process.ended_at_once]
        process.ended.extend(finish([route for route in ended if route not in process.ended_at_once]))
    del m.control.returned[marks[1] :], m.control.thrown[marks[2] :]
    m.control.returned.extend([(result, finish(routes)) for result, routes in returned])
    m.control.thrown.extend([(kind, error, finish(routes)) for kind, error, routes in thrown])
    m.routes = alive
    m.run(node.final)
    return value


def _try_and_catch(m: Machine, node: n.Try) -> Any:
    sites = [m.site(catch.at) for catch in node.catches]
    before, earlier, needed = m.routes, copy(m.count), len(m.memory.needed_files)
    value, pending = _guarded(m, node)
    has_parsed, has_verdict = m.count.parses != earlier.parses, m.count.verdicts != earlier.verdicts
    has_decided = has_verdict or m.count.matches != earlier.matches
    only_reads = (has_parsed or m.count.reads != earlier.reads) and not has_decided
    can_fail = m.count.risks != earlier.risks and not (m.scenario.bad_input or m.scenario.nothing_fails)
    arms: list[Arm] = [(m.routes, lambda: m.run(node.then) if node.then else value)]
    for catch, site in zip(node.catches, sites, strict=True):
        takes_bad_input = has_parsed and _catches(m, catch, BAD_JSON)
        has_parsed &= not takes_bad_input
        cause = _cause_of(m, catch, site, takes_bad_input, m.memory.needed_files[needed:])
        cause.is_of_reading = only_reads and not m.memory.needed_files[needed:]
        cause.is_central = takes_bad_input or has_verdict
        for kind, error, routes in _take(m, catch, pending):
            arms.append((_blamed_on(m, routes, site), partial(_recover, m, catch, None, (kind, error))))
        if can_fail and catch.types != ["SystemExit"]:
            arms.append((m.failing(before, cause) or before, partial(_recover, m, catch, cause, ("", UNKNOWN))))
    m.control.thrown += pending
    return m.branch(*arms)


def _guarded(m: Machine, node: n.Try) -> tuple[Any, list[Thrown]]:
    """Runs the body. Gives its value, and the errors that it raises."""
    for name, at in ((name, catch.at) for catch in node.catches for name in catch.types):
        if (holder := m.holder(name)) and type(holder[name]) is list:
            m.unmodelled(f"{name}, a list of the errors to catch", at)
    control, first = m.control, len(m.control.thrown)
    takes_exits = any(_catches(m, catch, "SystemExit") for catch in node.catches)
    control.catching_exits += takes_exits
    control.try_depth += 1
    value = m.run(node.body)
    control.try_depth -= 1
    control.catching_exits -= takes_exits
    raised, control.thrown[first:] = control.thrown[first:], []
    return value, raised


def suppose_failure(m: Machine, cause: Cause, handler: Callable[[], Any]) -> None:
    """Walks a handler of errors. Only the routes on which it ends the process are kept."""
    if m.scenario.bad_input or m.scenario.nothing_fails:
        return
    outer, thrown = (m.routes, m.control.on_failure), len(m.control.thrown)
    m.routes, m.control.on_failure = m.failing(m.routes, cause, status=1), True
    m.variables.tentatively(handler)
    del m.control.thrown[thrown:]
    m.routes, m.control.on_failure = outer


def _cause_of(m: Machine, catch: n.Catch, site: Site, takes_bad_input: bool, needed: list[str]) -> Cause:
    named: CauseKind = next((_KIND_BY_TYPE[name] for name in catch.types if name in _KIND_BY_TYPE), "expected")
    takes_all = not catch.types or not _CATCH_ALL.isdisjoint(catch.types)
    if needed and named == "expected" and not (takes_all or takes_bad_input):
        return m.cause("missing-file", site.at, needed[0])
    if takes_all:
        return m.cause("exception", site.at)
    return m.cause("bad-input" if takes_bad_input else named, site.at)


def _blamed_on(m: Machine, routes: list[Route], site: Site) -> list[Route]:
    """Blames this handler, not the parse, for what follows bad input: it is the line to change."""
    if not m.scenario.bad_input:
        return routes
    handled = m.cause("bad-input", site.at)
    return [route._replace(cause=handled) if route.cause and not route.cause.handled else route for route in routes]


def _recover(m: Machine, catch: n.Catch, cause: Cause | None, caught: tuple[str, Any]) -> Any:
    if catch.target:
        assignments.assign(m, catch.target, caught[1], declares=True)
    outer, outer_error = m.control.on_failure, m.control.caught
    m.control.on_failure, m.control.caught = outer or cause is not None, caught
    marks, returns = (m.count.verdicts, m.count.writes), len(m.control.returned)
    value = m.run(catch.body)
    m.control.on_failure, m.control.caught = outer, outer_error
    # A survey does not count output.
    if not cause and marks == (m.count.verdicts, m.count.writes) and m.scenario.depth != "survey":
        m.keep(_swallowed(m.routes))
        m.control.returned[returns:] = [(result, _swallowed(routes)) for result, routes in m.control.returned[returns:]]
    if cause and not cause.is_central:
        m.keep([route._replace(cause=None) if route.cause is cause else route for route in m.routes])
    return value


def _swallowed(routes: list[Route]) -> list[Route]:
    """An error that is caught in silence refuses nothing, whatever it says."""
    thrown = {route for route in routes if route.refusal and route.chosen and route.refusal.at == route.chosen.at}
    return [route._replace(refusal=None) if route in thrown else route for route in routes]

"""What a script reads: its standard input and its environment."""

from itertools import islice
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.state import HOST_INPUT, NOWHERE
from wb_lint.analysis.trace import Read, VariableUse
from wb_lint.analysis.values import ABSENT, EVENT, UNKNOWN
from wb_lint.analysis.vocabulary import names
from wb_lint.core.places import Place

_MOST_VARIABLES = 100


def read_input(
    m: Machine,
    at: Place,
    what: str,
    max_bytes: float | None = None,
    *,
    limit: float | None = None,
    in_pieces: bool = False,
    is_async: bool = False,
) -> Any:
    """What standard input holds. A read `in_pieces` can be counted, and broken off."""
    source = m.streams[0]
    if source == HOST_INPUT and what in names("library", "whole_readers") and max_bytes is None and not in_pieces:
        is_handed_on = EVENT in m.process.env.values()
        # In a handler of errors, the first read may be what failed.
        is_excused = is_handed_on or m.control.on_failure
        if m.memory.drained_at not in (None, at) and m.streams[1] != NOWHERE and not is_excused:
            m.trace.empty_reads.setdefault(at, m.site(at, what))
        elif not m.forks:
            m.memory.drained_at = at
    if source == HOST_INPUT:
        m.count.reads += 1
        m.trace.reads.setdefault(at, Read(m.site(at, what), max_bytes, in_pieces=in_pieces))
        m.wait("input-end" if is_async else "input", at, what, limit, is_async=is_async)
    value = EVENT if source == HOST_INPUT else source
    m.process.sees_event |= values.origin(value) != UNKNOWN
    return value


def _holding_event(m: Machine) -> tuple[str, ...]:
    scope, found = m.scope, dict(islice(m.scope.items(), _MOST_VARIABLES))
    while scope.parent is not None:
        scope = scope.parent
        found |= islice(scope.items(), _MOST_VARIABLES)
    return tuple(name for name, value in found.items() if name.isidentifier() and values.origin(value) != UNKNOWN)


def variable(m: Machine, name: str, at: Place, *, has_fallback: bool = True, starts_path: bool = False) -> Any:
    """From the environment; None if it is known not to be set."""
    env = m.process.env
    if name not in env or env[name] == m.scenario.env.get(name, ABSENT):
        is_loose = m.process.language == "shell" and name not in env and not has_fallback
        use = VariableUse(
            m.site(at), has_fallback, starts_path, m.process.depth == 0, _holding_event(m) if is_loose else ()
        )
        m.trace.variables.setdefault(name, []).append(use)
    return values.each(env.get(name, UNKNOWN), lambda value: UNKNOWN if value is ABSENT else value)

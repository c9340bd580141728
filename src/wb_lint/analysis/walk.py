"""The way in: follows a command, and all that it starts or imports."""

import sys
from functools import cache

from wb_lint.analysis import nodes as n
from wb_lint.analysis.interpreter import expressions, shell
from wb_lint.analysis.interpreter.machine import Library, Machine, Runners
from wb_lint.analysis.interpreter.recorder import Recorder
from wb_lint.analysis.models.libraries import children, data, streams, waiting
from wb_lint.analysis.models.programs import built_ins, installed, launch
from wb_lint.analysis.sources import Sources
from wb_lint.analysis.trace import SOME_LIMIT, Scenario, Trace, Unknown
from wb_lint.analysis.vocabulary import kinds
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place

_MOST_FRAMES = 3_000
_RUNNERS: Runners = {**expressions.RUNNERS, **shell.RUNNERS, n.Command: built_ins.run_command}
# A script may hand any value to any function, also on a route that it never takes.
_ON_NONSENSE = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, StopIteration)


def trace_command(sources: Sources, command: str | list[str], scenario: Scenario, at: Place) -> Trace:
    """Of a shell command, or of a program with its arguments."""
    m, frames = Machine(sources, scenario, at, _RUNNERS, _library()), sys.getrecursionlimit()
    sys.setrecursionlimit(max(frames, _MOST_FRAMES))
    try:
        if isinstance(command, list):
            launch.start(m, command, at)
        else:
            m.run(sources.inline(command, "shell", at).body)
        shell.finish(m)
        m.trace.endings = m.routes
        m.trace.parses_event |= m.count.parses > 0
    except NotRun as unknown:
        m.gap(unknown.reason)
    except RecursionError:
        m.gap(f"{m.at.path} is nested too deeply")
    except _ON_NONSENSE:
        m.gap(f"{m.at.path} does something with a value that could not be followed")
    finally:
        sys.setrecursionlimit(frames)
    return m.trace.finished()


def unfollowed(reason: str, unknown: Unknown) -> Trace:
    """For something that is no command, or a command that cannot be read."""
    return Recorder().finished()._replace(gaps={reason: unknown})


def trace_request(sources: Sources, url: str, scenario: Scenario, at: Place) -> Trace:
    """Of a request that is sent with no script."""
    m = Machine(sources, scenario, at, _RUNNERS, _library())
    installed.use_network(m, "the request", [url], at, SOME_LIMIT)
    return m.trace.finished()


@cache
def _library() -> Library:
    defined = {name: each for module in (children, data, streams, waiting) for name, each in vars(module).items()}
    return {name: defined[f"{kind}_call"] for name, kind in kinds("library", "calls").items()}

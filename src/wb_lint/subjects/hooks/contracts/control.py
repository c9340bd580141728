"""What a variable does to a hook that may take it for an off switch."""

from typing import TypedDict

from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.run import Run

_SETTINGS_TRIED = ("1", "true", "off", "0", "on", "false", "yes")


class Control(TypedDict):
    """What a variable does. The hook is idle when it denies nothing, does nothing and waits for nothing but input."""

    name: str
    is_read: bool
    idle_when_unset: bool
    can_idle: bool
    idle_is_silent: bool
    idle_as_configured: bool


def with_variable(run: Run, name: str, value: str | None) -> Run:
    return run.supposing(env={**run.scenario.env, name: value})


def control_of(hook: Handler, name: str) -> Control:
    usual = hook.run.whole
    is_read = name in usual.variables
    tried = (with_variable(usual, name, value) for value in (None, *_SETTINGS_TRIED) if is_read)
    idle = [run for run in tried if _is_idle(run, usual)]
    configured = hook.declared_variables.get(name)
    is_configured = is_read and configured is not None
    return Control(
        name=name,
        is_read=is_read,
        idle_when_unset=any(run.scenario.env[name] is None for run in idle),
        can_idle=bool(idle),
        idle_is_silent=bool(idle) and not any(path.has_stderr or path.out.strip() for path in idle[0].trace.endings),
        idle_as_configured=is_configured and _is_idle(with_variable(usual, name, str(configured)), usual),
    )


def _is_idle(run: Run, usual: Run) -> bool:
    return (
        _amount_of_work(run) < _amount_of_work(usual)
        and not any(not path.cause and (verdict.intent or path.status == 2) for path, verdict in run.endings)
        and not run.effects
    )


def _amount_of_work(run: Run) -> int:
    trace = run.trace
    return len(trace.effects) + len(trace.waits) + len(trace.answers) + len(trace.fields) + len(run.denials)

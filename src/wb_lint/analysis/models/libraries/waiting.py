"""Calls that wait, and those that put a limit on waiting."""

from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import errors, functions, processes
from wb_lint.analysis.interpreter.functions import Invocation, await_callback, call_unknown
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.models.programs import installed
from wb_lint.analysis.trace import SOME_LIMIT, Timer
from wb_lint.analysis.values import UNKNOWN, Closure, External
from wb_lint.core.places import Place

_HTTPX_SECONDS = 5


def seconds(m: Machine, value: Any) -> float | None:
    """A limit in the language's own unit. None if there is none."""
    if type(value) is External and value.name == "limit":
        value = value.detail
    is_never_aborted = type(value) is External and value.name == "controller.signal" and not m.trace.timers
    if value is None or value == 0 or is_never_aborted:
        return None
    if (number := values.number(value)) is None:
        return SOME_LIMIT
    return number if m.process.language == "python" else number / 1000


def _fire(m: Machine, callback: Any, at: Place, *, settles: bool) -> tuple[bool, bool]:
    """Walks what a timer does. Tells whether that ends the process, and whether it ends a wait."""
    routes, thrown, ended, settlements = m.routes, len(m.control.thrown), len(m.process.ended), m.count.settlements
    cause = m.cause("timeout", at)
    outer, m.routes = (m.control.on_failure, m.timer), m.failing(routes, cause) or routes
    m.control.on_failure = True
    m.forks += 1
    m.variables.tentatively(lambda: functions.call_back(m, callback, UNKNOWN, UNKNOWN) if callback else None)
    m.forks -= 1
    ends = len(m.process.ended) > ended or (len(m.control.thrown) > thrown and not settles)
    del m.control.thrown[thrown:]
    m.routes, (m.control.on_failure, m.timer) = routes, outer
    return ends, m.count.settlements != settlements


def _arm(m: Machine, limit: float | None, call: Invocation, *, interrupts: bool, ends_process: bool = True) -> None:
    m.timer = Timer(limit or SOME_LIMIT, m.site(call.at), interrupts, ends_process)
    m.trace.timers.append(m.timer)


def on_event_call(m: Machine, call: Invocation) -> None:
    await_callback(m, call)
    event = call.arg(0).name if type(call.arg(0)) is External else call.arg(0)
    m.cause("exception", call.at)
    if event in ("exit", "beforeExit"):
        m.unmodelled("a handler of its own exit", call.at)
    if type(event) is str:
        m.process.handlers["uncaughtException" if event == "unhandledRejection" else event] = call.arg(1), call.at


def alarm_call(m: Machine, call: Invocation) -> None:
    limit = seconds(m, call.arg(call.name == "signal.setitimer"))
    if limit is None:
        m.timer = m.process.outer_timer
        return
    handler, at = m.process.handlers.get("signal.SIGALRM", (None, call.at))
    if type(handler) is not Closure:
        m.process.ended += m.failing(m.routes, m.cause("timeout", at), status=142, chosen=m.site(at))
    if type(handler) is not Closure or _fire(m, handler, at, settles=False)[0]:
        _arm(m, limit, call, interrupts=True)


def timer_call(m: Machine, call: Invocation) -> Any:
    is_thread = call.name == "threading.Timer"
    callback, delay = (call.arg(1), call.arg(0)) if is_thread and call.args[1:] else (call.arg(0), call.arg(1))
    if type(callback) is External and callback.name == "resolve":
        sleep_call(m, call)
    # In a thread, `sys.exit` ends only that thread.
    m.control.catching_exits += is_thread
    ends, settles = _fire(m, callback, call.at, settles=True)
    m.control.catching_exits -= is_thread
    if ends and (m.control.on_match or any(route.refusal for route in m.routes)):
        m.unmodelled("a timer that ends the process after a test of the event", call.at)
    if ends or settles:
        _arm(m, seconds(m, delay), call, interrupts=is_thread, ends_process=ends)
    return External("timer")


def other_limit_call(m: Machine, call: Invocation) -> Any:
    """A way to put a limit on waiting that is not followed. It is taken to cover every wait of the process."""
    m.gap(f"{call.at.path} may limit a wait with {call.name}, which wb-lint does not follow", "waits")
    _arm(m, None, call, interrupts=True, ends_process=False)
    return call_unknown(m, call, None)


def clear_timer_call(m: Machine, call: Invocation) -> None:
    m.timer = m.process.outer_timer


def settle_call(m: Machine, call: Invocation) -> None:
    m.count.settlements += 1


def abort_after_call(m: Machine, call: Invocation) -> Any:
    return External("limit", call.arg(0))


def promise_call(m: Machine, call: Invocation) -> Any:
    """Stands for the value that it is resolved with."""
    results: list[Any] = []
    outer, timer, m.process.later = m.process.later, m.timer, []
    m.control.in_promise += 1
    functions.call_back(m, call.arg(0), External("resolve", results), External("reject"))
    m.control.in_promise -= 1
    processes.run_later(m)
    m.process.later = outer
    if not (m.timer and m.timer.ends_process):
        m.timer = timer
    return values.join(results)


def resolve_call(m: Machine, call: Invocation) -> None:
    m.count.settlements += 1
    if type(call.detail) is list:
        call.detail.append(call.arg(0))


def reject_call(m: Machine, call: Invocation) -> None:
    m.count.settlements += 1
    if not m.control.on_failure:
        m.maybe(lambda: errors.throw(m, "Error", call.arg(0)))


def race_call(m: Machine, call: Invocation) -> Any:
    latest = m.trace.timers[-1].seconds if m.trace.timers else None
    limit = seconds(m, call.option("timeout") or call.arg(1)) if call.name == "asyncio.wait_for" else latest
    for wait in m.trace.waits_since(call.waits_before):
        wait.limit = limit if wait.limit is None and wait.is_async else wait.limit
    if call.name == "asyncio.wait_for" and limit:
        m.trace.timers.append(Timer(limit, m.site(call.at), interrupts=False, ends_process=False))
    racers = call.arg(0) if type(call.arg(0)) is list else call.args[:1]
    return values.join([each for each in racers if each != UNKNOWN and type(each) is not External])


def sleep_call(m: Machine, call: Invocation) -> None:
    m.count.pauses += 1
    m.memory.last_pause_is_async = call.name not in ("time.sleep", "Atomics.wait")


def client_call(m: Machine, call: Invocation) -> Any:
    return External("client", {"name": call.name, "timeout": call.option("timeout")})


def network_call(m: Machine, call: Invocation) -> Any:
    client: Any = call.detail if type(call.detail) is dict else {"name": call.name, "timeout": None}
    positional = call.arg({"urllib.request.urlopen": 2, "socket.create_connection": 1}.get(call.name, 99))
    given = (call.option("timeout"), call.option("signal"), positional, client["timeout"])
    limit = seconds(m, next((each for each in given if each is not None), None))
    if limit is None and client["name"].startswith("httpx") and "timeout" not in call.keywords:
        limit = _HTTPX_SECONDS
    installed.use_network(m, client["name"], [_address(call)], call.at, limit, is_async=m.process.language != "python")
    call_unknown(m, call, None)
    return External("request", call.at) if call.name.startswith(("http.", "https.", "net.")) else UNKNOWN


def _address(call: Invocation) -> Any:
    address = call.option("url") or call.option("hostname") or call.option("host")
    address = address or call.arg(call.name.endswith(".request") and type(call.arg(1)) is str)
    return address[0] if type(address) is list and address else address


def set_limit_call(m: Machine, call: Invocation) -> None:
    if type(call.detail) is dict:
        call.detail["timeout"] = call.arg(0)
    elif type(call.detail) is Place and call.detail in m.trace.waits:
        m.trace.waits[call.detail].limit = seconds(m, call.arg(0))


def notify_call(m: Machine, call: Invocation) -> None:
    m.effect("notify", call.at, call.name)

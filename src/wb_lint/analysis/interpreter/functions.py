"""Calls of a script's own functions and classes, and of those from outside."""

from functools import partial
from typing import Any, NamedTuple

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter import assignments, relevance
from wb_lint.analysis.interpreter.machine import Machine, with_gap
from wb_lint.analysis.values import EVENT, MORE, PARSED, UNKNOWN, Closure, External, OneOf, Table
from wb_lint.analysis.vocabulary import kinds
from wb_lint.core.places import Place

_MOST_CALLS_DEEP = 40


class Invocation(NamedTuple):
    args: list[Any]
    keywords: Table
    at: Place
    waits_before: int = 0
    """How many waits were known before the arguments were worked out."""
    name: str = ""
    detail: Any = None

    def arg(self, index: int) -> Any:
        return self.args[index] if index < len(self.args) else None

    def option(self, name: str) -> Any:
        """A keyword argument, or a member of JavaScript's options object."""
        for each in (self.keywords, *self.args):
            if type(each) is Table and name in each:
                return each[name]
        return None

    @property
    def callbacks(self) -> list[Closure]:
        return [each for each in self.args if type(each) is Closure]


def invoke(m: Machine, callee: Any, call: Invocation, this: Any = None) -> Any:
    if type(callee) is OneOf:
        callable_ones = [each for each in callee if type(each) in (Closure, External, Table)] or [UNKNOWN]
        return m.branch(*((m.routes, lambda each=each: invoke(m, each, call, this)) for each in callable_ones))
    if type(callee) is Closure:
        return _call_closure(m, callee, call, this)
    if type(callee) is External:
        return call_external(m, callee, call)
    if type(callee) is Table and callee.is_class:
        instance = m.variables.table({MORE: UNKNOWN, **callee})
        instance.is_instance = True
        if "constructor" in callee:
            invoke(m, callee["constructor"], call, instance)
        else:
            instance.update(call.keywords)
        return instance
    m.unmodelled("a function that is chosen at run time", call.at)
    return call_unknown(m, call, callee)


def call_back(m: Machine, callback: Any, *args: Any) -> Any:
    return invoke(m, callback, Invocation(list(args), Table(), m.at))


def _call_closure(m: Machine, closure: Closure, call: Invocation, this: Any) -> Any:
    if closure.function in m.control.calls or len(m.control.calls) > _MOST_CALLS_DEEP:
        return values.derived(call.args)
    if relevance.can_step_over(closure, [*call.args, *call.keywords.values()], m.scenario):
        return _step_over(m, call)
    return _run_function(m, closure, call, this)


def _step_over(m: Machine, call: Invocation) -> Any:
    m.count.risks += 1
    for given in (each for each in call.args if type(each) is list and MORE not in each):
        given.append(MORE)
    result = values.derived(call.args)
    m.count.matches += result != UNKNOWN
    return result


def _run_function(m: Machine, closure: Closure, call: Invocation, this: Any) -> Any:
    function, scope, is_python = closure.function, m.variables.table((), closure.scope), m.process.language == "python"
    parameters, body = function.lowered = function.lowered or function.lower()
    if function.is_method and not is_python:
        scope["this"] = UNKNOWN if this is None else this

    def run_body() -> None:
        _bind(m, parameters, [this, *call.args] if function.is_method and is_python else call.args, call.keywords)
        m.run(body)

    return m.enter(function, scope, call.at, run_body)


def _bind(m: Machine, parameters: n.Pattern, args: list[Any], keywords: Table) -> None:
    is_open = MORE in args or MORE in keywords
    for index, (key, target, default) in enumerate(parameters.entries):
        if key is None or key == "**":
            value: Any = args[index:] if key is None else keywords
        elif type(target) is n.Name and target.name in keywords:
            value = keywords[target.name]
        elif (
            type(key) is int
            and key < len(args)
            and not (args[key] is None and default and m.process.language != "python")
        ):
            value = UNKNOWN if args[key] == MORE else args[key]
        else:
            value = UNKNOWN if is_open else m.run(default or n.NOTHING)
        assignments.assign(m, target, value, declares=True)


def call_external(m: Machine, callee: External, call: Invocation) -> Any:
    name = callee.name
    call = call._replace(name=name, detail=callee.detail)
    if model := m.library.get(name):
        m.count.risks += 1
        return model(m, call)
    if handle := kinds("library", "handles").get(name):
        return External(handle)
    if name.endswith(".__enter__"):
        return External(name.removesuffix(".__enter__"), callee.detail)
    await_callback(m, call)
    result = call_unknown(m, call, None)
    if (package := name.partition(".")[0]) not in m.trace.packages:
        return result
    if values.origin(call.args) in (EVENT, PARSED):
        m.gap(f"the event is handed to the package {package}, whose code is not in the repository", "behaviour")
    m.gap(f"{package} is a package, whose code is not in the repository", "effects")
    return External("pending", name) if result == UNKNOWN else result


def await_callback(m: Machine, call: Invocation) -> None:
    """A promise that hands its `resolve` to a library is pending until that calls back."""
    if m.control.in_promise and any(type(each) is External and each.name == "resolve" for each in call.args):
        m.process.later.append(lambda: m.wait("await", call.at, call.name, is_async=True))


def _ways_out(m: Machine) -> tuple[int, int, Any]:
    return len(m.process.ended), len(m.control.thrown), m.process.settings.get("exit code")


def call_unknown(m: Machine, call: Invocation, owner: Any) -> Any:
    """It may fail, and may call whatever function it is given, at a time that is not known."""
    m.count.risks += 1
    for given in (*call.args, *call.keywords.values()):
        if type(given) is Closure or (type(given) is External and given.name.endswith("exit")):
            before = ended, thrown, _ = _ways_out(m)
            m.maybe(partial(call_back, m, given, UNKNOWN, UNKNOWN, UNKNOWN))
            if _ways_out(m) != before:
                m.process.ended[ended:] = with_gap(m.process.ended[ended:])
                m.control.thrown[thrown:] = [(*each[:2], with_gap(each[2])) for each in m.control.thrown[thrown:]]
                m.unmodelled("a callback that can end the process", call.at)
    return values.derived([owner, call.args])

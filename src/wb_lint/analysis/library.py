"""Calls into the libraries of Python and JavaScript. `library.yaml` says which kind each function is of."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from wb_lint.analysis import modules, values
from wb_lint.analysis.values import ARGUMENT, FIELD, PARSED, UNKNOWN, Closure, External, Table
from wb_lint.analysis.vocabulary import kinds, names
from wb_lint.core.places import Place

if TYPE_CHECKING:
    from wb_lint.analysis.machine import Machine

_CONSTANTS = {"process.platform": "linux", "sys.platform": "linux", "os.name": "posix", "path.sep": "/", "os.sep": "/"}
_CONSTANTS |= {"process.execPath": "node", "sys.executable": "python3", "os.devnull": "/dev/null", "os.EOL": "\n"}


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


Behaviour = Callable[["Machine", Invocation], Any]


@cache
def _behaviours() -> dict[str, Behaviour]:
    from wb_lint.analysis.calls import children, data, streams, waiting

    defined = {name: each for module in (children, data, streams, waiting) for name, each in vars(module).items()}
    return {name: defined[f"{kind}_call"] for name, kind in kinds("library", "calls").items()}


def external(m: Machine, name: str, at: Place, detail: Any = None) -> Any:
    name = kinds("library", "aliases").get(name, name)
    if name == "argv":
        return m.process.argv
    if name == "require.main":
        return m.process.main
    return _CONSTANTS.get(name) or External(name, detail)


def member_of(m: Machine, owner: External, key: Any, at: Place) -> Any:
    if not values.is_text(key):
        return UNKNOWN
    if owner.name == "env" and key not in ("get", "copy", "items", "setdefault", "pop", "update"):
        return m.variable(key, at, has_fallback=m.process.language != "python")
    if (owner.name, key) == ("buffer", "length"):
        return owner.detail
    if owner.name == "child" and key in ("returncode", "exitCode", "exited"):
        return owner.detail[1]["status"]
    return external(m, f"{owner.name[:200]}.{key}", at, owner.detail)


def set_external(m: Machine, owner: str, key: Any, value: Any, at: Place) -> None:
    if owner == "env" and values.is_text(key):
        m.store(m.process.env, key, value)
    elif (owner, key) == ("process", "exitCode"):
        m.store(m.process.settings, "exit code", value)
        if type(value) is int:
            m.choose_code(value, at)
    elif (owner, key) == ("sys", "excepthook"):
        m.cause("exception", at)
        m.process.handlers["uncaughtException"] = value, at


def submodule(m: Machine, folder: str, name: str, at: Place) -> Any:
    return modules.python_module(m, [folder], name, at) or UNKNOWN


def event_field(m: Machine, key: Any) -> Any:
    m.risks += 1
    if not values.is_text(key):
        return FIELD
    m.trace.fields.add(key)
    if key in m.scenario.fields:
        return m.scenario.fields[key]
    return (
        PARSED
        if key in names("library", "payload_fields")
        else ARGUMENT
        if key in names("library", "typed_fields")
        else FIELD
    )


def call_external(m: Machine, callee: External, call: Invocation) -> Any:
    call = Invocation(call.args, call.keywords, call.at, call.waits_before, callee.name, callee.detail)
    if behaviour := _behaviours().get(callee.name):
        m.risks += 1
        return behaviour(m, call)
    if callee.name.endswith(".__enter__"):
        return External(callee.name.removesuffix(".__enter__"), callee.detail)
    await_callback(m, call)
    result = call_unknown(m, call, None)
    return (
        External("pending", callee.name)
        if callee.name.partition(".")[0] in m.trace.packages and result == UNKNOWN
        else result
    )


def await_callback(m: Machine, call: Invocation) -> None:
    """A promise that hands its `resolve` to a library is pending until that calls back."""
    if m.in_promise and any(type(each) is External and each.name == "resolve" for each in call.args):
        m.process.later.append(lambda: m.wait("await", call.at, call.name, is_async=True))


def call_unknown(m: Machine, call: Invocation, owner: Any) -> Any:
    """It may fail, and may call whatever function it is given."""
    m.risks += 1
    for given in (*call.args, *call.keywords.values()):
        if type(given) is Closure:
            m.maybe(partial(m.call_back, given, UNKNOWN, UNKNOWN, UNKNOWN))
    return values.derived([owner, call.args])

"""Walks a command, and all that it calls, along every branch."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import Any

from wb_lint.analysis import flow, library, methods, modules, operators, relevance, shell, values
from wb_lint.analysis import nodes as n
from wb_lint.analysis.sources import Sources
from wb_lint.analysis.state import State
from wb_lint.analysis.trace import Cause, Path, Scenario, Trace
from wb_lint.analysis.values import ABSENT, MORE, UNKNOWN, Closure, External, OneOf, Table
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place

_MOST_STEPS = 250_000
_MOST_CALLS_DEEP = 40
_MOST_FRAMES = 3_000
# A script may hand any value to any function, also on a path that it never takes.
_ON_NONSENSE = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, StopIteration)


def trace_command(sources: Sources, command: str | list[str], scenario: Scenario, at: Place) -> Trace:
    """Of a shell command, or of a program with its arguments."""
    machine, frames = Machine(sources, scenario, at), sys.getrecursionlimit()
    sys.setrecursionlimit(max(frames, _MOST_FRAMES))
    try:
        shell.run_registered(machine, command, at)
        machine.trace.endings = machine.paths
        machine.trace.parses_event |= machine.parses > 0
    except NotRun as unknown:
        machine.gap(unknown.reason)
    except RecursionError:
        machine.gap(f"{machine.at.path} is nested too deeply")
    except _ON_NONSENSE:
        machine.gap(f"{machine.at.path} does something with a value that could not be followed")
    finally:
        sys.setrecursionlimit(frames)
    return machine.trace


# CPython keeps frames in chunks of 16 KiB, and maps and unmaps one each time the depth crosses an edge, which a walk
# does all the time. A frame this large opens a chunk with as much room again, and its unused pages cost nothing.
trace_command.__code__ = trace_command.__code__.replace(co_stacksize=2**16)


class Machine(State):
    def __init__(self, sources: Sources, scenario: Scenario, at: Place) -> None:
        super().__init__(sources, scenario, at)
        self.returned: list[tuple[Any, list[Path]]] = []
        self.thrown: list[flow.Thrown] = []
        self.jumped: list[Path] = []
        self.needed_files: list[str] = []
        """The committed files that are read inside a `try`."""
        self.error: Any = None
        self.fresh_failure: Cause | None = None
        self.loop_depth = self.try_depth = self.in_condition = self.catching_exits = self.in_promise = 0
        # Each of these only grows, so that a stretch of code can be asked whether it did such a thing.
        self.risks = self.parses = self.pauses = self.counts = self.settlements = 0
        self.last_pause, self.last_pause_is_async = 0.0, False
        self.finished: dict[tuple[Any, ...], list[Path]] = {}
        """How each script that has been started ended."""
        self.called_from: set[str | None] = set()
        """The files of which a function has been called."""
        self._steps = 0
        self.calls: list[object] = []
        self._quiet_calls: dict[tuple[Any, ...], tuple[Any, bool, bool]] = {}

    def run(self, node: n.Node) -> Any:
        if type(node) is n.Const:
            return node.value
        if not self.paths:
            return UNKNOWN
        self._steps += 1 + len(self.paths) // 8
        if self._steps > _MOST_STEPS:
            path = next(reversed([each.path for each in self.trace.files.values() if each.is_started]), self.at.path)
            raise self.sources.give_up(path, f"{path} takes more than {_MOST_STEPS:,} steps to follow")
        return _RUNNERS[type(node)](self, node)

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

    def _name(self, node: n.Name) -> Any:
        scope = self.scope if node.name in self.scope else self.holder(node.name)
        if scope is None:
            return library.external(self, node.name, self.at)
        value = scope[node.name]
        if type(value) is OneOf and ABSENT in value:
            return values.join([each for each in value if each is not ABSENT])
        return value

    def assign(self, target: n.Node, value: Any, *, declares: bool) -> None:
        if type(target) is n.Name:
            scope = self.scope if declares else self.holder(target.name)
            if scope is None:
                scope = self.scope
                while scope.parent is not None:
                    scope = scope.parent
            self.store(scope, target.name, value)
        elif type(target) is n.Pattern:
            self._unpack(target, value, declares=declares)
        elif type(target) is n.Member:
            key = self.run(target.key)
            for owner in values.options(self.run(target.of)):
                if type(owner) is Table:
                    self.store(owner, key if values.is_known(key) else MORE, value)
                elif type(owner) is External:
                    library.set_external(self, owner.name, key, value, target.at or self.at)

    def _unpack(self, pattern: n.Pattern, value: Any, *, declares: bool) -> None:
        position = 0
        for key, target, default in pattern.entries:
            if key == "*":
                self.scope.update({**value, **self.scope} if type(value) is Table else {})
                continue
            part = (
                (value[position:] if type(value) is list else value)
                if key is None
                else methods.member(self, value, key, self.at)
            )
            position = key + 1 if type(key) is int else position
            if default and (part is None or part == UNKNOWN or type(part) is External):
                part = self.run(default) if part is None or key == "default" else values.join([part, self.run(default)])
            self.assign(target, part, declares=declares)

    def _assign(self, node: n.Assign) -> Any:
        value = Closure(node.value, self.scope) if type(node.value) is n.Function else self.run(node.value)
        if type(value) is int and node.at and 0 < value < 3 and type(node.value) is not n.Call and self.in_branch:
            self.choose_code(value, node.at)
        self.assign(node.target, value, declares=node.declares)
        return value

    def items(self, nodes: Sequence[n.Node]) -> list[Any]:
        found = []
        for node in nodes:
            if type(node) is not n.Spread:
                found.append(self.run(node))
            elif type(spread := self.run(node.of)) is list:
                found += spread[:200]
            else:
                found += shell.words_of(spread) if self.process.language == "shell" else [values.origin(spread), MORE]
        return found

    def _record(self, node: n.Record) -> Table:
        record = self.table()
        record.is_class = node.is_class
        for key_node, member in node.members:
            key, value = self.run(key_node) if key_node else MORE, self.run(member)
            if not key_node and type(value) is Table:
                record.update(value)
            else:
                record[key if values.is_known(key) else MORE] = value
        return record

    def _block(self, node: n.Block) -> None:
        for step in node.steps:
            if not self.paths:
                return
            self.run(step)

    def _call(self, node: n.Call) -> Any:
        callee = node.callee
        owner, key = (
            (self.run(callee.of), self.run(callee.key)) if type(callee) is n.Member else (self.run(callee), None)
        )
        waits = len(self.trace.waits)
        args, keywords = self.items(node.args), self.run(node.keywords) if node.keywords else Table()
        if not self.paths:
            return UNKNOWN
        self.at = node.at
        call = library.Invocation(args, keywords, node.at, waits)
        return methods.call_method(self, owner, key, call) if type(callee) is n.Member else self.call(owner, call)

    def call(self, callee: Any, call: library.Invocation, this: Any = None) -> Any:
        if type(callee) is OneOf:
            callable_ones = [each for each in callee if type(each) in (Closure, External, Table)] or [UNKNOWN]
            return self.branch(*((self.paths, lambda each=each: self.call(each, call, this)) for each in callable_ones))
        if type(callee) is Closure:
            self.called_from.add(callee.scope.get("__filename"))
            return self._call_closure(callee, call, this)
        if type(callee) is External:
            return library.call_external(self, callee, call)
        if type(callee) is Table and callee.is_class:
            instance = self.table({MORE: UNKNOWN, **callee})
            instance.is_instance = True
            if "constructor" in callee:
                self.call(callee["constructor"], call, instance)
            else:
                instance.update(call.keywords)
            return instance
        return library.call_unknown(self, call, callee)

    def call_back(self, callback: Any, *args: Any) -> Any:
        return self.call(callback, library.Invocation(list(args), Table(), self.at))

    def _call_closure(self, closure: Closure, call: library.Invocation, this: Any) -> Any:
        function = closure.function
        if function in self.calls or len(self.calls) > _MOST_CALLS_DEEP:
            return values.derived(call.args)
        if self._steps_over(closure, call):
            self.risks += 1
            for given in (each for each in call.args if type(each) is list and MORE not in each):
                given.append(MORE)
            result = values.derived(call.args)
            self.matches += result != UNKNOWN
            return result
        is_plain = closure.scope.parent is None and not call.keywords and all(map(values.is_scalar, call.args))
        key = (
            (closure, self.timer, *call.args)
            if is_plain and (this is None or not function.is_method or not getattr(this, "is_instance", False))
            else None
        )
        if key in self._quiet_calls:
            self.risks += 1
            result, has_matched, has_counted = self._quiet_calls[key]
            self.matches += has_matched and values.origin(call.args) != UNKNOWN
            self.counts += has_counted
            return result
        before, marks, matches, counts = self.paths, self._activity(), self.matches, self.counts
        parameters, body = function.lowered = function.lowered or function.lower()
        scope = self.table((), closure.scope)
        is_python = self.process.language == "python"
        if function.is_method and not is_python:
            scope["this"] = UNKNOWN if this is None else this
        args = [this, *call.args] if function.is_method and is_python else call.args

        def run_body() -> None:
            self._bind(parameters, args, call.keywords)
            self.run(body)

        result = self.enter(function, scope, call.at, run_body)
        if key and self.paths == before and self._activity() == marks and type(result) not in (Table, list):
            self._quiet_calls[key] = result, self.matches != matches, self.counts != counts
        return result

    def _steps_over(self, closure: Closure, call: library.Invocation) -> bool:
        depth = self.scenario.depth
        if depth == "whole" or closure.scope.parent is not None or not relevance.is_inert(closure, depth):
            return False
        given = [*call.args, *call.keywords.values()]
        return not any(relevance.is_telling(each) or (self.scenario.bad_input and not each) for each in given)

    def _activity(self) -> tuple[int, ...]:
        return (
            self.verdicts,
            self.writes,
            self.parses,
            self.pauses,
            len(self.thrown),
            len(self.trace.waits),
        )

    def _bind(self, parameters: n.Pattern, args: list[Any], keywords: Table) -> None:
        is_open = MORE in args or MORE in keywords
        for index, (key, target, default) in enumerate(parameters.entries):
            if key is None or key == "**":
                value: Any = args[index:] if key is None else keywords
            elif type(target) is n.Name and target.name in keywords:
                value = keywords[target.name]
            elif (
                type(key) is int
                and key < len(args)
                and not (args[key] is None and default and self.process.language != "python")
            ):
                value = UNKNOWN if args[key] == MORE else args[key]
            else:
                value = UNKNOWN if is_open else self.run(default) if default else None
            self.assign(target, value, declares=True)

    def enter(self, function: object, scope: Table, at: Place, action: Callable[[], Any]) -> Any:
        """Runs a function's body, and gathers what it returns."""
        if function in self.calls:
            return UNKNOWN
        outer, verdicts, jumps, thrown = (
            (self.scope, self.returned, self.via, self.jumped),
            self.verdicts,
            self.jumps,
            len(self.thrown),
        )
        before = self.paths
        self.scope, self.returned, self.via, self.jumped = scope, [], (*self.via, at), []
        self.calls.append(function)
        action()
        self.calls.pop()
        returned = [each for each in (*self.returned, (None, self.paths)) if each[1]]
        self.scope, self.returned, self.via, self.jumped = outer
        self.jumps = jumps + (len(self.thrown) != thrown)
        paths = returned[0][1] if len(returned) == 1 else [path for _, each in returned for path in each]
        if self.verdicts == verdicts and paths != before:
            known_causes = {path.cause for path in before}
            # A helper that falls back on a default has recovered.
            paths = [
                path.but(cause=None)
                if path.cause not in known_causes and path.cause and not path.cause.is_central
                else path
                for path in paths
            ]
        self.keep(paths)
        return values.join([value for value, _ in returned])

    def _return(self, node: n.Return) -> None:
        if type(choice := node.value) is n.If:
            self.run(n.If(choice.test, n.Return(choice.then, node.at), n.Return(choice.otherwise, node.at)))
            return
        value = self.run(node.value)
        if type(value) is int and 0 <= value < 256 and type(node.value) is not n.Call:
            self.choose_code(value, node.at)
        self.give_back(value)

    def give_back(self, value: Any) -> None:
        self.returned.append((value, self.paths))
        self.jumps += 1
        self.paths = []

    def _await(self, node: n.Await) -> Any:
        value = self.run(node.of)
        if type(value) is External and value.name == "pending":
            self.wait("await", node.at, value.detail, is_async=True)
            return UNKNOWN
        return value

    def _not(self, node: n.Not) -> Any:
        known = self.truth(self.run(node.of))
        return UNKNOWN if known is None else not known


_RUNNERS: dict[type, Callable[[Machine, Any], Any]] = {
    n.Name: Machine._name,
    n.Member: lambda m, node: methods.member(m, m.run(node.of), m.run(node.key), node.at or m.at),
    n.Call: Machine._call,
    n.Function: lambda m, node: Closure(node, m.scope),
    n.Record: Machine._record,
    n.Items: lambda m, node: m.items(node.items),
    n.Spread: lambda m, node: m.run(node.of),
    n.Pattern: lambda m, node: UNKNOWN,
    n.Concat: lambda m, node: values.concat([m.run(part) for part in node.parts]),
    n.Derived: lambda m, node: values.derived([m.run(part) for part in node.parts]),
    n.Binary: lambda m, node: operators.binary(m, node.operator, m.run(node.left), m.run(node.right)),
    n.Logic: flow.run_logic,
    n.Not: Machine._not,
    n.Assign: Machine._assign,
    n.Block: Machine._block,
    n.If: flow.run_if,
    n.While: flow.run_while,
    n.Each: flow.run_each,
    n.Try: flow.run_try,
    n.Return: Machine._return,
    n.Throw: flow.run_throw,
    n.Jump: flow.run_jump,
    n.Import: lambda m, node: modules.import_module(m, node.module, node.at),
    n.Await: Machine._await,
    **shell.RUNNERS,
}

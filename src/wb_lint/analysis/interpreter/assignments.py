"""Giving values to names, members and patterns."""

from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter import members, modules
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.values import MORE, PARSED, UNKNOWN, External, Table


def assign(m: Machine, target: n.Node, value: Any, *, declares: bool) -> None:
    if type(target) is n.Name:
        scope = m.scope if declares else m.holder(target.name)
        if scope is None:
            scope = m.scope
            while scope.parent is not None:
                scope = scope.parent
        m.variables.store(scope, target.name, value)
    elif type(target) is n.Pattern:
        _unpack(m, target, value, declares=declares)
    elif type(target) is n.Member:
        key = m.run(target.key)
        for owner in values.options(m.run(target.of)):
            if type(owner) is Table:
                m.variables.store(owner, key if values.is_known(key) else MORE, value)
            elif owner == PARSED and values.is_text(key):
                m.trace.words.add(key)
            elif type(owner) is External:
                members.set_external(m, owner.name, key, value, target.at or m.at)


def _unpack(m: Machine, pattern: n.Pattern, value: Any, *, declares: bool) -> None:
    position = 0
    for key, target, default in pattern.entries:
        if key == "*":
            m.scope.update({**value, **m.scope} if type(value) is Table else {})
            continue
        if type(value) is Table and type(key) is str:
            modules.check_import(m, value, key)
        part = value if key is None else members.member(m, value, key, m.at)
        if key is None and type(value) is list:
            part = value[position:]
        position = key + 1 if type(key) is int else position
        if default and (part is None or part == UNKNOWN or type(part) is External):
            part = m.run(default) if part is None or key == "default" else values.join([part, m.run(default)])
        assign(m, target, part, declares=declares)

"""The runner of each node that all languages share."""

from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter import (
    assignments,
    errors,
    flow,
    functions,
    members,
    methods,
    modules,
    names,
    operators,
)
from wb_lint.analysis.interpreter.functions import Invocation
from wb_lint.analysis.interpreter.machine import Machine, Runners
from wb_lint.analysis.values import MORE, UNKNOWN, Closure, External, Table


def _assign(m: Machine, node: n.Assign) -> Any:
    value = Closure(node.value, m.scope) if type(node.value) is n.Function else m.run(node.value)
    if type(value) is int and node.at and 0 < value < 3 and type(node.value) is not n.Call and m.variables.in_branch:
        m.choose_code(value, node.at)
    assignments.assign(m, node.target, value, declares=node.declares)
    return value


def _record(m: Machine, node: n.Record) -> Table:
    record = m.variables.table()
    if node.lineage:
        record.is_class, m.process.base_classes[node.lineage[0]] = True, node.lineage[1:]
    record.nulls = node.nulls
    for key_node, member in node.members:
        key, value = m.run(key_node) if key_node else MORE, m.run(member)
        if not key_node and type(value) is Table:
            record.update(value)
        else:
            record[key if values.is_known(key) else MORE] = value
    return record


def _block(m: Machine, node: n.Block) -> Any:
    value = None
    for step in node.steps:
        if not m.routes:
            break
        value = m.run(step)
    return value


def _call(m: Machine, node: n.Call) -> Any:
    callee = node.callee
    owner, key = (m.run(callee.of), m.run(callee.key)) if type(callee) is n.Member else (m.run(callee), None)
    waits = len(m.trace.waits)
    args, keywords = m.items(node.args), m.run(node.keywords) if node.keywords else Table()
    if not m.routes:
        return UNKNOWN
    m.at = node.at
    call = Invocation(args, keywords, node.at, waits)
    return methods.call_method(m, owner, key, call) if type(callee) is n.Member else functions.invoke(m, owner, call)


def _return(m: Machine, node: n.Return) -> None:
    if type(choice := node.value) is n.If:
        m.run(n.If(choice.test, n.Return(choice.then, node.at), n.Return(choice.otherwise, node.at)))
        return
    value = m.run(node.value)
    if type(value) is int and 0 <= value < 256 and type(node.value) is not n.Call:
        m.choose_code(value, node.at)
    m.give_back(value)


def _await(m: Machine, node: n.Await) -> Any:
    value = m.run(node.of)
    if type(value) is External and value.name == "pending":
        m.wait("await", node.at, value.detail, is_async=True)
        return UNKNOWN
    return value


def _binary(m: Machine, node: n.Binary) -> Any:
    left, right = m.run(node.left), m.run(node.right)
    m.at = node.at
    return operators.binary(m, node.operator, left, right)


def _not(m: Machine, node: n.Not) -> Any:
    known = m.truth(m.run(node.of))
    return UNKNOWN if known is None else not known


RUNNERS: Runners = {
    n.Name: names.look_up,
    n.Member: lambda m, node: members.member(m, m.run(node.of), m.run(node.key), node.at or m.at),
    n.Call: _call,
    n.Function: lambda m, node: Closure(node, m.scope),
    n.Record: _record,
    n.Items: lambda m, node: m.items(node.items),
    n.Spread: lambda m, node: m.run(node.of),
    n.Pattern: lambda m, node: UNKNOWN,
    n.Concat: lambda m, node: values.concat([m.run(part) for part in node.parts]),
    n.Derived: lambda m, node: values.derived([m.run(part) for part in node.parts]),
    n.Binary: _binary,
    n.Logic: flow.run_logic,
    n.Not: _not,
    n.Assign: _assign,
    n.Block: _block,
    n.If: flow.run_if,
    n.While: flow.run_while,
    n.Each: flow.run_each,
    n.Try: errors.run_try,
    n.Return: _return,
    n.Throw: errors.run_throw,
    n.Jump: flow.run_jump,
    n.Import: lambda m, node: modules.import_module(m, node.module, node.at),
    n.Await: _await,
    n.Unmodelled: lambda m, node: m.unmodelled(node.what, node.at),
}

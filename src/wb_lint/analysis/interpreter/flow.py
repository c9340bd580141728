"""Conditions and loops."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import values
from wb_lint.analysis.interpreter import assignments, inputs, operators
from wb_lint.analysis.interpreter.machine import Arm, Machine
from wb_lint.analysis.trace import FAILED, Route
from wb_lint.analysis.values import ABSENT, EVENT, MORE, SIZE, UNKNOWN, External, OneOf

Split = tuple[list[Route], list[Route]]


def split(m: Machine, test: n.Node) -> Split:
    """The routes on which a condition holds, and those on which it does not."""
    if type(test) is n.Not:
        fails, holds = split(m, test.of)
        return holds, fails
    if type(test) is n.Logic and test.operator != "??":
        holds, fails = split(m, test.left)
        m.routes = holds if test.operator == "&&" else fails
        also_holds, also_fails = split(m, test.right) if m.routes else ([], [])
        if test.operator == "&&":
            return also_holds, list(dict.fromkeys(fails + also_fails))
        return list(dict.fromkeys(holds + also_holds)), also_fails
    if type(test) is n.Succeeds:
        return split_by_status(m, test.body)
    if type(test) is n.Binary and test.operator in operators.COMPARISONS:
        return _split_comparison(m, test, m.run(test.left), m.run(test.right))
    return split_by_value(m, m.run(test))


def split_by_status(m: Machine, body: n.Node) -> Split:
    m.control.in_condition += 1
    m.run(body)
    m.control.in_condition -= 1
    if m.fresh_failure:
        m.fresh_failure.handled = True
    holds = [route if route.status == 0 else route._replace(status=0) for route in m.routes if not route.status]
    return holds, [route._replace(status=route.status or FAILED) for route in m.routes if route.status != 0]


def split_by_value(m: Machine, value: Any) -> Split:
    routes = m.routes
    if type(value) is bool:
        return (routes, []) if value else ([], routes)
    if type(value) is External and value.name == "found tool":
        return routes, m.failing(routes, m.cause("missing-tool", *value.detail)) or routes
    if type(value) is External and value.name == "found file":
        return routes, m.failing(routes, m.cause("missing-file", *value.detail))
    if type(value) is External and value.name == "well formed" and m.scenario.depth == "whole":
        return routes, m.failing(routes, m.cause("bad-shape", value.detail)) or routes
    if value == EVENT:
        return routes, m.failing(routes, m.cause("empty-input", m.at)) or routes
    if _is_chosen_code(m, value):
        pairs = m.paired(value)
        return [route for route, code in pairs if code], [route for route, code in pairs if not code]
    known = m.truth(value)
    return routes if known is not False else [], routes if known is not True else []


def _is_chosen_code(m: Machine, value: Any) -> bool:
    return type(value) is OneOf and any(
        route.code and (route.code in value or str(route.code) in value) for route in m.routes
    )


def _split_comparison(m: Machine, test: n.Binary, left: Any, right: Any) -> Split:
    m.at = test.at
    if type(left) is External and left.name == "found tool" and right is None:
        found, lacking = split_by_value(m, left)
        return lacking, found
    if type(left) is External and left.name == "field type":
        return split_by_value(m, External("well formed", test.at) if right == "string" else UNKNOWN)
    if _is_chosen_code(m, left) and (other := values.number(right)) is not None:
        judged = [(route, operators.binary(m, test.operator, code, other)) for route, code in m.paired(left)]
        return [route for route, held in judged if held is not False], [
            route for route, held in judged if held is not True
        ]
    is_of_size = SIZE in values.options(left) or right == SIZE
    limit = values.number(left if right == SIZE else right)
    if left == SIZE and right == UNKNOWN and test.operator[0] in "<>":
        for read in m.trace.reads.values():
            read.max_bytes = (read.max_bytes or 0) if read.in_pieces else read.max_bytes
    if is_of_size and limit and limit >= operators.SMALLEST_INPUT_LIMIT and test.operator[0] in "<>":
        for read in m.trace.reads.values():
            read.max_bytes = max(limit, read.max_bytes or 0) if read.in_pieces else read.max_bytes
        over = m.failing(m.routes, m.cause("oversized-input", test.at)) or m.routes
        return (over, m.routes) if (test.operator[0] == ">") != (right == SIZE) else (m.routes, over)
    return split_by_value(m, operators.binary(m, test.operator, left, right))


def choose(m: Machine, holds: Arm, fails: Arm, matches_before: int) -> Any:
    """Walks both arms, noting whether the choice rests on what the event holds."""
    outer, m.control.is_advising = m.control.on_match, False
    m.control.on_match = m.count.matches != matches_before if holds[0] and fails[0] else outer
    value = m.branch(holds, fails)
    m.control.on_match = outer
    return value


def run_if(m: Machine, node: n.If) -> Any:
    matches = m.count.matches
    holds, fails = split(m, node.test)
    then = partial(_arm, m, node.test, node.then, True)
    otherwise = partial(_arm, m, node.test, node.otherwise, False)
    return choose(m, (holds, then), (fails, otherwise), matches)


def _arm(m: Machine, test: n.Node, body: n.Node, truth: bool) -> Any:
    if type(test) is n.Not:
        test, truth = test.of, not truth
    if type(test) is n.Name and type(value := m.scope.get(test.name)) is OneOf:
        m.variables.store(m.scope, test.name, _narrowed(m, value, truth))
    return m.run(body)


def _narrowed(m: Machine, value: Any, truth: bool) -> Any:
    return values.join([option for option in values.options(value) if m.truth(option) in (truth, None)])


def run_logic(m: Machine, node: n.Logic) -> Any:
    left = m.run(node.left)
    if node.operator == "??":
        kept = [option for option in values.options(left) if option is not None]
        if len(kept) == len(values.options(left)) and left != UNKNOWN:
            return left
        return m.branch((m.routes if kept else [], lambda: values.join(kept)), (m.routes, lambda: m.run(node.right)))
    stops_on = node.operator == "||"
    if (known := m.truth(left)) is not None:
        return left if known == stops_on else m.run(node.right)
    if stops_on and type(node.right) in (n.Const, n.Record, n.Items) and values.origin(left) != UNKNOWN:
        return left
    return m.branch((m.routes, lambda: _narrowed(m, left, stops_on)), (m.routes, lambda: m.run(node.right)))


def _turn(m: Machine, body: Callable[[], Any]) -> Any:
    """Walks the body of a loop once, whatever the number of its turns."""
    outer, m.control.jumped = m.control.jumped, []
    m.control.loop_depth += 1
    value = body()
    m.control.loop_depth -= 1
    m.keep(m.routes + m.control.jumped)
    m.control.jumped = outer
    return value


def run_while(m: Machine, node: n.While) -> None:
    pauses, counts = m.count.pauses, m.count.comparisons
    m.control.loop_depth += 1
    holds, fails = split(m, node.test)
    m.control.loop_depth -= 1

    def turns() -> None:
        before, ways_out = {} if fails else dict(m.scope), (m.count.jumps, len(m.process.ended))
        _turn(m, lambda: m.run(node.body))
        if not fails and (m.count.jumps, len(m.process.ended)) == ways_out:
            # This turn cannot leave the loop, so walk one more, with the text that it changed taken as unknown.
            for name in [name for name, value in before.items() if type(value) is str and m.scope.get(name) != value]:
                m.variables.store(m.scope, name, values.derived(m.scope.get(name)))
            _turn(m, lambda: m.run(node.body))

    m.branch((holds, turns), (fails, lambda: None))
    if m.count.pauses != pauses and m.count.comparisons == counts:
        m.wait("poll", node.at, "a loop that sleeps and tries again", is_async=m.memory.last_pause_is_async)


def _members_of(value: Any) -> list[Any]:
    if type(value) is list:
        return [each for each in value if each != MORE or value == [MORE]]
    if not value:
        return []
    return [value if value == EVENT else values.derived(value)]


def run_each(m: Machine, node: n.Each) -> Any:
    over = m.run(node.over)
    if type(over) is External and over.name in ("stdin", "lines"):
        over = inputs.read_input(m, node.at, "standard input", in_pieces=True, is_async=m.process.language != "python")
    members = [member for option in values.options(over) for member in _members_of(option)]
    if not members:
        return ABSENT
    found = [ABSENT]

    def turn() -> None:
        assignments.assign(
            m, node.target, values.join([UNKNOWN if each == MORE else each for each in members]), declares=True
        )
        found[0] = _turn(m, lambda: m.run(node.body))

    if type(over) is list and len(over) == 1:
        turn()
    else:
        m.maybe(turn)
    return found[0]


def run_jump(m: Machine, node: n.Node | None = None) -> None:
    m.control.jumped += m.routes
    m.count.jumps += 1
    m.routes = []

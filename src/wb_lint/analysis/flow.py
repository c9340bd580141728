"""Control flow: conditions, loops, errors and exits."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from wb_lint.analysis import nodes as n
from wb_lint.analysis import operators, values
from wb_lint.analysis.state import Arm
from wb_lint.analysis.trace import FAILED, Cause, CauseKind, Path, Site
from wb_lint.analysis.values import ABSENT, EVENT, MORE, SIZE, UNKNOWN, External, OneOf
from wb_lint.core.places import Place

if TYPE_CHECKING:
    from wb_lint.analysis.machine import Machine

Split = tuple[list[Path], list[Path]]
Thrown = tuple[str, Any, list[Path]]
"""An error's type, its value, and the paths on which it is raised."""

BAD_JSON = "JSONDecodeError"
_CATCH_ALL = {"Exception", "BaseException"}
_KIND_BY_TYPE: dict[str, CauseKind] = {"ImportError": "missing-tool", "ModuleNotFoundError": "missing-tool"}
_KIND_BY_TYPE |= {"TimeoutError": "timeout", "TimeoutExpired": "timeout"}


def split(m: Machine, test: n.Node) -> Split:
    """The paths on which a condition holds, and those on which it does not."""
    if type(test) is n.Not:
        fails, holds = split(m, test.of)
        return holds, fails
    if type(test) is n.Logic and test.operator != "??":
        holds, fails = split(m, test.left)
        m.paths = holds if test.operator == "&&" else fails
        also_holds, also_fails = split(m, test.right) if m.paths else ([], [])
        if test.operator == "&&":
            return also_holds, list(dict.fromkeys(fails + also_fails))
        return list(dict.fromkeys(holds + also_holds)), also_fails
    if type(test) is n.Succeeds:
        return split_by_status(m, test.body)
    if type(test) is n.Binary and test.operator in operators.COMPARISONS:
        return _split_comparison(m, test, m.run(test.left), m.run(test.right))
    return split_by_value(m, m.run(test))


def split_by_status(m: Machine, body: n.Node) -> Split:
    m.in_condition += 1
    m.run(body)
    m.in_condition -= 1
    if m.fresh_failure:
        m.fresh_failure.handled = True
    holds = [path if path.status == 0 else path.but(status=0) for path in m.paths if not path.status]
    return holds, [path.but(status=path.status or FAILED) for path in m.paths if path.status != 0]


def split_by_value(m: Machine, value: Any) -> Split:
    paths = m.paths
    if type(value) is bool:
        return (paths, []) if value else ([], paths)
    if type(value) is External and value.name == "found tool":
        return paths, m.failing(paths, m.cause("missing-tool", *value.detail)) or paths
    if type(value) is External and value.name == "found file":
        return paths, m.failing(paths, m.cause("missing-file", *value.detail))
    if type(value) is External and value.name == "well formed" and m.scenario.depth == "whole":
        return paths, m.failing(paths, m.cause("bad-shape", value.detail)) or paths
    if value == EVENT:
        return paths, m.failing(paths, m.cause("empty-input", m.at)) or paths
    if _is_chosen_code(m, value):
        pairs = m.paired(value)
        return [path for path, code in pairs if code], [path for path, code in pairs if not code]
    known = m.truth(value)
    return paths if known is not False else [], paths if known is not True else []


def _is_chosen_code(m: Machine, value: Any) -> bool:
    return type(value) is OneOf and any(
        path.code and (path.code in value or str(path.code) in value) for path in m.paths
    )


def _split_comparison(m: Machine, test: n.Binary, left: Any, right: Any) -> Split:
    if type(left) is External and left.name == "found tool" and right is None:
        found, lacking = split_by_value(m, left)
        return lacking, found
    if type(left) is External and left.name == "field type":
        return split_by_value(m, External("well formed", test.at) if right == "string" else UNKNOWN)
    if _is_chosen_code(m, left) and (other := values.number(right)) is not None:
        judged = [(path, operators.binary(m, test.operator, code, other)) for path, code in m.paired(left)]
        return [path for path, held in judged if held is not False], [path for path, held in judged if held is not True]
    limit = values.number(right if SIZE in values.options(left) else left if right == SIZE else None)
    if left == SIZE and right == UNKNOWN and test.operator[0] in "<>":
        for read in m.trace.reads.values():
            read.max_bytes = (read.max_bytes or 0) if read.in_pieces else read.max_bytes
    if limit and limit >= operators.SMALLEST_INPUT_LIMIT and test.operator[0] in "<>":
        for read in m.trace.reads.values():
            read.max_bytes = max(limit, read.max_bytes or 0) if read.in_pieces else read.max_bytes
        over = m.failing(m.paths, m.cause("oversized-input", test.at)) or m.paths
        return (over, m.paths) if (test.operator[0] == ">") != (right == SIZE) else (m.paths, over)
    return split_by_value(m, operators.binary(m, test.operator, left, right))


def choose(m: Machine, holds: Arm, fails: Arm, matches_before: int) -> Any:
    """Walks both arms, noting whether the choice rests on what the event holds."""
    outer, m.is_advising = m.on_match, False
    m.on_match = m.matches != matches_before if holds[0] and fails[0] else outer
    value = m.branch(holds, fails)
    m.on_match = outer
    return value


def run_if(m: Machine, node: n.If) -> Any:
    matches = m.matches
    holds, fails = split(m, node.test)
    then = partial(_arm, m, node.test, node.then, True)
    otherwise = partial(_arm, m, node.test, node.otherwise, False)
    return choose(m, (holds, then), (fails, otherwise), matches)


def _arm(m: Machine, test: n.Node, body: n.Node, truth: bool) -> Any:
    if type(test) is n.Not:
        test, truth = test.of, not truth
    if type(test) is n.Name and type(value := m.scope.get(test.name)) is OneOf:
        m.store(m.scope, test.name, _narrowed(m, value, truth))
    elif truth and (name := _equal_to_null(test)) in m.scope:
        m.store(m.scope, name, None)
    return m.run(body)


def _equal_to_null(test: n.Node) -> str | None:
    """The variable of `x == null`, also where that is tested twice over."""
    if type(test) is n.Logic:
        return name if (name := _equal_to_null(test.left)) == _equal_to_null(test.right) else None
    if type(test) is n.Binary and test.operator == "==" and type(test.left) is n.Name and type(test.right) is n.Const:
        return test.left.name if test.right.value is None else None
    return None


def _narrowed(m: Machine, value: Any, truth: bool) -> Any:
    return values.join([option for option in values.options(value) if m.truth(option) in (truth, None)])


def run_logic(m: Machine, node: n.Logic) -> Any:
    left = m.run(node.left)
    if node.operator == "??":
        kept = [option for option in values.options(left) if option is not None]
        is_settled = len(kept) == len(values.options(left)) and left != UNKNOWN
        return (
            left
            if is_settled
            else m.branch((m.paths if kept else [], lambda: values.join(kept)), (m.paths, lambda: m.run(node.right)))
        )
    stops_on = node.operator == "||"
    if (known := m.truth(left)) is not None:
        return left if known == stops_on else m.run(node.right)
    if stops_on and type(node.right) in (n.Const, n.Record, n.Items) and values.origin(left) != UNKNOWN:
        return left
    return m.branch((m.paths, lambda: _narrowed(m, left, stops_on)), (m.paths, lambda: m.run(node.right)))


def _turn(m: Machine, body: Callable[[], Any]) -> Any:
    """One turn of a loop stands for all."""
    outer, m.jumped = m.jumped, []
    m.loop_depth += 1
    value = body()
    m.loop_depth -= 1
    m.keep(m.paths + m.jumped)
    m.jumped = outer
    return value


def run_while(m: Machine, node: n.While) -> None:
    pauses, counts = m.pauses, m.counts
    m.loop_depth += 1
    holds, fails = split(m, node.test)
    m.loop_depth -= 1

    def turns() -> None:
        before, ways_out = {} if fails else dict(m.scope), (m.jumps, len(m.process.ended))
        _turn(m, lambda: m.run(node.body))
        if not fails and (m.jumps, len(m.process.ended)) == ways_out:
            # The first turn cannot be the last, so it does not stand for all.
            for name in [name for name, value in before.items() if type(value) is str and m.scope.get(name) != value]:
                m.store(m.scope, name, values.derived(m.scope.get(name)))
            _turn(m, lambda: m.run(node.body))

    m.branch((holds, turns), (fails, lambda: None))
    if m.pauses != pauses and m.counts == counts:
        m.wait("poll", node.at, "a loop that sleeps and tries again", is_async=m.last_pause_is_async)


def run_each(m: Machine, node: n.Each) -> Any:
    over = m.run(node.over)
    if type(over) is External and over.name in ("stdin", "lines"):
        over = m.read_input(node.at, "standard input", in_pieces=True, is_async=m.process.language != "python")
    members = [
        member
        for option in values.options(over)
        for member in (
            option
            if type(option) is list
            else [option if option == EVENT else values.derived(option) if option else MORE]
        )
        if member != MORE or option == [MORE]
    ]
    if not members:
        return ABSENT
    found = [ABSENT]

    def turn() -> None:
        m.assign(node.target, values.join([UNKNOWN if each == MORE else each for each in members]), declares=True)
        found[0] = _turn(m, lambda: m.run(node.body))

    if type(over) is list and len(over) == 1:
        turn()
    else:
        m.maybe(turn)
    return found[0]


def run_jump(m: Machine, node: n.Node | None = None) -> None:
    m.jumped += m.paths
    m.jumps += 1
    m.paths = []


def throw(m: Machine, kind: str, value: Any = UNKNOWN) -> None:
    m.thrown.append((kind, value, m.paths))
    m.jumps += 1
    m.paths = []


def run_throw(m: Machine, node: n.Throw) -> None:
    value = m.run(node.value)
    error = value if node.kind else m.error
    if type(error) is External and error.name == "exit":
        m.process.ended += m.paths
        m.paths = []
    elif m.paths:
        m.note_refusal(values.options(values.as_text(value)), node.at)
        m.keep([path.but(chosen=m.site(node.at), code=None) for path in m.paths])
        throw(m, node.kind, value)


def leave(m: Machine, code: Any, at: Place) -> None:
    """An exit. Python's is an exception, which a bare `except` catches."""
    ended = m.exiting(code, at)
    if m.process.language == "python" and m.catching_exits:
        m.paths = ended
        throw(m, "SystemExit", External("exit", code))
    else:
        m.process.ended += ended


def _catches(catch: n.Catch, kind: str) -> bool:
    if kind == "SystemExit":
        return "BaseException" in catch.types or kind in catch.types
    family = (kind, "ValueError") if kind == BAD_JSON else (kind,)
    return not catch.types or not kind or any(name in _CATCH_ALL or name in family for name in catch.types)


def run_try(m: Machine, node: n.Try) -> Any:
    if not node.final:
        return _try_and_catch(m, node)
    process, marks = m.process, (len(m.process.ended), len(m.returned), len(m.thrown))
    value = _try_and_catch(m, node)
    alive = m.paths

    def finish(paths: list[Path]) -> list[Path]:
        m.paths = paths
        m.tentatively(lambda: m.run(node.final or n.NOTHING))
        return m.paths

    ended, returned, thrown = process.ended[marks[0] :], m.returned[marks[1] :], m.thrown[marks[2] :]
    if ended and process.language == "python":
        del process.ended[marks[0] :]
        process.ended.extend(finish(ended))
    del m.returned[marks[1] :], m.thrown[marks[2] :]
    m.returned.extend([(result, finish(paths)) for result, paths in returned])
    m.thrown.extend([(kind, error, finish(paths)) for kind, error, paths in thrown])
    m.paths = alive
    m.run(node.final)
    return value


def _try_and_catch(m: Machine, node: n.Try) -> Any:
    sites = [m.site(catch.at) for catch in node.catches]
    before, first = m.paths, len(m.thrown)
    verdicts, parses, risks = m.verdicts, m.parses, m.risks
    needed = len(m.needed_files)
    takes_exits = any(_catches(catch, "SystemExit") for catch in node.catches)
    m.catching_exits += takes_exits
    m.try_depth += 1
    value = m.run(node.body)
    m.try_depth -= 1
    m.catching_exits -= takes_exits
    pending, m.thrown[first:] = m.thrown[first:], []
    has_parsed, has_verdict = m.parses != parses, m.verdicts != verdicts
    arms: list[Arm] = [(m.paths, lambda: m.run(node.then) if node.then else value)]
    for catch, site in zip(node.catches, sites, strict=True):
        caught = [each for each in pending if _catches(catch, each[0])]
        pending = [each for each in pending if not _catches(catch, each[0])]
        takes_bad_input = has_parsed and _catches(catch, BAD_JSON)
        has_parsed &= not takes_bad_input
        cause = _cause_of(m, catch, site, takes_bad_input, m.needed_files[needed:])
        cause.is_central = takes_bad_input or has_verdict
        arms += [
            (_taken_over(m, paths, site), partial(_recover, m, catch, None, error))
            for _, error, paths in caught
            if paths
        ]
        if (
            m.risks != risks
            and not (m.scenario.bad_input or m.scenario.nothing_fails)
            and list(catch.types) != ["SystemExit"]
        ):
            arms.append((m.failing(before, cause) or before, partial(_recover, m, catch, cause, UNKNOWN)))
    m.thrown += pending
    return m.branch(*arms)


def suppose_failure(m: Machine, cause: Cause, handler: Callable[[], Any]) -> None:
    """Walks a handler of errors. Only the paths on which it ends the process are kept."""
    if m.scenario.bad_input or m.scenario.nothing_fails:
        return
    outer, thrown = (m.paths, m.on_failure), len(m.thrown)
    m.paths, m.on_failure = m.failing(m.paths, cause, status=1), True
    m.tentatively(handler)
    del m.thrown[thrown:]
    m.paths, m.on_failure = outer


def _cause_of(m: Machine, catch: n.Catch, site: Site, takes_bad_input: bool, needed: list[str]) -> Cause:
    named: CauseKind = next((_KIND_BY_TYPE[name] for name in catch.types if name in _KIND_BY_TYPE), "expected")
    takes_all = not catch.types or not _CATCH_ALL.isdisjoint(catch.types)
    if needed and named == "expected" and not (takes_all or takes_bad_input):
        return m.cause("missing-file", site.at, needed[0])
    return m.cause("exception" if takes_all else "bad-input" if takes_bad_input else named, site.at)


def _taken_over(m: Machine, paths: list[Path], site: Site) -> list[Path]:
    """Input that did not parse is, from here on, this catch's doing."""
    if not m.scenario.bad_input:
        return paths
    handled = m.cause("bad-input", site.at)
    return [path.but(cause=handled) if path.cause and not path.cause.handled else path for path in paths]


def _recover(m: Machine, catch: n.Catch, cause: Cause | None, error: Any) -> Any:
    if catch.target:
        m.assign(catch.target, error, declares=True)
    outer, outer_error = m.on_failure, m.error
    m.on_failure, m.error = outer or cause is not None, error
    marks, returns = (m.verdicts, m.writes), len(m.returned)
    value = m.run(catch.body)
    m.on_failure, m.error = outer, outer_error
    # A survey does not count output.
    if not cause and marks == (m.verdicts, m.writes) and m.scenario.depth != "survey":
        m.keep(_swallowed(m.paths))
        m.returned[returns:] = [(result, _swallowed(paths)) for result, paths in m.returned[returns:]]
    if cause and not cause.is_central:
        m.keep([path.but(cause=None) if path.cause is cause else path for path in m.paths])
    return value


def _swallowed(paths: list[Path]) -> list[Path]:
    """An error that is caught in silence refuses nothing, whatever it says."""
    return [
        path.but(refusal=None) if path.refusal and path.chosen and path.refusal.at == path.chosen.at else path
        for path in paths
    ]

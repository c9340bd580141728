"""Arithmetic and comparison on what is known of values."""

import operator
import re
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import event
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.values import MORE, PARSED, SIZE, UNKNOWN, External, OneOf, Table, is_known, is_text

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
COMPARISONS = frozenset((*_ORDER, "==", "like"))
_NUMBERS = (int, float)
SMALLEST_INPUT_LIMIT = 1000


def binary(m: Machine, name: str, left: Any, right: Any) -> Any:
    if type(left) is OneOf or type(right) is OneOf:
        pairs = [(one, other) for one in values.options(left) for other in values.options(right)]
        return (
            values.join([binary(m, name, *pair) for pair in pairs])
            if len(pairs) < 30
            else values.derived([left, right])
        )
    if name == "==":
        event.note_test(m, *((right, left) if is_known(left) else (left, right)), "whole")
        return _equal(m, left, right)
    if name in ("like", "=~", "in"):
        return _matches(m, name, left, right)
    if name in _ORDER:
        m.count.comparisons += 1
        if left == SIZE and is_preview(right):
            return name[0] == ">"
        if m.scenario.bad_input and left == SIZE and (values.number(right) or 0) >= SMALLEST_INPUT_LIMIT:
            # Input that is too large is a failure of its own.
            return name[0] == "<"
        one, other = values.number(left), values.number(right)
        # In a loop, a number may differ on a later turn.
        return UNKNOWN if one is None or other is None or m.control.loop_depth else _ORDER[name](one, other)
    return _combine(m, name, left, right)


def is_preview(length: Any) -> bool:
    """Whether text that is cut to this length is no longer the whole event."""
    return 10 <= (values.number(length) or 0) < SMALLEST_INPUT_LIMIT


def _equal(m: Machine, left: Any, right: Any) -> Any:
    if m.process.language == "shell" and None not in (numbers := (values.number(left), values.number(right))):
        return numbers[0] == numbers[1]
    if is_known(left) and is_known(right):
        # A module's URL is modelled as its path.
        return left == right or (type(left) is str and right == f"file://{left}")
    if type(left) is Table and type(right) is Table:
        return left is right or (False if "exports" in right else UNKNOWN)
    if None in (left, right):
        other = right if left is None else left
        return UNKNOWN if m.truth(other) is None and type(other) not in (list, Table) and other != PARSED else False
    return UNKNOWN


def note_words(m: Machine, *sides: Any) -> None:
    """A search in the event's text may be for a field's name."""
    if any(side == values.EVENT for side in sides):
        m.trace.words.update(re.findall(r"\w+", str(sides)[:2000]))


def _matches(m: Machine, name: str, left: Any, right: Any) -> Any:
    note_words(m, left, right)
    subject = right if name == "in" else left
    if name == "in" and type(right) is not list:
        event.note_test(m, right, left, "anywhere")
    else:
        event.note_test(m, left, right, "regex" if name == "=~" else "whole")
    if values.origin(subject) != UNKNOWN and (name != "like" or "*" in str(right)):
        m.count.matches += 1
    if name == "in" and right == PARSED and is_text(left) and m.scenario.field_kinds.get(left) == right:
        return External("well formed", m.at)
    if name == "in":
        return contains(right, left)
    patterns = right if type(right) is list else [right]
    if name == "=~":
        return False if values.matches_nothing(left) else UNKNOWN
    if "*" in patterns:
        return True
    if not is_text(left) or not all(is_text(each) for each in patterns):
        return UNKNOWN
    from fnmatch import fnmatchcase

    return any(fnmatchcase(left[:500], pattern[:500]) for pattern in patterns)


def contains(whole: Any, part: Any) -> Any:
    if values.matches_nothing(whole) or whole == []:
        return False
    if is_text(whole) and is_text(part):
        return part in whole
    if type(whole) in (list, Table) and is_known(part) and all(map(is_known, whole)) and MORE not in whole:
        return part in whole and (type(whole) is list or type(whole[part]) is not OneOf or UNKNOWN)
    return UNKNOWN


def _combine(m: Machine, name: str, left: Any, right: Any) -> Any:
    if SIZE in (left, right) and name in ("+", "+="):
        return SIZE
    if type(left) is list and name in ("+", "+="):
        return [*left, *right][:200] if type(right) is list else [*left, values.origin(right), MORE]
    if type(left) in _NUMBERS and type(right) in _NUMBERS:
        return _arithmetic(name, left, right) if not (m.control.loop_depth and name == "+") else UNKNOWN
    if m.process.language == "shell" and name != "+=":
        one, other = values.number(left), values.number(right)
        return UNKNOWN if one is None or other is None or m.control.loop_depth else _arithmetic(name, one, other)
    if type(left) is External or type(left) in _NUMBERS:
        return values.derived(right)
    if name in ("+", "+="):
        return values.concat([left, right])
    if name == "/" and type(left) is str and m.process.language == "python":
        return right if type(right) is str and right.startswith("/") else values.concat([left, "/", right])
    if name == "%" and type(left) is str:
        return formatted(left, right if type(right) is list else [right])
    return values.derived([left, right])


def _arithmetic(name: str, left: float, right: float) -> Any:
    if name in ("<<", "**") and type(right) is int and 0 <= right < 40 and abs(left) < 1e6:
        return left * 2**right if name == "<<" else left**right
    if name not in _ARITHMETIC or (name == "/" and not right) or max(abs(left), abs(right)) > 1e15:
        return UNKNOWN
    return _ARITHMETIC[name](left, right)


def formatted(template: str, args: list[Any]) -> Any:
    """As `printf` and Python's `%` fill a template."""
    pieces = re.split(r"%[-.\d]*[sdbqrif]", template)[:50]
    if "%q" in template:
        args = [each if is_known(each) else values.derived(each) for each in args]
    fillers = [*args, *[UNKNOWN] * len(pieces)]
    return values.concat([pieces[0], *(part for pair in zip(fillers, pieces[1:], strict=False) for part in pair)])

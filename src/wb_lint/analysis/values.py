"""What is known of a value.

Constants and lists are Python's own. Text that is known in part holds one private-use character for each unknown
piece, which tells where that piece came from; a value of which nothing is known is such a character alone.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from wb_lint.analysis.nodes import Function

UNKNOWN = "\ue000"
SIZE = "\ue001"
"""The length of the input."""
FIELD = "\ue002"
"""Something taken from the event."""
PATH = "\ue003"
"""The path of a tool's file, as the event has it."""
ARGUMENT = "\ue004"
"""A command, a prompt or a file's content, as the event has it."""
PARSED = "\ue005"
"""The event, or all of a tool's input, as data."""
EVENT = "\ue006"
"""The event as text."""
MORE = "\ue007"
"""In a list or among a mapping's keys: there may be further members."""
UNREMARKABLE = "\ue014"
"""Text in which no search finds anything."""
NOT_JSON = "\ue013"
"""A key that marks a mapping which was printed as it is."""
ROOT = "/\ue010"
"""The repository's folder."""
HOME = "/\ue011"
TEMPORARY = "/\ue012"
GIT_ROOT = "git rev-parse"
"""Stands for a variable's name where git is asked for the folder."""
ABSENT: Any = type("Absent", (), {})()

FROM_EVENT = (EVENT, PARSED, ARGUMENT, PATH, FIELD)
_HOLE = re.compile("[\ue000-\ue007]")
_MOST_OPTIONS = 12
LONGEST_TEXT = 20_000


class Table(dict[Any, Any]):
    """A mapping, an object or a scope. `born` orders it among the branches taken."""

    born = 0
    parent: Table | None = None
    is_class = False
    is_instance = False
    nulls: frozenset[Any] | None = None
    """In JavaScript, the keys that are written as `null`. Any other None is `undefined`, which JSON leaves out."""


class OneOf(tuple[Any, ...]):
    """A value that differs between branches."""


_CONTAINERS = (list, tuple, Table)


class Closure:
    def __init__(self, function: Function, scope: Table) -> None:
        self.function, self.scope = function, scope


class External:
    """Something from outside the repository, by its dotted name. `detail` is what a handle was opened on."""

    def __init__(self, name: str, detail: Any = None) -> None:
        self.name, self.detail = name, detail


def options(value: Any) -> tuple[Any, ...]:
    return value if type(value) is OneOf else (value,)


def join(values: Sequence[Any]) -> Any:
    if len(values) == 1 or (len(values) == 2 and values[0] is values[1]):
        return values[0]
    distinct: dict[Any, Any] = {}
    for value in values:
        for option in value if type(value) is OneOf else (value,):
            distinct[(type(option), option) if type(option) in (str, int, bool) else id(option)] = option
    found = list(distinct.values())
    if len(found) > _MOST_OPTIONS:
        telling = [each for each in found if type(each) in (int, Closure) or holds_verdict(each)]
        return OneOf((*telling[: 2 * _MOST_OPTIONS], origin(found))) if telling else origin(found)
    if len(found) > 1:
        return OneOf(found)
    return found[0] if found else UNKNOWN


def holds_verdict(value: Any) -> bool:
    if type(value) is Table:
        return any(each == 2 or type(each) in (Table, Closure) or holds_verdict(each) for each in value.values())
    return type(value) is str and (value in ("deny", "block") or '"deny"' in value or '"block"' in value)


def is_answer(text: str) -> bool:
    return holds_verdict(text) or '"ask"' in text


def words_of(value: Any) -> list[Any]:
    if is_text(value):
        return list(value.split())[:200]
    lists = [each for each in options(value) if type(each) is list]
    return max(lists, key=lambda words: (sum(map(is_text, words)), len(words))) if lists else [value]


def each(value: Any, change: Callable[[Any], Any]) -> Any:
    return join([change(option) for option in value]) if type(value) is OneOf else change(value)


def is_known(value: Any) -> bool:
    """Whether it is a constant."""
    if type(value) is str:
        return value.isascii() or (value != UNKNOWN and not _HOLE.search(value))
    return value is None or type(value) in (int, float, bool)


def is_scalar(value: Any) -> bool:
    return type(value) is str or all(type(option) is str or is_known(option) for option in options(value))


def is_text(value: Any) -> bool:
    return type(value) is str and is_known(value)


def known_part(text: str) -> str:
    return text if text.isascii() else _HOLE.sub("", text)


def length(value: Any) -> Any:
    if type(value) in (str, list) and EVENT in value:
        return SIZE
    return len(value) if is_text(value) or (type(value) is list and MORE not in value) else UNKNOWN


def with_holes_as(text: str, name: str) -> str:
    return _HOLE.sub(name, text)


def shown(text: str) -> str:
    """For a message."""
    for folder, name in ((ROOT + "/", ""), (ROOT, "."), (HOME, "~"), (TEMPORARY, "$TMPDIR")):
        text = text.replace(folder, name)
    return _HOLE.sub("...", text).strip()


def truth(value: Any) -> bool | None:
    kind = type(value)
    if kind is str:
        return None if value and not known_part(value) else bool(value)
    if kind is OneOf:
        found = {truth(option) for option in value}
        return found.pop() if len(found) == 1 else None
    if kind is list or kind is Table:
        # An empty one is false in Python and true in JavaScript.
        return True if value and MORE not in value else None
    return (value.name == "found file" or None) if kind is External else value is not ABSENT and bool(value)


def number(value: Any) -> float | None:
    """The largest number that it is known to be."""
    found = []
    for option in options(value):
        if type(option) in (int, float):
            found.append(option)
        elif type(option) is str and len(option) < 20 and option.isascii() and option.replace(".", "", 1).isdigit():
            found.append(float(option) if "." in option else int(option))
    return max(found, default=None)


def origin(value: Any, depth: int = 0) -> str:
    """The most revealing part of the event that it holds, or else UNKNOWN."""
    if type(value) is str:
        if value != UNKNOWN and not value.isascii():
            for mark in FROM_EVENT:
                if mark in value:
                    return mark
        return UNKNOWN
    found = UNKNOWN
    if depth < 4 and isinstance(value, _CONTAINERS):
        for member in value.values() if isinstance(value, Table) else value:
            if (mark := origin(member, depth + 1)) > found:
                found = mark
    return found


def derived(value: Any) -> str:
    """What an unknown operation makes of it."""
    return UNKNOWN if origin(value) == UNKNOWN else FIELD


def some_text(value: Any) -> str:
    """Like `derived`, for a result that is certain to be text: a mark alone could be any value, and two cannot."""
    return derived(value) + UNKNOWN


def is_surely_text(value: Any) -> bool:
    return type(value) is str and (len(value) > 1 or is_known(value) or value in (PATH, ARGUMENT))


def matches_nothing(value: Any) -> bool:
    return value is None or (type(value) is str and value.rstrip("\n") in ("", UNREMARKABLE))


def as_text(value: Any) -> Any:
    if type(value) is str:
        return value
    if type(value) is OneOf:
        return join([as_text(option) for option in value])
    return str(value) if type(value) in (int, float) else origin(value)


def concat(parts: Iterable[Any]) -> Any:
    texts = [""]
    for part in parts:
        if type(part) is str and len(texts) == 1 and len(texts[0]) < LONGEST_TEXT:
            texts[0] += part
            continue
        pieces = options(as_text(part))
        if len(texts) * len(pieces) > _MOST_OPTIONS:
            pieces = (origin(pieces),)
        texts = [
            text + piece if len(text) < LONGEST_TEXT else origin([text, piece]) for text in texts for piece in pieces
        ]
    return texts[0] if len(texts) == 1 else join(texts)


def first_text(value: Any) -> str:
    """The best known of its forms, for a path or a program's name."""
    if type(value) is str:
        return value
    texts = options(as_text(value))
    best: str = next((text for text in texts if text.startswith(ROOT) and is_known(text)), None) or next(
        (text for text in texts if text and is_known(text)), texts[0]
    )
    return best


def to_json(value: Any) -> Any:
    """As JSON text. Keys that only some branches set are taken to come together."""
    forms = [form for whole in (True, False) for form in _plain_forms(value, whole, [400])]
    return join(
        [form if form in FROM_EVENT or form == UNKNOWN else json.dumps(form, ensure_ascii=False) for form in forms]
    )


def _plain_forms(value: Any, whole: bool, budget: list[int]) -> list[Any]:
    budget[0] -= 1
    if budget[0] < 0:
        return [UNKNOWN]
    if type(value) is OneOf:
        return [form for option in value if option is not ABSENT for form in _plain_forms(option, whole, budget)]
    if type(value) is not Table:
        return [value if type(value) is str or is_known(value) else origin(value)]
    forms: list[dict[str, Any]] = [{}]
    for key, member in value.items():
        if value.nulls is not None and key not in value.nulls:
            member = each(member, lambda option: ABSENT if option is None else option)
        if member is ABSENT or (not whole and any(option is ABSENT for option in options(member))):
            continue
        choices = _plain_forms(member, whole, budget) or [UNKNOWN]
        if len(choices) > 1 and not any(
            type(form) is dict or form in ("deny", "block", "ask", False) for form in choices
        ):
            choices = [origin(choices)]
        forms = [{**form, str(key): choice} for form in forms for choice in choices][:_MOST_OPTIONS]
    return list(forms)


def from_json(text: str) -> Any:
    """The one value in a text, unknown pieces and all; ABSENT if it is no JSON."""
    try:
        return json.loads(text, strict=False)
    except RecursionError:
        return ABSENT
    except ValueError:
        bare_holes = r'"(?:[^"\\]|\\.)*+"?|([\ue000-\ue007]+)'
        quoted = re.sub(bare_holes, lambda match: f'"{match[1]}"' if match[1] else match[0], text, flags=re.DOTALL)
        return ABSENT if quoted == text else from_json(quoted)

"""What a script does with the event: the fields that it takes, what it tests them for, and where it hands them on."""

import re
from typing import Any, Literal

from wb_lint.analysis import values
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.trace import PatternTest
from wb_lint.analysis.values import ARGUMENT, EVENT, FIELD, PARSED, PATH, UNKNOWN
from wb_lint.core.places import Place

PatternKind = Literal["whole", "start", "anywhere", "regex", "regex-at-start"]
_RELATIVE = re.compile(r"(?!\w:|\.[./]|(?:null|None|undefined)$)[\w.]")


def field(m: Machine, owner: Any, key: Any, at: Place) -> Any:
    """None for a field that the scenario's event lacks."""
    m.count.risks += 1
    if not values.is_text(key):
        return FIELD
    m.trace.fields.add(key)
    if owner == PARSED and key not in m.trace.words:
        m.trace.outer_fields.setdefault(key, m.site(at, key))
        if m.scenario.sent is not None and key not in m.scenario.sent:
            return None
    return m.scenario.fields.get(key, m.scenario.field_kinds.get(key, FIELD))


def note_test(m: Machine, subject: Any, pattern: Any, kind: PatternKind) -> None:
    """A glob is of the kind `whole`: all that matters here is how a match has to begin."""
    if type(subject) is not str or values.origin(subject) == UNKNOWN:
        return
    for each in pattern[:50] if type(pattern) is list else values.options(pattern):
        text = each if type(each) is str else UNKNOWN
        known = m.trace.pattern_tests.get(key := (m.at, text))
        if not known or known.wants_relative_path:
            wants_relative = subject.rstrip("\n") == PATH and _starts_relative(text, kind)
            m.trace.pattern_tests[key] = PatternTest(m.site(m.at, values.shown(text)), wants_relative)


def _starts_relative(pattern: str, kind: PatternKind) -> bool:
    if kind in ("whole", "start"):
        return bool(_RELATIVE.match(pattern)) and any(each in pattern for each in "/.*")
    is_anchored = kind == "regex-at-start" or pattern.startswith("^")
    if kind == "anywhere" or not is_anchored or re.search(r"^\W*\w[?*]|\)[?*]", pattern):
        return False
    is_one_group = kind == "regex-at-start" or pattern.startswith("^(")
    start = r"\^?(?:\((?:\?:)?)?" if is_one_group else r"\^"
    return all(re.match(start + r"(?:\w(?!:)|\\\.\w)", choice) for choice in re.split(r"\\?\|", pattern))


def note_code(m: Machine, code: Any, language: str, at: Place) -> None:
    """Text that some function has changed may have been quoted by it, so only the event's own text counts."""
    if values.origin(code) in (EVENT, ARGUMENT, PATH):
        m.trace.event_as_code.setdefault(at, m.site(at, language))


def note_act(m: Machine, given: Any, at: Place, *, is_message: bool = False) -> None:
    acts = m.trace.prints if is_message else m.trace.acts
    acts[at] = acts.get(at) or values.origin(given) != UNKNOWN

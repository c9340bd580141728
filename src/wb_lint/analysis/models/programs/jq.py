"""What `jq` prints, for the two ways in which hooks use it: to pick a field, and to build an answer."""

import re
from typing import Any, NamedTuple

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import event
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.values import ABSENT, EVENT, PARSED, UNKNOWN, first_text
from wb_lint.core.places import Place

_TOKEN = r'"(?:[^"\\]|\\.)*+"?|[$.]?[\w.]+|\S'
_PATH = r"(?:\.\w++\??)++"
_CHOICES = rf'{_PATH}(?:\s*+//\s*+(?:{_PATH}|empty|false|null|"[^"/]*+"))*+'
_LONGEST_FILTER = 5_000


class JqCall(NamedTuple):
    filter: str
    variables: dict[str, Any]
    reads_input: bool
    tests_output: bool


def parse_arguments(args: list[Any]) -> JqCall:
    variables, operands, has_no_input, index = {}, [], False, 0
    while index < len(args):
        word = first_text(args[index])
        if word in ("--arg", "--argjson", "--rawfile", "--slurpfile") and index + 2 < len(args):
            variables[first_text(args[index + 1])] = _variable(word, args[index + 2])
            index += 2
        elif word.startswith("-"):
            has_no_input |= word in ("--null-input", "--version") or (word[1:2] != "-" and "n" in word)
        else:
            operands.append(word)
        index += 1
    return JqCall(
        operands[0].strip()[:_LONGEST_FILTER] if operands else ".",
        variables,
        not has_no_input and len(operands) < 2,
        any(re.fullmatch(r"-[a-z]*e[a-z]*|--exit-status", first_text(each)[:20]) for each in args),
    )


def _variable(option: str, value: Any) -> Any:
    if option == "--arg":
        return values.each(value, lambda each: each if values.known_part(first_text(each)) else values.some_text(each))
    return value if option == "--argjson" else UNKNOWN


def output(m: Machine, call: JqCall, text: Any, at: Place) -> Any:
    if call.filter == ".":
        return text
    if call.reads_input and text == "":
        return ""
    is_event = values.origin(text) != UNKNOWN
    rest = re.sub(r'\.?\["(\w++)"\]', r".\1", call.filter)
    if is_event and (first := re.match(rf"\(?({_CHOICES})\)?\s*+(?:$|\|(?!=))", rest)):
        text, rest = (
            _picked(m, first[1], PARSED if values.origin(text) == EVENT else values.FIELD, at),
            rest[first.end() :],
        )
        if not rest:
            return text
    if values.origin(text) != UNKNOWN:
        m.trace.words.update(re.findall(r"\w+", rest))
        m.count.matches += bool(re.search(r"\b(?:test|contains|startswith|endswith)\(", rest))
    if call.filter.startswith("{") and (built := _built(call)) is not ABSENT:
        return built
    if '"deny"' in call.filter or '"block"' in call.filter:
        m.gap(f"the answer of a jq filter in {m.at.path} could not be worked out", "behaviour")
    return (
        EVENT
        if values.origin(text) in (EVENT, PARSED) and call.filter.startswith((". +", ".+", ". |"))
        else values.derived([text, list(call.variables.values())])
    )


def _picked(m: Machine, choices: str, whole: str, at: Place) -> Any:
    """The first that is there. Each is read, since it is not known which fields the event has."""
    found = []
    for choice in map(str.strip, choices.split("//")):
        value: Any = whole if choice.startswith(".") else {"empty": ""}.get(choice, choice.strip('"'))
        for name in re.findall(r"\w+", choice) if choice.startswith(".") else ():
            value = value and event.field(m, value, name, at)
        found.append(value)
    value = next((each for each in found if each is not None), "null")
    if type(value) is bool:
        return str(value).lower()
    return EVENT if value == PARSED else value


def status(call: JqCall, printed: Any) -> int | None:
    """Of a run that does not fail."""
    if not call.tests_output:
        return 0
    return int(printed in ("false", "null", "")) if values.is_text(printed) else None


def _built(call: JqCall) -> Any:
    """A filter that is one object, as JSON. Each value that is more than a constant or a variable is unknown."""
    tokens = re.findall(_TOKEN, call.filter, re.DOTALL)
    pieces: list[Any] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        if token in "{}:," or (token[0] == '"' and pieces[-1] != ":"):
            pieces.append(token)
        elif pieces[-1] != ":":
            pieces.append(f'"{token}"')
        else:
            end = _end_of_value(tokens, index)
            pieces.append(_value(token, call) if end == index + 1 else f'"{UNKNOWN}"')
            index = end - 1
        index += 1
    built = values.concat(pieces)
    return ABSENT if values.from_json(first_text(built)) is ABSENT else built


def _end_of_value(tokens: list[str], start: int) -> int:
    depth = 0
    for index in range(start, len(tokens)):
        if depth == 0 and index > start and tokens[index] in ",}":
            return index
        depth += (tokens[index] in "([{") - (tokens[index] in ")]}")
    return len(tokens)


def _value(token: str, call: JqCall) -> Any:
    if token.startswith("$"):
        return values.to_json(call.variables.get(token[1:], UNKNOWN) or UNKNOWN)
    is_plain = token in ("true", "false", "null") or token.isdigit() or (token[0] == '"' and "\\(" not in token)
    return token if is_plain else f'"{UNKNOWN}"'

"""Programs that are not in the repository, of which only the name is known."""

import re
from typing import Any, cast

from wb_lint.analysis import values
from wb_lint.analysis.interpreter import event, output
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.interpreter.script_paths import chosen_late
from wb_lint.analysis.interpreter.state import HOST_INPUT
from wb_lint.analysis.trace import FAILED, SOME_LIMIT, Child, EffectKind
from wb_lint.analysis.values import UNKNOWN, first_text, is_known, shown
from wb_lint.analysis.vocabulary import kinds, names
from wb_lint.core.places import Place

_ADDRESS = r"(?P<start>(?:[\w+]++://)?(?:[^/?#@\s\\]++@)?)(?P<host>\[[\w:]++\]|[^-/?#:@\s\\{][^/?#:@\s\\]*+)(?!\s)"


def after_options(words: list[Any], valued: frozenset[str]) -> list[Any]:
    index = 0
    while index < len(words) and (word := first_text(words[index])).startswith("-") and word != "-":
        index += 2 if word in valued else 1
    return words[index:]


def use_network(
    m: Machine, name: str, args: list[Any], at: Place, limit: float | None, *, is_async: bool = False
) -> None:
    m.wait("network", at, name, limit, is_async=is_async)
    m.effect("network", at, name)
    mentioned = " ".join([name, *map(first_text, args)])
    for kind in ("billable", "notify"):
        if any(part in mentioned for part in names("library", kind)):
            m.effect(kind, at, name)
    if m.scenario.depth == "whole":
        output.note_addresses(m, _hosts(args, takes_bare="." in name or name in names("programs", "taking_hosts")), at)


def _hosts(args: list[Any], *, takes_bare: bool) -> list[str]:
    """Those of URLs and of `user@host`. A bare name counts only where it is no option's value."""
    hosts = []
    for before, word in zip(["", *map(first_text, args)], args, strict=False):
        found = [re.match(_ADDRESS, form.removeprefix("--url=")) for form in values.options(values.as_text(word))]
        is_operand = takes_bare and not before.startswith("-")
        if any(each and (each["start"] or (is_operand and "." in each["host"])) for each in found):
            hosts += [each["host"] if each else UNKNOWN for each in found]
    return hosts


def run_installed(m: Machine, name: str, args: list[Any], at: Place, *, is_utility: bool = False) -> None:
    effect = _note_effects(m, name, args, at)
    if name in names("programs", "silent"):
        m.set_status(None if m.control.in_condition else 0)
        return
    # A filter whose program can exit, as awk's can, may be what decides.
    is_filter = name in names("programs", "filters") and not any("exit" in first_text(each) for each in args)
    utilities = names("programs", "utilities")
    is_plain = is_filter or effect == "notify" or name in utilities
    if not (is_plain or is_utility or effect):
        _note_unknown(m, name, at)
    if effect or not (is_plain or is_utility):
        event.note_act(m, [args, m.streams[0]], at)
    m.count.risks += 1
    if effect != "notify":
        fed = m.streams[0] if name in names("programs", "filters") and m.streams[0] != HOST_INPUT else UNKNOWN
        output.write(m, m.streams[1], _printed(name, args, fed), at, may_answer=name not in utilities)
    m.set_status(0 if is_plain and not m.control.in_condition else None)
    if name in ("curl", "wget") and m.control.in_condition and not (m.scenario.bad_input or m.scenario.nothing_fails):
        m.keep(m.routes + m.failing(m.routes, m.cause("no-answer", at, name), status=FAILED))


def _note_effects(m: Machine, name: str, args: list[Any], at: Place) -> str | None:
    """Gives the kind of effect under which the program is listed."""
    words, effects = list(map(first_text, args)), kinds("programs", "effects")
    verb = next(map(first_text, after_options(args, frozenset(("-C", "-c")))), "")
    label = f"{name} {verb}" if f"{name}+{verb}" in effects else name
    effect = effects.get(label.replace(" ", "+")) if "--version" not in words else None
    if effect == "write" and (words[-1] == "tag" or not names("programs", "listing").isdisjoint(words)):
        return None
    if effect in ("network", "billable"):
        use_network(m, label, args, at, _own_limit(name, words))
    if effect in ("billable", "notify", "write"):
        m.effect(cast(EffectKind, effect), at, label)
    elif "--write" in words or (name == "sed" and any(word.startswith("-i") for word in words)):
        m.effect("write", at, label)
    if name in names("programs", "writing") and words:
        output.write_file(m, args[-1], None, at)
    return effect


def _note_unknown(m: Machine, name: str, at: Place) -> None:
    """It may decide for the hook if it is the whole command, is fed the event, or ends the script by failing."""
    if m.process.language == "shell":
        m.wait("child", at, name)
        if m.process.depth:
            m.trace.children.setdefault(at, Child(m.site(at, shown(name)), is_awaited=True, has_limit=bool(m.timer)))
    ends_script = m.process.is_replaced or ("e" in m.process.options and not m.control.in_condition)
    may_decide = m.process.depth == 0 or ends_script or m.streams[0] == values.EVENT
    reason = f"{shown(name)} is an installed program, whose code is not in the repository"
    if m.process.has_unread_functions:
        return  # It may be one of them, and their script is a gap already.
    if is_known(name):
        m.gap(reason, "behaviour" if may_decide else "effects")
    else:
        m.gap(chosen_late(name, at), "scripts" if may_decide else "effects")


def _printed(name: str, args: list[Any], fed: Any) -> Any:
    if name == "wc" and values.EVENT in first_text(fed):
        return values.SIZE
    return fed if values.matches_nothing(fed) and name != "wc" else values.derived([fed, args])


def _own_limit(name: str, words: list[str]) -> float | None:
    for index, word in enumerate(words):
        option, _, value = word.partition("=")
        if name == "curl" and word[:1] == "-" and word[1:2] != "-" and word.rstrip("0123456789").endswith("m"):
            option, value = "-m", word.rpartition("m")[2]
        if option in names("programs", "time_options") and (name != "curl" or option in ("-m", "--max-time")):
            return values.number(value or "".join(words[index + 1 : index + 2])) or SOME_LIMIT
    return None

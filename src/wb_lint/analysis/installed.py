"""Programs that are not in the repository, of which only the name is known."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from wb_lint.analysis import values
from wb_lint.analysis.files import chosen_late
from wb_lint.analysis.state import HOST_INPUT
from wb_lint.analysis.trace import FAILED, SOME_LIMIT
from wb_lint.analysis.values import UNKNOWN, first_text, is_known, shown
from wb_lint.analysis.vocabulary import kinds, names
from wb_lint.core.places import Place

if TYPE_CHECKING:
    from wb_lint.analysis.machine import Machine


def after_options(words: list[Any], valued: frozenset[str]) -> list[Any]:
    index = 0
    while index < len(words) and (word := first_text(words[index])).startswith("-") and word != "-":
        index += 2 if word in valued else 1
    return words[index:]


def opaque(m: Machine, at: Place) -> None:
    """A program of which nothing is known."""
    m.risks += 1
    m.write(m.streams[1], UNKNOWN, at)
    m.set_status(None)


def use_network(
    m: Machine, name: str, args: list[Any], at: Place, limit: float | None, *, is_async: bool = False
) -> None:
    m.wait("network", at, name, limit, is_async=is_async)
    m.effect("network", at, name)
    mentioned = " ".join([name, *map(first_text, args)])
    for kind in ("billable", "notify"):
        if any(part in mentioned for part in names("library", kind)):
            m.effect(kind, at, name)


def run_installed(m: Machine, name: str, args: list[Any], at: Place, *, is_utility: bool = False) -> None:
    words = list(map(first_text, args))
    verb = next(map(first_text, after_options(args, frozenset(("-C", "-c")))), "")
    effects = kinds("programs", "effects")
    label = f"{name} {verb}" if f"{name}+{verb}" in effects else name
    effect = effects.get(label.replace(" ", "+")) if "--version" not in words else None
    if effect == "write" and (words[-1] == "tag" or not names("programs", "listing").isdisjoint(words)):
        effect = None
    if effect in ("network", "billable"):
        use_network(m, label, args, at, _own_limit(name, words))
    if (
        effect in ("billable", "notify", "write")
        or "--write" in words
        or (name == "sed" and any(word.startswith("-i") for word in words))
    ):
        m.effect(effect if effect in ("billable", "notify") else "write", at, label)  # type: ignore[arg-type]
    if name in names("programs", "writing") and words:
        m.write_file(args[-1], None, at)
    if name in names("programs", "silent"):
        return m.set_status(None if m.in_condition else 0)
    is_filter = name in names("programs", "filters")
    if not (is_utility or is_filter or effect or name in names("programs", "utilities")):
        if m.process.language == "shell":
            m.wait("child", at, name)
            m.note_child(at, name)
        if m.process.depth == 0 or m.streams[0] == values.EVENT or m.is_last_command:
            m.gap(
                f"{shown(name)} is an installed program, whose code is not in the repository"
                if is_known(name)
                else chosen_late(name, at)
            )
    fed = m.streams[0] if is_filter and m.streams[0] != HOST_INPUT else UNKNOWN
    m.risks += 1
    if effect != "notify":
        m.write(
            m.streams[1],
            ""
            if fed == "" and name != "wc"
            else values.SIZE
            if name == "wc" and values.EVENT in first_text(fed)
            else values.derived([fed, args]),
            at,
        )
    m.set_status(0 if (is_filter or name in names("programs", "utilities")) and not m.in_condition else None)
    if name in ("curl", "wget") and m.in_condition and not (m.scenario.bad_input or m.scenario.nothing_fails):
        m.keep(m.paths + m.failing(m.paths, m.cause("no-answer", at, name), status=FAILED))
    return None


def _own_limit(name: str, words: list[str]) -> float | None:
    for index, word in enumerate(words):
        option, _, value = word.partition("=")
        if name == "curl" and word[:1] == "-" and word[1:2] != "-" and word.rstrip("0123456789").endswith("m"):
            option, value = "-m", word.rpartition("m")[2]
        if option in names("programs", "time_options") and (name != "curl" or option in ("-m", "--max-time")):
            return values.number(value or "".join(words[index + 1 : index + 2])) or SOME_LIMIT
    return None

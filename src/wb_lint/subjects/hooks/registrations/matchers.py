"""What a matcher can match. A pattern is only ever run by RE2."""

from __future__ import annotations

import re
import warnings
from typing import Literal, TypedDict

from wb_lint.core.names import nearest
from wb_lint.core.patterns import BadPattern, matches
from wb_lint.subjects.hooks.registrations.dialect import Dialect, dialect_of
from wb_lint.subjects.hosts import HOSTS

_LONGEST = 2_000
_FLAWS = ("nothing to repeat", "unbalanced parenthesis", "missing ), unterminated", "unterminated character set")


class DeadPart(TypedDict):
    """One of a matcher's alternatives that nothing can match, and what was probably meant."""

    text: str
    kind: Literal["syntax", "misspelt", "foreign", "arguments", "server", "list", "unknown-value"]
    meant: str | None


def matches_all(matcher: str | None) -> bool:
    return matcher in (None, "", "*", ".*")


def _is_exact(dialect: Dialect, matcher: str) -> bool:
    allowed = dialect.data["matcher"].get("exact")
    return allowed is not None and all(each in allowed or (each.isascii() and each.isalnum()) for each in matcher)


def alternatives(dialect: Dialect, matcher: str | None) -> list[str]:
    if not matcher or matches_all(matcher):
        return ["*"]
    if _is_exact(dialect, matcher):
        return [part.strip() for part in matcher.replace(",", "|").split("|") if part.strip()]
    if wrapped := re.fullmatch(r"(\^?)\((?:\?:)?([\w|]+)\)(\$?)", matcher):
        return [wrapped[1] + part + wrapped[3] for part in wrapped[2].split("|")]
    return (
        [matcher]
        if ("(" in matcher and not re.fullmatch(r"(?:\w++(?:\([^()]*+\))?\|?)++", matcher)) or "[" in matcher
        else re.findall(r"(?:[^|(]|\([^)]*+\)?)++", matcher)
    )


def syntax_flaw(dialect: Dialect, event: str, matcher: str) -> str | None:
    rules, known = dialect.data["matcher"], dialect.events[event]
    if matcher in ("", "*"):
        is_refused = rules.get("refuses_all_mark") and event == known.name
        return "is not accepted: leave the key out to match everything" if is_refused else None
    if _is_exact(dialect, matcher) or len(matcher) > _LONGEST or known.matched is None:
        return None
    if rules["regex"] == "rust" and re.search(r"\(\?<?[=!]|\\[1-9]", matcher):
        return "uses lookaround or a backreference, which its regular expressions lack"
    if rules["regex"] == "javascript" and re.match(r"\(\?[a-z]+\)", matcher):
        return "is not a valid regular expression"
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(matcher)
    except (re.error, RecursionError, OverflowError) as error:
        return "is not a valid regular expression" if str(error).startswith(_FLAWS) else None
    return None


def dead_parts(dialect: Dialect, event: str, matcher: str | None) -> list[DeadPart]:
    matched = dialect.events[event].matched
    if not matcher or matches_all(matcher) or matched in (None, "file") or len(matcher) > _LONGEST:
        return []
    if dialect.data["matcher"].get("one_string_unless_tool") and matched != "tool":
        is_dead = matcher not in matched if isinstance(matched, list) else "|" in matcher
        return (
            [DeadPart(text=matcher, kind="list" if "|" in matcher else "unknown-value", meant=None)] if is_dead else []
        )
    if syntax_flaw(dialect, event, matcher):
        return [DeadPart(text=matcher, kind="syntax", meant=None)]
    is_exact = _is_exact(dialect, matcher)
    found = (_dead_part(dialect, event, part, is_exact) for part in alternatives(dialect, matcher)[:50])
    return [part for part in found if part]


def _hits(dialect: Dialect, part: str, names: list[str], is_exact: bool, flags: str = "") -> list[str]:
    if is_exact:
        return [name for name in names if name == part or (flags and name.lower() == part.lower())]
    pattern = f"^(?:{part})$" if dialect.data["matcher"].get("anchored") or flags else part
    return [name for name in names if matches(name, flags + pattern)]


def _dead_part(dialect: Dialect, event: str, part: str, is_exact: bool) -> DeadPart | None:
    known = dialect.events[event]
    every_tool = [tool for host in HOSTS for tool in dialect_of(host).tools] if known.matched == "command" else []
    if known.matched == "command":
        return DeadPart(text=part, kind="foreign", meant=None) if part in every_tool and part[0].isupper() else None
    if known.matched == "name":
        return None
    names = known.matched if isinstance(known.matched, list) else dialect.tools
    names = names if event == known.name or known.matched != "tool" else names + dialect_of("claude-code").tools
    try:
        if _hits(dialect, part, names, is_exact):
            return None
        if spelt := _hits(dialect, part, names, is_exact, "(?i)"):
            return DeadPart(text=part, kind="misspelt", meant=spelt[0])
        return (
            _dead_tool(dialect, part, is_exact)
            if known.matched == "tool"
            else DeadPart(text=part, kind="unknown-value", meant=None)
        )
    except BadPattern:
        return None


def _dead_tool(dialect: Dialect, part: str, is_exact: bool) -> DeadPart | None:
    """Tools come and go, so a name that is merely unknown may well be one."""
    bare, prefix = part.strip("^$"), dialect.data["matcher"].get("mcp_prefix")
    if bare.startswith(("mcp__", "MCP:")) and prefix:
        if not bare.startswith(prefix) or (prefix == "mcp_" and bare.startswith("mcp__")):
            return DeadPart(text=part, kind="foreign", meant=f"{prefix}...")
        is_server = is_exact and "__" not in bare[len(prefix) :].rstrip("_")
        return DeadPart(text=part, kind="server", meant=f"{bare.rstrip('_')}__.*") if is_server else None
    called = re.match(r"(\w+)(?:\\?\(|:)", bare)
    if (called and called[1].lower() in map(str.lower, dialect.tools) and "?" not in bare) or re.search(
        r'==|"|\\\.|/', bare
    ):
        return DeadPart(text=part, kind="arguments", meant=called and called[1])
    if "," in bare or " " in bare:
        return DeadPart(text=part, kind="list", meant=None)
    if any(bare in dialect_of(host).tools for host in HOSTS):
        return DeadPart(text=part, kind="foreign", meant=None)
    meant = nearest(bare, dialect.tools, cutoff=0.85) if bare.isalpha() else None
    return DeadPart(text=part, kind="misspelt", meant=meant) if meant else None

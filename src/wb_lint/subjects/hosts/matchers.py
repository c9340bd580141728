"""What a matcher can match. A pattern is only ever run by RE2."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import islice
from typing import Literal, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.names import nearest
from wb_lint.core.patterns import BadPattern, matches
from wb_lint.subjects.hosts import HOSTS
from wb_lint.subjects.hosts.dialect import Dialect, dialect_of
from wb_lint.subjects.hosts.payloads import Sent, Tool

_LONGEST = 2_000
_MOST_PARTS_TRIED = 50
# RE2 has no lookaround, but this one use of it is common: `^(?!Read$).*`.
_ALL_BUT = re.compile(r"\^\(\?!((?:[^()]|\([^()]*+\))*+)\)(?:\.[*+]\$?)?")
# The errors of Python's parser that the hosts' parsers raise too.
_FLAWS = ("nothing to repeat", "unbalanced parenthesis", "missing ), unterminated", "unterminated character set")


class DeadPart(TypedDict):
    """One of a matcher's alternatives that nothing can match, and what was probably meant."""

    text: str
    kind: Literal["syntax", "misspelt", "foreign", "arguments", "server", "list", "retired", "unknown-value"]
    meant: str | None


class Matcher:
    """A matcher, as one host reads it on one event."""

    def __init__(self, dialect: Dialect, event: str, text: str | None) -> None:
        self.text, self._dialect, self._rules = text or "", dialect, dialect.data["matcher"]
        self._written, self._matched = text, dialect.events[event].matched
        self._is_main_spelling = event == dialect.events[event].name
        self.matches_all = self.text in ("", "*", ".*")
        plain = self._rules.get("exact")
        self._is_name_list = bool(plain) and all(c in plain or (c.isascii() and c.isalnum()) for c in self.text)

    def alternatives(self) -> list[str]:
        text = self.text
        if self.matches_all:
            return ["*"]
        if self._is_name_list:
            return [part.strip() for part in text.replace(",", "|").split("|") if part.strip()]
        if group := re.fullmatch(r"(\^?)\((?:\?:)?([\w|]+)\)(\$?)", text):
            return [group[1] + part + group[3] for part in group[2].split("|")]
        is_list_of_calls = re.fullmatch(r"(?:\w++(?:\([^()]*+\))?\|?)++", text)
        if "[" in text or ("(" in text and not is_list_of_calls):
            return [text]
        return re.findall(r"(?:[^|(]|\([^)]*+\)?)++", text)

    def names(self) -> set[str]:
        """The alternatives, without their anchors."""
        return {part.strip("^$") for part in self.alternatives()}

    def accepts(self, value: str) -> bool:
        """Whether the host starts the handler for this tool name, or other value."""
        if self.syntax_flaw():
            return False
        if self.matches_all or self._matched is None:
            return True
        if self._rules.get("one_string_unless_tool") and self._matched != "tool":
            return self.text == value
        try:
            if exception := _ALL_BUT.fullmatch(self.text):
                return not matches(value, f"^(?:{exception[1]})")
            return any(self._fits(part, value) for part in (self.alternatives() if self._is_name_list else [self.text]))
        except BadPattern:
            raise NotRun(f'RE2 cannot run the matcher "{self.text}"') from None

    def accepts_tool(self, tool: Tool) -> bool:
        """By its name or an alias. A host that anchors its patterns takes an alias only where it is spelt out."""
        if self.accepts(tool.name):
            return True
        if self._rules.get("anchored"):
            return not self.syntax_flaw() and not set(self.alternatives()).isdisjoint(tool.aliases)
        return any(map(self.accepts, tool.aliases))

    def starts_for(self, sent: Sent) -> bool:
        """Whether the host starts the handler for an event that `Payloads.build` made."""
        if sent.tool:
            return self.accepts_tool(sent.tool)
        if isinstance(self._matched, list):
            return self.accepts(self._matched[0])
        if self._matched == "command":
            return self.accepts(sent.event["command"])
        return self.accepts(self._rules.get("mcp_prefix", "") + sent.event.get("tool_name", ""))

    def samples(self) -> list[str]:
        """Values that between them stand for all that it accepts. A `*` in one is any text."""
        retired = self._dialect.data.get("retired_tools", ())
        known = [value for value in self._known_values() if self.accepts(value) and value not in retired]
        if self.matches_all or self._matched is None or _ALL_BUT.fullmatch(self.text):
            return known if isinstance(self._matched, list) else [*known, "*"]
        dead = {part["text"] for part in self.dead_parts()}
        parts = self.alternatives() if self._is_name_list else list(islice(_without_groups(self.text), _LONGEST))
        others = [_sample(part) for part in parts if part not in dead]
        if len(parts) == _LONGEST or not all(map(self.accepts, others)):
            raise NotRun(f'the matcher "{self.text}" is too intricate to be compared with another')
        # A pattern that fits a known tool is taken to be about that tool.
        others = [each for each in others if not any(fnmatchcase(value, each) for value in known)]
        return known + [each for each in dict.fromkeys(others) if each not in retired]

    def syntax_flaw(self) -> str | None:
        refused = (
            self._rules.get("refused", ()) if self._is_main_spelling else self._rules.get("refused_if_capitalised", ())
        )
        if self._written in refused and self._matched is not None:
            return "is not accepted: leave the key out to match everything"
        if self.matches_all or self._is_name_list or len(self.text) > _LONGEST or self._matched is None:
            return None
        if self._rules["regex"] == "rust" and re.search(r"\(\?<?[=!]|\\[1-9]", self.text):
            return "uses lookaround or a backreference, which its regular expressions lack"
        if self._rules["regex"] == "javascript" and re.match(r"\(\?[a-z]+\)", self.text):
            return "is not a valid regular expression"
        try:
            with warnings.catch_warnings(action="ignore"):
                re.compile(self.text)
        except (re.error, RecursionError, OverflowError) as error:
            return "is not a valid regular expression" if str(error).startswith(_FLAWS) else None
        return None

    def dead_parts(self) -> list[DeadPart]:
        text, matched = self.text, self._matched
        if self.matches_all or matched in (None, "file") or len(text) > _LONGEST:
            return []
        if self._rules.get("one_string_unless_tool") and matched != "tool":
            is_dead = text not in matched if isinstance(matched, list) else "|" in text
            part = DeadPart(text=text, kind="list" if "|" in text else "unknown-value", meant=None)
            return [part] if is_dead else []
        if self.syntax_flaw():
            return [DeadPart(text=text, kind="syntax", meant=None)]
        return list(filter(None, map(self._dead_part, self.alternatives()[:_MOST_PARTS_TRIED])))

    def _known_values(self) -> list[str]:
        if self._matched != "tool":
            return self._matched if isinstance(self._matched, list) else []
        return self._dialect.tools + ([] if self._is_main_spelling else dialect_of("claude-code").tools)

    def _fits(self, part: str, value: str) -> bool:
        if self._is_name_list:
            return part == value
        return matches(value, f"^(?:{part})$" if self._rules.get("anchored") else part)

    def _dead_part(self, part: str) -> DeadPart | None:
        if self._matched == "command":
            return DeadPart(text=part, kind="foreign", meant=None) if _is_tool(part) and part[0].isupper() else None
        if part.strip("^$") in self._dialect.data.get("retired_tools", ()) and self._matched == "tool":
            return DeadPart(text=part, kind="retired", meant=None)
        known = self._known_values()
        try:
            if not known or any(self._fits(part, value) for value in known):
                return None
            if meant := next((value for value in known if matches(value, f"(?i)^(?:{part})$")), None):
                return DeadPart(text=part, kind="misspelt", meant=meant)
        except BadPattern:
            return None
        if self._matched != "tool":
            return DeadPart(text=part, kind="unknown-value", meant=None)
        is_mcp = part.lstrip("^").startswith(("mcp__", "MCP:"))
        return self._dead_mcp_tool(part) if is_mcp else self._dead_tool(part)

    def _dead_mcp_tool(self, part: str) -> DeadPart | None:
        name, prefix = part.strip("^$"), self._rules.get("mcp_prefix")
        if not prefix:
            return DeadPart(text=part, kind="foreign", meant="SERVER-TOOL")
        if not name.startswith(prefix) or (prefix == "mcp_" and name.startswith("mcp__")):
            return DeadPart(text=part, kind="foreign", meant=f"{prefix}...")
        is_server = self._is_name_list and "__" not in name[len(prefix) :].rstrip("_")
        return DeadPart(text=part, kind="server", meant=f"{name.rstrip('_')}__.*") if is_server else None

    def _dead_tool(self, part: str) -> DeadPart | None:
        """Hosts gain tools, so a name that is merely unknown is taken for one."""
        name, tools = part.strip("^$"), self._dialect.tools
        call = re.match(r"(\w+)(?:\\?\(|:)", name)
        calls_tool = call and call[1].lower() in map(str.lower, tools) and "?" not in name
        if calls_tool or re.search(r'==|"|\\\.|/', name):
            return DeadPart(text=part, kind="arguments", meant=call and call[1])
        if "," in name or " " in name:
            return DeadPart(text=part, kind="list", meant=None)
        own = self._dialect.data.get("model_tools", {}).get(name)
        if own or _is_tool(name):
            return DeadPart(text=part, kind="foreign", meant=own)
        meant = nearest(name, tools, cutoff=0.85) if name.isalpha() else None
        return DeadPart(text=part, kind="misspelt", meant=meant) if meant else None


def _without_groups(pattern: str) -> Iterator[str]:
    """`a(b|c)|d` gives `ab`, `ac` and `d`, some more than once."""
    if group := re.search(r"\((?:\?:|(?!\?))([^()]*+)\)(?![*+?{])", pattern):
        for option in group[1].split("|"):
            yield from _without_groups(pattern[: group.start()] + option + pattern[group.end() :])
    else:
        yield from pattern.split("|")


def _sample(pattern: str) -> str:
    """Text that a simple pattern matches."""
    for syntax, text in ((r"\\b|^\^|\$$", ""), (r"\\s[*+]?", " "), (r"\.[*+]", "*"), (r"\\(\W)", r"\1")):
        pattern = re.sub(syntax, text, pattern)
    return pattern


def _is_tool(name: str) -> bool:
    return any(name in dialect_of(host).tools for host in HOSTS)

"""Everything in a Markdown file that looks like a relative path. It works on bytes, since most paths are fine."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator
from typing import Literal, NamedTuple

Syntax = Literal["link", "bare", "skill", "plugin", "base"]
"""A link's target; a path in text or code; a path after a host's variable for the skill's or the plugin's folder; or
one after a stand-in such as `{baseDir}`, which authors use for either folder."""

_LINK = re.compile(
    rb"\](?:\([ \t]*+<?|:[ \t]++<?(?=[^\s]++[ \t]*+(?:[\r\n\"]|\Z)))(?![a-zA-Z+]{2,12}:|[#/])([^()<>\r\n]{1,400}+)"
)
_ANY_SUFFIX = re.compile(
    rb"\.(?:md|MD|py|sh|[mc]?js|ts|jsonc?|ya?ml|txt|html|[ct]sv|ps1|rb|swift|tex|sql|xml|toml|pdf|png|svg|docx|pptx"
    rb"|xlsx|tsx|css|j2|tmpl|bib)(?![\w/-]|\.\w)"
)
_PAGE_OR_SCRIPT_SUFFIX = re.compile(rb"\.(?:md|py|sh)(?![\w/-]|\.\w)")
_VARIABLE = re.compile(
    rb"(?i)(?:\$\{?(?:claude_|cursor_|copilot_)?(plugin)_root|\{basedir|[$<{]\{?(?:claude_)?skill[-_](?:dir|root|path)"
    rb"|<(?:path-to-|this-)?skill(?:-(?:dir|root|path))?)[}>]?\"?/"
)
_PROGRAM = re.compile(rb"\$\{CLAUDE_(?:SKILL_DIR|(PLUGIN)_ROOT)\}\"?/((?:scripts|bin)/[\w-]++)(?=[\s`\"])")
_TITLE_OR_ANCHOR = re.compile(rb"[ \t][\"']|[#?]")
_PATH_BYTES = (string.ascii_letters + string.digits + "_-./\\").encode() + bytes(range(128, 256))
_LONGEST_PATH = 200
_LONGEST_VARIABLE = 28


class Mention(NamedTuple):
    syntax: Syntax
    path: bytes
    start: int


def links(data: bytes) -> Iterator[Mention]:
    for link in _LINK.finditer(data):
        path, start = _TITLE_OR_ANCHOR.split(link[1], 1)[0].rstrip(), link.start(1)
        if variable := _VARIABLE.match(path):
            yield Mention(_syntax_after(variable), path[variable.end() :], start + variable.end())
        elif not data.startswith((b"(", b"<"), link.end()):
            yield Mention("link", path, start)


def mentions(data: bytes, *, is_main_file: bool) -> Iterator[Mention]:
    """Outside the main file, a path that is no link is sought only for pages and scripts."""
    link_ends = set()
    for link in links(data):
        link_ends.add(link.start + len(link.path))
        yield link
    for program in _PROGRAM.finditer(data) if is_main_file else ():
        yield Mention("plugin" if program[1] else "skill", program[2], program.start(2))
    for suffix in (_ANY_SUFFIX if is_main_file else _PAGE_OR_SCRIPT_SUFFIX).finditer(data):
        end = suffix.end()
        if end not in link_ends and not data.startswith((b"](", b"`]("), end) and (found := _ending_at(data, end)):
            yield found


def _ending_at(data: bytes, end: int) -> Mention | None:
    text = data[max(0, end - _LONGEST_PATH) : end]
    before = text.rstrip(_PATH_BYTES)
    path = text[len(before) :]
    if not path.startswith(b"/") and not before.endswith(b"$"):
        return Mention("bare", path, end - len(path))
    variable = _VARIABLE.search(text, max(0, len(before) - _LONGEST_VARIABLE))
    if variable and variable.start() < len(before) <= variable.end():
        path = text[variable.end() :]
        return Mention(_syntax_after(variable), path, end - len(path))
    may_be_installed = not before.endswith(b":") and b"/skills/" in path
    return Mention("bare", path, end - len(path)) if may_be_installed else None


def _syntax_after(variable: re.Match[bytes]) -> Syntax:
    if variable[1]:
        return "plugin"
    return "skill" if b"CLAUDE_" in variable[0] else "base"

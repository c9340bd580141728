"""Everything in a Markdown file that looks like a relative path. It works on bytes, since most paths are fine."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator
from typing import Literal, NamedTuple

Form = Literal["link", "bare", "skill", "plugin", "base"]
"""A link's target; a path in running text or code; one after a host's variable for the skill's or the plugin's folder;
one after a stand-in such as `{baseDir}`,
which authors use for either, or with words such as "in this skill's folder"."""

_LINK = re.compile(
    rb"\](?:\([ \t]*+<?|:[ \t]++<?(?=[^\s]++[ \t]*+(?:[\r\n\"]|\Z)))(?![a-zA-Z+]{2,12}:|[#/])([^()<>\r\n]{1,400}+)"
)
_ENTRY_ENDING = re.compile(
    rb"\.(?:md|MD|py|sh|[mc]?js|ts|jsonc?|ya?ml|txt|html|[ct]sv|ps1|rb|swift|tex|sql|xml|toml|pdf|png|svg|docx|pptx|xlsx|tsx|css|j2|tmpl|bib)(?![\w/-]|\.\w)"
)
_BUNDLED_ENDING = re.compile(rb"\.(?:md|py|sh)(?![\w/-]|\.\w)")
_PATH_BYTES = (string.ascii_letters + string.digits + "_-./\\").encode() + bytes(range(128, 256))
_LONGEST_PATH = 200
_VARIABLE = re.compile(
    rb"(?i)(?:\$\{?(?:claude_|cursor_|copilot_)?(plugin)_root|\{basedir|[$<{]\{?(?:claude_)?skill[-_](?:dir|root|path)|<(?:path-to-|this-)?skill(?:-(?:dir|root|path))?)[}>]?\"?/"
)
_BARE_PROGRAM = re.compile(rb"\$\{CLAUDE_(?:SKILL_DIR|(PLUGIN)_ROOT)\}\"?/((?:scripts|bin)/[\w-]++)(?=[\s`\"])")
_OWN_BEFORE = (b"bundled ", b"bundled `", b"his skill's ", b"his skill's `")
_OWN_AFTER = re.compile(
    rb"[`*]*+ \(?(?:(?:in|from|bundled with) this (?:skill|folder|directory)|(?:beside|next to) this )"
)
_SLASH = ord("/")
_TITLE = re.compile(rb"[ \t][\"']|[#?]")


class Mention(NamedTuple):
    form: Form
    path: bytes
    start: int


def _form_after(variable: re.Match[bytes]) -> Form:
    return "plugin" if variable[1] else "skill" if b"CLAUDE_" in variable[0] else "base"


def mentions(data: bytes, *, is_entry: bool) -> Iterator[Mention]:
    targets = set()
    for link in _LINK.finditer(data):
        path, start = _TITLE.split(link[1], 1)[0].rstrip(), link.start(1)
        targets.add(start + len(path))
        if variable := _VARIABLE.match(path):
            yield Mention(_form_after(variable), path[variable.end() :], start + variable.end())
        elif data[link.end() : link.end() + 1] not in (b"(", b"<"):
            yield Mention("link", path, start)
    for program in _BARE_PROGRAM.finditer(data) if is_entry else ():
        yield Mention("plugin" if program[1] else "skill", program[2], program.start(2))
    for ending in (_ENTRY_ENDING if is_entry else _BUNDLED_ENDING).finditer(data):
        end = ending.end()
        before = data[end - _LONGEST_PATH if end > _LONGEST_PATH else 0 : end]
        lead = before.rstrip(_PATH_BYTES)
        path = before[len(lead) :]
        if end in targets or data.startswith((b"](", b"`]("), end):
            continue
        if path[0] != _SLASH and not lead.endswith(b"$"):
            is_own = is_entry and path[:1].isalnum() and (lead.endswith(_OWN_BEFORE) or _OWN_AFTER.match(data, end))
            yield Mention("base" if is_own else "bare", path, end - len(path))
        elif (variable := _VARIABLE.search(before, max(0, len(lead) - 28))) and variable.start() < len(
            lead
        ) <= variable.end():
            path = before[variable.end() :]
            yield Mention(_form_after(variable), path, end - len(path))
        elif lead.endswith(b"~"):
            yield Mention("bare", b"~" + path, end - len(path) - 1)
        elif not lead.endswith(b":") and (b"/skills/" in path or path.startswith(b"/path/to/")):
            yield Mention("bare", path, end - len(path))

"""Where a text has an at sign before a word, and what each host makes of it."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Literal, NamedTuple

from wb_lint.core.places import Span
from wb_lint.readers.markdown import Part
from wb_lint.subjects.hosts import Host
from wb_lint.subjects.instructions.host_data import habits

Context = Literal["text", "code", "tilde-fence", "indented-code", "comment", "html"]

_MENTION = re.compile(r"@(?<![^\W_]@)(?<!/@)(?:import[ \t]+[\"']?)?((?:\\ |[^\s`]){1,1000})")
_PATH_END = re.compile(r"[#\"'<\])|,;?!:\u3001\u3002\uff08\uff09\uff0c\uff1a]|(?<=\.md)[^\x00-\x7f]")
_LIST_MARKS = " \t>*+-_.0123456789"
_LONGEST_MARGIN = 40


class Mention(NamedTuple):
    path: str
    """As a person would read it: without the punctuation, anchor or line number after it."""
    span: Span
    context: Context
    is_alone: bool


def mentions(text: str, start: int, parts: list[Part]) -> list[Mention]:
    regions = _regions(text, parts)
    found = []
    for match in _MENTION.finditer(text, start):
        written = _PATH_END.split(match[1], maxsplit=1)[0].rstrip(".*_")
        span = match.start(), match.start(1) + len(written)
        index = bisect_right(regions, span[0], key=lambda region: region[0]) - 1
        context = regions[index][2] if index >= 0 and span[0] < regions[index][1] else "text"
        before = text[max(start, span[0] - _LONGEST_MARGIN) : span[0]].rpartition("\n")[2]
        after = text[span[1] : span[1] + _LONGEST_MARGIN].partition("\n")[0]
        is_alone = not before.strip(_LIST_MARKS) and not after.strip(" \t\r*_.,;\"'")
        if written:
            found.append(Mention(written.replace("\\ ", " "), span, context, is_alone))
    return found


def read_as(host: Host, text: str, mention: Mention) -> str | None:
    """The path that a host with imports takes from a mention, if it sees one there."""
    syntax = habits(host)["imports"]
    match = re.compile(syntax["pattern"]).match(text, mention.span[0], mention.span[1] + _LONGEST_MARGIN)
    if not match or mention.context in syntax["not_in"]:
        return None
    return str(match[1]).rstrip(syntax.get("trims", "")).replace("\\ ", " ")


def _regions(text: str, parts: list[Part]) -> list[tuple[int, int, Context]]:
    """What is not plain text, in order."""
    regions: list[tuple[int, int, Context]] = []
    is_comment_open = False
    for part in parts:
        start, end = part.span
        if part.kind == "html":
            is_comment = is_comment_open or part.text.lstrip().startswith("<!--")
            is_comment_open = is_comment and part.detail == "block" and "-->" not in part.text
            regions.append((start, end, "comment" if is_comment else "html"))
        elif part.kind == "code" or (part.kind == "fence" and text.startswith("```", start)):
            regions.append((start, end, "code"))
        elif part.kind == "fence":
            regions.append((start, end, "tilde-fence" if text.startswith("~~~", start) else "indented-code"))
    return regions

"""The surroundings of a place in Markdown: whether it is prose, and what is said round it.

This is not CommonMark, on purpose. Authors nest fences of one length in their templates, and a model reads those as
they were meant, where a conforming parser takes half of the template for prose.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Literal, NamedTuple

Setting = Literal["prose", "shell", "specimen"]

_MARK = re.compile(
    rb"\n(?:[ \t>]*+(?:[-*+] |\d++\. )?(?P<fence>`{3,}+|~{3,}+)(?P<info>[^\n`]*+)(?!`)|#{1,6} (?P<heading>[^\n]*+)"
    rb"|[ \t]*+<(?P<slash>/?)(?:[a-z]++[-_])?(?:example|template|output|format)s?(?:[-_ ][^>\n]{0,80})?>)"
)
_SHELLS = frozenset((b"bash", b"sh", b"shell", b"zsh", b"console", b"!", b""))
_MAY_NEST = frozenset((b"markdown", b"md", b"mdx", b"text", b""))
_LIST_ITEM = re.compile(r"[ \t>]*+(?:[-*+|]|\d++[.)])")
_LISTING = re.compile(rb"[^\n:]*+:[*\s]*+```[a-z]++([^`]*+)")
_REACH = 400


class Passage(NamedTuple):
    path: str
    setting: Setting
    is_code: bool
    """Whether it is between backticks on its line."""
    before: str
    after: str
    """The rest of its line on either side, with the next line where a sentence runs on."""
    lead_in: str
    """The line that leads into its list, table or fence; in a paragraph, the line above."""
    heading: str
    block: str
    """The lines of its fence, if that holds shell commands."""
    opens_a_listing: bool
    """Whether its line ends in a colon, before a fence that does not name it and so may well hold its text."""


class _Stretch(NamedTuple):
    start: int
    setting: Setting
    heading: bytes


class Passages:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._stretches = _stretches(data)
        self._starts = [stretch.start for stretch in self._stretches]

    def at(self, start: int, end: int) -> Passage:
        data = self._data
        index = bisect_right(self._starts, start)
        stretch = self._stretches[index - 1]
        fence_end = self._starts[index] if index < len(self._starts) else len(data)
        block = (
            data[max(stretch.start, start - _REACH) : min(fence_end, end + _REACH)]
            if stretch.setting == "shell"
            else b""
        )
        *above, before = _text(data[max(0, start - 4 * _REACH) : start]).split("\n")
        after, below, *_ = (line.rstrip() for line in f"{_text(data[end : end + _REACH])}\n".split("\n"))
        setting = stretch.setting
        if setting == "prose":
            lead_in = _lead_in(above, before)
            if below.lstrip()[:1].islower() and after[-1:].isalpha():
                after += f" {below.lstrip()}"
            opened = data.rfind(b"<!--", max(stretch.start, start - 16 * _REACH), start)
            is_comment = opened >= 0 and data.find(b"-->", opened, start) < 0
            if is_comment or _is_indented_code(above, before):
                setting = "specimen"
        else:
            lead_in = _text(data[max(0, stretch.start - _REACH) : stretch.start]).rstrip().rpartition("\n")[2]
        is_code = len(re.findall("`+", before)) % 2 == 1
        listing = _LISTING.match(data, end, end + _REACH)
        return Passage(
            _text(data[start:end]),
            setting,
            is_code,
            before[-_REACH:],
            after,
            lead_in,
            _text(stretch.heading[:_REACH]).strip(),
            _text(block),
            listing is not None and data[start:end].rpartition(b"/")[2] not in listing[1],
        )


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _stretches(data: bytes, may_nest: bool = True) -> list[_Stretch]:
    found = [_Stretch(0, "prose", b"")]
    heading, fence, language, depth, in_tag = b"", b"", b"", 0, False
    for mark in _MARK.finditer(b"\n" + data):
        if marker := mark["fence"]:
            info = mark["info"].strip().partition(b" ")[0].lower()
            if not depth:
                fence, language, depth = marker, info, 1
            elif marker.startswith(fence):
                depth += -1 if not info else may_nest and language in _MAY_NEST and marker == fence
        elif depth:
            continue
        elif mark["heading"] is not None:
            heading = mark["heading"]
        else:
            in_tag = not mark["slash"]
        is_shell = depth == 1 and language in _SHELLS and not in_tag and len(fence) == 3
        found.append(
            _Stretch(mark.start(), "shell" if is_shell else "specimen" if depth or in_tag else "prose", heading)
        )
    # Where the fences do not pair up so, one of them is a stray, and CommonMark recovers from that.
    return _stretches(data, may_nest=False) if depth and may_nest else found


def _lead_in(above: list[str], line: str) -> str:
    if not _LIST_ITEM.match(line):
        return above[-1].strip() if above and not above[-1].startswith("#") else ""
    outside = (each for each in reversed(above) if each.strip() and each[0] not in " \t" and not _is_item(each))
    return next(outside, "").strip()


def _is_item(line: str) -> bool:
    return bool(_LIST_ITEM.match(line)) and not line.startswith("**")


def _is_indented_code(above: list[str], line: str) -> bool:
    """Indented, after a blank line, and under a paragraph rather than a list item."""
    if not line.startswith(("    ", "\t")):
        return False
    after_a_gap = False
    for earlier in reversed(above):
        if earlier.strip() and not earlier.startswith(("    ", "\t")):
            return after_a_gap and not _is_item(earlier) and earlier[0] not in " <"
        after_a_gap = not earlier.strip()
    return False

"""Whether a place in Markdown is prose, a command, or part of a sample.

Authors nest fences of one length in their templates. A model reads those as they were meant, where CommonMark takes
half of the template for prose. So a place is prose only if it is in both readings.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Literal

Context = Literal["prose", "command", "sample"]

_BOUNDARY = (
    rb"\n(?:[ \t>]*+(?:[-*+] |\d++\. )?(?P<fence>`{3,}+|~{3,}+)(?P<info>[^\n`]*+)(?!`)"
    rb"|[ \t]*+<(?P<slash>/?)(?:[a-z]++[-_])?(?:example|template|output|format)s?(?:[-_ ][^>\n]{0,80})?>)"
)
_SHELLS = frozenset((b"bash", b"sh", b"shell", b"zsh", b"console", b"!", b""))
_MAY_NEST = frozenset((b"markdown", b"md", b"mdx", b"text", b""))
_RUNS_OR_READS = (
    rb"^[ \t$]*+(?:export \w+=)?\"?(?:[$<{]\S*)?$"
    rb"|^[^#]*(?<![\w.])(?:run|python[\d.]*|bash|sh|node|tsx|bun|ruby|pwsh|source|swift|cat|cp)"
    rb" +(?:-(?!m)[\w-]+ +)*\S*$"
)
_INDENTED_CODE = rb"\n(?![-*+|<]|\d+[.)])\S[^\n]*+\n\r?\n(?:(?: {4}|\t)[^\n]*+\n)*+(?: {4}|\t)[^\n]*+\Z"
# A subscript, an escaped bracket, a footnote, or a definition that does not start its line.
_ONLY_LOOKS_LIKE_A_LINK = rb"(?:[A-Za-z0-9\\]\[[^\[\]]*\]\(|(?:\S *\[|\[\^)[^\[\]]*\]:)[ \t<]*\Z"
_LINE_REACH = 400
_COMMENT_REACH = 6400


class Contexts:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._readings = [_blocks(data, may_nest=True), _blocks(data, may_nest=False)]

    def at(self, start: int, end: int, *, is_link: bool) -> Context:
        data = self._data
        nested, flat = (each[bisect_right(each, start, key=lambda block: block[0]) - 1] for each in self._readings)
        block_start, context = flat if nested[1] == "prose" else nested
        before = data[max(block_start, start - _LINE_REACH) : start]
        line = before.rpartition(b"\n")[2]
        if context == "command":
            is_a_listing = not line.strip() and (data.startswith(b"  ", end) or data.endswith(b".md", 0, end))
            return "command" if not is_link and not is_a_listing and re.search(_RUNS_OR_READS, line) else "sample"
        comment = data.rfind(b"<!--", max(block_start, start - _COMMENT_REACH), start)
        is_in_a_comment = comment >= 0 and data.find(b"-->", comment, start) < 0
        is_no_link = is_link and (len(re.findall(rb"`+", line)) % 2 == 1 or re.search(_ONLY_LOOKS_LIKE_A_LINK, line))
        return "sample" if is_in_a_comment or is_no_link or re.search(_INDENTED_CODE, before) else context


def _blocks(data: bytes, *, may_nest: bool) -> list[tuple[int, Context]]:
    """Where each block starts. A block of shell is `command`, whatever its lines hold."""
    found: list[tuple[int, Context]] = [(0, "prose")]
    fence, language, depth, is_in_tag = b"", b"", 0, False
    for boundary in re.finditer(_BOUNDARY, b"\n" + data):
        if marker := boundary["fence"]:
            info = boundary["info"].strip().partition(b" ")[0].lower()
            if not depth:
                fence, language, depth = marker, info, 1
            elif not info and marker.startswith(fence):
                depth -= 1
            elif may_nest and language in _MAY_NEST and marker == fence:
                depth += 1
        elif not depth:
            is_in_tag = not boundary["slash"]
        if depth == 1 and language in _SHELLS and len(fence) == 3 and not is_in_tag:
            found.append((boundary.start(), "command"))
        else:
            found.append((boundary.start(), "sample" if depth or is_in_tag else "prose"))
    # A fence that is left open shows that they were not nested after all.
    return _blocks(data, may_nest=False) if depth and may_nest else found

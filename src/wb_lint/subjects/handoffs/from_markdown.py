"""Reading Markdown into an outline. A heading, a tag such as `<next_action>` or a label opens a section."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple

from wb_lint.core.places import Place, Span
from wb_lint.readers.markdown import Part, markdown_parts
from wb_lint.subjects.handoffs.outline import MAX_NESTING, Block, BlockKind, Outline, Section
from wb_lint.subjects.handoffs.vocabulary import NOTHING, Meanings, Vocabulary
from wb_lint.subjects.handoffs.wording import split_at

_COMMENT = re.compile(r"`[^`\n]*+`|(<!--(?:.*?-->|.*+))", re.DOTALL)
_TAG = re.compile(r"(?m)^[ \t]{0,8}<([a-z][a-z_-]{2,40}+)>|</([a-z][a-z_-]{2,40}+)>[ \t]{0,8}\r?$")
_LINE = re.compile(r"(?m)^([ \t>]*+)((?:[-*+•]|\d{1,3}[.)])(?:[ \t]++|(?=\r?$)))?([^\r\n]*+)")
_LABEL = re.compile(
    r"(?:\[[ xX]\] )?[^\w`\[(|]{0,8}+(\w[^:\uff1a*`|@\n]{0,60}+)"
    r"(?:[*_]{0,3}+ ?[:\uff1a](?!//)[*_]{0,3}+|\*\*(?:\s*+$|\s[-\u2013\u2014]\s))"
    r"|\|[ *_]*+(\w[^|*\n]{0,40}+)[ *]*+\|"
)
_RULE = re.compile(r"[-=*_|: \t]++")
_HTML_TAGS = {"details", "summary", "div", "table", "code", "pre", "sub", "sup", "span", "strong", "kbd", "center"}
_TAG_LEVEL, _LABEL_LEVEL = 0, 7
_CONTAINERS = frozenset({"state", "other", "revision"})


class _Piece(NamedTuple):
    kind: BlockKind | Literal["tag", "end-tag"]
    span: Span
    depth: int = 0
    """A heading's level, or an indentation."""
    title: str = ""


class _Open(NamedTuple):
    level: int
    section: Section
    holder: Block | None = None
    """The lesser heading that the blocks under it belong to."""


def read_markdown(outline: Outline, vocabulary: Vocabulary, path: str, text: str, start: int) -> None:
    text = re.sub(r"\r(?!\n)", "\n", text)
    text = _COMMENT.sub(lambda match: re.sub(r"[^\n]", " ", match[1]) if match[1] else match[0], text)
    tags = [match for match in _TAG.finditer(text, start) if (match[1] or match[2]) not in _HTML_TAGS]
    closed = {match[2] for match in tags}
    tags = [match for match in tags if match[2] or match[1] in closed]
    # CommonMark would take what follows a tag for HTML.
    kept = zip([0, *(match.end() for match in tags)], [*tags, None], strict=True)
    text = "".join(text[at : tag.start()] + "\n" * len(tag[0]) if tag else text[at:] for at, tag in kept)
    parts = markdown_parts(text, start)
    builder = _Builder(outline, vocabulary, path, text)
    marks = [_Piece("tag" if tag[1] else "end-tag", tag.span(), _TAG_LEVEL, tag[1] or tag[2]) for tag in tags]
    for piece in _pieces(text, start, sorted([*marks, *_marks(text, parts)], key=lambda mark: mark.span)):
        builder.add(piece)
    builder.attach([part for part in parts if part.kind in ("link", "image")])


def _marks(text: str, parts: list[Part]) -> Iterator[_Piece]:
    for part in parts:
        opening = text[part.span[0] : part.span[0] + 3]
        if part.kind == "fence" and opening in ("```", "~~~"):
            yield _Piece("code", part.span)
        # A rule straight under a paragraph makes a heading of it, which its writer did not mean.
        elif part.kind == "heading" and (
            opening[0] == "#" or (len(part.text) < 60 and not re.search(r": |\.$", part.text))
        ):
            yield _Piece("heading", part.span, int(part.detail), part.text)


def _pieces(text: str, start: int, marks: list[_Piece]) -> Iterator[_Piece]:
    for mark in marks:
        if mark.span[0] >= start:
            yield from _prose(text, start, mark.span[0])
            yield mark
            start = mark.span[1]
    yield from _prose(text, start, len(text))


def _prose(text: str, start: int, end: int) -> list[_Piece]:
    pieces: list[_Piece] = []
    runs_on = False
    for line in _LINE.finditer(text, start, end):
        content = line[3].rstrip()
        span = line.start(3), line.start(3) + len(content)
        if not content or _RULE.fullmatch(content):
            if "|" in content and runs_on:
                pieces.pop()  # The header of a table.
            runs_on = False
            continue
        is_item = bool(line[2]) or content[0] == "|"
        if runs_on and not is_item and not _starts_afresh(text, pieces[-1], content):
            pieces[-1] = pieces[-1]._replace(span=(pieces[-1].span[0], span[1]))
        else:
            pieces.append(_Piece("item" if is_item else "paragraph", span, len(line[1].replace(">", "").expandtabs(4))))
        runs_on = True
    return pieces


def _starts_afresh(text: str, previous: _Piece, line: str) -> bool:
    """A label at the start of a line begins a block, and so does the line after a bare label."""
    label = _LABEL.match(line)
    if label and line[label.start(1)].lower() == line[label.start(1)] and line[0].isascii() and line[0].isalpha():
        return bool(_LABEL.match(text, *previous.span)) and " " not in label[1]
    before = _LABEL.match(text, *previous.span)
    return bool(label or (before and before.end() == previous.span[1]))


class _Builder:
    def __init__(self, outline: Outline, vocabulary: Vocabulary, path: str, text: str) -> None:
        self._outline = outline
        self._vocabulary = vocabulary
        self._path = path
        self._text = text
        self._first_block = len(outline.blocks)
        self._open = [_Open(-1, outline.open_section("", NOTHING, Place(path)))]
        self._nest: list[tuple[int, Block, Section | None]] = []
        """The blocks that a deeper one would belong to: each one's indentation, and the section of its label."""

    def add(self, piece: _Piece) -> None:
        at = Place(self._path, piece.span)
        if piece.kind == "end-tag":
            self._close(_TAG_LEVEL)
        elif piece.kind == "tag":
            self._close(_TAG_LEVEL)
            self._begin(_TAG_LEVEL, piece.title, self._vocabulary.of_heading(piece.title), at)
        elif piece.kind == "heading":
            self._heading(piece.depth, piece.title, at)
        elif piece.kind == "code":
            code = self._text[slice(*piece.span)].partition("\n")[2].rstrip().rstrip("`~")
            self._keep(
                Block("code", code.strip(), at, self._open[-1].section), self._nest[-1][0] + 1 if self._nest else 0
            )
        else:
            self._block(piece.kind, self._text[slice(*piece.span)], piece.depth, at)

    def _close(self, level: int) -> None:
        self._nest.clear()
        while self._open[-1].level >= level:
            self._open.pop()

    def _begin(self, level: int, title: str, means: Meanings, at: Place) -> None:
        self._nest.clear()
        section = self._outline.open_section(title, means, at)
        self._open[-1].section.subsections.append(section)
        self._open.append(_Open(level, section))

    def _heading(self, level: int, title: str, at: Place) -> None:
        self._close(level)
        above = self._open[-1].section
        is_title = not self._outline.title and len(self._open) == 1 and (level == 1 or "hand" in title.lower())
        is_within_a_part = bool(above.means - _CONTAINERS)
        if is_title:
            self._outline.title = title
        name, colon, value = title.partition(":")
        means = self._vocabulary.of_heading(title)
        # A sentence or a numbered heading within a part is one of its entries, unless it looks ahead.
        is_entry = is_within_a_part and (title[:1].isdigit() or title.count(" ") > 4)
        if is_title or (is_entry and ("next" in above.means or not means & {"next", "queue"})):
            means = self._vocabulary.of_label(title) - {"bookkeeping"}
        if is_within_a_part and not means - {"state"}:
            block = Block("heading", title, at, above)
            self._keep(block, 0)
            self._nest.clear()
            self._open.append(_Open(level, above, block))
            return
        self._begin(level, title, means, at)
        if colon and not is_title and self._vocabulary.of_label(name) & means:
            block = Block("paragraph", value.strip(), at, self._open[-1].section)
            block.label, block.label_means = name, self._vocabulary.of_label(name)
            self._keep(block, 0)

    def _block(self, kind: BlockKind, text: str, indent: int, at: Place) -> None:
        found = _LABEL.match(text)
        label, value = ((found[1] or found[2]).strip(" _"), text[found.end() :].strip()) if found else ("", text)
        means = self._vocabulary.of_label(label) if label else NOTHING
        stands_alone = kind == "paragraph" and not indent
        if label and not means and stands_alone and (not value or text.startswith("**")) and label.count(" ") < 8:
            means = self._vocabulary.of_heading(label) - {"branch"}
        last = self._open[-1]
        if stands_alone and last.level == _LABEL_LEVEL and (means or last.section.blocks):
            self._close(_LABEL_LEVEL)
        if stands_alone and means - {"bookkeeping"} and not value:
            self._begin(_LABEL_LEVEL, label, means, at)
            return
        block = Block(kind, text, at, self._open[-1].section)
        block.label, block.label_means, block.value = label, means, value
        self._keep(block, indent)
        if means - {"bookkeeping"}:
            self._nest[-1] = (indent, block, self._labelled(label, means, value, block))
        if "next" not in block.means and (pieces := split_at("next_in_prose", text)):
            at = block.place_of(len(pieces[0]), len(text))
            section = self._outline.open_section("Next", frozenset({"next" if pieces[1][-1] == ":" else "resume"}), at)
            section.blocks.append(Block("paragraph", pieces[2].lstrip("*_ \r\n"), at, section))

    def _labelled(self, label: str, means: Meanings, value: str, block: Block) -> Section:
        """A labelled block stays where it is, and its value is a section too."""
        section = self._outline.open_section(label, means, block.at)
        if value:
            section.blocks.append(Block("paragraph", value, block.at, section))
            section.blocks[0].links, section.blocks[0].children = block.links, block.children
        else:
            section.blocks = block.children
        return section

    def _keep(self, block: Block, indent: int) -> None:
        while self._nest and (self._nest[-1][0] >= indent or len(self._nest) > MAX_NESTING):
            self._nest.pop()
        holder = self._nest[-1][1] if self._nest else self._open[-1].holder
        (holder.children if holder else block.section.blocks).append(block)
        block.section = next((section for *_, section in reversed(self._nest) if section), block.section)
        self._outline.blocks.append(block)
        if block.kind != "code":
            self._nest.append((indent, block, None))

    def attach(self, links: list[Part]) -> None:
        blocks = self._outline.blocks[self._first_block :]
        spans = [block.at.span or (0, 0) for block in blocks]
        for link in links:
            index = bisect_right(spans, link.span[0], key=lambda span: span[0]) - 1
            if index >= 0 and link.span[0] < spans[index][1]:
                before = self._text[max(spans[index][0], link.span[0] - 80) : link.span[0]]
                blocks[index].links.append((link.detail, before + link.text, Place(self._path, link.span)))

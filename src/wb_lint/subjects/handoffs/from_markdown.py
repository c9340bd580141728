"""Reading Markdown into an outline. A heading, a tag such as `<next_action>` or a label opens a section."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple

from wb_lint.core.places import Place, Span
from wb_lint.readers.markdown import Part, markdown_parts
from wb_lint.subjects.handoffs.outline import Block, BlockKind, Mention, Outline, Section
from wb_lint.subjects.handoffs.vocabulary import NOTHING, Meanings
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
_MAX_NESTING = 12
_CONTAINERS = frozenset({"state", "other", "revision"})


class _Piece(NamedTuple):
    kind: BlockKind | Literal["tag"]
    span: Span
    depth: int = 0
    """A heading's level, or an indentation."""
    title: str = ""
    """A heading's text or a tag's name; empty for a closing tag."""


class _OpenSection(NamedTuple):
    level: int
    section: Section
    subheading: Block | None = None


class _Parent(NamedTuple):
    """A block that a more indented one would belong to, and the section that its label opens."""

    indent: int
    block: Block
    section: Section | None = None


def read_markdown(outline: Outline, path: str, text: str, start: int) -> None:
    text = re.sub(r"\r(?!\n)", "\n", text)
    text = _COMMENT.sub(lambda match: re.sub(r"[^\n]", " ", match[1]) if match[1] else match[0], text)
    tags = [match for match in _TAG.finditer(text, start) if (match[1] or match[2]) not in _HTML_TAGS]
    closed = {match[2] for match in tags}
    marks = [_Piece("tag", tag.span(), title=tag[1] or "") for tag in tags if (tag[1] or tag[2]) in closed]
    # Blank the tags out, or CommonMark would take what follows them for HTML.
    text = _TAG.sub(lambda tag: "\n" * len(tag[0]) if (tag[1] or tag[2]) in closed else tag[0], text)
    parts = markdown_parts(text, start)
    builder = _Builder(outline, path, text)
    for piece in _pieces(text, start, sorted([*marks, *_marks(text, parts)], key=lambda mark: mark.span)):
        builder.add(piece)
    builder.attach([part for part in parts if part.kind in ("link", "image")])


def _marks(text: str, parts: list[Part]) -> Iterator[_Piece]:
    for part in parts:
        opening = text[part.span[0] : part.span[0] + 3]
        if part.kind == "fence" and opening in ("```", "~~~"):
            yield _Piece("code", part.span)
        # CommonMark makes a heading of any paragraph above `---`. Accept only one that looks like a heading.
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
    label, label_before = _LABEL.match(line), _LABEL.match(text, *previous.span)
    if label and "a" <= line[0] <= "z":
        # In lower case it may be a wrapped sentence, so only one word under another label counts.
        return bool(label_before) and " " not in label[1]
    return bool(label or (label_before and label_before.end() == previous.span[1]))


class _Builder:
    def __init__(self, outline: Outline, path: str, text: str) -> None:
        self._outline = outline
        self._vocabulary = outline.vocabulary
        self._path = path
        self._text = text
        self._open = [_OpenSection(-1, outline.open_section("", NOTHING, Place(path)))]
        self._parents: list[_Parent] = []

    def add(self, piece: _Piece) -> None:
        at, text = Place(self._path, piece.span), self._text[slice(*piece.span)]
        if piece.kind == "tag":
            self._close(_TAG_LEVEL)
            if piece.title:
                self._begin(_TAG_LEVEL, piece.title, self._vocabulary.of_heading(piece.title), at)
        elif piece.kind == "heading":
            self._heading(piece.depth, piece.title, at)
        elif piece.kind == "code":
            code = text.partition("\n")[2].rstrip().rstrip("`~").strip()
            indent = self._parents[-1].indent + 1 if self._parents else 0
            self._keep(Block("code", code, at, self._open[-1].section), indent)
        else:
            self._block(piece.kind, text, piece.depth, at)

    def _close(self, level: int) -> None:
        self._parents.clear()
        while self._open[-1].level >= level:
            self._open.pop()

    def _begin(self, level: int, title: str, means: Meanings, at: Place) -> Section:
        self._parents.clear()
        section = self._outline.open_section(title, means, at)
        self._open[-1].section.subsections.append(section)
        self._open.append(_OpenSection(level, section))
        return section

    def _heading(self, level: int, title: str, at: Place) -> None:
        self._close(level)
        above = self._open[-1].section
        if not self._outline.title and len(self._open) == 1 and (level == 1 or "hand" in title.lower()):
            self._outline.title = title
            self._begin(level, title, self._vocabulary.of_label(title) - {"bookkeeping"}, at)
            return
        means = self._vocabulary.of_heading(title)
        if above.means - _CONTAINERS:
            # Within a part, a sentence or a numbered heading is one of its items, whatever key words it holds.
            looks_ahead = "next" not in above.means and means & {"next", "queue"}
            if (title[:1].isdigit() or title.count(" ") > 4) and not looks_ahead:
                means = self._vocabulary.of_label(title) - {"bookkeeping"}
            if not means - {"state"}:
                self._keep(block := Block("heading", title, at, above), 0)
                self._open.append(_OpenSection(level, above, block))
                return
        section = self._begin(level, title, means, at)
        label, colon, value = title.partition(":")
        if colon and (label_means := self._vocabulary.of_label(label)) & means:
            self._keep(Block("paragraph", value.strip(), at, section, label, label_means), 0)

    def _block(self, kind: BlockKind, text: str, indent: int, at: Place) -> None:
        found = _LABEL.match(text)
        label, value = ((found[1] or found[2]).strip(" _"), text[found.end() :].strip()) if found else ("", text)
        means = self._vocabulary.of_label(label)
        if kind == "paragraph" and not indent:
            if label and not means and (not value or text.startswith("**")) and label.count(" ") < 8:
                means = self._vocabulary.of_heading(label) - {"branch"}
            if self._open[-1].level == _LABEL_LEVEL and (means or self._open[-1].section.blocks):
                self._close(_LABEL_LEVEL)
            if means - {"bookkeeping"} and not value:
                self._begin(_LABEL_LEVEL, label, means, at)
                return
        block = Block(kind, text, at, self._open[-1].section, label, means)
        block.value = value
        self._keep(block, indent)
        if means - {"bookkeeping"}:
            self._parents[-1] = _Parent(indent, block, self._section_of_label(block))
        if "next" not in block.means and (pieces := split_at("next_in_prose", text)):
            before, cue, task = pieces
            at = block.place_of(len(before), len(text))
            section = self._outline.open_section("Next", frozenset({"next" if cue[-1] == ":" else "resume"}), at)
            section.blocks.append(Block("paragraph", task.lstrip("*_ \r\n"), at, section))

    def _section_of_label(self, block: Block) -> Section:
        """A labelled block stays where it is, and its value is a section too."""
        section = self._outline.open_section(block.label, block.label_means, block.at)
        value = Block("paragraph", block.value, block.at, section)
        value.links, value.children = block.links, block.children
        section.blocks = [value] if block.value else block.children
        return section

    def _keep(self, block: Block, indent: int) -> None:
        while self._parents and (self._parents[-1].indent >= indent or len(self._parents) > _MAX_NESTING):
            self._parents.pop()
        parent = self._parents[-1].block if self._parents else self._open[-1].subheading
        (parent.children if parent else block.section.blocks).append(block)
        block.section = next((each.section for each in reversed(self._parents) if each.section), block.section)
        self._outline.blocks.append(block)
        if block.kind in ("paragraph", "item"):
            self._parents.append(_Parent(indent, block))

    def attach(self, links: list[Part]) -> None:
        """Gives each link to the block that it lies in."""
        blocks = [(block.at.span, block) for block in self._outline.blocks if block.at.span]
        for link in links:
            start = link.span[0]
            index = bisect_right(blocks, start, key=lambda pair: pair[0][0]) - 1
            if index >= 0 and start < blocks[index][0][1]:
                span, block = blocks[index]
                before = self._text[max(span[0], start - 80) : start] + link.text
                block.links.append(Mention(link.detail, before, Place(self._path, link.span), "link"))

"""The parts of a Markdown body that rules ask about, as CommonMark sees them."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from wb_lint.core.places import Span

PartKind = Literal["heading", "link", "image", "code", "fence", "html"]
_CONTAINERS: dict[str, PartKind] = {"Heading": "heading", "Link": "link", "Image": "image", "CodeBlock": "fence"}


class Part(NamedTuple):
    kind: PartKind
    text: str
    """The words of a heading or link; the content of code, a fence or HTML."""
    detail: str
    """A heading's level as a digit, a link's target, a fence's info string, or `block` for a line of an HTML block."""
    span: Span


def markdown_parts(text: str, start: int = 0) -> list[Part]:
    """The parts of `text[start:]` in order, with spans into `text`."""
    import pyromark

    body = text[start:]
    found: list[tuple[PartKind, list[str], str, dict[str, int]]] = []
    collecting: list[list[str]] = []
    events: Any = pyromark.events_with_range(body, merge_text=True)
    for event, extent in events:
        if type(event) is str:
            continue
        ((name, value),) = event.items()
        if name == "Start" and type(value) is dict:
            ((tag, details),) = value.items()
            if kind := _CONTAINERS.get(tag):
                collecting.append([])
                found.append((kind, collecting[-1], _detail(kind, details), extent))
        elif name == "End":
            if (value if type(value) is str else next(iter(value))) in _CONTAINERS:
                collecting.pop()
        elif name in ("Text", "Code"):
            if collecting:
                collecting[-1].append(value)
            if name == "Code":
                found.append(("code", [value], "", extent))
        elif name in ("Html", "InlineHtml"):
            found.append(("html", [value], "block" if name == "Html" else "", extent))
    offsets = text_offsets(body.encode(), [edge for *_, extent in found for edge in extent.values()])
    return [
        Part(kind, "".join(words), detail, (start + offsets[at["start"]], start + offsets[at["end"]]))
        for kind, words, detail, at in found
    ]


def _detail(kind: PartKind, details: Any) -> str:
    if kind == "heading":
        return str(details["level"][1])
    if kind == "fence":
        return str(details["Fenced"]) if isinstance(details, dict) else ""
    return str(details["dest_url"])


def text_offsets(data: bytes, byte_offsets: list[int]) -> dict[int, int]:
    """The offset in the decoded text of each offset in its bytes. The text starts after a byte order mark."""
    offsets, previous, length = {}, 0, 0
    for edge in sorted(set(byte_offsets)):
        length += len(data[previous:edge].decode("utf-8" if previous else "utf-8-sig", "replace"))
        offsets[edge], previous = length, edge
    return offsets

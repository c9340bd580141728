"""Git's conversion of line ends. A file is judged as git would commit it, and as every clone then gets it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

LF, CRLF = b"\n", b"\r\n"
_NOT_CRLF = {"eol=lf", "-eol", "!eol", "-text", "binary"}


def converted(data: bytes, line_end: bytes | None) -> bytes:
    return data.replace(CRLF, LF).replace(LF, line_end) if line_end else data


def converted_chunks(chunks: Iterable[bytes], line_end: bytes | None) -> Iterator[bytes]:
    held = b""
    for chunk in chunks:
        # The LF that belongs to a closing CR may open the next chunk.
        whole = held + chunk
        held = b"\r" if line_end and whole.endswith(b"\r") else b""
        yield converted(whole.removesuffix(held), line_end)
    if held:
        yield held


def crlf_patterns(attributes: Iterable[str]) -> list[str]:
    """The lines of a `.gitattributes` as `.gitignore` patterns, which match the files that it checks out with CRLF."""
    patterns = []
    for pattern, *settings in filter(None, map(str.split, attributes)):
        if pattern.startswith(("#", "!", "[attr]")):
            continue
        if not _NOT_CRLF.isdisjoint(settings):
            patterns.append(f"!{pattern}")
        elif "eol=crlf" in settings:
            patterns.append(pattern)
    return patterns

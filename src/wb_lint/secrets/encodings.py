"""Undoing encodings. Each decoder gives a view of the data, and the way back from a place in that view."""

from __future__ import annotations

import re
from binascii import a2b_base64, a2b_hex, b2a_base64
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import accumulate, product
from typing import NamedTuple

from wb_lint.core.places import Span
from wb_lint.secrets.effort import Effort
from wb_lint.secrets.matches import byte_pattern, merged


class View(NamedTuple):
    data: bytes
    origin: Callable[[int, int], tuple[Span, str]]
    """For a span of the view: its span in the source, and the encoding's name."""
    steps: int = 1
    """How much work it took."""


class Decoder(NamedTuple):
    hint: str
    stretch: Callable[[bytes, Span, int], Span]
    """Widens a hint's span to what is worth decoding, given how far the data is done."""
    views: Callable[[bytes], list[View]]
    has_exact_edges: bool = True
    """False where the text around an encoded run may be decoded with it, into noise."""

    def decode(self, data: bytes, effort: Effort) -> View:
        """All stretches as one view, so that it takes one search."""
        parts = [
            (start, view)
            for start, end in merged(effort.each(self._stretches(data), 2))
            for view in self.views(data[start:end])
        ]
        starts = list(accumulate((len(view.data) + len(_DIVIDER) for _, view in parts), initial=0))

        def origin(start: int, end: int) -> tuple[Span, str]:
            index = bisect_right(starts, start) - 1
            offset, view = parts[index]
            end = min(end - starts[index], len(view.data))
            (start, end), name = view.origin(min(start - starts[index], end - 1), end)
            return (offset + start, offset + end), name

        effort.spend(sum(view.steps for _, view in parts) + starts[-1] // 600)
        return View(_DIVIDER.join(view.data for _, view in parts), origin)

    def _stretches(self, data: bytes) -> Iterator[Span]:
        done = 0
        while found := byte_pattern(self.hint).search(data, done):
            start, end = self.stretch(data, found.span(), done)
            yield start, end
            # A long stretch may stop in the middle of a secret, so its last part is looked at again.
            done = end - _REACH if end - found.end() > _REACH and end < len(data) else end


_REACH = 2048
_DIVIDER = b'\n"\n'


def decoders(phrases: list[str]) -> list[Decoder]:
    """The general hints need more text than a short phrase has, and ASCII, so each phrase adds its own."""
    starts = sorted({start for phrase in phrases for start in _spellings(phrase)})
    base64 = "|".join([_BASE64_TEXT, _BASE64_UTF16, *(hint for start in starts for hint in _base64_hints(start))])
    hexadecimal = "|".join([_HEX_TEXT, *map(_hex_hint, starts)])
    is_plain = all(re.fullmatch(r"[\w ./:@-]+", phrase, re.ASCII) for phrase in phrases)
    return [
        Decoder(_WIDE_ASCII if all(map(str.isascii, phrases)) else r"[^\x00]\x00", _wide_text, _without_nuls),
        Decoder(_ASCII_ESCAPE if is_plain else f"{_ASCII_ESCAPE}|{_OTHER_ESCAPE}", _words_around, _unescaped),
        Decoder(base64, partial(_run, _BASE64), partial(_alignments, _BASE64), has_exact_edges=False),
        Decoder(hexadecimal, partial(_run, _HEX), partial(_alignments, _HEX), has_exact_edges=False),
    ]


def _spellings(phrase: str) -> set[bytes]:
    """The case of ASCII letters is varied later, byte by byte."""
    if phrase.isascii():
        return {phrase.lower().encode()}
    cases = (phrase, phrase.lower(), phrase.upper())
    return {case.encode(codec, "replace") for case in cases for codec in ("utf-8", "utf-16-le")}


class _Rewritten:
    """Data with each match of a pattern replaced. The pattern is one group."""

    def __init__(self, data: bytes, pattern: bytes, replace: Callable[[bytes], bytes]) -> None:
        self._old = re.split(pattern, data)
        self._new = self._old.copy()
        self._new[1::2] = map(replace, self._old[1::2])
        self.data = b"".join(self._new)
        self.replacements = len(self._old) // 2

    @cached_property
    def _starts(self) -> tuple[list[int], list[int]]:
        return list(accumulate(map(len, self._old), initial=0)), list(accumulate(map(len, self._new), initial=0))

    def _byte_origin(self, offset: int) -> Span:
        old, new = self._starts
        piece = bisect_right(new, offset) - 1
        if piece % 2:
            return old[piece], old[piece + 1]
        return old[piece] + offset - new[piece], old[piece] + offset - new[piece] + 1

    def origin(self, start: int, end: int) -> Span:
        return self._byte_origin(start)[0], self._byte_origin(min(end, len(self.data)) - 1)[1]


_WIDE_ASCII = r"(?:[\t-~]\x00){6}|(?:[\t-~]\x00\x00\x00){6}"


def _wide_text(data: bytes, hint: Span, done: int) -> Span:
    rest = byte_pattern(r"(?:[^\x00]\x00{1,3})*").match(data, hint[1])
    return max(0, hint[0] - _REACH), min(len(data), rest.end() + _REACH)


def _without_nuls(data: bytes) -> list[View]:
    """UTF-16 or UTF-32, in either byte order and at any offset."""
    block = 4096
    kept: list[int] = []

    def kept_between(start: int, end: int) -> int:
        return end - start - data.count(0, start, end)

    def byte_origin(offset: int) -> int:
        if not kept:
            kept.extend(accumulate((kept_between(at, at + block) for at in range(0, len(data), block)), initial=0))
        index = bisect_right(kept, offset) - 1
        start = index * block
        ends = range(start + 1, start + block + 1)
        return start + bisect_right(ends, offset - kept[index], key=partial(kept_between, start))

    def origin(start: int, end: int) -> tuple[Span, str]:
        return (byte_origin(start), byte_origin(end - 1) + 1), "UTF-16"

    return [View(data.translate(None, b"\0"), origin)]


_ASCII_ESCAPE = (
    r"\\(?:u00|x)[02-7][0-9A-Fa-f]|\\/|%[02-7][0-9A-Fa-f]|&(?:amp;)?#[0-9xX]|&(?:sol|lowbar|colon|commat|nbsp);"
)
_OTHER_ESCAPE = r"""\\[uUx][0-9A-Fa-f]{2}|\\["'\\]|%[0-9A-Fa-f]{2}|&[A-Za-z]{2,8};"""
_ESCAPE = (
    rb"([\\%&](?:(?<=\\)(?:u[dD][89abAB][0-9A-Fa-f]{2}\\u[dD][c-fC-F][0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U000[0-9A-Fa-f]{5}"
    rb"""|x[0-9A-Fa-f]{2}|[\\/"'])|(?<=%)[0-9A-Fa-f]{2}|(?<=&)(?:#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z]{2,8});))"""
)
_NEAR = 160
_ESCAPE_NAMES = {b"\\": "JSON escapes", b"%": "URL escapes", b"&": "XML escapes"}


@lru_cache(maxsize=4096)
def _meaning(escape: bytes) -> bytes:
    if escape.startswith(b"&"):
        from html import unescape

        return unescape(escape.decode()).encode()
    if escape.startswith((b"%", b"\\x")):
        return a2b_hex(escape[-2:])
    if len(escape) == 2:
        return escape[1:]
    codec = "utf-32-be" if escape.startswith(b"\\U") else "utf-16-be"
    return a2b_hex(re.sub(rb"\\[uU]", b"", escape)).decode(codec, "replace").encode()


def _words_around(data: bytes, hint: Span, done: int) -> Span:
    """Cut at white space, so that no name is cut short. Where escapes are dense, it goes on in long strides."""
    start = max(0, hint[0] - _NEAR)
    start = max(data.rfind(b" ", done, start), data.rfind(b"\n", done, start), min(done, start))
    reach = 4 * _REACH if done and start <= done else _NEAR
    space = byte_pattern(r"\s").search(data, hint[1] + reach)
    return start, space.end() if space else len(data)


def _unescaped(data: bytes) -> list[View]:
    rewritten = _Rewritten(data, _ESCAPE, _meaning)

    def origin(start: int, end: int) -> tuple[Span, str]:
        start, end = rewritten.origin(start, end)
        escape = re.search(_ESCAPE, data[start:end]) or re.search(_ESCAPE, data[max(0, start - 12) : start])
        return (start, end), _ESCAPE_NAMES[escape[0][:1]] if escape else "escapes"

    return [View(rewritten.data, origin, 1 + rewritten.replacements // 20)]


class _Radix(NamedTuple):
    name: str
    digit: str
    gap: str
    """What may stand between the digits of one run."""
    filler: bytes
    """What is dropped from a run, as one group."""
    digits: int
    size: int
    """So many digits make so many bytes."""
    decode: Callable[[bytes], bytes]


_URL_SAFE = bytes.maketrans(b"-_", b"+/")


def from_base64(digits: bytes) -> bytes:
    """In either alphabet, padded or not."""
    digits = digits.translate(_URL_SAFE)
    return a2b_base64((digits[:-1] if len(digits) % 4 == 1 else digits) + b"==")


_LINE_BREAK = r"(?:\r?\n[ \t]*|\\r|\\n)"
_BASE64 = _Radix("base64", "[A-Za-z0-9+/_-]", _LINE_BREAK, rb"(\s+|\\[rn]?)", 4, 3, from_base64)
_HEX = _Radix(
    "hex",
    "[0-9A-Fa-f]",
    r"(?:,? ?0x|[ :\r\n-]|\\n)",
    rb"(0x|[^0-9A-Fa-f]+)",
    2,
    1,
    lambda digits: a2b_hex(digits[: len(digits) & ~1]),
)

# Encoded ASCII has a form of its own, since the top bits of each byte are known. Digests and images do not have it.
_BASE64_TEXT = (
    rf"(?:[CDI-Za-f][AC-HQS-Xgi-nwyz0-3][ABEFIJMNQRUVYZcdghklopstwx014589]{_BASE64.digit}(?:\r?\n *|\\n)?){{5}}"
)
_BASE64_UTF16 = rf"(?:[I-Za-f][AQgw][AB]{_BASE64.digit}A[C-H]{_BASE64.digit}A){{2}}"
_HEX_TEXT = r"(?:[2-7][0-9A-Fa-f](?:,? ?0x|[ :-]|\r?\n)?){16}|(?:[2-7][0-9A-Fa-f] ?00 ?){8}"
_LEAD_IN = 128


def _cases(data: bytes) -> list[bytes]:
    return sorted(set(map(bytes, product(*zip(data.lower(), data.upper(), strict=True)))))


def _base64_hints(phrase: bytes) -> Iterator[str]:
    """Its first whole groups of three bytes, at each alignment: for each digit, what any letter case can make of it."""
    for skipped in range(3):
        groups = [phrase[start : start + 3] for start in range(skipped, min(len(phrase) - 2, skipped + 9), 3)]
        spelled = ([b2a_base64(case, newline=False).decode() for case in _cases(group)] for group in groups)
        digits = ("".join(sorted(set(choices))) for cases in spelled for choices in zip(*cases, strict=True))
        yield f"{_LINE_BREAK}*".join(f"[{each}]".replace("+", r"+\-").replace("/", "/_") for each in digits)


def _hex_hint(phrase: bytes) -> str:
    spelled = ("|".join(case.hex() for case in _cases(bytes([byte]))) for byte in phrase[:8])
    return f"{_HEX.gap}*".join(f"(?i:{each})" for each in spelled)


def _run(radix: _Radix, data: bytes, hint: Span, done: int) -> Span:
    run = f"(?:{radix.digit}|{radix.gap})*"
    lead_in = byte_pattern(f"{run}$").search(data[max(done, hint[0] - _LEAD_IN) : hint[0]])
    return hint[0] - len(lead_in[0]), max(hint[1], byte_pattern(run).match(data, hint[0], hint[1] + 8 * _REACH).end())


def _alignments(radix: _Radix, run: bytes) -> list[View]:
    """Where a run really starts cannot be known, so it is decoded from each of its first digits."""
    digits = _Rewritten(run, radix.filler, lambda gap: b"")

    def origin(shift: int, start: int, end: int) -> tuple[Span, str]:
        first, last = start * radix.digits // radix.size, -(-end * radix.digits // radix.size)
        return digits.origin(shift + first, shift + last), radix.name

    steps = 1 + digits.replacements // 100
    return [View(radix.decode(digits.data[shift:]), partial(origin, shift), steps) for shift in range(radix.digits)]


ENCODED_ARCHIVE = "H4sI[AC]|UEsDB[AB]|KLUv/|/Td6WFo|QlpoOT"


def encoded_archives(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The archives that are written out in base64, each with its offset."""
    for found in byte_pattern(
        rf"(?:^|[^\w+/]|\\n)((?:{ENCODED_ARCHIVE})[\w+/-]{{20}}(?:[\w+/-]|{_LINE_BREAK})*)"
    ).finditer(data):
        yield found.start(1), from_base64(re.sub(_LINE_BREAK.encode(), b"", found[1]))

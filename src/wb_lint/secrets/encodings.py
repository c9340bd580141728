"""Undoing encodings. A decoder gives the decoded bytes, and maps a span of them back to the source."""

from __future__ import annotations

import re
from binascii import a2b_base64, a2b_hex, b2a_base64
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache, partial
from itertools import accumulate, compress, product
from typing import NamedTuple

from wb_lint.core.places import Span
from wb_lint.secrets.budget import Budget
from wb_lint.secrets.matches import SECRET, Category, byte_pattern, merged

Origin = Callable[[int, int], tuple[Span, str]]
"""For a span of what was decoded: its span in the source, and the encoding's name."""


class View(NamedTuple):
    data: bytes
    origin: Origin


class Decoder(NamedTuple):
    hints: tuple[str, ...]
    """Kept as separate patterns, since searching for only those that occur is many times faster."""
    stretch: Callable[[bytes, Span, int], Span]
    """Takes the data, a hint's span and the end of the previous stretch. Gives the span to decode."""
    readings: Callable[[bytes, Budget], list[bytes]]
    """The possible decodings of a stretch, such as base64 at each alignment. Their number is fixed."""
    origins: Callable[[bytes], list[Origin]]
    """One for each reading. Asked for only where something is found."""
    has_exact_edges: bool = True
    """False where the text around an encoded run may be decoded with it, into noise."""
    only: tuple[Category, ...] | None = None
    """What to look for in the decoded text, if not everything."""

    def decode(self, data: bytes, hint: str, budget: Budget) -> View:
        """All stretches around a hint as one view, so that it takes one search."""
        stretches = merged(budget.each(self._stretches(data, hint), 2))
        readings = [each for start, end in stretches for each in self.readings(data[start:end], budget)]
        decoded = _DIVIDER.join(readings)
        budget.spend(len(decoded) // 600)
        starts = list(accumulate((len(each) + len(_DIVIDER) for each in readings), initial=0))
        origins = cache(lambda start, end: self.origins(data[start:end]))

        def origin(start: int, end: int) -> tuple[Span, str]:
            index = bisect_right(starts, start) - 1
            stretch, reading = divmod(index, len(readings) // len(stretches))
            offset, stop = stretches[stretch]
            end = min(end - starts[index], len(readings[index]))
            (start, end), name = origins(offset, stop)[reading](min(start - starts[index], end - 1), end)
            return (offset + start, offset + end), name

        return View(decoded, origin)

    def _stretches(self, data: bytes, pattern: str) -> Iterator[Span]:
        done, search = 0, byte_pattern(pattern).search
        while found := search(data, done):
            hint = found.span()
            start, end = self.stretch(data, hint, done)
            yield start, end
            # A long stretch may stop in the middle of a secret, so its last part is looked at again.
            done = end - _REACH if end - hint[1] > _REACH and end < len(data) else end


_NEAR, _REACH = 160, 2048
_DIVIDER = b'\n"\n'


def decoders(phrases: list[str]) -> list[Decoder]:
    """The general hints need more text than a short phrase has, and ASCII, so each phrase adds its own."""
    starts = sorted({start for phrase in phrases for start in _spellings(phrase)})
    base64 = "|".join([_BASE64_TEXT, _BASE64_UTF16, *(hint for start in starts for hint in _base64_hints(start))])
    hexadecimal = "|".join([_HEX_TEXT, *map(_hex_hint, starts)])
    is_plain = all(re.fullmatch(r"[\w ./:@-]+", phrase, re.ASCII) for phrase in phrases)
    phrase_escape = _SPACE_ESCAPE if is_plain else _OTHER_ESCAPE
    wide = _WIDE_ASCII if all(map(str.isascii, phrases)) else r"[^\x00]\x00"
    return [
        Decoder((wide,), _wide_text, _without_nuls, _wide_origins),
        _escape_decoder((*_ASCII_ESCAPES, phrase_escape) if phrases else _ASCII_ESCAPES, _ESCAPE),
        _escape_decoder(_COLOUR_HINTS, _COLOUR),
        # In a Windows path, a backslash before `_` or `.` is no escape.
        _escape_decoder((*_MARKUP_HINTS, r"\\[_.-]") if phrases else _MARKUP_HINTS, _MARKUP)._replace(only=SECRET),
        *(
            Decoder((hint,), radix.run, radix.alignments, radix.origins, has_exact_edges=False)
            for hint, radix in ((base64, BASE64), (hexadecimal, HEX))
        ),
    ]


def _spellings(phrase: str) -> set[bytes]:
    """The case of ASCII letters is varied later, byte by byte."""
    if phrase.isascii():
        return {phrase.lower().encode()}
    cases = (phrase, phrase.lower(), phrase.upper())
    return {case.encode(codec, "replace") for case in cases for codec in ("utf-8", "utf-16-le")}


def _tracer(old: list[bytes], new: Iterable[bytes]) -> Callable[[int, int], Span]:
    """Maps a span of the `new` pieces to the `old` ones. The pieces come from `re.split`; odd ones were replaced."""
    olds, news = list(accumulate(map(len, old), initial=0)), list(accumulate(map(len, new), initial=0))

    def byte_origin(offset: int) -> Span:
        piece = bisect_right(news, offset) - 1
        if piece % 2:
            return olds[piece], olds[piece + 1]
        return olds[piece] + offset - news[piece], olds[piece] + offset - news[piece] + 1

    return lambda start, end: (byte_origin(start)[0], byte_origin(min(end, news[-1]) - 1)[1])


_WIDE_ASCII = r"(?:[\t-~]\x00){6}|(?:[\t-~]\x00\x00\x00){6}"


def _wide_text(data: bytes, hint: Span, done: int) -> Span:
    rest = byte_pattern(r"(?:[^\x00]\x00{1,3})*").match(data, hint[1])
    return max(0, hint[0] - 2 * _NEAR), min(len(data), rest.end() + 2 * _NEAR)


def _without_nuls(data: bytes, budget: Budget) -> list[bytes]:
    """UTF-16 or UTF-32, in either byte order and at any offset."""
    budget.spend(1)
    return [data.translate(None, b"\0")]


def _wide_origins(data: bytes) -> list[Origin]:
    kept = list(compress(range(len(data)), data))
    return [lambda start, end: ((kept[start], kept[end - 1] + 1), "UTF-16")]


_ASCII_ESCAPES = (
    r"\\(?:(?:u00|x)[02-7][0-9A-Fa-f]|/)",
    "%(?:0[ADad]|2[1-9A-Fa-f]|[3-7][0-9A-Fa-f])",
    "&(?:(?:amp;)?#(?:[xX]0*(?:2[1-9A-Fa-f]|[3-7][0-9A-Fa-f])|0*(?:3[3-9]|[4-9][0-9]|1[0-2][0-9]))|sol|lowbar|colon|commat);",
)
# Escaped spaces, quotes and letters beyond ASCII are common, and can hide only a phrase.
_SPACE_ESCAPE = "%(?:20|09)|&(?:amp;)?#[0-9xX]|&nbsp;"
_OTHER_ESCAPE = r"""\\[uUx][0-9A-Fa-f]{2}|\\["'\\]|%[0-9A-Fa-f]{2}|&(?:amp;)?#[0-9xX]|&[A-Za-z]{2,8};"""
_ESCAPE = (
    rb"([\\%&](?:(?<=\\)(?:u[dD][89abAB][0-9A-Fa-f]{2}\\u[dD][c-fC-F][0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U000[0-9A-Fa-f]{5}"
    rb"""|x[0-9A-Fa-f]{2}|[\\/"'])|(?<=%)[0-9A-Fa-f]{2}|(?<=&)(?:#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z]{2,8});))"""
)
# The escape character itself, and how JSON, a script, XML and `cat -v` write it.
_COLOUR_HINTS = (r"\x1b\[", r"\\(?:u001[bB]|x1[bB]|033)\[[0-9;]*[mK][\w \\]", r"#(?:x1[bB];?|27;)\[", r"\^\[\[[0-9;]*m")
_COLOUR = rb"((?:\x1b|\\{1,4}(?:u001[bB]|x1[bB]|033)|&?#(?:x1[bB];?|27;)|\^\[)(?:\[[0-9;:?]{0,40}[A-Za-z]|\(B))"
# Markdown's escapes, a continued line, characters of no width, and the tags of highlighted text.
_MARKUP_HINTS = (
    r"\\[_.-][A-Za-z0-9]{8}",
    r"[\w-]\\\r?\n",
    r"\xe2\x80[\x8b-\x8d]\w|\xe2\x81\xa0\w|\xc2\xad\w",
    r"\w(?:<wbr/?>|</(?:span|mark|b)>)\w",
)
_MARKUP = (
    rb"(\\{1,4}(?=[_.-])|\\\r?\n[ \t]*+(?:\\(?= ))?"
    rb"|\xe2\x80[\x8b-\x8d]|\xe2\x81\xa0|\xc2\xad|</?(?:span|mark|b|wbr)\b[^<>]{0,200}+>)"
)
_ESCAPE_NAMES = {b"\\": "JSON escapes", b"%": "URL escapes", b"&": "XML escapes"}
_MEANINGLESS = {_COLOUR: "colour codes", _MARKUP: "markup"}


def _escape_decoder(hints: tuple[str, ...], pattern: bytes) -> Decoder:
    return Decoder(hints, _words_around, partial(_unescaped, pattern), partial(_escape_origins, pattern))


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


def _meanings(pattern: bytes, pieces: list[bytes]) -> list[bytes]:
    meant = pieces.copy()
    meant[1::2] = [b""] * (len(pieces) // 2) if pattern in _MEANINGLESS else map(_meaning, pieces[1::2])
    return meant


def _unescaped(pattern: bytes, data: bytes, budget: Budget) -> list[bytes]:
    pieces = re.split(pattern, data)
    budget.spend(1 + len(pieces) // 40)
    return [b"".join(_meanings(pattern, pieces))]


def _escape_origins(pattern: bytes, data: bytes) -> list[Origin]:
    pieces = re.split(pattern, data)
    trace = _tracer(pieces, _meanings(pattern, pieces))

    def origin(start: int, end: int) -> tuple[Span, str]:
        start, end = trace(start, end)
        escape = re.search(pattern, data[start:end]) or re.search(pattern, data[max(0, start - 12) : start])
        return (start, end), _MEANINGLESS.get(pattern) or (_ESCAPE_NAMES[escape[0][:1]] if escape else "escapes")

    return [origin]


class _Radix:
    def __init__(
        self, name: str, digit: str, gap: str, filler: bytes, group: tuple[int, int], decode: Callable[[bytes], bytes]
    ) -> None:
        """`gap` may stand between the digits of one run, and `filler`, one group, is what is dropped from a run.
        `group` tells how many digits make how many bytes.
        """
        self.name, self.digit, self.gap = name, digit, gap
        self._filler, self._decode = filler, decode
        self._digits, self._size = group

    @cached_property
    def _alphabet(self) -> bytes:
        return b"".join(re.findall(self.digit.encode(), bytes(range(128))))

    @cached_property
    def _rest(self) -> re.Pattern[bytes]:
        return re.compile(f"{self.digit}*+(?:(?:(?<=0)x|{self.gap}){self.digit}*+)*+".encode())

    def run(self, data: bytes, hint: Span, done: int) -> Span:
        before = data[max(done, hint[0] - _LEAD_IN) : hint[0]]
        other = before.rstrip(self._alphabet)
        start = hint[0] - len(before) + len(other)
        if not other.endswith((b'"', b"'", b"=")):
            start = hint[0] - len(byte_pattern(f"(?:{self.digit}|{self.gap})*$").search(before)[0])
        rest = self._rest.match(data, hint[1], hint[1] + 8 * _REACH)
        return start, rest.end() if rest else hint[1]

    def alignments(self, run: bytes, budget: Budget) -> list[bytes]:
        budget.spend(1 + len(run.translate(None, self._alphabet)) // 25)
        return self.readings(run)

    def readings(self, run: bytes) -> list[bytes]:
        """Where a run really starts cannot be known, so it is decoded from each of its first digits."""
        digits = re.sub(self._filler, b"", run) if run.translate(None, self._alphabet) else run
        return [self._decode(digits[shift:]) for shift in range(self._digits)]

    def origins(self, run: bytes) -> list[Origin]:
        pieces = re.split(self._filler, run)
        trace = _tracer(pieces, (b"" if index % 2 else piece for index, piece in enumerate(pieces)))

        def origin(shift: int, start: int, end: int) -> tuple[Span, str]:
            first, last = start * self._digits // self._size, -(-end * self._digits // self._size)
            return trace(shift + first, shift + last), self.name

        return [partial(origin, shift) for shift in range(self._digits)]


_URL_SAFE = bytes.maketrans(b"-_", b"+/")


def from_base64(digits: bytes) -> bytes:
    """In either alphabet, padded or not."""
    digits = digits.translate(_URL_SAFE)
    return a2b_base64((digits[:-1] if len(digits) % 4 == 1 else digits) + b"==")


LINE_BREAK = r"(?:\r?\n[ \t]*|\\r|\\n)"
BASE64 = _Radix("base64", "[A-Za-z0-9+/_-]", LINE_BREAK, rb"(\s+|\\[rn]?)", (4, 3), from_base64)
HEX = _Radix(
    "hex",
    "[0-9A-Fa-f]",
    r"(?:,? ?0x|[ :\r\n-]|\\n)",
    rb"(0x|[^0-9A-Fa-f]+)",
    (2, 1),
    lambda digits: a2b_hex(digits[: len(digits) & ~1]),
)

# Encoded ASCII has a form of its own, since the top bits of each byte are known. Digests and images do not have it.
_BASE64_TEXT = (
    rf"(?:[CDI-Za-f][AC-HQS-Xgi-nwyz0-3][ABEFIJMNQRUVYZcdghklopstwx014589]{BASE64.digit}(?:\r?\n *|\\n)?){{5}}"
)
_BASE64_UTF16 = rf"(?:[I-Za-f][AQgw][AB]{BASE64.digit}A[C-H]{BASE64.digit}A){{2}}"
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
        yield f"{LINE_BREAK}*".join(f"[{each}]".replace("+", r"+\-").replace("/", "/_") for each in digits)


def _hex_hint(phrase: bytes) -> str:
    spelled = ("|".join(case.hex() for case in _cases(bytes([byte]))) for byte in phrase[:8])
    return f"{HEX.gap}*".join(f"(?i:{each})" for each in spelled)


ENCODED_ARCHIVE = "H4sI[AC]|UEsDB[AB]|KLUv/|/Td6WFo|QlpoOT"


def encoded_archives(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The archives that are written out in base64, each with its offset."""
    for found in byte_pattern(
        rf"(?:^|[^\w+/]|\\n)((?:{ENCODED_ARCHIVE})[\w+/-]{{20}}(?:[\w+/-]|{LINE_BREAK})*)"
    ).finditer(data):
        yield found.start(1), from_base64(re.sub(LINE_BREAK.encode(), b"", found[1]))

"""Finding data that the search for secrets cannot see into, such as a picture or a compressed stream."""

import re
from collections.abc import Iterator

from wb_lint.core.places import Span
from wb_lint.secrets.encodings import BASE64, ENCODED_ARCHIVE, HEX, LINE_BREAK
from wb_lint.secrets.matches import byte_pattern

_CONTROL = r"[\x00-\x06\x0e-\x1a\x1c-\x1f]"
# Four bytes close together that are not UTF-8. Accents in Latin-1, or a character cut in two, give fewer.
_NOT_UTF8 = r"(?s)[\udc80-\udcff](?:.{0,4}[\udc80-\udcff]){3}"
_WIDE_TEXT = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}
# Longer than a SHA-512 digest or an ECDSA signature.
_LONG_BASE64 = rf"{BASE64.digit}{{100,}}|(?:{BASE64.digit}{{60,}}{LINE_BREAK}+)+{BASE64.digit}{{40,}}"
_LONG_HEX = f"{HEX.digit}{{130,}}"


def is_text(data: bytes, head: bytes = b"") -> bool:
    """`head` is the start of the stream that `data` is a part of."""
    if encoding := _WIDE_TEXT.get(head[:2]):
        data = data.decode(encoding, "replace").strip("\ufffd").replace("\ufffd", "\0").encode()
    # A PDF may pack its pages into printable characters.
    if head.startswith(b"%PDF-") or byte_pattern(_CONTROL).search(data):
        return False
    return data.isascii() or not re.search(_NOT_UTF8, data.decode(errors="surrogateescape"))


def encoded_binary(data: bytes) -> Iterator[tuple[Span, str]]:
    """Long runs of base64 or hex that stand for neither text nor an archive, each with its encoding's name."""
    for radix, pattern in ((BASE64, _LONG_BASE64), (HEX, _LONG_HEX)):
        for found in byte_pattern(pattern).finditer(data):
            run = found[0]
            if radix is BASE64 and (not _mixes_cases(run) or re.match(f"n?(?:{ENCODED_ARCHIVE})".encode(), run)):
                continue
            if len(set(run)) > 4 and not any(map(is_text, radix.readings(run))):
                yield found.span(), radix.name


def _mixes_cases(run: bytes) -> bool:
    """About two in five digits of base64 are capitals. A long path or name has far fewer."""
    return not run.isupper() and len(re.findall(b"[A-Z]", run[:400])) > len(run[:400]) / 4

"""Remembering the secrets that were seen, so that a piece of one is recognised on its own."""

from __future__ import annotations

import re
from collections.abc import Iterator

from wb_lint.core.places import Span
from wb_lint.secrets.canaries import PHRASE
from wb_lint.secrets.matches import Match

# How many letters and digits make a fragment. Passwords, phrases and encoded text need more than a random token,
# because short pieces of them occur in ordinary text.
_RANDOM_PIECE, _CHOSEN_PIECE, _ENCODED_PIECE, _SHORTEST_PIECE = 6, 8, 10, 4
_FEW_PIECES, _MOST_PIECES = 400, 1_000_000
_ASCII_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())


def _letters(text: str) -> str:
    """Its letters and digits in lower case, one character each: the dotted capital I would become two."""
    if text.isascii():
        return text.encode().translate(None, _ASCII_SIGNS).decode().lower()
    return re.sub(r"[\W_]+", "", text).replace("\u0130", "i").lower()


class Fragments:
    def __init__(self) -> None:
        self._pieces: dict[int, set[str]] = {}

    def __bool__(self) -> bool:
        return bool(self._pieces)

    def learn(self, match: Match, written: bytes) -> None:
        size = _CHOSEN_PIECE if match.kind == PHRASE or "password" in match.kind else _RANDOM_PIECE
        self._add(match.value, size)
        if b"%" in match.value:
            from urllib.parse import unquote_to_bytes

            self._add(unquote_to_bytes(match.value), size)
        if match.encodings:
            self._add(written, _ENCODED_PIECE)
        elif match.category == "canary":
            # The part after a line break may be shorter than a piece. The first part is often a common word.
            for line in re.split(rb"[\r\n]|\\n", written)[1:]:
                self._add(line, size)

    def _add(self, secret: bytes, size: int) -> None:
        letters = _letters(secret.decode(errors="replace"))
        if (size := min(size, len(letters))) >= _SHORTEST_PIECE:
            pieces = self._pieces.setdefault(size, set())
            # Past the limit a piece must be twice as long to be recognised, and memory grows far more slowly.
            step = 1 if len(pieces) < _MOST_PIECES else size
            pieces.update(letters[start : start + size] for start in range(0, len(letters) - size + 1, step))

    def spans(self, text: str) -> Iterator[Span]:
        """Where fragments occur in a text, whatever their letter case and the signs between their letters."""
        letters = _letters(text)
        found = [
            (start, start + size - 1)
            for size, pieces in self._pieces.items()
            if len(pieces) > min(len(letters), _FEW_PIECES) or any(piece in letters for piece in pieces)
            for start in range(len(letters) - size + 1)
            if letters[start : start + size] in pieces
        ]
        offsets = [offset for offset, character in enumerate(text) if character.isalnum()] if found else []
        return ((offsets[first], offsets[last] + 1) for first, last in found)

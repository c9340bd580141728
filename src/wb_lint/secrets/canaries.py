"""Canaries: the private phrases that a run is told of, and the tokens that identify themselves."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from unicodedata import normalize

from wb_lint.core.errors import UsageError
from wb_lint.secrets.budget import Budget
from wb_lint.secrets.matches import Category, Detector, Match, byte_pattern

PREFIX = "wbcanary_"
PHRASE = "private phrase"
SHORTEST_PHRASE, _LONGEST_LINE = 8, 1000

# A line break, also as a string's escape, with the marks that continue a line, a quotation or a comment.
_BREAK = r"[ \t\\=-]*(?:[\r\n]|\\[rn])(?:[\s\x00>#*|/+]|\\+[rnt ])*"
_WITHIN_WORD = f"(?:{_BREAK})?"
_BETWEEN_WORDS = rf"(?:[\s\x00_+.-]|\xc2\xa0|\\t|{_BREAK})*"
_HINT_CHARACTERS = 10

_BULLET = r"^(?:[-*+\u2022]|[0-9]+[.)])\s+"
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"
_LIST_ITEM = rf"[\s\[]*(?:[{_QUOTES}](.*?)[{_QUOTES}][\s\]]*|([^,;\t]*))(?:[,;\t]|$)"


def read_phrases(lines: str, origin: str) -> tuple[list[str], list[str]]:
    """The phrases, and a remark for each line that is not wholly sought. Messages name the line, never the phrase.

    A line with commas may be one phrase or a list of them, so it is sought both ways.
    """
    phrases, remarks = [], []
    for number, written in enumerate(lines.removeprefix("\ufeff").splitlines(), 1):
        line = re.sub(_BULLET, "", written.strip())
        if len(line) > _LONGEST_LINE:
            raise UsageError(f"{origin}: line {number} is over {_LONGEST_LINE:,} characters")
        items = [item for quoted, bare in re.findall(_LIST_ITEM, line) if (item := (quoted or bare).strip("[] "))]
        short = [item for item in items if len(item.encode(errors="replace")) < SHORTEST_PHRASE]
        if len(items) > 1 and len(line) >= SHORTEST_PHRASE:
            phrases.append(line)
        elif short:
            raise UsageError(
                f"{origin}: the phrase on line {number} is under {SHORTEST_PHRASE} characters, "
                "so ordinary text would match it. Use a longer one"
            )
        phrases += [item for item in items if item not in short]
        if short:
            remarks.append(
                f"{origin}: line {number} lists an item of under {SHORTEST_PHRASE} characters, which was not sought "
                "on its own. If the line is one phrase, put it in quotes"
            )
    return phrases, remarks


def detectors(phrases: list[str]) -> list[Detector]:
    return [Detector(_loose_pattern(PREFIX), _tokens), *(known_text(phrase, "canary", PHRASE) for phrase in phrases)]


def known_text(phrase: str, category: Category, kind: str) -> Detector:
    return Detector(_loose_pattern(phrase[:_HINT_CHARACTERS]), partial(_phrases, phrase, category, kind))


def _tokens(data: bytes, budget: Budget) -> Iterator[Match]:
    for found in budget.each(
        byte_pattern(f"{_loose_pattern(PREFIX)}((?:{_WITHIN_WORD}[0-9a-fA-F]){{32}})").finditer(data)
    ):
        digits = re.sub(rb"[^0-9a-f]", b"", found[1].lower())
        yield Match(found.span(), "canary", "wb-lint canary", digits)


def _phrases(phrase: str, category: Category, kind: str, data: bytes, budget: Budget) -> Iterator[Match]:
    for found in budget.each(byte_pattern(_loose_pattern(phrase)).finditer(data)):
        value = phrase.encode(errors="replace")
        yield Match(found.span(), category, kind, value, needs_word_start=len(value) < SHORTEST_PHRASE)


def _loose_pattern(phrase: str) -> str:
    """A pattern for the phrase in any letter case, broken over lines anywhere, or with its words joined."""
    words = normalize("NFC", phrase).split()
    return _BETWEEN_WORDS.join(_WITHIN_WORD.join(map(_character, word)) for word in words)


def _character(character: str) -> str:
    cases = {character, character.lower(), character.upper()}
    if character.isascii():
        spellings = {case.encode() for case in cases} | ({b"\\\\"} if character == "\\" else set())
    else:
        cases |= {normalize("NFD", case) for case in cases}
        # UTF-16 is searched with its NULs taken out, which also gives Latin-1.
        codecs = ("utf-8", "utf-16-le", "utf-16-be")
        spellings = {case.encode(codec, "replace").replace(b"\0", b"") for case in cases for codec in codecs}
    escaped = ("".join(f"\\x{byte:02x}" for byte in each) for each in sorted(spellings, reverse=True))
    return f"(?:{'|'.join(escaped)})"

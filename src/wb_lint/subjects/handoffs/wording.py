"""What a piece of a handoff's text says, going by `wording.yaml`."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from wb_lint.core.patterns import compile_pattern
from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.handoffs.vocabulary import is_unspaced, words_of

_CODE_OR_PLACEHOLDER = re.compile(
    r"(`[^`\n]{1,300}+`|\[\[[^\[\]\n]{1,200}+\]\])"
    r"|(?<![\w\]])\[[^\[\]]{0,600}+\](?![(\[])|\{\{?[^{}]{0,600}+\}\}?|<(?!https?:)[^<>\n]{1,200}+>"
    r"|(?i:lorem ipsum)[^\n]*+"
    r"|\A\W{0,9}(?:TODO|FIXME)\W{1,3}(?i:fill|describe|write (?:this|the|a) (?:summary|next|goal|in))[^\n]*+"
)
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s++")
_ENGLISH_SHARE = 0.1


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(bundled_yaml(__file__, "wording.yaml")[name].split())


@cache
def _pattern(name: str) -> Any:
    source = bundled_yaml(__file__, "wording.yaml")["patterns"][name]
    return compile_pattern("(?i)" + ("|".join(source) if isinstance(source, list) else source))


def reads_as(name: str, text: str) -> bool:
    """Whether the pattern of that name is found in the text."""
    return _pattern(name).search(text.encode(errors="replace")) is not None


def split_at(name: str, text: str) -> tuple[str, str, str] | None:
    """Like `str.partition`, at the pattern's first match, or at its group if it has just one."""
    data = text.encode(errors="replace")
    if not (match := _pattern(name).search(data)):
        return None
    start, end = match.span(1 if match.re.groups == 1 else 0)
    return data[:start].decode(), data[start:end].decode(), data[end:].decode()


def without_placeholders(text: str) -> str:
    return _CODE_OR_PLACEHOLDER.sub(lambda match: match[1] or " ", text)


def meaningful_words(text: str) -> list[str]:
    """The words that are not placeholders, dates or filler. In a script without spaces, each pair of characters."""
    empty = word_list("empty_words")
    words = [word for word in words_of(without_placeholders(text)) if word not in empty]
    if text.isascii():
        return words
    return [piece for word in words for piece in (re.findall("..?", word) if is_unspaced(word) else [word])]


def is_english(text: str) -> bool:
    words, common = words_of(text[:20_000]), word_list("empty_words")
    length = len(words) + sum(len(word) for word in words if is_unspaced(word))
    return sum(word in common and len(word) > 2 and word.isascii() for word in words) >= _ENGLISH_SHARE * length


def granting_sentence(text: str) -> str | None:
    plain = " ".join(text.replace("*", "").replace("`", "").replace("\u2019", "'").split())
    for sentence in _SENTENCE_END.split(plain) if reads_as("grants", plain) else ():
        if (pieces := split_at("grants", sentence)) and not reads_as("denial", pieces[0]):
            return sentence
    return None

"""Which part of a handoff a heading, label or key names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from wb_lint.readers.bundled import bundled_yaml
from wb_lint.subjects.repository import Repository

Meanings = frozenset[str]
"""Keys of `headings.yaml`."""
NOTHING: Meanings = frozenset()

_LETTERS = re.compile(r"[^\W\d_]++")
_CLAUSE_BREAK = re.compile(r"[&/,:;()\[\]+|·—–\uff08\uff09\uff1a]|\s(?:and|-)\s", re.IGNORECASE)  # noqa: RUF001
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_ONLY_AS_A_WHOLE = {"repository", "commit", "bookkeeping"}
_WHOLE_PHRASES = {"task", "steps", "problem", "git", "open", "stand", "fait", "aim"}
_LONGEST_PHRASE = 6
_LONGEST_HEADING = 200
_SHORT_CLAUSE = 4


def words_of(text: str) -> list[str]:
    """In lower case, and without accents, digits and punctuation."""
    if not text.isascii():
        bare = (letter for letter in unicodedata.normalize("NFKD", text) if not "\u0300" <= letter <= "\u036f")
        text = unicodedata.normalize("NFC", "".join(bare))
    return _LETTERS.findall(text.casefold())


def is_unspaced(word: str) -> bool:
    """Whether it is in a script that joins words, or their endings, without spaces."""
    return word[0] >= "\u2e80"


class Vocabulary:
    """Use through `repo.once`."""

    def __init__(self, repo: Repository) -> None:
        built_in = {key: text.split(",") for key, text in bundled_yaml(__file__, "headings.yaml").items()}
        self._qualifiers = {word.strip() for word in built_in.pop("qualifiers")}
        within = bundled_yaml(__file__, "parts.yaml")["within"]
        self._phrases: dict[str, Meanings] = {}
        for source in (built_in, repo.policy.section("handoff").get("headings", {})):
            phrases: dict[str, Meanings] = {}
            for meaning, names in source.items():
                for phrase in filter(None, (" ".join(words_of(name)) for name in names)):
                    phrases[phrase] = phrases.get(phrase, NOTHING) | {meaning, within.get(meaning, meaning)}
            self._phrases |= phrases
        self._unspaced = [phrase for phrase in self._phrases if is_unspaced(phrase)]

    def of_label(self, label: str) -> Meanings:
        """What the whole of it names, qualifiers and a remark in brackets aside."""
        words = words_of(_CAMEL_HUMP.sub(" ", label[:_LONGEST_HEADING].partition("(")[0]))
        bare = [word for word in words if word not in self._qualifiers]
        found = self._phrases.get(" ".join(words)) or self._phrases.get(" ".join(bare), NOTHING)
        is_short_and_unspaced = bool(words) and is_unspaced(words[0]) and len(label) <= 2 * _SHORT_CLAUSE
        return found or (self._of_clause(words) if is_short_and_unspaced else NOTHING)

    def of_heading(self, heading: str) -> Meanings:
        """What its key words name. Each clause can name another part."""
        names_next_in_brackets = "next" in heading.lower().partition("(")[2]
        if (whole := self.of_label(heading) - {"bookkeeping"}) and not names_next_in_brackets:
            return whole
        clauses = [words_of(clause) for clause in _CLAUSE_BREAK.split(heading[:_LONGEST_HEADING])]
        found = NOTHING.union(*(self._of_clause(words) for words in clauses if words))
        asks_what_it_is = len(clauses[0]) in (3, 4) and (clauses[0][0], clauses[0][-1]) == ("what", "is")
        return found or (frozenset({"objective"}) if asks_what_it_is else NOTHING)

    def _of_clause(self, words: list[str]) -> Meanings:
        if whole := self._phrases.get(" ".join(words), NOTHING) - {"bookkeeping"}:
            return whole
        usable = (phrase for phrase in self._phrases_in(words) if not self._phrases[phrase] & _ONLY_AS_A_WHOLE)
        return self._phrases.get(max(usable, key=self._rank, default=""), NOTHING)

    def _rank(self, phrase: str) -> tuple[bool, int, bool, int, str]:
        """A part beats a word for the state, so that "Next deployment status" is about what is next."""
        means = self._phrases[phrase]
        return "state" not in means, phrase.count(" "), "next" in means, len(phrase), phrase

    def _phrases_in(self, words: list[str]) -> Iterator[str]:
        for start in range(len(words)):
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
                phrase = " ".join(words[start:end])
                stands_out = end - start > 1 or len(words) <= _SHORT_CLAUSE or start == 0 or end == len(words)
                if phrase in self._phrases and stands_out and phrase not in _WHOLE_PHRASES:
                    yield phrase
        if any(not word.isascii() for word in words):
            joined = " ".join(words)
            yield from (phrase for phrase in self._unspaced if phrase in joined)

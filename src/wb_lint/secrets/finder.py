"""Searching one block of bytes. Hints tell which detectors and decoders are worth calling; mostly none is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

import re2

from wb_lint.core.errors import UsageError
from wb_lint.secrets import canaries, credentials, encodings, literals, private_context
from wb_lint.secrets.budget import Budget
from wb_lint.secrets.matches import Category, Match, byte_options, starts_word

DEEPEST_ENCODING = 3


class Finder:
    def __init__(self, phrases: list[str], known: Mapping[str, Category] | None = None) -> None:
        """`known` holds credentials and account names to find where they stand alone, as a URL's password may."""
        known = known or {}
        self._detectors = [
            *canaries.detectors(phrases),
            *credentials.detectors(),
            literals.DETECTOR,
            *private_context.detectors(),
        ]
        self._detectors += [canaries.known_text(value, category, category) for value, category in known.items()]
        long_enough = [text for text in (*phrases, *known) if len(text) >= canaries.SHORTEST_PHRASE or text in phrases]
        self._decoders = [(hint, each) for each in encodings.decoders(long_enough) for hint in each.hints]
        # RE2 builds a state for each mix of half-matched hints that it meets, so two sets are quicker than one.
        self._plain_hints = _hint_set([encodings.ENCODED_ARCHIVE, *(each.hint for each in self._detectors)])
        self._encoded_hints = _hint_set([hint for hint, _ in self._decoders])

    def hints_in(self, data: bytes) -> list[int]:
        """The numbers of the hints that occur in some data. With none, there is nothing to find in it."""
        hints = self._plain_hints(data) or []
        if encoded := self._encoded_hints(data):
            hints += [1 + len(self._detectors) + number for number in encoded]
        return hints

    @staticmethod
    def may_hold_archive(hints: list[int]) -> bool:
        return 0 in hints

    def find(self, data: bytes, budget: Budget, hints: list[int] | None = None) -> list[Match]:
        """In order, and without those that lie inside another of their category."""
        if not (hints := hints or self.hints_in(data)):
            return []
        found = self._find(data, hints, budget, DEEPEST_ENCODING, has_exact_edges=True)
        reach: dict[Category, int] = {}
        outermost = []
        for match in sorted(found, key=lambda match: (match.start, -match.end, len(match.encodings))):
            if match.end > reach.get(match.category, -1):
                reach[match.category] = match.end
                outermost.append(match)
        return outermost

    def _find(
        self, data: bytes, hints: list[int], budget: Budget, depth: int, has_exact_edges: bool
    ) -> Iterator[Match]:
        called: dict[encodings.Decoder, list[str]] = {}
        for index in sorted(hint - 1 for hint in hints if hint):
            if index < len(self._detectors):
                for match in self._detectors[index].find(data, budget):
                    if not (match.needs_word_start and has_exact_edges) or _is_whole_word(data, match):
                        yield match
            elif depth:
                hint, decoder = self._decoders[index - len(self._detectors)]
                called.setdefault(decoder, []).append(hint)
        for decoder, seen in called.items():
            view = decoder.decode(data, "|".join(seen), budget)
            inner = self.hints_in(view.data)
            for match in self._find(view.data, inner, budget, depth - 1, has_exact_edges and decoder.has_exact_edges):
                budget.spend(1)
                if not decoder.only or match.category in decoder.only:
                    span, name = view.origin(*match.span)
                    yield match._replace(span=span, encodings=(name, *match.encodings))


def _hint_set(hints: list[str]) -> Callable[[bytes], list[int] | None]:
    hint_set = re2.Set.SearchSet(byte_options())
    try:
        for hint in hints:
            hint_set.Add(hint.encode())
        hint_set.Compile()
    except re2.error:
        raise UsageError("there are more private phrases and secrets than can be searched for at once") from None
    match: Callable[[bytes], list[int] | None] = hint_set.Match
    return match


def _is_whole_word(data: bytes, match: Match) -> bool:
    return starts_word(data, match.start) and not data[match.end : match.end + 1].isalnum()

"""The one place where secrets are found in files, and taken out of text that will be shown."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import Limits
from wb_lint.core.places import Span
from wb_lint.secrets.budget import Budget, OverBudget
from wb_lint.secrets.canaries import SHORTEST_PHRASE, read_phrases
from wb_lint.secrets.finder import Finder
from wb_lint.secrets.fragments import Fragments
from wb_lint.secrets.matches import SECRET, Category, merged
from wb_lint.secrets.scanner import FileScan, MemberPath, Position, is_ordinary
from wb_lint.secrets.secret_looking_values import setting_values
from wb_lint.tree.base import Tree

MASK = "[redacted]"
_MOST_GAPS = 5
_LONGEST_KNOWN_VALUE = 128
_PROCESS_KEY = os.urandom(32)


class Hit(NamedTuple):
    """One leak in one encoding. Nothing in it gives the value away."""

    category: Category
    kind: str
    token: str
    """Equal for the same value within this process, and meaningless outside it."""
    encodings: tuple[str, ...]
    member: str
    """Its path within an archive, or empty."""
    in_name: bool
    positions: list[Position]
    """The first few lines and columns; none in a name or an archive."""

    @property
    def hiding(self) -> str:
        """Where to look beyond its position, worded to follow its kind."""
        places = [
            f"in the name of {self.member or 'the file'}" if self.in_name else self.member and f"in {self.member}"
        ]
        places += [f"in {' around '.join(self.encodings)}"] if self.encodings else []
        return f" ({', '.join(filter(None, places))})" if any(places) else ""


class Scan(NamedTuple):
    hits: list[Hit]
    gaps: list[str]
    """Why the file, or a part of it, was not searched. Each names the file."""


NOTHING = Scan([], [])


class Redactor:
    def __init__(self, canaries: Iterable[str] = ()) -> None:
        self.canaries = list(canaries)
        self.unsought: list[str] = []
        """Why some of what was given as private phrases is not searched for."""
        self._scans: dict[tuple[Tree, str, bool], Scan] = {}
        self._fragments = Fragments()
        self._known_values: dict[str, Category] = {}

    def add_canaries(self, lines: str, origin: str) -> None:
        """Private phrases, one a line. Add them before anything is scanned."""
        phrases, remarks = read_phrases(lines, origin)
        self.canaries = list(dict.fromkeys([*self.canaries, *phrases]))
        self.unsought += remarks

    @property
    def finder(self) -> Finder:
        return _finder(tuple(self.canaries))

    def scan(self, tree: Tree, path: str, limits: Limits, *, demands_text: bool = False) -> Scan:
        """A file's content. Its secrets are remembered, so that `clean` knows their parts."""
        if (key := (tree, path, demands_text)) not in self._scans:
            chunks = tree.chunks(path, limits.stream_bytes)
            self._scans[key] = self.scan_chunks(path, chunks, limits, demands_text=demands_text)
        return self._scans[key]

    def scan_chunks(self, path: str, chunks: Iterator[bytes], limits: Limits, *, demands_text: bool) -> Scan:
        """With `demands_text`, whatever is neither text nor an archive of text is among the gaps."""
        try:
            head = next(chunks, b"")
            more = next(chunks, b"")
            # Nearly every file is small, plain and without a hint.
            hints = [] if more else self.finder.hints_in(head)
            if not (more or demands_text or hints) and is_ordinary(path, head):
                return NOTHING
            scan = FileScan(self.finder, limits, demands_text=demands_text)
            scan.searched = None if more else (head, hints)
            scan.content(path, chain(filter(None, (head, more)), chunks))
        except NotRun as error:
            return Scan([], [error.reason])
        except OSError as error:
            return Scan([], [f"{path} cannot be read: {error.strerror}"])
        hits = self._hits(scan)
        gaps = (
            self.clean(f"{_member((path, *member_path))} {why}")
            for member_path, why in (scan.gaps or scan.unread)[:_MOST_GAPS]
        )
        return Scan(hits, list(dict.fromkeys(gaps)))

    def scan_name(self, name: str) -> list[Hit]:
        if not self.finder.hints_in(name.encode(errors="surrogatepass")):
            return []
        scan = FileScan(self.finder, Limits())
        scan.name(name)
        return self._hits(scan)

    def _hits(self, scan: FileScan) -> list[Hit]:
        for match, written, *_ in scan.occurrences.values():
            if match.category in SECRET:
                self._fragments.learn(match, written)
            value = match.value.decode(errors="replace")
            if match.category == "credential" and SHORTEST_PHRASE <= len(value) <= _LONGEST_KNOWN_VALUE:
                self._known_values[value] = match.category
            if match.category == "personal-path":
                self._known_values |= {name: match.category for name in (value, *value.split()) if len(name) > 2}
        return [
            Hit(
                match.category,
                match.kind,
                token_of(match.value),
                match.encodings,
                self.clean(_member(member_path)) if member_path else "",
                in_name,
                positions,
            )
            for match, _, member_path, in_name, positions in scan.occurrences.values()
        ]

    def finder_with_known_values(self) -> Finder:
        """A finder that also looks for the credentials and account names seen so far, wherever they stand."""
        return Finder(self.canaries, self._known_values)

    def clean(self, text: str) -> str:
        """Without canaries and credentials, whole or encoded, and without any part of one that a scan has seen."""
        return _masked(text, self._spans(text, SECRET))

    def clean_quoted(self, text: str) -> str:
        """For text that quotes a file: also without account names, and the values of variables and headers."""
        return _masked(text, self.private_spans(text))

    def private_spans(self, text: str) -> list[Span]:
        """What `clean_quoted` takes out."""
        return [*self._spans(text, (*SECRET, "personal-path")), *setting_values(text)]

    def _spans(self, text: str, categories: tuple[Category, ...]) -> list[Span]:
        data = text.encode(errors="surrogatepass")
        try:
            found = [match.span for match in self.finder.find(data, Budget()) if match.category in categories]
        except OverBudget:
            return [(0, len(text))]
        if found and not text.isascii():
            offsets = [offset for offset, each in enumerate(text) for _ in each.encode(errors="surrogatepass")]
            found = [(offsets[start], offsets[end - 1] + 1) for start, end in found]
        return [*found, *self._fragments.spans(text)] if self._fragments else found


@lru_cache(maxsize=4)
def _finder(phrases: tuple[str, ...]) -> Finder:
    return Finder(list(phrases))


def token_of(value: bytes) -> str:
    from hashlib import blake2b

    return blake2b(value, key=_PROCESS_KEY, digest_size=12).hexdigest()


def _member(member_path: MemberPath) -> str:
    return " in ".join(filter(None, reversed(member_path)))


def _masked(text: str, spans: Iterable[Span]) -> str:
    pieces, position = [], 0
    for start, end in merged(spans):
        pieces += [text[position:start], MASK]
        position = end
    return "".join([*pieces, text[position:]])

"""Scanning one file of any size in constant memory, with the archives in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple, TypeVar

from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MIB, Limits, describe_size
from wb_lint.secrets.archives import ARCHIVE_SUFFIXES, MOST_MEMBERS, Unreadable, archive_format, codec, members
from wb_lint.secrets.budget import Budget, OverBudget
from wb_lint.secrets.encodings import encoded_archives
from wb_lint.secrets.finder import Finder
from wb_lint.secrets.matches import Match
from wb_lint.secrets.opaque_content import encoded_binary, is_text
from wb_lint.tree.base import LFS_POINTER

WINDOW_BYTES = MIB
DEEPEST_ARCHIVE = 8
_MARGIN = 32 * 1024
"""How far a window reaches into its neighbours, and so the longest match that a border cannot cut."""
_HEAD_BYTES = 512
_MOST_PLACES, _MOST_OCCURRENCES = 20, 20_000
_USUAL_EXPANSION = 30
"""Bytes that an archive unpacks to beyond this multiple of its size add nothing to the budget."""
_READ_AHEAD = 128 * 1024
"""What a decompressor may take in before it gives anything back."""

Item = TypeVar("Item")
Position = tuple[int, int]
MemberPath = tuple[str, ...]
"""The members that lead to a stream, outermost first."""


class Occurrence(NamedTuple):
    """One secret in one encoding, wherever it recurs."""

    match: Match
    written: bytes
    """As it stands in the file."""
    member_path: MemberPath
    in_name: bool
    positions: list[Position]


class Window(NamedTuple):
    """Only what begins between `start` and `end` is this window's to report. The rest is its neighbours'."""

    data: bytes
    start: int
    end: int


def windows(chunks: Iterable[bytes]) -> Iterator[Window]:
    pieces: list[bytes] = []
    size = start = 0
    for chunk in chunks:
        for offset in range(0, len(chunk), WINDOW_BYTES):
            if size >= WINDOW_BYTES:
                data = b"".join(pieces)
                yield Window(data, start, size - _MARGIN)
                pieces, size, start = [data[-2 * _MARGIN :]], 2 * _MARGIN, _MARGIN
            pieces.append(chunk[offset : offset + WINDOW_BYTES])
            size += len(pieces[-1])
    yield Window(b"".join(pieces), start, size)


def is_ordinary(name: str, head: bytes) -> bool:
    """Whether a file's bytes are its content, and no archive or pointer."""
    return not (archive_format(head) or head.startswith(LFS_POINTER) or name.lower().endswith(ARCHIVE_SUFFIXES))


class FileScan:
    """What was found in a file, and why any part of it could not be searched."""

    def __init__(self, finder: Finder, limits: Limits, *, demands_text: bool = False) -> None:
        """With `demands_text`, all that is neither text nor an archive of text is listed in `unread`."""
        self._demands_text = demands_text
        self._finder = finder
        self._limits = limits
        self._effort = Budget(limits)
        self._members = self._size = 0
        self._unpacked: Counter[bool] = Counter()
        self.searched: tuple[bytes, list[int]] | None = None
        """Bytes whose hints the caller has sought already, with those hints."""
        self.occurrences: dict[object, Occurrence] = {}
        self.gaps: list[tuple[MemberPath, str]] = []
        self.unread: list[tuple[MemberPath, str]] = []

    def name(self, name: str, member_path: MemberPath = ()) -> None:
        data = name.encode(errors="surrogatepass")
        for match in self._finder.find(data, self._effort):
            self._record(match, data, member_path, in_name=True)

    def content(self, name: str, chunks: Iterator[bytes]) -> None:
        try:
            self._stream(name, chunks, ())
        except OverBudget as error:
            self.gaps.append(((), str(error)))

    def _record(self, match: Match, data: bytes, member_path: MemberPath, *, in_name: bool = False) -> list[Position]:
        key = (match.category, match.value, in_name, match.encodings if match.value else None)
        known = self.occurrences.get(key)
        if not known and len(self.occurrences) >= _MOST_OCCURRENCES:
            raise OverBudget(f"holds more than {_MOST_OCCURRENCES:,} leaks, and was not scanned to its end")
        # An uncompressed member is seen in the archive's bytes and on its own. Keep the one that names the member.
        if not known or len(member_path) > len(known.member_path):
            known = self.occurrences[key] = Occurrence(match, data[match.start : match.end], member_path, in_name, [])
        return known.positions if known.member_path == member_path else []

    def _stream(self, name: str, chunks: Iterator[bytes], member_path: MemberPath) -> None:
        head = b""
        while len(head) < _HEAD_BYTES and (chunk := next(chunks, b"")):
            head += chunk
        # An archive's own bytes are searched as well, for comments, headers and whatever trails it.
        searched = self._searched(head, chunks, member_path)
        if packing := archive_format(head):
            self._archive(packing, searched, member_path)
        elif head.startswith(LFS_POINTER):
            self.gaps.append((member_path, "is a Git LFS pointer, not the content"))
        elif head and name.lower().endswith(ARCHIVE_SUFFIXES):
            self.gaps.append((member_path, "is named as an archive, but cannot be opened as one"))
        for _ in searched:
            pass

    def _archive(self, name: str, chunks: Iterator[bytes], member_path: MemberPath) -> None:
        if len(member_path) >= DEEPEST_ARCHIVE:
            raise OverBudget(f"has archives nested more than {DEEPEST_ARCHIVE} deep")
        if codec(name):
            chunks = self._charge_for_padding(chunks)
        for member, content in self._until_damage(members(name, chunks, self._limits.data_bytes), name, member_path):
            self._members += 1
            if self._members > MOST_MEMBERS:
                raise OverBudget(f"has more than {MOST_MEMBERS:,} members")
            inner = (*member_path, member)
            self.name(member, inner)
            self._stream(member, self._limit_expansion(self._until_damage(content, name, inner), name), inner)

    def _until_damage(self, items: Iterator[Item], name: str, member_path: MemberPath) -> Iterator[Item]:
        """Ends at the damage, so that what came before it is still searched."""
        try:
            yield from items
        except (OverBudget, NotRun):
            raise
        except Unreadable as error:
            self.gaps.append((member_path, str(error)))
        except Exception:  # Each format's library has errors of its own, and their text may quote the file.
            self.gaps.append((member_path, f"is damaged or cut off, and cannot be read to its end as {name}"))

    def _charge_for_padding(self, packed: Iterator[bytes]) -> Iterator[bytes]:
        """Compressed bytes that give nothing, such as padding and empty members, are the slowest to read."""
        for chunk in packed:
            before = self._unpacked[False]
            yield chunk
            self._effort.spend(max(0, len(chunk) - _READ_AHEAD - (self._unpacked[False] - before)) // 6)

    def _limit_expansion(self, chunks: Iterator[bytes], packing: str) -> Iterator[bytes]:
        """A tar's members were counted with the tar itself, unless they are sparse, so they are tallied apart."""
        is_tar = packing == "tar"
        allowance = self._limits.stream_bytes if is_tar else self._limits.archive_bytes
        for chunk in chunks:
            self._effort.spend(16)
            self._unpacked[is_tar] += len(chunk)
            if self._unpacked[is_tar] > allowance:
                raise OverBudget(f"expands past the limit of {describe_size(allowance)}")
            yield chunk

    def _searched(self, head: bytes, rest: Iterator[bytes], member_path: MemberPath) -> Iterator[bytes]:
        """Passes the bytes on, and searches them as they go by."""
        cursor = _Cursor()
        checks_text = self._demands_text and not archive_format(head)
        for window in windows(chain([head], rest)):
            self._size += 0 if member_path else window.end - window.start
            if self._unpacked.total() <= _USUAL_EXPANSION * self._size:
                self._effort.earn(window.end - window.start)
            matches = self._window(window, cursor, member_path)
            if checks_text and (why := _why_unread(window, head, matches)):
                self.unread.append((member_path, why))
                checks_text = False
            if window.end < len(window.data):
                cursor.leave(window)
            if window.end > window.start:
                yield window.data[window.start : window.end]

    def _window(self, window: Window, cursor: _Cursor, member_path: MemberPath) -> list[Match]:
        data, start, end = window
        hints = self.searched[1] if self.searched and self.searched[0] == data else self._finder.hints_in(data)
        if not hints:
            return []
        matches = self._finder.find(data, self._effort, hints)
        for match in matches:
            if start <= match.start < end:
                positions = self._record(match, data, member_path)
                if not member_path and len(positions) < _MOST_PLACES:
                    positions.append(cursor.move(data, match.start))
        if self._finder.may_hold_archive(hints):
            for offset, packed in self._effort.each(encoded_archives(data), 20):
                if start <= offset < end and archive_format(packed):
                    self._stream("", iter([packed]), (*member_path, "base64 data"))
        return matches


def _why_unread(window: Window, head: bytes, matches: list[Match]) -> str | None:
    if not is_text(window.data, head):
        return "is not text, so what it shows or packs was not read"
    for (start, end), encoding in encoded_binary(window.data):
        # A key is binary data too. Its run may take in a letter or two from an escape beside it.
        is_reported = any(match.start < start + 8 and end - 8 < match.end for match in matches)
        if window.start <= start < window.end and not is_reported:
            return f"holds binary data in {encoding}, which was not read"
    return None


class _Cursor:
    """The line and column of an offset in the current window. It only moves forward."""

    def __init__(self) -> None:
        self._offset = 0
        self._line = self._column = 1

    def move(self, window: bytes, offset: int) -> Position:
        if breaks := window.count(b"\n", self._offset, offset):
            self._line, self._column = self._line + breaks, 1
            self._offset = window.rindex(b"\n", self._offset, offset) + 1
        passed = window[self._offset : offset].removeprefix(b"\xef\xbb\xbf")
        self._column += len(passed.translate(None, _NO_COLUMN))
        self._offset = offset
        return self._line, self._column

    def leave(self, window: Window) -> None:
        self.move(window.data, window.end)
        self._offset = _MARGIN


# The later bytes of a UTF-8 character, and the NULs and byte order mark of UTF-16.
_NO_COLUMN = bytes([0, *range(0x80, 0xC0), 0xFE, 0xFF])

"""The interface to a repository's files. No path, and no symlink, leads out of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import IO, Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.limits import MAX_PATH_LENGTH, MIB, describe_size
from wb_lint.core.patterns import pattern_file_verdict
from wb_lint.tree.git import Git
from wb_lint.tree.line_ends import CRLF, converted, converted_chunks, crlf_patterns
from wb_lint.tree.listing import UNTRACKED, Listing

LFS_POINTER = b"version https://git-lfs.github.com/spec/"
Verdict = Callable[[str], bool | None]
Kind = Literal["file", "folder", "link", "missing", "special", "denied"]

_ATTRIBUTES = ".gitattributes"
_MAX_LINKS = 40
_DEEPEST_SHORTCUT = 50
_NOT_NAMES = ("", ".", "..", ".git")
HEAD_BYTES = 4096
_ANY_SIZE = 1 << 62
_CACHE_BYTES = 48 * MIB
_CHUNK_BYTES = MIB
_UNKNOWABLE = {"special": "is a pipe, socket or device", "denied": "cannot be read: permission denied"}


class Resolved(NamedTuple):
    """What a path leads to once its symlinks are followed."""

    status: Literal["file", "folder", "missing", "outside", "unknown"]
    path: str
    """The path with no symlinks in it; as it was given, where it leads outside or cannot be followed."""
    reason: str = ""
    """Why it is no file or folder, worded to follow the path in a sentence."""


class Tree(ABC):
    git: Git | None = None
    name = ""
    """The name of the root folder."""
    head = "HEAD"
    """The commit that these files stand on."""

    def __init__(self) -> None:
        self._entries: dict[str, Resolved] = {"": Resolved("folder", "")}
        self._contents: dict[str, bytes] = {}
        self._heads: dict[str, bytes] = {}
        self._cached_bytes = 0
        self._most_cached = _CACHE_BYTES
        self.lacking: set[str] = set()
        """The files that were asked for, and whose content this partial clone does not have."""
        self._ignore_files: dict[str, Verdict] = {}

    @abstractmethod
    def _list(self) -> Listing: ...

    @abstractmethod
    def _kind(self, path: str) -> Kind: ...

    @abstractmethod
    def _open(self, path: str) -> tuple[IO[bytes], int]:
        """A regular file's stream and size."""

    @abstractmethod
    def link_target(self, path: str) -> str: ...

    @abstractmethod
    def is_executable(self, path: str) -> bool:
        """By git's mode where the file is tracked."""

    @cached_property
    def listing(self) -> Listing:
        """What is tracked, and what git does not ignore."""
        return self._list()

    @cached_property
    def modes(self) -> Mapping[str, str]:
        return self.listing.modes

    @cached_property
    def folders(self) -> Container[str]:
        return self.listing.folders

    @property
    def submodules(self) -> frozenset[str]:
        return self.listing.submodules

    @property
    def files(self) -> list[str]:
        return self.listing.files

    def below(self, folder: str) -> list[str]:
        """The listed files anywhere under a folder."""
        return self.listing.below(folder)

    def walk(self, folder: str) -> list[str]:
        """Like `below`, with ignored files too where the tree has them."""
        return self.below(folder)

    def is_tracked(self, path: str) -> bool:
        return self.modes.get(path, UNTRACKED) != UNTRACKED

    def is_link(self, path: str) -> bool:
        folder = self.locate(paths.parent(path))
        return folder.status == "folder" and self._kind(paths.join(folder.path, paths.name_of(path))) == "link"

    def spelling(self, path: str) -> str | None:
        """The listed file or folder that has this path in any letter case."""
        return path if path in self.modes or path in self.folders else self.listing.in_any_case(path)

    def is_ignored(self, path: str) -> bool:
        """Whether the tree's own `.gitignore` files match a path, which need not exist. End a folder with `/`."""
        folders = [folder for folder in paths.ancestors(path.rstrip("/")) if folder]
        return any(self.matches_ignore_file(each) for each in (*(folder + "/" for folder in folders), path))

    def matches_ignore_file(self, path: str) -> bool:
        """Like `is_ignored`, for a path whose folder is known not to be."""
        return _nearest_verdict(path, self._ignore_file)

    def _ignore_file(self, folder: str) -> Verdict:
        if folder not in self._ignore_files:
            self._ignore_files[folder] = pattern_file_verdict(self._lines_of(paths.join(folder, ".gitignore")))
        return self._ignore_files[folder]

    def _lines_of(self, path: str) -> list[str]:
        try:
            return self._read_start(path, MIB)[0].decode("utf-8-sig", "replace").splitlines()
        except NotRun:
            return []

    @cached_property
    def _crlf_files(self) -> dict[str, Verdict]:
        """By folder, for each `.gitattributes`; none at all where none of them asks for CRLF."""
        files = self.listing.names.named_as(_ATTRIBUTES) if self.git else ()
        found = {
            each: crlf_patterns(self._lines_of(paths.join(each, _ATTRIBUTES))) for each in map(paths.parent, files)
        }
        asks = any(not pattern.startswith("!") for patterns in found.values() for pattern in patterns)
        return {each: pattern_file_verdict(found[each], is_outermost=not each) for each in found} if asks else {}

    def is_crlf_in_every_clone(self, path: str) -> bool:
        return bool(self._crlf_files) and _nearest_verdict(path, self._crlf_files.get)

    def _line_end(self, path: str, start: bytes) -> bytes | None:
        """What to end the lines of a file with, given its first bytes; None if they stay as they are."""
        return (
            CRLF
            if self._crlf_files and self.is_crlf_in_every_clone(self.locate(path).path) and b"\0" not in start
            else None
        )

    def locate(self, path: str) -> Resolved:
        """Follows a root-relative path as the system would, `..` and symlinks included, without leaving the tree."""
        entry = self._entries.get(path)
        if entry is None:
            if len(path) > MAX_PATH_LENGTH:
                return Resolved("unknown", path, f"is longer than a path can be, {MAX_PATH_LENGTH:,} characters")
            folder, _, name = path.rpartition("/")
            is_plain = name not in _NOT_NAMES and path[0] != "/" and self._is_real_folder(folder)
            kind = self._kind(path) if is_plain and not paths.is_absolute(path) else None
            if kind == "file" or kind == "folder":
                entry = Resolved(kind, path)
            else:
                entry = self._absent(path) if kind == "missing" else self._follow(path)
            self._entries[path] = entry
        return entry

    def _is_real_folder(self, folder: str) -> bool:
        """Whether it is a folder, with no symlink on the way to it."""
        entry = self._entries.get(folder) or (self.locate(folder) if folder.count("/") < _DEEPEST_SHORTCUT else None)
        return entry is not None and entry.status == "folder" and entry.path == folder

    def _follow(self, asked: str) -> Resolved:
        outside = Resolved("outside", asked, "leads outside the repository")
        if paths.is_absolute(asked):
            return outside
        here, pending = "", asked.split("/")[::-1]
        kind: Kind = "folder"
        links = 0
        while pending:
            part = pending.pop()
            if part in ("", "."):
                continue
            if part == ".git" or (part == ".." and not here):
                return outside
            here = paths.parent(here) if part == ".." else paths.join(here, part)
            known = self._entries.get(here)
            kind = "folder" if known and known[:2] == ("folder", here) else self._kind(here)
            if kind == "link":
                target = self.link_target(here)
                if paths.is_absolute(target):
                    return outside
                if (links := links + 1) > _MAX_LINKS:
                    return Resolved("unknown", asked, "is a symlink that loops")
                here, kind = paths.parent(here), "folder"
                pending += target.split("/")[::-1]
            elif kind in _UNKNOWABLE:
                return Resolved("unknown", asked, _UNKNOWABLE[kind])
            elif kind == "missing" or (kind == "file" and any(pending)):
                whole = paths.normalize("/".join([here, *pending[::-1]]))
                return outside if whole is None else self._absent(whole)
        return Resolved("file" if kind == "file" else "folder", here)

    def _absent(self, path: str) -> Resolved:
        if self.git and any(paths.is_within(path, submodule) for submodule in self.submodules):
            return Resolved("unknown", path, "is in a submodule that is not checked out")
        return Resolved("missing", path, "does not exist")

    def open(self, path: str, limit: int) -> tuple[IO[bytes], int]:
        """A file's stream and size. NotRun, naming the file and the cause, if it cannot be read or is too large."""
        entry = self.locate(path)
        if entry.status != "file":
            raise NotRun(f"{path} {entry.reason or 'is a folder'}")
        try:
            stream, size = self._open(entry.path)
        except OSError as error:
            raise NotRun(f"{path} cannot be read: {error.strerror}") from None
        if size > limit:
            stream.close()
            raise NotRun(f"{path} is {describe_size(size)}, over the limit of {describe_size(limit)}")
        return stream, size

    def _read_start(self, path: str, length: int) -> tuple[bytes, int]:
        """Up to `length` bytes of a file, and its size."""
        stream, size = self.open(path, _ANY_SIZE)
        with stream:
            return stream.read(min(size, length)), size

    def _keep(self, path: str, data: bytes) -> None:
        """The first files read stay in memory, and so does the last, so that they need not be read again."""
        self._cached_bytes += len(data) - len(self._contents.pop(path, b""))
        while self._contents and self._cached_bytes > self._most_cached:
            self._cached_bytes -= len(self._contents.popitem()[1])
        self._contents[path] = data

    def read(self, path: str, limit: int) -> bytes:
        """A whole file."""
        data = self._contents.get(path)
        if data is None or len(data) > limit:
            data, size = self._read_start(path, min(limit, _CHUNK_BYTES))
            if size > len(data):
                stream, size = self.open(path, limit)
                with stream:
                    data = stream.read(size)
            self._keep(path, data := converted(data, self._line_end(path, data)))
        return data

    def chunks(self, path: str, limit: int) -> Iterator[bytes]:
        """A file in pieces, in constant memory."""
        if (data := self._contents.get(path)) is not None and len(data) <= limit:
            yield data
            return
        pieces = self.raw_chunks(path, limit)
        first = next(pieces, b"")
        yield from converted_chunks(chain([first], pieces), self._line_end(path, first))

    def raw_chunks(self, path: str, limit: int) -> Iterator[bytes]:
        """With the line ends that this tree holds, whatever git would make of them."""
        data, size = self._read_start(path, _CHUNK_BYTES)
        if size == len(data) <= limit:
            yield data
            return
        stream, left = self.open(path, limit)
        with stream:
            while left > 0 and (chunk := stream.read(min(left, _CHUNK_BYTES))):
                left -= len(chunk)
                yield chunk

    def head_of(self, path: str, size: int = HEAD_BYTES) -> bytes:
        """The first bytes of a file, for recognising its format; empty if it cannot be read."""
        data = self._contents.get(path)
        if data is None and (size > HEAD_BYTES or (data := self._heads.get(path)) is None):
            try:
                start, whole = self._read_start(path, max(size, HEAD_BYTES))
            except NotRun:
                return b""
            data = converted(start, self._line_end(path, start))
            if whole == len(start):
                self._keep(path, data)
            elif len(self._heads) < self._most_cached // HEAD_BYTES:
                self._heads[path] = data[:HEAD_BYTES]
        return data[:size]


def _nearest_verdict(path: str, verdict_in: Callable[[str], Verdict | None]) -> bool:
    """Of the pattern files in the folders above a path, the nearest one that speaks of it decides."""
    for folder in paths.ancestors(path.rstrip("/")):
        verdict = verdict_in(folder)
        if verdict and (found := verdict(path[len(folder) + 1 :] if folder else path)) is not None:
            return found
    return False

"""Recognising archives by their first bytes, and reading their members as streams."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from importlib import import_module
from typing import IO, TYPE_CHECKING, Any

from wb_lint.core.limits import MIB, describe_size

if TYPE_CHECKING:
    from zipfile import ZipInfo

MOST_MEMBERS = 50_000
_MAGIC = {
    b"PK\x03\x04": "zip",
    b"PK\x05\x06": "zip",
    b"\x1f\x8b\x08": "gzip",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"\xfd7zXZ\x00": "xz",
    **{b"BZh%d1AY&SY" % level: "bzip2" for level in range(1, 10)},
    b"7z\xbc\xaf\x27\x1c": "7-Zip",
    b"Rar!\x1a\x07": "RAR",
    b"\x04\x22\x4d\x18": "LZ4",
    b"\x1f\x9d\x90": "compress",
    b"MSCF\x00\x00\x00\x00": "cabinet",
    b"# v2 git bundle\n": "git bundle",
    b"# v3 git bundle\n": "git bundle",
    b"PACK\x00\x00\x00\x02": "git pack",
}
_ALL_MAGIC = tuple(_MAGIC)
ARCHIVE_SUFFIXES = (
    ".zip",
    ".eval",
    ".gz",
    ".tgz",
    ".tar",
    ".bz2",
    ".xz",
    ".zst",
    ".7z",
    ".rar",
    ".br",
    ".lz4",
    ".lzma",
)
_CODECS = {
    "gzip": "gzip",
    "bzip2": "bz2",
    "xz": "lzma",
    "zstd": "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
}
# `zipfile` inflates bzip2 without bound, and reads only a member's first zstd frame; Inspect writes several.
_ZIP_METHODS = {12: "bzip2", 93: "zstd", 95: "xz"}
_STORED, _DEFLATED = 0, 8
_END_RECORD_BYTES = 22

Member = tuple[str, Iterator[bytes]]
"""A name, empty for the one stream of a compressed file, and the content."""


class Unreadable(Exception):
    """The message follows the archive's or member's name in a sentence."""


def archive_format(head: bytes) -> str | None:
    if head.startswith(_ALL_MAGIC):
        return next(name for magic, name in _MAGIC.items() if head.startswith(magic))
    return "tar" if head.startswith((b"ustar\0", b"ustar  \0"), 257) else None


def codec(name: str) -> Any:
    """The module, with `open` and `compress`, for a format that holds one stream; None for any other."""
    return import_module(_CODECS[name]) if name in _CODECS else None


def members(name: str, chunks: Iterator[bytes], memory_limit: int) -> Iterator[Member]:
    """A damaged archive raises whatever its library does. Read each member before asking for the next."""
    if name == "zip":
        yield from _zip_members(_in_memory(chunks, memory_limit))
    elif name == "tar":
        yield from _tar_members(io.BufferedReader(_Stream(chunks)))
    elif module := codec(name):
        yield "", _chunks(module.open(io.BufferedReader(_Stream(chunks))))
    else:
        raise Unreadable(f"is in the {name} format, which cannot be opened")


class _Stream(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._rest = self._rest or memoryview(next(self._chunks, b""))
        taken, self._rest = self._rest[: len(buffer)], self._rest[len(buffer) :]
        buffer[: len(taken)] = taken
        return len(taken)


def _chunks(stream: io.BufferedIOBase | IO[bytes]) -> Iterator[bytes]:
    """`read1` gives what has been unpacked so far, which `read` would drop on meeting damage."""
    with stream:
        read = getattr(stream, "read1", stream.read)
        while chunk := read(MIB):
            yield chunk


def _in_memory(chunks: Iterator[bytes], limit: int) -> bytes:
    buffer = io.BytesIO()
    for chunk in chunks:
        if buffer.write(chunk) and buffer.tell() > limit:
            raise Unreadable(f"is a zip archive over the limit of {describe_size(limit)}")
    return buffer.getvalue()


def _zip_members(data: bytes) -> Iterator[Member]:
    from zipfile import ZipFile

    if data.count(b"PK\x01\x02") > MOST_MEMBERS:
        raise Unreadable(f"has more than {MOST_MEMBERS:,} members")

    def content(info: ZipInfo) -> Iterator[bytes]:
        if info.flag_bits & 1:
            raise Unreadable("is encrypted")
        if info.compress_type in (_STORED, _DEFLATED):
            yield from _chunks(archive.open(info))
        elif info.compress_type in _ZIP_METHODS:
            header = info.header_offset
            start = header + 30 + sum(int.from_bytes(data[at : at + 2], "little") for at in (header + 26, header + 28))
            packed = iter([data[start : start + info.compress_size]])
            yield from next(members(_ZIP_METHODS[info.compress_type], packed, 0))[1]
        else:
            raise Unreadable(f"is packed by zip method {info.compress_type}, which cannot be read")

    with ZipFile(io.BytesIO(data)) as archive:
        for info in archive.infolist():
            yield info.filename, content(info)
        starts_late = min((info.header_offset for info in archive.infolist()), default=0) > 0
        if starts_late or len(data) > data.rfind(b"PK\x05\x06") + _END_RECORD_BYTES + len(archive.comment):
            raise Unreadable("holds data outside its zip members, which was not unpacked")


def _tar_members(stream: IO[bytes]) -> Iterator[Member]:
    import tarfile

    # Without `ignore_zeros`, whatever follows a damaged header or an end mark would be dropped in silence.
    with tarfile.open(fileobj=stream, mode="r|", ignore_zeros=True) as archive:
        for info in archive:
            content = archive.extractfile(info) if info.isfile() else None
            yield info.name, _chunks(content) if content else iter(())

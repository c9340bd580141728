"""Replacing leaks in a copy of a file, so that it stays what it was: text, valid data, or an archive."""

from __future__ import annotations

import io
import json
import re
import tarfile
import zipfile
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import Counter
from collections.abc import Callable, Iterator
from xml.parsers import expat

import tomli

from wb_lint.core.limits import Limits
from wb_lint.core.paths import suffix_of
from wb_lint.readers.document import Malformed
from wb_lint.readers.yaml import parse_yaml
from wb_lint.secrets.archives import archive_format, codec, members
from wb_lint.secrets.budget import Budget, OverBudget
from wb_lint.secrets.finder import Finder
from wb_lint.secrets.matches import SECRET, Match
from wb_lint.secrets.scanner import FileScan, windows

REPLACEABLE = (*SECRET, "personal-path")
_UTF16 = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}


class CannotRedact(Exception):
    """The message follows the file's name in a sentence."""


class Rewriter:
    def __init__(self, finder: Finder, limits: Limits) -> None:
        self._limits = limits
        self._finder = finder
        self._numbers: dict[bytes, int] = {}
        self.replaced: Counter[str] = Counter()
        """By category, since the caller last cleared it."""

    def needs_rewriting(self, chunks: Iterator[bytes]) -> bool:
        """Whether a file needs rewriting, found out without holding it in memory."""
        scan = FileScan(self._finder, self._limits)
        scan.content("", chunks)
        if scan.occurrences and scan.gaps:
            raise CannotRedact("holds a leak, and cannot be read to its end to replace it")
        return bool(scan.occurrences)

    def name(self, name: str) -> str:
        return self._replaced(name.encode(errors="surrogatepass")).decode(errors="surrogatepass")

    def content(self, name: str, data: bytes) -> bytes:
        if packing := archive_format(data):
            return self._repacked(packing, name, data) if self.needs_rewriting(iter([data])) else data
        if encoding := _UTF16.get(data[:2]):
            try:
                return self.content(name, data.decode(encoding).encode()).decode().encode(encoding)
            except UnicodeError:
                raise CannotRedact("is damaged UTF-16") from None
        new = self._replaced(data)
        if new == data:
            return data
        if b"\0" in data:
            raise CannotRedact("holds a leak in binary data, which a replacement would damage")
        for syntax, parse in _parsers(name, data).items():
            if _parses(parse, data) and not _parses(parse, new):
                raise CannotRedact(f"would no longer be valid {syntax} with its leaks replaced")
        return new

    def _replaced(self, data: bytes) -> bytes:
        """The replacement is a bare word, which is valid in any string, scalar, element or file name."""
        pieces, position = [], 0
        for match in self._matches(data):
            if match.start >= position:
                # Numbered, so that two keys or two names stay two.
                number = self._numbers.setdefault(match.value, len(self._numbers) + 1)
                pieces += [data[position : match.start], b"REDACTED_%d" % number]
                self.replaced[match.category] += 1
            position = max(position, match.end)
        return b"".join([*pieces, data[position:]])

    def _matches(self, data: bytes) -> list[Match]:
        found, passed, budget = [], 0, Budget(self._limits)
        for window, start, end in windows([data]):
            budget.earn(end - start)
            try:
                matches = self._finder.find(window, budget)
            except OverBudget as error:
                raise CannotRedact(str(error)) from None
            shift = passed - start
            found += [
                match._replace(span=(match.start + shift, match.end + shift))
                for match in matches
                if start <= match.start < end and match.category in REPLACEABLE
            ]
            passed += end - start
        return found

    def _repacked(self, packing: str, name: str, data: bytes) -> bytes:
        if packing == "tar":
            return self._repacked_tar(data)
        unpacked = ((member, b"".join(chunks)) for member, chunks in members(packing, iter([data]), len(data)))
        if packing != "zip":
            inner = self.content(name.rpartition(".")[0], next(unpacked)[1])
            packed: bytes = codec(packing).compress(inner, **({"mtime": 0} if packing == "gzip" else {}))
            return packed
        # Where a name repeats, as in an Inspect log, readers take the last.
        contents = {self.name(member): self.content(member, content) for member, content in unpacked}
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for member, content in contents.items():
                info = zipfile.ZipInfo(member)
                info.external_attr = (0o40755 if info.is_dir() else 0o100644) << 16
                archive.writestr(info, content, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    def _repacked_tar(self, data: bytes) -> bytes:
        buffer = io.BytesIO()
        with (
            tarfile.open(fileobj=io.BytesIO(data), mode="r:", ignore_zeros=True) as source,
            tarfile.open(fileobj=buffer, mode="w") as archive,
        ):
            for old in source:
                stream = source.extractfile(old) if old.isfile() else None
                content = self.content(old.name, stream.read()) if stream else b""
                new = tarfile.TarInfo(self.name(old.name))
                new.type = tarfile.REGTYPE if stream else old.type
                new.size, new.mode, new.mtime, new.linkname = len(content), old.mode, old.mtime, self.name(old.linkname)
                archive.addfile(new, io.BytesIO(content))
        return buffer.getvalue()


def _parsers(name: str, data: bytes) -> dict[str, Callable[[bytes], object]]:
    """JSON and XML are told by their content, since tools give them any name."""
    first = data[:4096].removeprefix(b"\xef\xbb\xbf").lstrip()[:1]
    parsers: dict[str, Callable[[bytes], object]] = {}
    if first in (b"{", b"[", b'"'):
        parsers["JSON"] = json.loads
        parsers["JSON Lines"] = lambda data: [json.loads(line) is None for line in data.splitlines() if line.strip()]
    if first == b"<":
        parsers["XML"] = lambda data: expat.ParserCreate().Parse(data, True)
    if suffix_of(name) in (".yaml", ".yml"):
        parsers["YAML"] = lambda data: list(map(parse_yaml, re.split(r"(?m)^---(?=\s)", data.decode("utf-8-sig"))))
    if suffix_of(name) == ".toml":
        parsers["TOML"] = lambda data: tomli.loads(data.decode("utf-8-sig"))
    return parsers


def _parses(parse: Callable[[bytes], object], data: bytes) -> bool:
    try:
        parse(data)
    except (ValueError, LookupError, RecursionError, Malformed, expat.ExpatError):
        return False
    return True

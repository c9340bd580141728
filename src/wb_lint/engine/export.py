"""Copying evidence for publishing: all of it, or nothing."""

from __future__ import annotations

import hashlib
import json
import os
import stat
import tempfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from wb_lint import __version__
from wb_lint.core.errors import NotRun, UsageError
from wb_lint.core.patterns import glob_matcher
from wb_lint.secrets.redactor import Hit, Scan
from wb_lint.secrets.rewriting import REPLACEABLE, CannotRedact, Rewriter
from wb_lint.subjects.exports import MANIFEST, SCHEMA
from wb_lint.subjects.repository import Repository
from wb_lint.tree.roots import absolute, relative_to
from wb_lint.tree.work import WorkTree

NO_PHRASES = "No private phrases were given (WB_LINT_CANARIES or --canaries), so that check did not run."
NO_PERMISSION = "A scan gives findings and blind spots, not permission to publish. Review the copy before you share it."
_BLIND_SPOTS = (
    "A secret with no known shape is seen only if it is random and under a secret's name, or a private phrase.",
    "Names, e-mail addresses, host names and confidential prose are seen only if they were given as private phrases.",
    "Text that is encrypted, reworded, split between fields, or in an encoding that is not undone is not seen.",
)


class Refusal(NamedTuple):
    """Its text may hold a file's name, and is still to be redacted."""

    reason: str
    is_leak: bool
    is_replaceable: bool = False
    is_unread: bool = False


class Export:
    def __init__(self, source: str, destination: str, repo: Repository, root: str, allow_unread: list[str]) -> None:
        """`repo` holds the source, and `root` is its folder."""
        self._source_name = os.path.normpath(source).replace(os.sep, "/")
        self._is_allowed_unread = glob_matcher(allow_unread)
        self._repo, self._root = repo, root
        self._redactor = repo.redactor
        self._limits = repo.limits
        self._destination = absolute(os.path.normpath(destination))
        top = absolute(source)
        if os.path.lexists(self._destination):
            raise UsageError(f"{destination} exists already, and is left as it is")
        if relative_to(top, self._destination) is not None:
            raise UsageError(f"{destination} lies inside {source}, which is never changed")
        self._is_folder = os.path.isdir(top)
        self._tree = WorkTree(top if self._is_folder else os.path.dirname(top))
        self._paths = self._tree.walk("") if self._is_folder else [os.path.basename(top)]
        if not self._paths:
            raise UsageError(f"nothing to export: {source} holds no file")
        if any(path.lower() == MANIFEST for path in self._paths):
            raise UsageError(f"{source} holds a {MANIFEST}, which would be overwritten. Export the original instead")
        self.files: list[dict[str, Any]] = []
        """The manifest's entries."""

    @property
    def not_run(self) -> list[str]:
        return self._redactor.unsought if self._redactor.canaries else [NO_PHRASES]

    def run(self, *, redact: bool) -> list[Refusal]:
        """The destination is there afterwards only if nothing is refused."""
        digests: dict[str, str] = {}
        scans = {path: self._scan(path, digests) for path in self._paths}
        refusals = [each for path, scan in scans.items() for each in self._refusals(path, scan)]
        if blocking := [each for each in refusals if not (redact and each.is_replaceable)]:
            return blocking
        rewriter = Rewriter(self._redactor.finder_with_known_values(), self._limits) if refusals else None
        # Built beside the destination and renamed at the end, so that an interruption leaves no part of it there.
        with tempfile.TemporaryDirectory(prefix=".wb-lint-export-", dir=_nearest_folder(self._destination)) as scratch:
            draft = os.path.join(scratch, "draft")
            refusals = [
                each for path in self._paths for each in self._copy(path, digests[path], scans[path], draft, rewriter)
            ]
            if not refusals:
                _write(os.path.join(draft, MANIFEST), [self._manifest(rewriter)])
                os.makedirs(os.path.dirname(self._destination), exist_ok=True)
                if os.path.lexists(self._destination):
                    raise UsageError(f"{self._destination} has appeared meanwhile, and is left as it is")
                os.rename(draft, self._destination)
        return refusals

    def _scan(self, path: str, digests: dict[str, str]) -> Scan:
        digest = hashlib.sha256()
        scan = self._scan_chunks(path, _observed(self._chunks(path), digest.update))
        digests[path] = digest.hexdigest()
        return scan

    def _scan_chunks(self, path: str, chunks: Iterator[bytes]) -> Scan:
        named = self._redactor.scan_name(path)
        scan = self._redactor.scan_chunks(path, chunks, self._limits, demands_text=True)
        return Scan([*named, *scan.hits], scan.gaps)

    def _copy(self, path: str, scanned: str, scan: Scan, draft: str, rewriter: Rewriter | None) -> list[Refusal]:
        read, written = hashlib.sha256(), hashlib.sha256()
        name, chunks = path, _observed(self._chunks(path), read.update)
        try:
            if rewriter:
                rewriter.replaced.clear()
                name = rewriter.name(path)
                if name != path or (scan.hits and not scan.gaps) or rewriter.needs_rewriting(self._chunks(path)):
                    data = b"".join(_observed(self._tree.chunks(path, self._limits.data_bytes), read.update))
                    data = rewriter.content(path, data)
                    if left := list(self._refusals(path, self._scan_chunks(name, iter([data])))):
                        return [Refusal(f"even after redaction, {each.reason}", each.is_leak) for each in left]
                    if rewriter.needs_rewriting(iter([data])):
                        raise CannotRedact("still holds a secret from another file after redaction")
                    chunks = iter([data])
            _write(target := os.path.join(draft, name), _observed(chunks, written.update))
        except CannotRedact as error:
            return [Refusal(f"{path} {error}", is_leak=True)]
        except NotRun as error:
            return [Refusal(f"not copied: {error.reason}", is_leak=False)]
        except FileExistsError:
            return [Refusal(f"{path} would take the name of another file", is_leak=True)]
        if read.hexdigest() != scanned:
            return [Refusal(f"{path} changed while it was being exported", is_leak=False)]
        if self._tree.is_executable(self._tree.locate(path).path):
            os.chmod(target, os.stat(target).st_mode | stat.S_IXUSR)
        replaced = dict(sorted(rewriter.replaced.items())) if rewriter else {}
        is_transformed = name != path or written.hexdigest() != scanned
        self.files.append(
            {
                "path": name,
                "sha256": written.hexdigest(),
                "source_sha256": scanned,
                "committed_sha256": self._as_committed(path),
                "transformed": {"replaced": replaced, "renamed": name != path} if is_transformed else None,
                "blind_spots": [rewriter.name(gap) for gap in scan.gaps] if rewriter else scan.gaps,
            }
        )
        return []

    def _as_committed(self, path: str) -> str | None:
        """As a receipt counts the file in a folder's digest: with git's line ends, and not at all if git ignores it."""
        name = relative_to(self._root, os.path.join(self._tree.root, path))
        try:
            return self._repo.digests.of_member(name) if name and name in self._repo.tree.modes else None
        except NotRun:
            return None

    def _source(self, rewriter: Rewriter | None) -> str | None:
        """The exported folder as a receipt names it. None where that is not known, or would give something away."""
        is_sure = self._is_folder and (self._repo.tree.git or self._root == absolute("."))
        source = relative_to(self._root, self._tree.root) if is_sure else None
        if source and (self._redactor.scan_name(source) or (rewriter and rewriter.name(source) != source)):
            return None
        return source

    def _refusals(self, path: str, scan: Scan) -> Iterator[Refusal]:
        for hit in scan.hits:
            line = f":{hit.positions[0][0]}" if hit.positions else ""
            yield Refusal(f"{path}{line}: {_described(hit)}{hit.hiding}", True, hit.category in REPLACEABLE)
        if not any(map(self._is_allowed_unread, (path, f"{self._source_name}/{path}"))):
            for gap in scan.gaps:
                yield Refusal(gap.replace("outside the repository", "outside the source"), False, is_unread=True)

    def _chunks(self, path: str) -> Iterator[bytes]:
        return self._tree.chunks(path, self._limits.stream_bytes)

    def _manifest(self, rewriter: Rewriter | None) -> bytes:
        manifest = {
            "schema": SCHEMA,
            "tool": f"wb-lint {__version__}",
            "notice": NO_PERMISSION,
            "source": self._source(rewriter),
            "not_run": self.not_run,
            "blind_spots": _BLIND_SPOTS,
            "files": self.files,
        }
        return f"{json.dumps(manifest, indent=2)}\n".encode()


def _described(hit: Hit) -> str:
    return {
        "credential": f"{hit.kind}, which must be rotated if it was ever committed",
        "personal-path": f"personal {hit.kind} path",
        "transcript": f"raw transcript: {hit.kind}",
    }.get(hit.category, hit.kind)


def _observed(chunks: Iterable[bytes], tap: Callable[[bytes], None]) -> Iterator[bytes]:
    for chunk in chunks:
        tap(chunk)
        yield chunk


def _write(target: str, chunks: Iterable[bytes]) -> None:
    os.makedirs(os.path.dirname(target), exist_ok=True)
    with open(target, "xb") as stream:
        stream.writelines(chunks)


def _nearest_folder(path: str) -> str:
    while not os.path.lexists(path):
        path = os.path.dirname(path)
    return path

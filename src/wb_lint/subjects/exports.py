"""A copy that `wb-lint export` made, as its manifest describes it."""

from __future__ import annotations

from bisect import bisect_left
from itertools import takewhile
from typing import NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping, as_text, is_sha256
from wb_lint.tree.digests import normalize_digest

MANIFEST = "wb-lint-manifest.json"
SCHEMA = "wb-lint/export-manifest/v1"


class ExportedFile(NamedTuple):
    path: str
    """In this repository."""
    sha256: str
    source_sha256: str
    committed_sha256: str | None
    """What the original counted as in a folder's digest. None where git ignored it."""
    is_renamed: bool
    at: Place

    @property
    def is_redacted(self) -> bool:
        return self.sha256 != self.source_sha256


class ExportedCopy:
    def __init__(self, manifest: Document) -> None:
        self.manifest = manifest.path
        self.folder = paths.parent(manifest.path)
        source = manifest.mapping.get("source")
        self.source = source if isinstance(source, str) else None
        """Where the folder was in the repository that it came from. Older manifests do not say."""
        self.files: dict[str, ExportedFile] = {}
        self.problem = manifest.problem or self._read(manifest)
        self._sorted = sorted(self.files)

    def _read(self, manifest: Document) -> Problem | None:
        entries = manifest.mapping.get("files")
        if manifest.mapping.get("schema") != SCHEMA or not isinstance(entries, list) or not entries:
            return {"message": f"it needs the schema {SCHEMA} and a list of files", "at": Place(manifest.path)}
        files = {}
        for index, entry in enumerate(map(as_mapping, entries)):
            name, at = paths.normalize(as_text(entry.get("path"))), manifest.place("files", index)
            if not (name and is_sha256(entry.get("sha256")) and is_sha256(entry.get("source_sha256"))):
                return {"message": "each file needs a path inside the copy, sha256 and source_sha256", "at": at}
            path, source = paths.join(self.folder, name), normalize_digest(entry["source_sha256"])
            committed = normalize_digest(as_text(entry.get("committed_sha256", source))) or None
            is_renamed = as_mapping(entry.get("transformed")).get("renamed") is True
            digest = normalize_digest(entry["sha256"])
            files[path] = ExportedFile(path, digest, source, committed, is_renamed, at.below("path"))
        self.files = files
        return None

    def files_at(self, path: str) -> list[ExportedFile]:
        """The listed file of this path, or those below this folder."""
        if path in self.files:
            return [self.files[path]]
        prefix = f"{path}/" if path else ""
        following = (self._sorted[index] for index in range(bisect_left(self._sorted, prefix), len(self._sorted)))
        return [self.files[each] for each in takewhile(lambda each: each.startswith(prefix), following)]

    def places_for(self, original: str) -> list[str]:
        """Where the copy has a path of the repository that it came from. Without `source`, any ending of it may be."""
        path = paths.normalize(original)
        if path is None or (self.source is not None and not paths.is_within(path, self.source)):
            return []
        parts = path.split("/")
        endings = ["/".join(parts[start:]) for start in range(len(parts) + 1)]
        if self.source is not None:
            endings = [path[len(self.source) :].lstrip("/")]
        return [place for each in endings if self.files_at(place := paths.join(self.folder, each).rstrip("/"))]


def manifest_files(repo: Repository) -> list[str]:
    return repo.named_as(MANIFEST)


def _copies(repo: Repository) -> dict[str, ExportedCopy]:
    copies = {}
    for path in manifest_files(repo):
        try:
            copies[paths.parent(path)] = ExportedCopy(repo.document(path))
        except NotRun:
            continue  # The manifest's own subject says why it was not read.
    return copies


def copy_holding(repo: Repository, path: str) -> ExportedCopy | None:
    """The exported copy whose manifest lists this file."""
    copies = repo.once(_copies)
    around = (copies[folder] for folder in paths.ancestors(path) if folder in copies) if copies else ()
    return next((copy for copy in around if path in copy.files), None)

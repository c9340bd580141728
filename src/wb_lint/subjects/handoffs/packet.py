"""The `handoff-packet` subject: the digests in a task-pipeline packet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Literal, Self

from wb_lint.core.places import Place
from wb_lint.subjects.evals.discovery import marked_as, readable
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.handoffs.discovery import current_files
from wb_lint.subjects.references import Reference, check_reference
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile
from wb_lint.subjects.values import as_mapping, as_text, is_sha256, mappings_in

Use = Literal["input", "decision", "edit target"]
_PIN_LISTS: list[tuple[Use, list[str], str]] = [
    ("input", ["inputs"], "sha256"),
    ("decision", ["decision_refs"], "sha256"),
    ("edit target", ["source_scope", "edit_targets"], "baseline_sha256"),
]


class PinnedFile(Reference):
    """A file that a packet names with the digest that the plan was made against."""

    use: Use


def _results(repo: Repository) -> dict[str, list[str]]:
    """The result files, by the id of their packet."""
    found: dict[str, list[str]] = {}
    for path, data in readable(repo, marked_as(repo, "task-pipeline")):
        found.setdefault(str(data.get("packet_id")), []).append(path)
    return found


class Packet(ParsedFile):
    """A task-pipeline packet (`execution-packet/1`). It is a `handoff` as well."""

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, file.path) for file in repo.once(current_files) if file.format == "task-pipeline")

    def depends_on(self) -> Iterable[str]:
        return [*(address for _, address, _, _ in self._pins()), *self.results]

    @fact
    def results(self) -> list[str]:
        """The result files that answer it."""
        return self.repo.once(_results).get(str(self.document.mapping.get("id")), [])

    @fact
    def pinned(self) -> list[PinnedFile]:
        """The files among its inputs, decisions and edit targets that have a digest."""
        incomplete(f"the packet's {use} is a URL, which is not fetched" for use, to, *_ in self._pins() if "://" in to)
        files = (pin for pin in self._pins() if "://" not in pin[1])
        return [PinnedFile(**check_reference(self.repo, path, digest, at), use=use) for use, path, digest, at in files]

    def _pins(self) -> Iterator[tuple[Use, str, str, Place]]:
        for use, keys, digest_key in _PIN_LISTS:
            members: Any = self.document.mapping
            for key in keys:
                members = as_mapping(members).get(key)
            for index, member in mappings_in(members):
                if (address := as_text(member.get("address")).partition("#")[0]) and is_sha256(member.get(digest_key)):
                    yield use, address, member[digest_key], self.document.place(*keys, index, "address")

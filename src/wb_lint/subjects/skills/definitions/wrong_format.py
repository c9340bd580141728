"""A file among subagents or commands that the host passes over for its name."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Annotated, Self

from wb_lint.core import paths
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import host_name
from wb_lint.subjects.hosts.usage import is_for_no_host
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.components import Component, ComponentKind, wrong_format_files
from wb_lint.subjects.skills.loading.dialect import dialects
from wb_lint.subjects.subject import Subject


class WrongFormatFile(Subject):
    """A file in a host's folder of subagents or commands, that the host passes over for its name or its depth."""

    kind: Annotated[ComponentKind, "What the files of that folder define."]
    host_name: Annotated[str, "The name of the host whose folder it is in."]
    collection: Annotated[str, "The folder that the host scans."]
    suffix: Annotated[str, "What its file name ends in."]
    wanted_suffix: Annotated[str, "What the names of the files that the host reads there end in."]

    def __init__(self, repo: Repository, found: Component) -> None:
        super().__init__(repo, found.path)
        self.kind = found.kind
        self.collection = found.scan_dir
        self.host_name = host_name(found.hosts[0])
        self.suffix = paths.suffix_of(found.path)
        self.wanted_suffix = dialects(found.kind)[found.hosts[0]].suffix

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, each) for each in repo.once(wrong_format_files) if not is_for_no_host(repo, each.root))

    def depends_on(self) -> Iterable[str]:
        return (paths.parent(self.path),)

    @fact
    def file_name(self) -> str:
        """Its name, without its folder."""
        return paths.name_of(self.path)

    @fact
    def has_twin(self) -> bool:
        """Whether a file of the same name with the wanted suffix is there, which may be built from it."""
        return self.path.removesuffix(self.suffix) + self.wanted_suffix in self.repo.tree.modes

    @fact
    def folder_is_used(self) -> bool:
        """Whether the host finds anything to load in its folder."""
        return any(path.endswith(self.wanted_suffix) for path in self.repo.tree.below(paths.parent(self.path)))

    @fact
    def has_definition_keys(self) -> bool:
        """Whether a top-level `description` or `prompt` is among its first lines."""
        return bool(re.search(rb'(?m)^(?:description|prompt) ?[:=]|^ {2}"prompt":', self.repo.tree.head_of(self.path)))

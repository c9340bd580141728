"""An at sign and a path, with what each host does about it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, TypedDict

from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.instructions.host_data import habits
from wb_lint.subjects.instructions.loading import Loading, Refusal
from wb_lint.subjects.instructions.mentions import Context, Mention
from wb_lint.subjects.instructions.targets import Target
from wb_lint.subjects.repository import Repository


class ImportOutcome(TypedDict):
    """What one host does with an import.

    `read_as` is the path that it takes, where that is not the one meant. `has_file` says that it loads the file that
    is `found`, through this import or otherwise.
    """

    host: Host
    host_name: str
    is_used: bool
    loads: bool
    has_file: bool
    refusal: Refusal | None
    read_as: str | None


class Import(Target):
    """A word after an at sign. It may also be a package's scope, a handle or a decorator."""

    context: Annotated[Context, "What it stands in. `code` is backticks, inline or as a fence."]
    is_alone: Annotated[bool, "Whether its line holds nothing else, but for a list's mark."]

    def __init__(self, repo: Repository, path: str, mention: Mention, bases: Sequence[str]) -> None:
        super().__init__(repo, mention.path, Place(path, mention.span), bases)
        self._mention = mention
        self.context = mention.context
        self.is_alone = mention.is_alone

    @fact
    def outcomes(self) -> list[ImportOutcome]:
        """For each host that loads the importing file, and whose imports are known."""
        loading, found = self._repo.once(Loading), []
        for host, load in loading.loads.get(self.at.path, {}).items():
            if "imports" in habits(host):
                file, refusal, read_as = loading.attempt(self.at.path, load, self._mention)
                found.append(
                    ImportOutcome(
                        host=host,
                        host_name=host_name(host),
                        is_used=host in hosts_in_use(self._repo),
                        loads=file is not None,
                        has_file=host in loading.loads.get(self.found or "", ()),
                        refusal=refusal,
                        read_as=read_as,
                    )
                )
        return found

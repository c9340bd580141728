"""One tree under one policy: what subjects are found in, and what they share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol, Self, TypeVar

from wb_lint.policy.model import Policy
from wb_lint.secrets.redactor import Redactor
from wb_lint.subjects.file_index import FileIndex
from wb_lint.subjects.registry import AREAS, area_module
from wb_lint.subjects.selection import Selection
from wb_lint.tree.base import Tree
from wb_lint.tree.digests import Digests

if TYPE_CHECKING:
    from wb_lint.sandbox.sandbox import Sandbox

Role = Literal[
    "skill",
    "skill-file",
    "subagent",
    "command",
    "manifest",
    "settings",
    "host-file",
    "mcp",
    "instructions",
    "hook-registration",
    "hook-script",
    "hook-contracts",
    "handoff",
    "result",
    "receipt",
    "local-receipt",
    "record",
    "lesson",
    "evidence",
    "document",
]
_MOST_OPENED_IN_A_HURRY = 1000
Claim = tuple[str, Role]
Shared = TypeVar("Shared")


class Findable(Protocol):
    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]: ...


Found = TypeVar("Found", bound=Findable)


class Repository(FileIndex):
    def __init__(self, tree: Tree, policy: Policy, redactor: Redactor, named: tuple[str, ...] = ()) -> None:
        super().__init__(tree, policy, named)
        self.redactor = redactor
        self.base: Repository | None = None
        """When a change is judged, the repository as it was before."""
        self.changed: Selection | None = None
        """When a change is judged, the paths that differ from the base."""
        self.is_in_a_hurry = False
        """True in a commit hook and after an edit, where someone is waiting."""
        self.former_paths: dict[str, str] = {}
        """When a change is judged, where each file that it moves was before."""
        self.document_globs: list[list[str]] = []
        """The `files` of each rule in force that has them."""
        self.declared: dict[Role, list[str]] = {}
        """The files that a command was told have a role, whatever they are called."""
        self.sandbox: Sandbox | None = None
        """Set by `probe`. Without it, nothing of the repository is run."""
        self._occupied: dict[str, bool] = {}
        self._shared: dict[Callable[..., Any], Any] = {}
        self._of_listing: dict[Callable[..., Any], Any] = {}

    def share_listing(self, other: Self) -> None:
        super().share_listing(other)
        self._of_listing = other._of_listing

    def once_for_listing(self, compute: Callable[[Repository], Shared]) -> Shared:
        """As `once`, for a function of the paths and the policy alone, whose result outlives an edit."""
        return self._kept_in(self._of_listing, compute)

    def once(self, compute: Callable[[Repository], Shared]) -> Shared:
        """The result of a function of this repository, computed on first use."""
        return self._kept_in(self._shared, compute)

    def _kept_in(self, results: dict[Callable[..., Any], Any], compute: Callable[[Repository], Shared]) -> Shared:
        if compute not in results:
            results[compute] = compute(self)
        result: Shared = results[compute]
        return result

    def subjects(self, kind: type[Found]) -> list[Found]:
        if kind not in self._shared:
            self._shared[kind] = list(kind.find(self))
        found: list[Found] = self._shared[kind]
        return found

    def worth_opening(self, *endings: str) -> list[str]:
        """Of files that only their content can show to be harness files. In a hurry, thousands are too many."""
        if self.is_in_a_hurry and self.changed and self.has_more_than(_MOST_OPENED_IN_A_HURRY, endings):
            return sorted(path for path in filter(self.is_linted, self.changed.paths) if path.lower().endswith(endings))
        return self.ending_with(*endings)

    @cached_property
    def digests(self) -> Digests:
        return Digests(self.tree, self.limits.stream_bytes)

    def has_subjects_in(self, area: str) -> bool:
        if area not in self._occupied:
            module = area_module(area)
            present = getattr(module, "present", None)
            self._occupied[area] = any(module.claims(self)) or bool(present and present(self))
        return self._occupied[area]

    @cached_property
    def harness(self) -> dict[str, list[Role]]:
        """Every file that some area reads, with its roles."""
        roles: dict[str, list[Role]] = {}
        for area in AREAS:
            for path, role in area_module(area).claims(self):
                if role not in roles.setdefault(path, []):
                    roles[path].append(role)
        return roles

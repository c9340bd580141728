"""One tree under one policy: what subjects are found in, and what they share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from wb_lint.core import paths
from wb_lint.core.patterns import glob_matcher
from wb_lint.policy.model import Policy
from wb_lint.readers.library import Library
from wb_lint.secrets.redactor import Redactor
from wb_lint.subjects.registry import AREAS, area_module
from wb_lint.subjects.selection import Selection
from wb_lint.tree.base import Tree

if TYPE_CHECKING:
    from wb_lint.subjects.subject import Subject
    from wb_lint.tree.digests import Digests

Role = Literal[
    "skill",
    "skill-file",
    "subagent",
    "command",
    "manifest",
    "settings",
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
Claim = tuple[str, Role]
Shared = TypeVar("Shared")
Found = TypeVar("Found", bound="Subject")


class Repository(Library):
    def __init__(self, tree: Tree, policy: Policy, redactor: Redactor, named: tuple[str, ...] = ()) -> None:
        """`named` holds the paths that the user asked for, which nothing above them can leave out."""
        super().__init__(tree, policy.limits)
        self.policy = policy
        self.redactor = redactor
        self.named = named
        self.base: Repository | None = None
        """When a change is judged, the repository as it was before."""
        self.changed: Selection | None = None
        """When a change is judged, the paths that differ from the base."""
        self.document_globs: list[list[str]] = []
        """The `files` of each rule in force that has them."""
        self.left_out: Counter[str] = Counter()
        self._shared: dict[Callable[..., Any], Any] = {}

    def once(self, compute: Callable[[Repository], Shared]) -> Shared:
        """The result of a function of this repository, computed on first use."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        result: Shared = self._shared[compute]
        return result

    def subjects(self, kind: type[Found]) -> list[Found]:
        if kind not in self._shared:
            self._shared[kind] = list(kind.find(self))
        found: list[Found] = self._shared[kind]
        return found

    @cached_property
    def digests(self) -> Digests:
        from wb_lint.tree.digests import Digests

        return Digests(self.tree, self.limits.stream_bytes)

    @cached_property
    def files(self) -> list[str]:
        """Where to look for harness files: the tree's files, less what the policy leaves out."""
        settings = self.policy.section("paths")
        is_excluded, is_included = glob_matcher(settings.get("exclude", [])), glob_matcher(settings.get("include", []))
        skipped = _SkippedFolders(frozenset(settings.get("skip_folders", [])), self.named)
        forced = Selection(path for path in self.named if is_excluded(path) or is_excluded(path + "/"))
        kept = []
        for path in self.tree.files:
            if skipped[path.rpartition("/")[0]] and path not in self.named:
                cause = "vendored or fixture"
            elif is_excluded(path) and not forced.contains(path):
                cause = "excluded"
            else:
                kept.append(path)
                continue
            if is_included(path):
                kept.append(path)
            else:
                self.left_out[cause] += 1
        return kept

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for path in self.files:
            index.setdefault(path.rpartition("/")[2].lower(), []).append(path)
        return index

    def named_as(self, *names: str) -> list[str]:
        """The files with one of these lower-case names, in any letter case."""
        return sorted(path for name in names for path in self._by_name.get(name, ()))

    def ending_with(self, *endings: str) -> list[str]:
        """The files whose name has one of these lower-case endings, in any letter case."""
        return self.named_as(*(name for name in self._by_name if name.endswith(endings)))

    def with_name_holding(self, part: str) -> list[str]:
        return self.named_as(*(name for name in self._by_name if part in name))

    @cached_property
    def _claims(self) -> dict[str, list[Claim]]:
        return {area: list(area_module(area).claims(self)) for area in AREAS}

    def has_subjects_in(self, area: str) -> bool:
        present = getattr(area_module(area), "present", None)
        return bool(self._claims[area] or (present and present(self)))

    @cached_property
    def harness(self) -> dict[str, list[Role]]:
        """Every file that some area reads, with its roles."""
        roles: dict[str, list[Role]] = {}
        for claims in self._claims.values():
            for path, role in claims:
                if role not in roles.setdefault(path, []):
                    roles[path].append(role)
        return roles


class _SkippedFolders(dict[str, bool]):
    def __init__(self, names: frozenset[str], named: tuple[str, ...]) -> None:
        super().__init__(dict.fromkeys(("", *named), False))
        self._names = names

    def __missing__(self, folder: str) -> bool:
        above, _, name = folder.rpartition("/")
        # A skill may well be called "vendor" or "fixtures".
        self[folder] = self[above] or (name in self._names and paths.name_of(above) != "skills")
        return self[folder]

"""One tree under one policy: what subjects are found in, and what they share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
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
        left_out = dict.fromkeys(self._excluded(settings.get("exclude", [])), "excluded")
        left_out |= dict.fromkeys(self._in_folders_called(set(settings.get("skip_folders", []))), "vendored or fixture")
        for path in list(filter(glob_matcher(settings.get("include", []) if left_out else []), left_out)):
            del left_out[path]
        self.left_out.update(left_out.values())
        return [path for path in self.tree.files if path not in left_out] if left_out else self.tree.files

    def _excluded(self, globs: list[str]) -> list[str]:
        is_excluded = glob_matcher(globs)
        asked_for = Selection(path for path in self.named if is_excluded(path) or is_excluded(path + "/"))
        return [path for path in self.tree.files if is_excluded(path) and not asked_for.contains(path)] if globs else []

    def _in_folders_called(self, names: set[str]) -> Iterator[str]:
        for folder in self.tree.folders:
            above, _, name = folder.rpartition("/")
            # A skill may well be called "vendor" or "fixtures".
            if name in names and paths.name_of(above) != "skills":
                asked_for = Selection(path for path in self.named if paths.is_within(path, folder))
                yield from (path for path in self.tree.below(folder) if not asked_for.contains(path))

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
        """The files whose name has one of these lower-case endings, in any letter case. Each has a dot."""
        suffixes = {ending.rpartition(".")[2] for ending in endings}
        names = (name for suffix in suffixes for name in self._names_by_suffix.get(suffix, ()))
        return self.named_as(*(name for name in names if name.endswith(endings)))

    @cached_property
    def _names_by_suffix(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name in self._by_name:
            index.setdefault(name.rpartition(".")[2], []).append(name)
        return index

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

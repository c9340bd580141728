"""A file of permission rules, as its host loads it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib import import_module
from typing import Annotated, Any, Literal, Self

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.hosts.settings import why_void
from wb_lint.subjects.permissions.discovery import RuleSource, named_policies, rule_sources
from wb_lint.subjects.permissions.keys import IgnoredKey, ignored_keys, value_at
from wb_lint.subjects.permissions.rule import Decision, Rule
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import ParsedFile

Format = Literal["lists", "starlark", "policy", "unread"]


class PermissionFile(ParsedFile):
    """A host's settings, a file of its rules, or a file that is meant as one."""

    host: Annotated[Host, "The host that it is meant for."]
    host_name: Annotated[str, "That host's name."]
    root: Annotated[str, "The folder of its project; empty for the repository's root."]
    format: Annotated[Format, "Lists of rules, Codex's Starlark, a Gemini CLI policy, or none that the host reads."]
    is_settings: Annotated[bool, "Whether it is the host's main settings."]
    is_personal: Annotated[bool, "Whether the host keeps one person's answers there, as in `settings.local.json`."]
    read_instead: Annotated[str | None, "If the host does not read it, what it does read; or null."]

    def __init__(self, repo: Repository, found: RuleSource) -> None:
        super().__init__(repo, found.path)
        self.found, known = found, found.known
        self.host, self.host_name, self.root = found.host, host_name(found.host), found.root
        self.format, self.read_instead = known["format"], known.get("instead")
        self.is_settings, self.is_personal = known.get("is_settings", False), known.get("is_personal", False)

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return (cls(repo, found) for found in repo.once(rule_sources))

    def depends_on(self) -> Iterable[str]:
        return self.repo.once(_projects)[self.host, self.root]

    @property
    def document(self) -> Document:
        if self.format == "starlark":
            return self._starlark
        return self.repo.document(self.path, self.found.known.get("syntax"))

    @cached_property
    def _starlark(self) -> Document:
        from wb_lint.subjects.permissions.formats.starlark import StarlarkDocument

        functions = self.found.known["functions"]
        return StarlarkDocument(
            self.repo.source(self.path), {key: [*functions[key]["properties"]] for key in functions}
        )

    @fact
    def place(self) -> Place:
        return Place(self.path) if self.format == "unread" else self.document.place()

    @fact
    def rejections(self) -> list[Problem]:
        """Why the host loads none of its rules."""
        if self.format == "unread":
            return []
        if self.is_settings:
            void = why_void(self.repo, self.host, self.path)
            return [{"message": void.what, "at": void.at}] if void else []
        document = self.document
        if document.problem:
            return [document.problem] if document.source.data.strip() else []
        if self.format == "lists":
            return []
        if document.source.has_bom:
            return [{"message": "it starts with a byte order mark", "at": document.source.place(0, 0)}]
        return list(_format(self.host).rejections(document, self.found.known))

    @fact
    def is_loaded(self) -> bool:
        """Whether the host reads it, and accepts it."""
        if self.read_instead or self.rejections:
            return False
        return not (self.found.named_by and why_void(self.repo, self.host, self.found.named_by))

    @fact
    def unfollowed(self) -> list[str]:
        """Why it may stop more than its rules show."""
        lines = getattr(self.document, "computed_lines", []) if self.format == "starlark" else []
        reasons = [f"line {line} of {self.path} works out its rules when it is loaded" for line in lines[:1]]
        keys = (key for key in self.found.known.get("unfollowed_keys", ()) if key in self.document.mapping)
        reasons += (f"{self.path} sets {key}, whose effect wb-lint does not work out" for key in keys)
        outside = (named for named, files in named_policies(self.repo, self.found) if files is None)
        return reasons + [f"{self.path} names policies outside the repository, at {named}" for named in outside]

    @fact
    def empty_policy_paths(self) -> list[str]:
        """The paths in the repository that it names for policies, and that hold none."""
        return [named for named, files in named_policies(self.repo, self.found) if files == []]

    @fact
    def ignored_keys(self) -> list[IgnoredKey]:
        """The keys about permissions that the host does not read here."""
        has_keys = self.format in ("lists", "policy") and not self.document.problem
        return list(ignored_keys(self.document, self.found.known)) if has_keys else []

    @fact
    def is_tracked(self) -> bool:
        """Whether git tracks it."""
        return self.repo.tree.is_tracked(self.path)

    @fact
    def named_in(self) -> list[str]:
        """The settings and hook scripts that hold its name, with or without a hyphen in it."""
        name = paths.name_of(self.path).lstrip(".").encode()
        users = (path for path, roles in self.repo.harness.items() if {"settings", "hook-script"} & set(roles))
        heads = ((path, self.repo.tree.head_of(path, 65536)) for path in users if path != self.path)
        return sorted(path for path, head in heads if name in head.replace(b"-", b""))

    @fact
    def rule_texts(self) -> list[str]:
        """The `text` of each of its rules."""
        return [rule.text for rule, _ in self.rules]

    @cached_property
    def top_names(self) -> set[str]:
        """Of the files and folders in its project's folder."""
        return {path[len(self.root) :].lstrip("/").partition("/")[0] for path in self.repo.tree.below(self.root)}

    @cached_property
    def rules(self) -> list[tuple[Rule, Place]]:
        """Empty for a file that cannot be read. Where the host rejects the settings, those that can be made out."""
        try:
            if self.format == "unread" or self.document.problem:
                return []
        except NotRun:
            return []
        if self.format == "lists":
            return list(self._listed_rules())
        return [] if self.rejections else list(_format(self.host).read_rules(self.document))

    def _listed_rules(self) -> Iterator[tuple[Rule, Place]]:
        lists: dict[str, Decision] = self.found.known.get("lists", {})
        for key, decision in lists.items():
            if isinstance(entries := value_at(self.document.mapping, key), list):
                place = self.document.place(*key.split("."))
                yield from _format(self.host).listed_rules(entries, decision, key, place)


def _format(host: Host) -> Any:
    return import_module(f"{__package__}.formats.{host.replace('-', '_')}")


def _projects(repo: Repository) -> dict[tuple[Host, str], list[str]]:
    found: dict[tuple[Host, str], list[str]] = {}
    for each in repo.once(rule_sources):
        found.setdefault((each.host, each.root), []).append(each.path)
    return found

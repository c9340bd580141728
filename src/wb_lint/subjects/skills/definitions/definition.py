"""What skills, subagents and commands have in common: fields that a host must be able to read."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, TypedDict, cast

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem
from wb_lint.readers.frontmatter import FrontmatterDocument
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.skills.definitions.hidden_text import HiddenText, hidden_text
from wb_lint.subjects.skills.definitions.name_clashes import Clash, Named
from wb_lint.subjects.skills.definitions.placeholders import Placeholder, placeholders
from wb_lint.subjects.skills.loading import frontmatter
from wb_lint.subjects.skills.loading.dialect import Kind
from wb_lint.subjects.skills.loading.fields import (
    AbsentKey,
    Expectations,
    IgnoredKey,
    Mismatch,
    Overrun,
    UnknownKey,
    expectations_of,
)
from wb_lint.subjects.skills.loading.frontmatter import CutValue, LateFrontmatter, RepeatedKey, UnquotedValue
from wb_lint.subjects.skills.loading.reactions import Reaction, Reactions, TargetHosts
from wb_lint.subjects.skills.references.walk import Reference, ReferenceWalk
from wb_lint.subjects.values import as_mapping


class PreloadedSkill(TypedDict):
    """A skill that a subagent lists under `skills`. `data` is the frontmatter of the skill's `file`."""

    name: str
    file: str
    data: dict[str, Any]
    at: Place


class Definition(Named):
    """A skill, a subagent or a command: a file whose fields tell a host what it is and when to use it."""

    kind: Annotated[Kind, "What it defines."]

    @property
    def knows_all_it_depends_on(self) -> bool:
        return True

    @property
    def target_hosts(self) -> TargetHosts:
        raise NotImplementedError

    @property
    def walk(self) -> ReferenceWalk:
        raise NotImplementedError

    @property
    def texts(self) -> list[str]:
        """The files of it that a model may be given to read."""
        return [self.path]

    @cached_property
    def document(self) -> Document:
        document = self.repo.document(self.path, "toml" if self.path.endswith(".toml") else "markdown")
        return document.forgiven if document.problem and isinstance(document, FrontmatterDocument) else document

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return as_mapping(self.document.data)

    @cached_property
    def _expectations(self) -> Expectations:
        return expectations_of(self.target_hosts)

    def _text_of(self, key: str) -> str | None:
        value = self._fields.get(key)
        return value.strip() or None if isinstance(value, str) else None

    @fact
    def hosts(self) -> list[Host]:
        """The hosts that it is judged for. Empty for a copy that no host loads."""
        return list(self.target_hosts.owners)

    @fact
    def collection(self) -> str:
        """The folder that holds it and its like, such as `.claude/skills` or a plugin's `agents`."""
        raise NotImplementedError

    @fact
    def reactions(self) -> Reactions:
        """What its hosts would do about each defect of form."""
        return self.target_hosts.reactions

    @fact
    def name(self) -> str | None:
        """The `name`, if it is text and not blank."""
        return self._text_of("name")

    @fact
    def description(self) -> str | None:
        """The `description`, if it is text and not blank."""
        return self._text_of("description")

    @fact
    def has_bom(self) -> bool:
        """Whether the file starts with a UTF-8 byte order mark."""
        return self.document.source.has_bom

    @fact
    def has_frontmatter(self) -> bool:
        """Whether the first line opens frontmatter. True for a TOML file, and for one that is not text."""
        document = self.document
        return not isinstance(document, FrontmatterDocument) or document.has_frontmatter or bool(document.problem)

    @fact
    def needs_frontmatter(self) -> bool:
        """False for a command, and for a page that is only kept beside subagents."""
        return True

    @fact
    def late_frontmatter(self) -> LateFrontmatter | None:
        """Frontmatter that is there although the first line does not open it, or null."""
        return None if self.has_frontmatter else frontmatter.late_frontmatter(self.repo.frontmatter(self.path))

    @fact
    def problem(self) -> Problem | None:
        return frontmatter.syntax_problem(self.document)

    @fact
    def problem_reaction(self) -> Reaction:
        """What its hosts do about the `problem`."""
        return frontmatter.problem_reaction(self.document, self.target_hosts)

    @fact
    def repeated_keys(self) -> list[RepeatedKey]:
        """The `duplicate_keys`, each with what its hosts do."""
        return frontmatter.repeated_keys(self.document, self.target_hosts)

    @fact
    def unquoted_values(self) -> list[UnquotedValue]:
        """Values that need quotes. The other facts read each of them as the text that it is meant to be."""
        document = self.document
        if not isinstance(document, FrontmatterDocument):
            return []
        return frontmatter.unquoted_values(document, self.target_hosts)

    @fact
    def cut_values(self) -> list[CutValue]:
        """Values whose end YAML takes for a comment."""
        return frontmatter.cut_values(self.document) if isinstance(self.document, FrontmatterDocument) else []

    @fact
    def absent_keys(self) -> list[AbsentKey]:
        """Required keys that its frontmatter lacks; empty if it has none, or is only a page."""
        is_a_page = self.kind == "subagent" and not (self.needs_frontmatter or self.name or self.description)
        return self._expectations.absent(self._fields) if self.has_frontmatter and not is_a_page else []

    @fact
    def unknown_keys(self) -> list[UnknownKey]:
        """Keys that neither the specification nor a host defines."""
        return self._expectations.unknown(self._fields, self.place)

    @fact
    def ignored_keys(self) -> list[IgnoredKey]:
        """Keys with a value that has no effect in this kind of file, such as a plugin's subagent."""
        return self._expectations.ignored(self._fields, self.place)

    @fact
    def mismatches(self) -> list[Mismatch]:
        """Values of the wrong type, other than the `unquoted_values`."""
        found = self._expectations.mismatches(self._fields, self.place)
        return found and [each for each in found if all(each["key"] != bare["key"] for bare in self.unquoted_values)]

    @fact
    def overruns(self) -> list[Overrun]:
        """Values that are too long."""
        return self._expectations.overruns(self._fields, self.place)

    @fact
    def name_mismatch(self) -> Mismatch | None:
        """How the `name` breaks the rule of a host or of the specification, or null."""
        return self._expectations.name_mismatch(self.name, self.place.below("name"))

    @fact
    def clashes(self) -> list[Clash]:
        """The different definitions that a host loads under the same name. Among those of one name, the one whose
        path fits the name has none, and the others each name that one."""
        firsts = dict.fromkeys(cast(Definition, group[0]) for group in self.namesakes())
        return [
            {
                "name": self.loaded_name or "",
                "other": other.path,
                "hosts": [host_name(host) for host in self.hosts if host in other.hosts],
                "at": other.place.below("name").noted("has the same name"),
            }
            for other in firsts
            if other is not self and not self._is_a_copy_of(other)
        ]

    def _is_a_copy_of(self, other: Definition) -> bool:
        """Identical copies are how one skill is given to several hosts, and it does not matter which is loaded."""
        try:
            return self._as_hosts_see_it() == other._as_hosts_see_it()
        except NotRun:
            return False

    def _as_hosts_see_it(self) -> object:
        document = self.repo.frontmatter(self.path)
        unread = {each["key"] for each in self.unknown_keys}
        body = document.source.text[document.body_start :]
        return {key: value for key, value in self._fields.items() if key not in unread}, body.split()

    @fact
    def references(self) -> list[Reference]:
        """Each mention of a file, working or not, in it and in the pages of its own that it leads to."""
        incomplete(self.walk.unfollowed)
        return self.walk.references

    @fact
    def placeholders(self) -> list[Placeholder]:
        """Each `$0`, `$1` and so on in its body, for which Claude Code puts in an argument."""
        if self.kind == "subagent" or "claude-code" not in self.hosts:
            return []
        document = self.document
        return placeholders(document.source, document.body_start) if isinstance(document, FrontmatterDocument) else []

    @fact
    def preloaded_skills(self) -> list[PreloadedSkill]:
        """For a subagent of Claude Code, the skills of its own project or plugin that it lists."""
        return []

    @fact
    def unfollowed(self) -> list[str]:
        """Why some of those pages could not be read."""
        return self.walk.unfollowed

    @cached_property
    def _hidden(self) -> tuple[list[HiddenText], list[str]]:
        found, unread = [], []
        for path in self.texts:
            try:
                found += hidden_text(self.repo.source(path))
            except NotRun as unknown:
                if self.repo.tree.locate(path).status not in ("folder", "missing"):
                    unread.append(unknown.reason)
        return found, unread

    @fact
    def hidden_text(self) -> list[HiddenText]:
        """Invisible characters in it and in the text files that it bundles."""
        incomplete(self.unread)
        return self._hidden[0]

    @fact
    def unread(self) -> list[str]:
        """Why some of those files could not be read."""
        return self._hidden[1]

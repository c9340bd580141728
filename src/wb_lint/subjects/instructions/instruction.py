from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Literal, Self, TypedDict
from urllib.parse import unquote

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Document, Problem
from wb_lint.readers.markdown import Part
from wb_lint.subjects.documents.text_file import TextFile
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import HOSTS, Host, host_data, host_name
from wb_lint.subjects.hosts.usage import hosts_in_use, is_for_no_host
from wb_lint.subjects.instructions.deletions import Deletions
from wb_lint.subjects.instructions.discovery import Obstacle, Placement
from wb_lint.subjects.instructions.host_data import habits, setting, settings_files
from wb_lint.subjects.instructions.imports import Import
from wb_lint.subjects.instructions.loading import Load, Loading
from wb_lint.subjects.instructions.package_scripts import PACKAGE_FILE, ScriptCall, script_calls
from wb_lint.subjects.instructions.scope import Scope
from wb_lint.subjects.instructions.targets import Target
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.skills.definitions.hidden_text import HiddenText, hidden_text
from wb_lint.tree.listing import SYMLINK

_SCHEME = re.compile(r"[A-Za-z][\w+.-]*:|//")
_PATH_IN_CODE = re.compile(r"((?:[\w.-]++/)++[\w.-]*+)(?::\d[\d:-]*+)?")
_ONE_PATH = re.compile(r"[\w./-]{1,200}")


class Skip(TypedDict):
    """A host that passes over the file at `path`, which may be a symlink to this one.

    `other` is the path that the host would load, the file that hides this one, or the target of the broken link.
    """

    host: Host
    host_name: str
    is_used: bool
    reason: Obstacle
    path: str
    other: str
    at: Place


class Cut(TypedDict):
    """Where a host stops reading. The files above this one take `bytes_above` of its `budget`."""

    host: Host
    host_name: str
    is_used: bool
    budget: int
    bytes_above: int
    bytes_lost: int
    at: Place


class Instruction(TextFile):
    """A file that a host loads as instructions or is meant to, or Markdown that such a file imports.

    A file that symlinks lead to is one subject.
    """

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        loading = repo.once(Loading)
        return (cls(repo, path) for path in sorted({*loading.placed, *loading.loads}))

    def depends_on(self) -> Iterable[str]:
        named = [*self.imports, *self.file_links] if self._loads else []
        return [*self._loaded_through, *(path for each in named for path in each.candidates)]

    def is_touched_by(self, selection: Selection) -> bool:
        if selection.contains(self.path) or any(map(selection.overlaps, self._loaded_through)):
            return True
        if any(paths.name_of(path) == PACKAGE_FILE for path in selection.paths) and "npm run " in self.text:
            return True
        # Any other file matters only by being there. In a change, a file of any name can match a glob or hide this one.
        return selection.reshaped and (selection is self.repo.changed or super().is_touched_by(selection))

    @property
    def document(self) -> Document:
        return self.repo.frontmatter(self.path)

    @cached_property
    def _loads(self) -> dict[Host, Load]:
        return self.repo.once(Loading).loads.get(self.path, {})

    @cached_property
    def _placements(self) -> list[Placement]:
        return self.repo.once(Loading).placed.get(self.path, [])

    @cached_property
    def _parts(self) -> list[Part]:
        return self.repo.once(Loading).parts(self.path)

    @cached_property
    def _loaded_through(self) -> list[str]:
        """The files that decide whether it is loaded, and how much of it."""
        found = [path for load in self._loads.values() for path in load.importers]
        for each in self._placements:
            found += filter(None, [each.path, each.other, *settings_files(each.host, each.root)])
            found += self._files_above(each) if "budget" in habits(each.host) else []
        return found

    @cached_property
    def _bases(self) -> list[str]:
        """A subfolder with a host's folder of its own is a project, or a template for one."""
        own = [host_data(host)["folder"] for host in HOSTS]
        above = (self.root, *paths.ancestors(self.root))
        has_own = (each for each in above if any(paths.join(each, name) in self.repo.tree.folders for name in own))
        return list(dict.fromkeys([paths.parent(self.path), self.root, next(has_own, "")]))

    @fact
    def place(self) -> Place:
        return self.document.place() if self.repo.tree.locate(self.path).status == "file" else Place(self.path)

    @fact
    def kind(self) -> Literal["file", "rule", "imported"]:
        """`file` is one such as CLAUDE.md, and `rule` is one in a folder of rules."""
        if not self._placements:
            return "imported"
        return "rule" if all(each.is_rule for each in self._placements) else "file"

    @fact
    def group(self) -> str:
        """The folder of rules that it is in, or else its own path."""
        rules = (
            paths.join(each.root, habits(each.host)["rules"]["folder"]) for each in self._placements if each.is_rule
        )
        return next(rules, self.path) if self.kind == "rule" else self.path

    @fact
    def root(self) -> str:
        """The folder that it is for: empty for the whole repository."""
        return min((each.root for each in self._placements or [load.origin for load in self._loads.values()]), key=len)

    @fact
    def is_for_no_host(self) -> bool:
        """Whether its folder lies among tests, or in another tool's hidden folder."""
        return is_for_no_host(self.repo, self.root)

    @fact
    def loaded_by(self) -> list[Host]:
        """The hosts that it is meant for and that load it, whether or not the repository uses them."""
        return [host for host in HOSTS if host in self._loads]

    @fact
    def skips(self) -> list[Skip]:
        """The hosts that it seems to be meant for, and that do not load it."""
        return [
            Skip(
                host=each.host,
                host_name=host_name(each.host),
                is_used=each.host in hosts_in_use(self.repo),
                reason=each.obstacle,
                path=each.path,
                other=each.other,
                at=Place(each.path if each.path in self.repo.tree.modes else self.path),
            )
            for each in self._placements
            if each.obstacle and each.host not in self._loads
        ]

    @fact
    def is_named(self) -> bool:
        """Whether a loaded instruction file holds its name, so that an agent may open it."""
        return paths.name_of(self.path) in self.repo.once(Loading).named

    @fact
    def copies(self) -> list[str]:
        """The files that hide this one and hold all its text."""
        hiders = (each.other for each in self._placements if each.obstacle == "hidden")
        return [path for path in hiders if self.text.strip() in self.repo.source(path).text.replace("\r\n", "\n")]

    @fact
    def is_tracked(self) -> bool:
        """Whether git tracks it."""
        return self.repo.tree.is_tracked(self.path)

    @fact
    def encoding_problem(self) -> Problem | None:
        """Why it is not UTF-8 text, or null."""
        problem = self.repo.source(self.path).encoding_problem
        return Problem(message=problem[0], at=Place(self.path, problem[1])) if problem else None

    @fact
    def hidden_text(self) -> list[HiddenText]:
        """The characters that a model reads and an editor does not draw."""
        return hidden_text(self.repo.source(self.path))

    @fact
    def imports(self) -> list[Import]:
        """Each word after an at sign, in a file that is loaded."""
        found = self.repo.once(Loading).mentions(self.path) if self._loads else []
        return [Import(self.repo, self.path, mention, self._bases) for mention in found]

    @fact
    def file_links(self) -> list[Target]:
        """Its links that name a path and no address. Cursor's `mdc:` before a path is left off."""
        links = self._parts if self._loads and b"]" in self.repo.source(self.path).data else []
        written = ((part.detail.removeprefix("mdc:"), part) for part in links if part.kind == "link")
        found = ((re.split(r"[#?]|:\d", text, maxsplit=1)[0], part) for text, part in written)
        return [
            self._target(unquote(path), part)
            for path, part in found
            if path and not _SCHEME.match(path) and not self.repo.source(self.path).text.startswith("<", part.span[0])
        ]

    @fact
    def code_paths(self) -> list[Target]:
        """What stands in backticks, has a slash and could be a path."""
        found = ((_PATH_IN_CODE.fullmatch(part.text), part) for part in self._parts if part.kind == "code")
        return [self._target(match[1], part) for match, part in found if match]

    @fact
    def deleted_paths(self) -> list[str]:
        """Of its `code_paths`, as written, those whose file one of the last 1,000 commits deleted or moved, on a line
        that is older than that commit."""
        return self.repo.once(_deletions).named_by(self.path, self.code_paths)

    @fact
    def script_calls(self) -> list[ScriptCall]:
        """Where its code has `npm run` or `pnpm run`."""
        return list(script_calls(self.repo, self.path, self._parts))

    @fact
    def sole_path(self) -> Target | None:
        """The path that is its whole text, as when a symlink was committed as a plain file."""
        text = self.repo.source(self.path).text.strip()
        if self.repo.tree.modes[self.path] == SYMLINK or not _ONE_PATH.fullmatch(text):
            return None
        return Target(self.repo, text, Place(self.path, (0, len(text))), self._bases)

    def _target(self, written: str, part: Part) -> Target:
        return Target(self.repo, written, Place(self.path, part.span), self._bases)

    @fact
    def scopes(self) -> list[Scope]:
        """For each host that loads it as a rule, when it applies."""
        rules = {each.host: each for each in reversed(self._placements) if each.is_rule and not each.obstacle}
        return [Scope(self.repo, each) for each in rules.values()]

    @fact
    def cuts(self) -> list[Cut]:
        """For each host that does not read it to the end. Empty where a file above it was cut already."""
        found = []
        for host, load in self._loads.items():
            if "budget" not in habits(host):
                continue
            source = self.repo.source(self.path)
            above = sum(len(self.repo.source(path).data) for path in self._files_above(load.origin))
            budget = setting(self.repo, host, "budget", load.origin.root)
            budget = budget if type(budget) is int else habits(host)["budget"]
            if 0 < budget >= above and (lost := above + len(source.data.rstrip()) - budget) > 0:
                offset = source.offset_of_byte(budget - above)
                used = host in hosts_in_use(self.repo)
                at = source.place(offset, offset + 1)
                found.append(
                    Cut(
                        host=host,
                        host_name=host_name(host),
                        is_used=used,
                        budget=budget,
                        bytes_above=above,
                        bytes_lost=lost,
                        at=at,
                    )
                )
        return found

    def _files_above(self, placement: Placement) -> list[str]:
        by_root = self.repo.once(Loading).by_root
        return [path for folder in paths.ancestors(placement.root) if (path := by_root.get((placement.host, folder)))]


def _deletions(repo: Repository) -> Deletions:
    """Git is asked once for all instruction files."""
    missing: list[Target] = []
    for instruction in repo.subjects(Instruction):
        with suppress(NotRun):
            missing += (each for each in instruction.code_paths if not each.found)
    return Deletions(repo, missing)

"""Following what a definition names, through every Markdown file of its own."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Annotated

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.grouping import grouped
from wb_lint.core.places import Place
from wb_lint.readers.markdown import text_offsets
from wb_lint.subjects.facts import Facts, fact
from wb_lint.subjects.hosts.plugins import plugin_manifests
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.skills.discovery.layout import SKILL_FILE, Layout, is_docs_page
from wb_lint.subjects.skills.discovery.locations import Location
from wb_lint.subjects.skills.references.contexts import Context, Contexts
from wb_lint.subjects.skills.references.mentions import links, mentions
from wb_lint.subjects.skills.references.targets import Form, Resolver, State, Target

_MOST_BROKEN = 10_000
# The links in such a file belong to the document that it is a template or a sample of.
_SAMPLE_FILE = re.compile(
    r"(?i)(?:^|[/_.-])(?:templates?|examples?|samples?|assets|fixtures?|evals?|changelog|llms)(?:[/_.-]|$)"
)


class Reference(Facts):
    """One mention of a file."""

    file: Annotated[str, "The file that mentions it."]
    written: Annotated[str, "The path as written, less any variable before it."]
    target: Annotated[str, "Where it leads, from the repository's root."]
    form: Annotated[Form, "An `anchored` path follows a variable for, or the path of, the skill's or plugin's folder."]
    state: Annotated[State, "`ignored` by git, `outside` what gets installed, `misspelt` in letter case or slashes."]

    def __init__(self, walk: ReferenceWalk, file: str, target: Target, end: int) -> None:
        self.state, self.target, self.written, self.form, self._detail = target
        self.file = file
        self._walk = walk
        self._end = end

    @fact
    def at(self) -> Place:
        """Where it is written."""
        end = self._walk.text_offsets[self.file][self._end]
        return Place(self.file, (end - len(self.written), end))

    @fact
    def context(self) -> Context:
        """`command`: a block of shell runs or reads it. `sample`: any other code block, a comment, an `<example>`."""
        start = max(0, self._end - len(self.written.encode()))
        return self._walk.contexts(self.file).at(start, self._end, is_link=self.form == "link")

    @fact
    def respelt(self) -> str | None:
        """How a `misspelt` one should be written."""
        return self._detail if self.state == "misspelt" else None

    @fact
    def reason(self) -> str | None:
        """Why the state is `unknown`."""
        return self._detail if self.state == "unknown" else None

    @fact
    def is_repeat(self) -> bool:
        """False for one mention of each target: the first outside a sample, with a link or anchored path preferred."""
        return self._walk.main_mentions[self.target] is not self

    @fact
    def folder_is_in_skill(self) -> bool:
        """Whether the skill has the folder that the target would be in."""
        return self._walk.resolver.has_folder_of(self.target)

    @fact
    def found_in(self) -> str | None:
        """Another folder that has the written path: one of this skill, of the project, or of a skill that the file
        names."""
        repo, folder, ending = self._walk.repo, self._walk.folder or "", "/" + self.written.removeprefix("./")
        for path in repo.named_as(paths.name_of(ending).lower()):
            holder = f"/{path}".removesuffix(ending)[1:]
            if holder == path:
                continue
            if holder not in repo.once(Layout).skill_folders:
                return holder or "."
            name = paths.name_of(holder)
            if name != paths.name_of(folder) and name in repo.source(self.file).text:
                return holder or "."
        return None

    @fact
    def namesake(self) -> str | None:
        """A file of the skill that has the target's name and lies elsewhere."""
        found = self._walk.resolver.own_files.get(paths.name_of(self.target).lower(), ())
        return next((path for path in found if path != self.target), None)

    @fact
    def is_other_skill(self) -> bool:
        """Whether it leads to a skill or a plugin as a whole."""
        repo, folder = self._walk.repo, self.target.removesuffix(f"/{SKILL_FILE}")
        return bool(folder) and (folder in repo.once(Layout).skill_folders or folder in repo.once(plugin_manifests))

    @fact
    def was_removed(self) -> bool:
        """Whether the change that is being judged took the file away."""
        base = self._walk.repo.base
        return self.state == "missing" and base is not None and base.tree.locate(self.target).status == "file"


class ReferenceWalk:
    """`folder` is the skill's, or None for a subagent or a command. With no `location`, nothing is followed."""

    def __init__(self, repo: Repository, main_file: str, folder: str | None, location: Location | None) -> None:
        self.repo = repo
        self.folder = folder
        self.references: list[Reference] = []
        self.unfollowed: list[str] = []
        self._contexts: dict[str, Contexts] = {}
        if location:
            self.resolver = Resolver(repo, main_file, folder, location)
            self._walk(main_file)

    def _walk(self, main_file: str) -> None:
        pending, seen = [main_file], {main_file}
        for file in pending:
            try:
                found = self._read(file, is_main_file=file == main_file)
            except NotRun as unknown:
                self.unfollowed.append(unknown.reason)
                continue
            self.references += found
            pages = {each.target for each in found if each.target not in seen and self._is_followed(each)}
            seen |= pages
            pending += sorted(pages)

    def _is_followed(self, reference: Reference) -> bool:
        folder, path = self.folder, reference.target
        if folder is None or not path.endswith(".md") or reference.state not in ("present", "misspelt"):
            return False
        # A bare "README.md" means the project's, and not the one that the skill keeps for its maintainers.
        if reference.form == "name" and is_docs_page(path):
            return False
        is_own = paths.is_within(path, folder) and paths.name_of(path) != SKILL_FILE
        return is_own and not _SAMPLE_FILE.search(path[len(folder) :])

    def _read(self, file: str, *, is_main_file: bool) -> list[Reference]:
        data, here = self.repo.source(file).data, paths.parent(file)
        known: dict[tuple[str, bytes], Target | None] = {}
        found, broken = [], 0
        has_paths = self.folder is not None or b"_ROOT" in data
        for syntax, path, start in mentions(data, is_main_file=is_main_file) if has_paths else links(data):
            if (syntax, path) not in known:
                known[syntax, path] = self.resolver.target_of(syntax, path.decode(errors="replace"), here)
            if target := known[syntax, path]:
                found.append(Reference(self, file, target, start + len(path)))
                if (broken := broken + (target.state != "present")) > _MOST_BROKEN:
                    self.unfollowed.append(f"{file} names more than {_MOST_BROKEN:,} paths that are not there")
                    break
        return sorted(found, key=lambda each: each._end)

    def contexts(self, file: str) -> Contexts:
        if file not in self._contexts:
            self._contexts[file] = Contexts(self.repo.source(file).data)
        return self._contexts[file]

    @property
    def targets(self) -> list[str]:
        return [each.target for each in self.references]

    @cached_property
    def text_offsets(self) -> dict[str, dict[int, int]]:
        """For each file, the offset in its text of each byte at which a reference ends."""
        ends = grouped((each.file, each._end) for each in self.references)
        return {file: text_offsets(self.repo.source(file).data, its_ends) for file, its_ends in ends.items()}

    @cached_property
    def main_mentions(self) -> dict[str, Reference]:
        def weakness(each: Reference) -> tuple[bool, bool]:
            return each.state != "present" and each.context == "sample", each.form in ("path", "name")

        by_target = grouped((each.target, each) for each in self.references)
        return {target: min(alike, key=weakness) for target, alike in by_target.items()}

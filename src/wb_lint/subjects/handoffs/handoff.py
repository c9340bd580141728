"""The `handoff` subject."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypedDict, get_args

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Problem
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.handoffs import content, named_revision
from wb_lint.subjects.handoffs.content import CompletedWork, FailedApproach, NextTask, PartName, Statement
from wb_lint.subjects.handoffs.discovery import current_files, handoff_files
from wb_lint.subjects.handoffs.file import HandoffFile
from wb_lint.subjects.handoffs.from_data import format_named
from wb_lint.subjects.handoffs.links import Link
from wb_lint.subjects.handoffs.named_revision import NamedBranch, NamedCommit, NamedRepository
from wb_lint.subjects.handoffs.names import Format
from wb_lint.subjects.handoffs.wording import granting_sentence, is_english, reads_as
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject
from wb_lint.tree.history import History

_MOST_COMMITS = 200
_MOST_PATH_SEARCHES = 10
_TITLES = {
    "revision": "source commit",
    "completed": "completed work",
    "failed": "failed approaches",
    "open": "open work",
}


class HandoffPart(TypedDict):
    """One of the parts beside the next task. It is `unsupported` where the format has no place for it."""

    name: PartName
    title: str
    state: Literal["present", "empty", "absent", "unsupported"]
    at: Place


def _history(repo: Repository) -> History | None:
    return History(repo.tree.git, repo.tree.head) if repo.tree.git else None


def _handoffs_and_evidence(repo: Repository) -> set[str]:
    return {path for file in repo.once(handoff_files) for path in (file.path, *file.evidence)}


class Handoff(Subject):
    """What one session leaves for the next to resume from, in Markdown, JSON or YAML."""

    format: Annotated[Format, "`ecc` is Everything Claude Code, `gsd` Get Shit Done, `data` other JSON or YAML."]

    def __init__(self, file: HandoffFile) -> None:
        super().__init__(file.repo, file.path)
        self.file = file
        self.format = file.format
        self._history = file.repo.once(_history)

    @classmethod
    def find(cls, repo: Repository) -> Iterable[Self]:
        return map(cls, repo.once(current_files))

    def depends_on(self) -> Iterable[str]:
        yield from (file.path for file in self._companions)
        needed = (link for link in self.links if link["is_followed"] or link["is_evidence"] or link["is_needed_next"])
        yield from (link["path"] for link in needed if link["path"])

    @property
    def _companions(self) -> list[HandoffFile]:
        """A `gsd` handoff is written as two files."""
        other = {"gsd": "gsd-markdown", "gsd-markdown": "gsd"}.get(self.format)
        files = (file for file in self.repo.once(current_files) if file.format == other) if other else ()
        return [file for file in files if file.path.split(".planning/")[0] == self.path.split(".planning/")[0]]

    @property
    def _git(self) -> History:
        if not self._history:
            raise NotRun(f"{self.path} is not in a git repository")
        return self._history

    @fact
    def problem(self) -> Problem | None:
        """Why the file, or its frontmatter, does not parse; or null."""
        return self.file.problem

    @fact
    def is_readable(self) -> bool:
        """False if a `problem` hides all of its content."""
        return self.file.is_readable

    @fact
    def words(self) -> int:
        """How many of its words are meaningful: not headings, placeholders, dates, labels or filler."""
        return content.count_words(self.file.outline)

    @fact
    def has_substance(self) -> bool:
        """Whether it has three such words, or a concrete next task."""
        return self.words >= 3 or any(task["state"] == "concrete" for task in self.next_tasks)

    @fact
    def is_understood(self) -> bool:
        """False if it is not in English and hardly any of its headings are known, so that a part may go unseen."""
        outline = self.file.outline
        known = outline.means & {*get_args(PartName), "next"} - {"revision"}
        is_brief = self.words < 12 and (bool(known) or len(outline.sections) < 4)
        return len(known) > 2 or is_brief or not self.file.is_markdown or is_english(self.repo.source(self.path).text)

    @fact
    def next_tasks(self) -> list[NextTask]:
        """What stands where the next task belongs. In a log, that of the newest entry."""
        return content.next_tasks(self.file.outline)

    @fact
    def things_to_do(self) -> list[Statement]:
        """The open work that is written as tasks, and an instruction that opens a section of unknown meaning."""
        return content.things_to_do(self.file.outline)

    @fact
    def is_finished(self) -> bool:
        """Whether its title or its next task says that the work is over."""
        is_closed = any(task["state"] == "closed" for task in self.next_tasks)
        return is_closed or (not self.next_tasks and reads_as("finished_title", self.file.outline.title))

    @fact
    def parts(self) -> list[HandoffPart]:
        """The eight expected sections. "None" is enough for one that may be empty. In GSD's format, which has two
        files, either can hold a section.
        """
        return [self._part(name) for name in get_args(PartName)]

    def _part(self, name: PartName) -> HandoffPart:
        sections = self.file.outline.meaning(name)
        at = sections[0].at if sections else self.place
        part = HandoffPart(name=name, title=_TITLES.get(name, name), state="empty" if sections else "absent", at=at)
        for file in (self.file, *(each for each in self._companions if each.is_readable)):
            if _source_commits(file) if name == "revision" else content.has_part(file.outline, name):
                return part | {"state": "present"}
        return part | {"state": "unsupported"} if name in format_named(self.format).get("cannot_hold", ()) else part

    @fact
    def completed(self) -> list[CompletedWork]:
        """The work that it says is done."""
        return content.completed_work(self.file)

    @fact
    def failed(self) -> list[FailedApproach]:
        """The approaches that it says failed."""
        return content.failed_approaches(self.file.outline)

    @fact
    def permissions(self) -> list[Statement]:
        """In each paragraph or item, the first sentence that gives the reader permission. English only."""
        blocks = (block for block in self.file.outline.blocks if block.kind != "code" and "failed" not in block.means)
        return [Statement(text=text, at=block.at) for block in blocks if (text := granting_sentence(block.text))]

    @fact
    def links(self) -> list[Link]:
        """Its links, and the paths and URLs in its text, each once."""
        return self.file.links

    @fact
    def removed_files(self) -> list[Link]:
        """The paths that its next task mentions, which git once had and has no more."""
        mentioned = (link for link in self.links if link["is_needed_next"] and not link["is_followed"])
        gone = [link for link in mentioned if link["state"] == "missing" and self._history]
        if len(gone) > _MOST_PATH_SEARCHES:
            incomplete([f"only {_MOST_PATH_SEARCHES} of the absent files in its next task are looked up in git"])
        return [link for link in gone[:_MOST_PATH_SEARCHES] if self._once_had(link["path"] or "")]

    def _once_had(self, path: str) -> bool:
        try:
            return self._git.once_had(path)
        except NotRun as unknown:
            incomplete([unknown.reason])
            return False

    @fact
    def is_committed(self) -> bool:
        """Whether the head commit holds it as it is now."""
        path = self.repo.tree.locate(self.path).path
        return bool(self._history) and self._git.holds(path, self.repo.source(path).text)

    @fact
    def is_ignored(self) -> bool:
        """Whether git ignores it, so that it stays on this machine."""
        return not self.repo.tree.is_tracked(self.path) and self.repo.tree.is_ignored(self.path)

    @fact
    def remotes(self) -> list[str]:
        """This clone's remotes as `host/owner/name`, without credentials."""
        return self._git.remotes if self._history else []

    @fact
    def repositories(self) -> list[NamedRepository]:
        """The repositories that it says it is about."""
        named = named_revision.repository_names(self.file)
        return [NamedRepository(name=name, is_this=self._is_here(name), at=at) for name, at in named]

    def _is_here(self, name: str) -> bool:
        is_a_folder = name in self.path.split("/")[:-1] or name in self.repo.tree.folders
        known = (*self.remotes, self.repo.tree.name)
        return is_a_folder or any(named_revision.is_same_repository(name, each) for each in known)

    @fact
    def is_foreign(self) -> bool:
        """Whether it names only other repositories, and no commit of this one."""
        names_only_others = bool(self.repositories) and not any(each["is_this"] for each in self.repositories)
        # A remote that is a folder on this machine can have any name.
        has_address = any("/" in remote for remote in self.remotes)
        return names_only_others and has_address and not any(commit["exists"] for commit in self.commits)

    @fact
    def history_gap(self) -> str | None:
        """Why a branch or commit that it names may exist although this clone lacks it; or null."""
        is_shared = len({each["is_this"] for each in self.repositories}) > 1
        return self._git.gap or ("the handoff covers several repositories" if is_shared else None)

    @fact
    def branch(self) -> NamedBranch | None:
        """The branch that it names first, or null."""
        if not (named := named_revision.branch_name(self.file.outline)):
            return None
        name, at = named
        return NamedBranch(name=name, exists=self._found(f"branch {name}", bool(self._git.tips_of(name))), at=at)

    def _found(self, what: str, exists: bool) -> bool:
        """Passes `exists` on, and records a gap where this clone cannot show that something is absent."""
        if not exists and self.history_gap:
            incomplete([f"{what} cannot be looked up, since {self.history_gap}"])
        return exists

    @fact
    def commits(self) -> list[NamedCommit]:
        """The commits that it names. One `exists` if the head, a branch or a tag leads to it."""
        named = named_revision.commit_ids(self.file.outline)
        if len(named) > _MOST_COMMITS:
            raise NotRun(f"{self.path} names more than {_MOST_COMMITS} commits")
        return [
            NamedCommit(id=commit, role=role, exists=self._found(f"commit {commit}", self._git.has(commit)), at=at)
            for commit, (role, at) in named.items()
        ]

    @fact
    def is_commit_on_branch(self) -> bool | None:
        """Whether its branch leads to its first source commit; null unless this clone has both."""
        source = next((commit for commit in self.commits if commit["role"] == "source"), None)
        if not (source and source["exists"] and self.branch and self.branch["exists"]):
            return None
        tips = set(self._git.tips_of(self.branch["name"]))
        return self._found("the branch's history", any(self._git.leads_to(source["id"], tip) for tip in tips))

    @fact
    def written_at(self) -> str | None:
        """The newest commit that it names and the head leads to; if it names no source commit, its own last change."""
        if _source_commits(self.file):
            ages = {each["id"]: age for each in self.commits if (age := self._git.age(each["id"])) is not None}
            return min(ages, key=ages.__getitem__, default=None)
        commit = self._git.last_change(self.repo.tree.locate(self.path).path) if self.is_committed else None
        if commit and self._git.is_cut_off(commit):
            incomplete(["a shallow clone does not show when the handoff was last changed"])
        return commit

    @fact
    def changed_since(self) -> list[str]:
        """The files that were changed and committed after `written_at`, other than handoffs and their evidence."""
        if not self.written_at:
            return []
        notes = self.repo.once(_handoffs_and_evidence)
        return [path for path in self._git.changed_since(self.written_at) if path not in notes]


def _source_commits(file: HandoffFile) -> list[str]:
    """A `gsd` file names no revision but the commits of its tasks."""
    named = named_revision.commit_ids(file.outline)
    return [commit for commit, (role, _) in named.items() if role == "source" or file.format == "gsd"]

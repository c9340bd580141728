"""Whether a handoff is stale or foreign: the repository, branch and commits that it names, compared with git."""

from __future__ import annotations

from wb_lint.core.errors import NotRun
from wb_lint.subjects.age import commits_since_edit
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.handoffs import named_revision
from wb_lint.subjects.handoffs.discovery import handoff_files
from wb_lint.subjects.handoffs.file import HandoffFile
from wb_lint.subjects.handoffs.named_revision import NamedBranch, NamedCommit, NamedRepository
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject
from wb_lint.tree.history import History

_MOST_COMMITS = 200


def _history(repo: Repository) -> History:
    if not repo.tree.git:
        raise NotRun("the handoff is not in a git repository")
    return History(repo.tree.git, repo.tree.head)


def _handoffs_and_evidence(repo: Repository) -> set[str]:
    return {path for file in repo.once(handoff_files) for path in (file.path, *file.evidence)}


class HandoffInGit(Subject):
    file: HandoffFile

    @property
    def history(self) -> History:
        return self.repo.once(_history)

    @property
    def all_files(self) -> list[HandoffFile]:
        return self.repo.once(handoff_files)

    @property
    def notes(self) -> set[str]:
        """Every handoff and its evidence. To change these is not to change the work."""
        return self.repo.once(_handoffs_and_evidence)

    @fact
    def commits_since_edit(self) -> int:
        """How many commits were made after its last edit; 0 where git cannot tell."""
        return commits_since_edit(self.repo, self.path)

    @fact
    def is_committed(self) -> bool:
        """Whether the head commit holds it as it is now."""
        path = self.repo.tree.locate(self.path).path
        return bool(self.repo.tree.git) and self.history.holds(path, self.repo.source(path).text)

    @fact
    def is_ignored(self) -> bool:
        """Whether git ignores it, so that it stays on this machine."""
        return not self.repo.tree.is_tracked(self.path) and self.repo.tree.is_ignored(self.path)

    @fact
    def remotes(self) -> list[str]:
        """This clone's remotes as `host/owner/name`, without credentials."""
        return self.history.remotes if self.repo.tree.git else []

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
        return self.history.gap or ("the handoff covers several repositories" if is_shared else None)

    @fact
    def branch(self) -> NamedBranch | None:
        """The branch that it names first, or null."""
        if not (named := named_revision.branch_name(self.file.outline)):
            return None
        name, at = named
        return NamedBranch(name=name, exists=self._found(f"branch {name}", bool(self.history.tips_of(name))), at=at)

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
        # An object that a rebase has left behind does not count.
        held = self.history.held_by("--all", list(named)) if named else {}
        return [
            NamedCommit(id=commit, role=role, exists=self._found(f"commit {commit}", commit in held), at=at)
            for commit, (role, at) in named.items()
        ]

    @fact
    def is_commit_on_branch(self) -> bool | None:
        """Whether its branch leads to its first source commit; null unless this clone has both."""
        source = next((commit for commit in self.commits if commit["role"] == "source"), None)
        if not (source and source["exists"] and self.branch and self.branch["exists"]):
            return None
        tips = set(self.history.tips_of(self.branch["name"]))
        return self._found("the branch's history", any(self.history.leads_to(source["id"], tip) for tip in tips))

    @fact
    def written_at(self) -> str | None:
        """The newest commit that it names and the head leads to; if it names no source commit, its own last change."""
        if source_commits(self.file):
            return self.history.newest_ancestor([each["id"] for each in self.commits])
        return self.last_change

    @property
    def last_change(self) -> str | None:
        """The commit that made the handoff what it is; None while it has uncommitted changes."""
        commit = self.history.last_change(self.repo.tree.locate(self.path).path) if self.is_committed else None
        if commit and self.history.is_cut_off(commit):
            incomplete(["a shallow clone does not show when the handoff was last changed"])
        return commit

    @fact
    def changed_since(self) -> list[str]:
        """The files that were changed and committed after `written_at`, other than handoffs and their evidence."""
        if not self.written_at:
            return []
        return [path for path in self.history.changed_since(self.written_at) if path not in self.notes]


def source_commits(file: HandoffFile) -> list[str]:
    """A `gsd` file names no revision but the commits of its tasks."""
    named = named_revision.commit_ids(file.outline)
    return [commit for commit, (role, _) in named.items() if role == "source" or file.format == "gsd"]

"""Where this checkout stands beside a handoff. Unlike the rest of a handoff's facts, these differ between clones."""

from __future__ import annotations

from typing import TypedDict

from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.handoffs.staleness import HandoffInGit
from wb_lint.tree.differences import uncommitted_paths
from wb_lint.tree.roots import relative_to

_BROKEN = ("outside", "link")


class CommitElsewhere(TypedDict):
    """A commit of this clone that is not in the history of the head.

    It `is_ahead` if the head is in its history. `distance` counts the commits that it has and the head lacks.
    `has_same_files` is true if nothing but handoffs differs between the two, as after a squash merge.
    """

    id: str
    is_ahead: bool
    distance: int
    has_same_files: bool
    at: Place


class HandoffInCheckout(HandoffInGit):
    @fact
    def current_branch(self) -> str | None:
        """The branch that is checked out; null if the head is detached."""
        return self.history.current_branch

    @fact
    def is_on_branch(self) -> bool | None:
        """Whether its branch is checked out, or the head is detached at that branch's tip; null if it names none."""
        return self.history.is_on(self.branch["name"]) if self.branch else None

    @fact
    def commits_elsewhere(self) -> list[CommitElsewhere]:
        """Those of its commits that this clone has and this checkout lacks."""
        history, found = self.history, []
        places = {each["id"]: each["at"] for each in self.commits if each["exists"]}
        held = history.held_by(history.head, list(places))
        for commit, at in ((commit, at) for commit, at in places.items() if commit not in held):
            is_ahead = history.leads_to(history.head, commit)
            if history.git.is_shallow and not is_ahead:
                incomplete([f"a shallow clone does not show whether this checkout holds commit {commit}"])
                continue
            is_same = self.notes.issuperset(history.changed_since(commit))
            distance = history.count(history.head, commit)
            found.append(
                CommitElsewhere(id=commit, is_ahead=is_ahead, distance=distance, has_same_files=is_same, at=at)
            )
        return found

    @fact
    def uncommitted(self) -> list[str]:
        """The files that are edited, staged, deleted or untracked. Handoffs are left out, and so is the evidence of one
        that is not committed yet itself.
        """
        own = {file.path for file in self.all_files} | set(() if self.is_committed else self.file.evidence)
        own.add(self.repo.tree.locate(self.path).path)
        return sorted(uncommitted_paths(self.history.git) - own)

    @fact
    def evidence_changed(self) -> list[str]:
        """The files that it gives as evidence, and that were changed in a later commit than it was."""
        evidence = set(self.file.evidence)
        commit = self.last_change if evidence else None
        return [path for path in self.history.changed_since(commit) if path in evidence] if commit else []

    @fact
    def links_out_of_reach(self) -> list[str]:
        """The files to read and the receipts that git does not hold, and that are not in this folder either."""
        unlisted = (link for link in self.file.links if link["state"] in ("ignored", "absolute", "outside"))
        # A link that leads out of the repository is broken in every clone, so it is no fact of this one.
        followed = (link for link in unlisted if link["is_followed"] and (link["state"], link["written_as"]) != _BROKEN)
        return [link["target"] for link in followed if not self._is_on_disk(link["path"] or link["target"])]

    def _is_on_disk(self, path: str) -> bool:
        inside = relative_to(self.history.git.root, path) if paths.is_absolute(path) else path
        return inside is not None and self.repo.tree.locate(inside).status in ("file", "folder")

"""What a clone knows of its remotes, branches and commits."""

from __future__ import annotations

import re
from collections.abc import Set
from functools import cached_property

from wb_lint.core.errors import NotRun
from wb_lint.tree.git import LONGEST_COMMAND, Git


def repository_address(url: str) -> str:
    """`host/owner/name`, however the URL is spelled. It holds no credentials, port or query."""
    scheme, separator, rest = url.strip().replace("\\", "/").partition("://")
    rest = (rest if separator else scheme).rpartition("@")[2]
    rest = re.sub(r":\d++/" if separator else ":/?", "/", re.split("[?#]", rest)[0], count=1)
    return rest.strip("/").removesuffix(".git").rstrip("/")


class History:
    def __init__(self, git: Git, head: str) -> None:
        self.git = git
        self.head = head

    def _lines(self, *arguments: str) -> list[str]:
        return (self.git.ask(*arguments) or "").splitlines()

    @cached_property
    def _remote_settings(self) -> list[tuple[str, str]]:
        lines = self._lines("config", "--local", "--get-regexp", r"^remote\..*\.(url|pushurl|fetch)$")
        return [(key, value) for key, _, value in (line.partition(" ") for line in lines)]

    @cached_property
    def remotes(self) -> list[str]:
        """The address of each remote. Of one that is a folder on this machine, only its name."""
        urls = [value for key, value in self._remote_settings if key.endswith("url")]
        is_local = re.compile(r"[/.~\\]|file:|[A-Za-z]:[/\\]").match
        addresses = {repository_address(url): is_local(url) for url in urls}
        return list(dict.fromkeys(each.rpartition("/")[2] if local else each for each, local in addresses.items()))

    @cached_property
    def _branches(self) -> dict[str, list[str]]:
        tips: dict[str, list[str]] = {}
        for line in self._lines("for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes"):
            tip, _, ref = line.partition(" ")
            _, kind, name = ref.split("/", 2)
            for spelling in (ref, name, *([name.partition("/")[2]] if kind == "remotes" else [])):
                tips.setdefault(spelling, []).append(tip)
        return tips

    def tips_of(self, branch: str) -> list[str]:
        """Where the branch stands, here and on each remote."""
        return self._branches.get(branch, [])

    @cached_property
    def current_branch(self) -> str | None:
        ref = self.git.ask("rev-parse", "--symbolic-full-name", "HEAD") or ""
        return ref.removeprefix("refs/heads/") if ref.startswith("refs/heads/") else None

    def is_on(self, branch: str) -> bool:
        """Whether it is checked out under its own or its remote's name, or the head is detached at its tip."""
        if not (current := self.current_branch):
            return self.git.commit("HEAD") in self.tips_of(branch)
        remotes = {key.removeprefix("remote.").rpartition(".")[0] for key, _ in self._remote_settings}
        return branch in (current, *(f"{prefix}/{current}" for prefix in ("refs/heads", *remotes)))

    @cached_property
    def gap(self) -> str | None:
        """Why a branch or commit may exist although this clone lacks it."""
        if self.git.is_shallow:
            return "this clone is shallow"
        refspecs = [value for key, value in self._remote_settings if key.endswith(".fetch")]
        if refspecs and not any("*" in refspec for refspec in refspecs):
            return "this clone fetches a single branch"
        return None if self._branches else "this clone has no branches"

    def held_by(self, tip: str, commits: list[str]) -> dict[str, str]:
        """The ids that the tip leads to, each with its full id. The tip `--all` is the head and every ref."""
        present = self._lines("rev-list", "--no-walk", "--ignore-missing", *commits, "--") if commits else []
        beyond = self.git.ask("rev-list", *present, "--not", tip, "--") if present else None
        held = set() if beyond is None else set(present) - set(beyond.split())
        return {commit: full for commit in commits for full in held if full.startswith(commit)}

    def newest_ancestor(self, commits: list[str]) -> str | None:
        """Of these commits, the last one on the way to the head."""
        ancestors = {full: commit for commit, full in self.held_by(self.head, commits).items()}
        return ancestors[self._lines("merge-base", "--independent", *ancestors)[0]] if ancestors else None

    def leads_to(self, commit: str, tip: str) -> bool:
        return self.git.ask("merge-base", "--is-ancestor", commit, tip) is not None

    def count(self, after: str, up_to: str) -> int:
        return int(self.git.ask("rev-list", "--count", up_to, "--not", after, "--") or 0)

    def subjects_since(self, commit: str, most: int) -> list[str]:
        """The short id and the subject of the newest commits after this one."""
        listed = self.git.ask("rev-list", f"--max-count={most}", "--oneline", self.head, "--not", commit, "--")
        return listed.split("\n") if listed else []

    def _read(self, *arguments: str, given: str = "") -> str:
        """The output of a command that reads old trees or files. Linting never fetches those that are absent."""
        output = self.git.ask(*arguments, given=given)
        if output is None:
            raise NotRun("this partial clone lacks the files of earlier commits")
        return output

    def changed_since(self, commit: str) -> list[str]:
        """The paths that differ between a commit and the head."""
        return self._read("diff-tree", "-r", "-z", "--name-only", commit, self.head, "--").split("\0")[:-1]

    def last_change(self, path: str) -> str | None:
        """The newest commit that changed a path. To a shallow clone, its oldest commit seems to add every file."""
        return self._read("rev-list", "--max-count=1", self.head, "--", path) or None

    def once_had(self, path: str) -> bool | None:
        """None where this clone lacks the commits or trees that would show it."""
        found = self.git.commit(self.head) and self.git.ask("rev-list", "--max-count=1", self.head, "--", path)
        is_hidden = self.git.is_shallow or (found is None and self.git.is_partial)
        return None if is_hidden and not found else bool(found)

    def deletions(self, paths: Set[str], most_commits: int) -> dict[str, str]:
        """Those of these files that one of the newest commits deleted or moved, each with the last such commit."""
        commits = self._lines("rev-list", f"--max-count={most_commits}", self.head, "--")
        # Naming them is quicker, while a command line on Windows holds them.
        named = sorted(paths) if sum(map(len, paths)) < LONGEST_COMMAND else []
        query = ("diff-tree", "--stdin", "-r", "-z", "--name-only", "--diff-filter=D", "--", *named)
        found: dict[str, str] = {}
        ids, commit = set(commits), ""
        for record in self._read(*query, given="".join(f"{each}\n" for each in commits)).split("\0"):
            if record in ids:
                commit = record
            elif record in paths:
                found.setdefault(record, commit)
        return found

    def is_cut_off(self, commit: str) -> bool:
        """Whether a shallow clone lacks what came before this commit."""
        return self.git.is_shallow and not self.git.commit(f"{commit}^")

    def holds(self, path: str, text: str) -> bool:
        """Whether the head has this text at this path, white space aside."""
        stored = self.git.ask("cat-file", "blob", f"{self.head}:{path}")
        if stored is None and self.git.is_partial and self._read("ls-tree", self.head, "--", path):
            raise NotRun(f"this partial clone lacks the committed content of {path}")
        return stored is not None and stored.removeprefix("\ufeff").split() == text.split()

"""One permission rule in a repository, and what all the rules of a project decide together."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Self

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hosts import Host, host_data, host_name
from wb_lint.subjects.permissions.actions import Action
from wb_lint.subjects.permissions.discovery import RULED_HOSTS
from wb_lint.subjects.permissions.evaluator import RuleSet, Verdict
from wb_lint.subjects.permissions.file import PermissionFile
from wb_lint.subjects.permissions.paths import matches_glob
from wb_lint.subjects.permissions.rule import STRICTNESS, Anchor, Decision, Flaw, Rule
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_MOST_PAIRS = 500_000


class Permission(Subject):
    """One rule that denies a tool call, asks for it or allows it."""

    file: Annotated[PermissionFile, "The file that holds it."]
    host: Annotated[Host, "Its host."]
    host_name: Annotated[str, "That host's name."]
    decision: Annotated[Decision, "What it decides, in the same words for every host."]
    text: Annotated[str, "As written; for Codex its pattern, and for a Gemini CLI policy `tool(prefix or pattern)`."]
    tool: Annotated[str, "The tool that it names, by the host's name for it; `shell` for Codex."]
    specifier: Annotated[str | None, "What narrows it to some calls of the tool, or null."]
    flaw: Annotated[Flaw | None, "Why it matches nothing, or null."]

    def __init__(self, file: PermissionFile, rule: Rule, place: Place) -> None:
        super().__init__(file.repo, file.path)
        self.file, self.rule, self._place = file, rule, place
        self.host, self.host_name = file.host, file.host_name
        self.decision, self.text, self.flaw = rule.decision, rule.text, rule.flaw
        self.tool, self.specifier = rule.tool, rule.specifier

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        return (cls(file, rule, place) for file in repo.subjects(PermissionFile) for rule, place in file.rules)

    def depends_on(self) -> list[str]:
        return list(self.file.depends_on())

    @property
    def _project(self) -> Project:
        return project(self.repo, self.host, self.file.root)

    @fact
    def label(self) -> str:
        return f"{self.decision} {self.text}"

    @fact
    def place(self) -> Place:
        return self._place

    @fact
    def blind_spots(self) -> list[str]:
        return ["Cursor was not measured; this rests on its documentation."] if self.host == "cursor" else []

    @fact
    def in_effect(self) -> bool:
        """Whether the host loads its file, and it has no flaw."""
        return not self.flaw and self.file.is_loaded

    @fact
    def prefix(self) -> str | None:
        """For a shell rule that takes any further arguments, how the command starts: empty for any. Otherwise null."""
        return self.rule.prefix

    @fact
    def anchor(self) -> Anchor | None:
        """For a rule of Claude Code with a path, where the path starts. Otherwise null."""
        return self.rule.path[0] if self.rule.path else None

    @fact
    def top_name(self) -> str | None:
        """The first part of that path, or null."""
        return self.rule.path[1].lstrip("/").partition("/")[0] if self.rule.path else None

    @fact
    def top_name_in_project(self) -> bool:
        """Whether the project's folder has such a file or folder, or git would ignore one."""
        name, root, tree = self.top_name, self.file.root, self.repo.tree
        if not name or not name.strip("*"):
            return False
        whole = paths.join(root, name.replace("*", ""))
        is_ignored = tree.matches_ignore_file(whole) or tree.matches_ignore_file(f"{whole}/a")
        return is_ignored or any(matches_glob(name, each) for each in self.file.top_names)

    @fact
    def overridden_by(self) -> Permission | None:
        """A rule with another decision that is seen to win, where such rules win for all that this one matches."""
        if not self.in_effect or self.rule.is_implied:
            return None
        rivals = self._project.rivals(self.rule)
        winners = [_seen_winner(rivals, action) for action in self.rule.examples()] if rivals.rules else []
        return self._project.permission_of(winners[0]) if winners and all(winners) else None

    @fact
    def stand_in(self) -> Permission | None:
        """For a rule with a flaw, another rule that does all that it was meant to do; or null."""
        meant = self.rule.mended()
        if not meant or self._project.flaw_count * len(self._project.permissions) > _MOST_PAIRS:
            return None
        winners = [_seen_winner(self._project.rules, action) for action in meant.examples()]
        enough = ("ask", "deny") if self.decision == "ask" else (self.decision,)
        is_done = all(each and each.decision in enough for each in winners)
        return self._project.permission_of(winners[0]) if winners and is_done else None


def _seen_winner(rules: RuleSet, action: Action) -> Rule | None:
    with suppress(NotRun):
        return rules.decide(action).rule
    return None


class Project:
    """The rules of one host in one project."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.files: list[PermissionFile] = []
        self.permissions: dict[Rule, Permission] = {}
        self._rivals: dict[tuple[Decision, float], RuleSet] = {}

    @cached_property
    def rules(self) -> RuleSet:
        """Those in effect."""
        return RuleSet(self.host, (rule for rule, each in self.permissions.items() if each.in_effect))

    @cached_property
    def keys(self) -> set[tuple[object, ...]]:
        return {rule.key for rule in self.rules.rules}

    @cached_property
    def flaw_count(self) -> int:
        return sum(bool(rule.flaw) for rule in self.permissions)

    def permission_of(self, rule: Rule | None) -> Permission | None:
        return self.permissions[rule] if rule else None

    def rivals(self, rule: Rule) -> RuleSet:
        """The rules with another decision that rank above this one."""
        key, rank = (rule.decision, rule.priority), (rule.priority, STRICTNESS[rule.decision])
        if key not in self._rivals:
            above = (each for each in self.rules.rules if (each.priority, STRICTNESS[each.decision]) > rank)
            self._rivals[key] = RuleSet(self.host, (each for each in above if each.decision != rule.decision))
        self.check_size(len(self._rivals[key].rules))
        return self._rivals[key]

    def check_size(self, compared: int) -> None:
        if compared * len(self.permissions) > _MOST_PAIRS:
            raise NotRun(f"{len(self.permissions):,} permission rules are too many to compare with each other")

    def decide(self, action: Action) -> Verdict:
        """NotRun where it cannot be told whether a rule stops the action."""
        verdict = self.rules.decide(action)
        reasons = [reason for file in self.files if file.is_loaded for reason in file.unfollowed]
        if reasons and verdict.decision != "deny":
            raise NotRun(reasons[0])
        return verdict


def _projects(repo: Repository) -> dict[tuple[Host, str], Project]:
    found: dict[tuple[Host, str], Project] = {}
    for file in repo.subjects(PermissionFile):
        found.setdefault((file.host, file.root), Project(file.host)).files.append(file)
    for each in repo.subjects(Permission):
        found[each.host, each.file.root].permissions[each.rule] = each
    return found


def project(repo: Repository, host: Host, root: str = "") -> Project:
    """`root` is the folder in which the host is started."""
    return repo.once(_projects).get((host, root)) or Project(host)


def decide(repo: Repository, host: Host, action: Action, root: str = "") -> tuple[Decision | None, Permission | None]:
    """What the repository's rules decide, and the rule that does. NotRun where it cannot be told if one stops it."""
    rules = project(repo, host, root)
    verdict = rules.decide(action)
    if action.kind == "read" and verdict.decision != "deny" and host in RULED_HOSTS:
        for path in (paths.join(root, name) for name in host_data(host, "permissions").get("ignore_files", ())):
            lines = repo.source(path).text.splitlines() if path in repo.tree.modes else []
            if any(matches_glob(line, action.target) for line in lines if line.strip()):
                raise NotRun(f"{path} lists {action.target}, so {host_name(host)} may refuse to read it")
    return verdict.decision, rules.permission_of(verdict.rule)

"""One handler, as one host runs it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypedDict

from wb_lint.core import paths
from wb_lint.core.names import nearest
from wb_lint.core.places import Place, Pointer
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks import contract_files
from wb_lint.subjects.hooks.command import Command, PathVariable
from wb_lint.subjects.hooks.items import Located
from wb_lint.subjects.hooks.mentions import SCRIPT_SUFFIXES
from wb_lint.subjects.hooks.registrations import environment, matchers
from wb_lint.subjects.hooks.registrations.dialect import Dialect, Power, dialect_of
from wb_lint.subjects.hooks.registrations.environment import Switch
from wb_lint.subjects.hooks.registrations.file import HookFile
from wb_lint.subjects.hooks.registrations.loading import Entry
from wb_lint.subjects.hooks.registrations.matchers import DeadPart
from wb_lint.subjects.hooks.run import Run
from wb_lint.subjects.hooks.verdicts import Judge
from wb_lint.subjects.hosts import HOSTS, Host
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection
from wb_lint.subjects.subject import Subject

_DATA_SUFFIXES = (".md", ".mdx", ".txt", ".png", ".jpg", ".svg", ".html", ".css", ".lock", ".xml", ".csv")


class Timeout(TypedDict):
    """How long the host waits. `seconds` is null where it sets no limit; `written` is null for its default."""

    seconds: float | None
    written: float | None
    key: str
    unit: Literal["seconds", "milliseconds"]
    at: Place


class StrayKey(TypedDict):
    """A key that this host ignores. `owner` is a host that has it, and `meant` this host's key for the same."""

    key: str
    owner: str | None
    meant: str | None
    at: Place


class Handler(Subject):
    """One handler of one event, for one host that loads it."""

    host: Annotated[Host, "The host's id."]
    host_name: Annotated[str, "The host's name."]
    event: Annotated[str, "The event, as written."]
    power: Annotated[Power, "What a hook can do on this event: block an action, keep the agent going, or only observe."]
    matched: Annotated[
        str | list[str] | None, "What the event's matcher is held against, or its values; null if it has none."
    ]
    matcher: Annotated[str | None, "The matcher, as written."]
    type: Annotated[str, "The handler's type, such as `command`."]
    data: Annotated[dict[str, Any], "The handler as written."]
    scope: Annotated[Literal["project", "plugin", "unknown"], "What it is installed with."]
    in_skill: Annotated[bool, "Whether it stands in a skill's frontmatter."]
    is_shared: Annotated[bool, "Whether other hosts load the same file."]

    def __init__(self, file: HookFile, dialect: Dialect, entry: Entry, *, with_ignored: bool = False) -> None:
        """`with_ignored` also reads the local settings that git ignores."""
        super().__init__(file.repo, file.path)
        self.file, self.config, self.dialect, self.entry, self._with_ignored = (
            file,
            file.config,
            dialect,
            entry,
            with_ignored,
        )
        self.host, self.host_name, self.place = dialect.host, dialect.name, entry.place
        self.event, self.matcher, self.data = entry.event, entry.matcher, entry.data
        _, self.power, self.matched = dialect.events[entry.event]
        self.type = entry.data.get("type", "command")
        self.scope, self.in_skill = file.config.scope, file.path.endswith("SKILL.md")
        self.is_shared = len(file.live_loadings) > 1

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        for file in repo.subjects(HookFile):
            yield from (cls(file, each.dialect, entry) for each in file.live_loadings for entry in each.entries)

    def depends_on(self) -> Iterable[str]:
        return (
            *self._settings,
            *self.run.trace.sought,
            *(self.repo.tree.locate(path).path for path in self.run.trace.files),
        )

    @property
    def _settings(self) -> list[str]:
        return [
            *self.file.depends_on(),
            *environment.switch_files(self.dialect, self.config),
            *self.repo.once(contract_files),
            ".gitignore",
        ]

    def is_touched_by(self, selection: Selection) -> bool:
        """A change to prose or pictures alone needs no walk through the scripts."""
        if selection.contains(self.path) or any(
            paths.name_of(path).startswith("hook-contracts.") for path in selection.paths
        ):
            return True
        return not all(path.endswith(_DATA_SUFFIXES) for path in selection.paths) and super().is_touched_by(selection)

    def place_of(self, pointer: Pointer) -> Place:
        if pointer[0] == "matcher":
            return self.entry.matcher_place
        return self.launch.at if pointer[0] == "command" else super().place_of(pointer)

    @fact
    def label(self) -> str:
        return " ".join(filter(None, (self.host if self.is_shared else "", self.event, self.matcher)))

    @fact
    def blind_spots(self) -> list[str]:
        return [f"Not followed: {gap}." for gap in self.run.gaps]

    @cached_property
    def declared_variables(self) -> dict[str, Any]:
        return environment.declared_variables(self.repo, self.dialect, self.config, self.data, self._with_ignored)

    @cached_property
    def launch(self) -> Command:
        return Command(self.repo, self.dialect, self.entry)

    @fact
    def command(self) -> str | None:
        """The command as written, without its `args`; null for another type of handler."""
        return self.launch.text

    @fact
    def run(self) -> Run:
        """What its command does."""
        scenario = environment.scenario_of(self.config, self.dialect, self.event, self.data, self.declared_variables)
        if not self.repo.once(contract_files):
            scenario = scenario._replace(depth="survey")
            is_waited_for = self.power == "gate" and not self.is_async
            if is_waited_for or (self.power != "observe" and self.launch.walk(scenario).may_deny):
                scenario = scenario._replace(depth="verdicts")
        return Run(
            self.launch.walk,
            scenario,
            Judge(self.dialect, self.event, is_fail_closed=self.is_fail_closed),
            self.launch.at,
        )

    @fact
    def path_variables(self) -> list[PathVariable]:
        """The variables in its shell command that hold a folder."""
        return self.launch.path_variables(self.run.scenario)

    @fact
    def bash_only(self) -> list[Located]:
        """The first syntax that only bash knows, in its command and in each script, where `sh` runs them."""
        own = [Located(what=syntax, at=self.launch.at, trail=[]) for syntax in self.launch.bash_only()[:1]]
        return own + [self.run.located(site) for site in self.run.trace.bash_only]

    @fact
    def has_open_quote(self) -> bool:
        """Whether its shell command does not parse, for a quote that is never closed."""
        return self.launch.has_open_quote()

    @fact
    def has_words_in_program(self) -> bool:
        """Whether it starts a program with no shell, and the program's name holds its arguments too."""
        return self.launch.has_words_in_program

    @fact
    def folder_moves(self) -> bool:
        """Whether the command may start in a folder other than the one that its paths are relative to."""
        return self.dialect.data["cwd"] == "moves" or bool(self.run.scenario.nearby)

    @fact
    def root_path(self) -> str:
        """How a command names the root of its project or plugin."""
        return str(
            self.dialect.data["root_path"] if self.scope == "project" else f"${{{self.dialect.variables('plugin')[0]}}}"
        )

    @fact
    def is_async(self) -> bool:
        """Whether the host goes on without waiting for it."""
        return any(self.data.get(key) is True for key in self.dialect.data.get("async_keys", ()))

    @fact
    def fail_closed_key(self) -> str | None:
        """The host's setting that makes a failure block; null if it has none for this type of handler."""
        setting = self.dialect.data.get("fail_closed", {})
        is_offered = setting and setting["key"] in self.dialect.keys_of(self.type)
        return json.dumps({setting["key"]: setting["value"]})[1:-1] if is_offered else None

    @fact
    def sets_fail_closed(self) -> bool:
        """Whether that setting is made."""
        setting = self.dialect.data.get("fail_closed", {})
        return bool(self.fail_closed_key) and self.data.get(setting["key"]) == setting["value"]

    @fact
    def is_fail_closed(self) -> bool:
        """Whether it is made, and applies."""
        return self.sets_fail_closed and self.power == "gate" and not self.is_async

    @fact
    def timeout(self) -> Timeout:
        """The host's limit."""
        rules = self.dialect.data["timeout"]
        key = next((key for key in rules["keys"] if type(self.data.get(key)) in (int, float)), None)
        written, cases = self.data[key] if key else None, rules.get("by_case", {})
        default = cases.get(self.event, cases.get(self.type, rules["default"]))
        seconds = (
            default if written is None else max(min(written, 1e12) / rules.get("per_second", 1), rules.get("least", 0))
        )
        is_unlimited = rules.get("not_for_async") and self.data.get("async") is True
        return Timeout(
            seconds=None if is_unlimited else min(seconds, rules.get("most", {}).get(self.event, seconds)),
            written=written,
            key=key or rules["keys"][0],
            unit="milliseconds" if "per_second" in rules else "seconds",
            at=self.place.below(key) if key else self.place,
        )

    @fact
    def timeout_blocks(self) -> bool:
        """Whether the action is blocked when the host's limit is reached."""
        return self.is_fail_closed or self.event in self.dialect.exits("timeout_blocks")

    @fact
    def is_after_tool(self) -> bool:
        """Whether its event follows a tool call, so that a block is feedback to the agent."""
        return self.power == "observe" and (self.matched == "tool" or self.event.startswith("after"))

    @fact
    def has_switch(self) -> bool:
        """Whether a setting in the repository could turn it off."""
        return bool(environment.switch_files(self.dialect, self.config))

    @fact
    def has_loop_limit(self) -> bool:
        """False on an event where the host sends the agent back for as long as the hook asks it to."""
        limit = self.dialect.data.get("loop_limit")
        is_stop = self.dialect.events[self.event].name in self.dialect.data["stop_events"]
        return not is_stop or bool(limit and self.data.get(limit["key"], limit["default"]))

    @fact
    def stray_keys(self) -> list[StrayKey]:
        """Keys that look as if they did something, and that the host ignores."""
        own, strays = self.dialect.keys_of(self.type), []
        sharing = [each.dialect for each in self.file.loadings]
        for key in (
            key for key in self.data if key not in own and key not in ("name", "description", "statusMessage", "id")
        ):
            owners = [
                other
                for other in map(dialect_of, HOSTS)
                if any(key in other.keys_of(kind) for kind in other.data["types"])
            ]
            meant = _counterpart(self.dialect, key, owners) or nearest(key, own, cutoff=0.8)
            is_for_another = any(other in sharing and other is not self.dialect for other in owners) and key not in (
                "args",
                "if",
            )
            if (owners or meant) and meant not in self.data and not is_for_another:
                owner = next((other.name for other in owners if other is not self.dialect), None)
                strays.append(StrayKey(key=key, owner=owner, meant=meant, at=self.place.below(key, key=True)))
        return strays

    @fact
    def group_keys(self) -> list[Located]:
        """The keys of a handler that its group has, and it lacks."""
        return [Located(what=key, at=at, trail=[]) for key, at in self.entry.group_keys.items() if key not in self.data]

    @fact
    def own_files_in_project(self) -> list[str]:
        """The files of its plugin that its command looks for in the user's project."""
        if self.scope != "plugin":
            return []
        named = re.findall(r'_PROJECT_DIR\}?"?/([\w./-]+)', self.launch.whole or "")
        shipped = [each for each in named if paths.join(self.config.root, each) in self.repo.tree.modes]
        return [each for each in dict.fromkeys(shipped) if each.endswith(SCRIPT_SUFFIXES)]

    @fact
    def dead_parts(self) -> list[DeadPart]:
        """The alternatives of its matcher that can match nothing."""
        return matchers.dead_parts(self.dialect, self.event, self.matcher)

    @fact
    def matcher_parts(self) -> list[str]:
        """The alternatives of its matcher; `*` for everything."""
        return matchers.alternatives(self.dialect, self.matcher)

    @fact
    def never_fires(self) -> bool:
        """Whether no alternative can match."""
        dead = [part["text"] for part in self.dead_parts]
        return self.matcher in dead or (bool(dead) and all(part in dead for part in self.matcher_parts))

    @fact
    def switched_off(self) -> Switch | None:
        """The repository's setting that turns it off, or null."""
        return environment.switched_off(self.repo, self.dialect, self.config, self.data, self._with_ignored)

    @fact
    def importers(self) -> list[Host]:
        """The other hosts that also run it, from Claude Code's settings."""
        if self.host != "claude-code" or self.config.kind != "settings":
            return []
        has_matcher = any(entry.matcher is not None for entry in self.file.loadings[0].entries)
        imports = {host: dialect_of(host).data.get("imports") for host in HOSTS}
        return [
            host
            for host, rules in imports.items()
            if rules and self.event in rules["events"] and (has_matcher or not rules.get("needs_matcher"))
        ]

    @fact
    def shares_code_with_gate(self) -> bool:
        """Whether one of its scripts also serves an event that can block."""
        return not self.repo.once(_scripts_on_gate_events).isdisjoint(self.run.trace.files)

    @fact
    def listed_hosts(self) -> list[str]:
        """The hosts that the configuration lists."""
        return self.repo.policy.hosts

    @fact
    def contract(self) -> dict[str, Any] | None:
        """Its contract as written, or null."""
        if not self.repo.once(contract_files):
            return None
        from wb_lint.subjects.hooks.contracts.contract import contracts_by_handler

        found = self.repo.once(contracts_by_handler).get((self.place, self.host))
        return found.data if found else None

    @fact
    def is_gate(self) -> bool:
        """Whether its contract calls it a gate or, with none, whether it tries to deny an action."""
        if self.contract:
            return self.contract.get("role") == "gate"
        return self.power == "gate" and any(
            not each["asks"] and (each["form"] in ("json", "exit-2") or each["code"] != 0) for each in self.run.denials
        )


def _scripts_on_gate_events(repo: Repository) -> set[str]:
    return {path for each in repo.subjects(Handler) if each.power == "gate" for path in each.run.trace.files}


def _counterpart(dialect: Dialect, key: str, owners: list[Dialect]) -> str | None:
    if any(key in other.data["timeout"]["keys"] for other in owners):
        return str(dialect.data["timeout"]["keys"][0])
    is_fail_closed = any(key == other.data.get("fail_closed", {}).get("key") for other in owners)
    own: str | None = dialect.data.get("fail_closed", {}).get("key")
    return own if is_fail_closed and own != key else None

"""A registered handler, with what its command does and the contract that describes it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any, Literal

from wb_lint.analysis.values import UNREMARKABLE
from wb_lint.analysis.vocabulary import language_of
from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place, Pointer
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.hooks.blocking_attempts import may_deny
from wb_lint.subjects.hooks.command import Command, PathVariable, RelativePath
from wb_lint.subjects.hooks.ignored_answers import IgnoredAnswer, find_ignored_answers
from wb_lint.subjects.hooks.items import Approval, Located
from wb_lint.subjects.hooks.registrations import environment
from wb_lint.subjects.hooks.registrations.discovery import contract_files, hook_configs
from wb_lint.subjects.hooks.registrations.environment import ARGUMENT_FIELDS, CONTAINER_FIELDS, PATH_FIELDS
from wb_lint.subjects.hooks.registrations.missed_tools import MissedTool, missed_tools
from wb_lint.subjects.hooks.registrations.registration import Registration
from wb_lint.subjects.hooks.run import Run
from wb_lint.subjects.hooks.unsent_fields import UnsentField, doubtful_tools, find_unsent_fields
from wb_lint.subjects.hooks.verdicts import Judge
from wb_lint.subjects.hooks.written_contracts import WrittenContract, contracts_by_target
from wb_lint.subjects.hosts.payloads import Tool
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.selection import Selection

_CONTENT_FIELDS = {*CONTAINER_FIELDS, *ARGUMENT_FIELDS, "last_assistant_message", "tool_calls", "llm_request"}
_DATA_SUFFIXES = (".md", ".mdx", ".txt", ".png", ".jpg", ".svg", ".html", ".css", ".lock", ".xml", ".csv")


class Handler(Registration):
    """One handler of one event, for one host that loads it."""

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
        if selection is self.repo.changed and self.config.root in self.repo.once(_reregistered_roots):
            return True
        return not all(path.endswith(_DATA_SUFFIXES) for path in selection.paths) and super().is_touched_by(selection)

    def place_of(self, pointer: Pointer) -> Place:
        if pointer[0] == "matcher":
            return self.written.matcher_place
        return self.launch.at if pointer[0] == "command" else super().place_of(pointer)

    @cached_property
    def launch(self) -> Command:
        return Command(self.repo, self.dialect, self.written)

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
            if is_waited_for or (self.power != "observe" and may_deny(self.launch.walk(scenario))):
                scenario = scenario._replace(depth="verdicts")
        return Run(
            self.launch.walk,
            scenario,
            Judge(self.dialect, self.event, is_fail_closed=self.is_fail_closed),
            self.launch.at,
            self.repo.tree,
        )

    @fact
    def path_variables(self) -> list[PathVariable]:
        """The variables in its shell command that hold a folder."""
        return self.launch.path_variables(self.run.scenario)

    @fact
    def bash_only(self) -> list[Located]:
        """The first syntax that only bash knows, in its command and in each script, where `sh` runs them."""
        own = [Located(what=syntax, at=self.launch.at, trail=[]) for syntax in self.launch.bash_only()[:1]]
        return own + [self.run.located(site) for site in self.run.seen("scripts").bash_only]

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
    def relative_paths(self) -> list[RelativePath]:
        """The scripts that its command names from the working folder."""
        if not self.launch.is_followed and self.command:
            incomplete(self.run.unread_code)
        uses = [use for use in self.run.trace.files.values() if use.is_relative and use.in_command]
        return [
            RelativePath(what=use.site.text, from_root=self._from_root(use.site.text, use.path), at=self.launch.at)
            for use in uses
            if use.state != "missing"
        ]

    def _from_root(self, written: str, path: str) -> str | None:
        starts_there = self.scope != "unknown" and paths.normalize(paths.join(self.config.root, written)) == path
        return self.launch.from_root(written, self.root_path) if starts_there and not self.is_shared else None

    @cached_property
    def _named_tools(self) -> list[Tool]:
        """Those that its matcher singles out."""
        return [] if "*" in self.matcher_parts or self.matcher == ".*" else self.matched_tools

    @cached_property
    def _unsent_fields(self) -> list[UnsentField]:
        # Asked first, since `serves_other_events` takes a walk through every handler.
        with suppress(NotRun):
            if not doubtful_tools(self.run, self.payloads, self._named_tools):
                return []
        return [] if self.serves_other_events else find_unsent_fields(self.run, self.payloads, self._named_tools)

    @fact
    def serves_other_events(self) -> bool:
        """Whether its main script is also registered for another event of this host."""
        return len(self.repo.once(_events_by_script).get((self.host, self.script or self.target), ())) > 1

    @fact
    def unsent_fields(self) -> list[UnsentField]:
        """The fields that it needs, and that its host does not send on this event or for a tool that it matches.

        There are none for a script that also serves another event, and may read them for that.
        """
        incomplete(self.run.gaps_in("scripts"))
        return self._unsent_fields

    @fact
    def gets_absolute_paths(self) -> bool:
        """Whether the path of each file that it hears of is known to be absolute."""
        with_path = [
            tool for tool in self.matched_tools if self.run.trace.fields & PATH_FIELDS & (tool.fields or set())
        ]
        return any(tool.paths for tool in with_path)

    @fact
    def gets_content(self) -> bool:
        """Whether its event can hold a command, a prompt, a file's content or a reply."""
        return self.payloads.fields is None or not self.payloads.fields.isdisjoint(_CONTENT_FIELDS)

    @fact
    def ignored_answers(self) -> list[IgnoredAnswer]:
        """The answers, other than denials, that it prints and the host ignores in whole or in part."""
        if not self.run.seen("scripts").answers:
            return []
        names = [tool.name for tool in self.matched_tools]
        samples = [
            each.event for each in self.payloads.build("shell", "", "", "/") if each.tool and each.tool.name in names
        ]
        return find_ignored_answers(
            self.run, result_is_object=any(isinstance(each.get("tool_response"), dict) for each in samples)
        )

    @fact
    def blanket_approvals(self) -> list[Approval]:
        """Where it has the host skip the permission prompt for a call in which none of its tests finds anything."""
        judge = self.run.judge
        if not any(map(judge.approves, self.run.seen("scripts").endings)):
            return []
        fields = dict.fromkeys(sorted(PATH_FIELDS | ARGUMENT_FIELDS), UNREMARKABLE)
        if self.payloads.name_key and self.matched_tools:
            fields[self.payloads.name_key] = self.matched_tools[0].name
        plain = self.run.supposing(nothing_fails=True, fields={**self.run.scenario.fields, **fields})
        passing = [route for route, verdict in plain.endings if verdict.effect != "blocks" and not route.cause]
        sites = [plain.trace.answers.get(route.out.strip()) for route in passing]
        is_certain = not any(each.blocks and not each.ending.cause for each in plain.attempts)
        found = [Approval(**plain.located(site), is_certain=is_certain) for site in sites[:1] if site]
        return found if all(map(judge.approves, passing)) else []

    @fact
    def own_files_in_project(self) -> list[str]:
        """The files of its plugin that its command looks for in the user's project."""
        if self.scope != "plugin":
            return []
        named = re.findall(r'_PROJECT_DIR\}?"?/([\w./-]+)', self.launch.whole or "")
        shipped = [each for each in named if paths.join(self.config.root, each) in self.repo.tree.modes]
        return [each for each in dict.fromkeys(shipped) if language_of(each)]

    @fact
    def shares_code_with_gate(self) -> bool:
        """Whether one of its scripts also serves an event that can block."""
        return not self.repo.once(_scripts_on_gate_events).isdisjoint(self.run.trace.files)

    @fact
    def imported_as(self) -> list["Handler"]:
        """What each other host that the repository uses makes of it, where that host runs it."""
        found = (self.imported(each["host"]) for each in self.imports if each["is_used"])
        return [each for each in found if each and not each.disabled_by]

    @fact
    def missed_tools(self) -> list[MissedTool]:
        """The tools that the repository uses for the same as those of its matcher, and that its command never sees."""
        job = (self.host, self.event, self.target)
        twins = (each for each in self.repo.subjects(Handler) if (each.host, each.event, each.target) == job)
        return list(missed_tools(self, twins, self.run.trace.files))

    @fact
    def script(self) -> str | None:
        """Its main script, behind any wrappers: the last that its command names, or else the first that it starts."""
        files = list(self.run.trace.files)
        for word in reversed(re.findall(r"[\w./-]+", self.launch.whole or "")):
            if named := next((path for path in files if _is_named_by(path, word.lstrip("./"))), None):
                return named
        return files[0] if files else None

    @fact
    def target(self) -> str | None:
        """What it is given to do: its command with any `args`, or its URL, prompt or tool."""
        return self.launch.whole or self.data.get("url") or self.data.get("prompt") or self.data.get("tool")

    @cached_property
    def contracts(self) -> list[WrittenContract]:
        """Those that name its command or one of its scripts, whatever their event and hosts."""
        if not (index := self.repo.once(contracts_by_target)):
            return []
        targets = [("command", text.strip()) for text in (self.command, self.target) if isinstance(text, str)]
        targets += [("script", path) for path in (*self.run.trace.files, *self.run.trace.unbuilt)]
        found = [contract for target in dict.fromkeys(targets) for contract in index.get(target, ())]
        return sorted(found, key=lambda contract: (contract.place.path, contract.place.pointer))

    @cached_property
    def own_contract(self) -> WrittenContract | None:
        """Of several for its event and host, one whose matcher covers its own wins."""
        fitting = [contract for contract in self.contracts if contract.is_for(self)]
        return max(fitting, key=lambda contract: contract.covers(self), default=None)

    @fact
    def contract(self) -> dict[str, Any] | None:
        """Its contract as written, or null."""
        return self.own_contract.data if self.own_contract else None

    @fact
    def is_gate(self) -> bool:
        """Whether its contract calls it a gate or, with none, whether it tries to deny an action or to ask."""
        if self.contract:
            return self.contract.get("role") == "gate"
        return self.power == "gate" and bool(self.run.denials)

    @fact
    def gate_state(self) -> Literal["blocks", "blocks-on-failure", "open", "unknown"]:
        """Whether it can stop an action, as the repository sets it up; asking the user counts.

        One that `blocks-on-failure` denies only when something goes wrong, such as an event that does not parse.
        """
        if self.power != "gate" or self.is_async or self.disabled_by:
            return "open"
        if self.type != "command":
            incomplete([f"the answer of a {self.type} handler cannot be read from the repository"])
            return "unknown"
        given = {name: str(value) for name, value in self.declared_variables.items() if "$" not in str(value)}
        run = self.run.supposing(env={**self.run.scenario.env, **given}) if given else self.run
        needed = (use for use in run.trace.files.values() if use.in_command or not use.is_started)
        if run.trace.broken or self._is_dead() or not all(use.runs for use in needed):
            return "open"
        try:
            # A program that it starts may give its verdict by failing.
            if run.can_block and (run.has_blocking_exit or run.trace.children):
                return "blocks"
            if run.gaps or run.packages or (run.has_blocking_exit and not run.accidental_blocks):
                incomplete(run.gaps or [f"it cannot be seen whether {self.script or self.target} can block"])
                return "unknown"
            return "blocks-on-failure" if run.can_block else "open"
        except NotRun as unknown:
            incomplete([unknown.reason])
            return "unknown"

    def _is_dead(self) -> bool:
        """Whether a fault keeps it from ever reaching a denial that it has."""
        crashes = any(each.is_always_met for each in self.run.trace.undefined_names.values())
        return crashes or any(
            each["loss"] == "all-denials" and each["is_for_every_tool"] for each in self._unsent_fields
        )


def _reregistered_roots(repo: Repository) -> set[str]:
    """What a handler misses or needs also turns on how the other files of its project register its script."""
    configs = (config for each in filter(None, (repo, repo.base)) for config in each.once(hook_configs))
    return {config.root for config in configs if repo.changed and repo.changed.contains(config.path)}


def _scripts_on_gate_events(repo: Repository) -> set[str]:
    return {path for each in repo.subjects(Handler) if each.power == "gate" for path in each.run.trace.files}


def _events_by_script(repo: Repository) -> dict[tuple[str, str | None], set[str]]:
    found: dict[tuple[str, str | None], set[str]] = {}
    for each in repo.subjects(Handler):
        found.setdefault((each.host, each.script or each.target), set()).add(each.event)
    return found


def _is_named_by(path: str, word: str) -> bool:
    """A command may give only the end of a script's path, and may leave out its suffix."""
    return any(name.lstrip(".") == word or name.endswith(f"/{word}") for name in (path, path.rpartition(".")[0]))

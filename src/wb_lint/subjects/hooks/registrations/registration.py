"""What a host makes of one handler's settings, before any of its code is read."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypedDict

from wb_lint.core.errors import NotRun
from wb_lint.core.names import nearest
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.registrations import environment
from wb_lint.subjects.hooks.registrations.environment import Switch
from wb_lint.subjects.hooks.registrations.file import HookFile
from wb_lint.subjects.hosts import HOSTS, Host
from wb_lint.subjects.hosts.dialect import Dialect, Power, dialect_of
from wb_lint.subjects.hosts.loading import GroupKey, WrittenHandler
from wb_lint.subjects.hosts.matchers import DeadPart, Matcher
from wb_lint.subjects.hosts.payloads import Action, Payloads, Tool
from wb_lint.subjects.hosts.usage import hosts_in_use
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

_LABEL_KEYS = ("name", "description", "statusMessage", "id")
_KEYS_THAT_CHANGE_WHAT_RUNS = ("args", "if")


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


class DeadCondition(TypedDict):
    """Why an `if` holds for no call, and what was probably meant.

    The `kind` is `no-tool` if the event has none, `unmatched` if the matcher leaves out the tool that it names, and
    else that of a permission rule's flaw.
    """

    kind: str
    meant: str | None


class ImportedBy(TypedDict):
    """Another host that reads it from Claude Code's settings. `lost` is why that host does not run it, or null.

    `drops` lists the handler's keys that it ignores.
    """

    host: Host
    name: str
    is_used: bool
    lost: str | None
    lost_at: Place | None
    drops: list[str]


class Registration(Subject):
    """One handler of one event, as one host loads it."""

    host: Annotated[Host, "The host's id."]
    host_name: Annotated[str, "The host's name."]
    event: Annotated[str, "The event, as written."]
    power: Annotated[Power, "What a hook can do on this event: block an action, keep the agent going, or only observe."]
    matched: Annotated[
        str | list[str] | None, "What the event's matcher is compared with, or its values; null if it has none."
    ]
    matcher: Annotated[str | None, "The matcher, as written."]
    type: Annotated[str, "The handler's type, such as `command`."]
    data: Annotated[dict[str, Any], "The handler as written."]
    scope: Annotated[Literal["project", "plugin", "unknown"], "What it is installed with."]
    in_skill: Annotated[bool, "Whether it stands in a skill's frontmatter."]
    is_shared: Annotated[bool, "Whether other hosts load the same file."]

    def __init__(self, file: HookFile, dialect: Dialect, written: WrittenHandler, with_ignored: bool = False) -> None:
        """`with_ignored` also reads the local settings that git ignores."""
        super().__init__(file.repo, file.path)
        self.file, self.config, self.dialect, self.written = file, file.config, dialect, written
        self.host, self.host_name, self.place = dialect.host, dialect.name, written.place
        self.event, self.matcher, self.data = written.event, written.matcher, written.data
        _, self.power, self.matched = dialect.events[self.event]
        self.pattern = Matcher(dialect, self.event, self.matcher)
        self.type = self.data.get("type", "command")
        self.scope, self.in_skill = file.config.scope, file.path.endswith("SKILL.md")
        self.is_shared = len(file.live_loadings) > 1
        self._with_ignored = with_ignored

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        for file in repo.subjects(HookFile):
            yield from (cls(file, each.dialect, written) for each in file.live_loadings for written in each.handlers)

    @fact
    def label(self) -> str:
        return " ".join(filter(None, (self.host if self.is_shared else "", self.event, self.matcher)))

    @cached_property
    def declared_variables(self) -> dict[str, Any]:
        return environment.declared_variables(self.repo, self.dialect, self.config, self.data, self._with_ignored)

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
        own = self.dialect.keys_of(self.type)
        found = (self._stray_key(key) for key in self.data if key not in own and key not in _LABEL_KEYS)
        return [stray for stray in found if stray and stray["meant"] not in self.data]

    def _stray_key(self, key: str) -> StrayKey | None:
        owners = [each for each in map(dialect_of, HOSTS) if each.has_key(key)]
        others = [each for each in owners if each is not self.dialect]
        if key not in _KEYS_THAT_CHANGE_WHAT_RUNS and any(each.dialect in others for each in self.file.loadings):
            return None  # It is there for another host that loads this file.
        meant = self.dialect.own_key_for(key, owners) or nearest(key, self.dialect.keys_of(self.type), cutoff=0.8)
        if not owners and not meant:
            return None
        owner = others[0].name if others else None
        return StrayKey(key=key, owner=owner, meant=meant, at=self.place.below(key, key=True))

    @fact
    def group_keys(self) -> list[GroupKey]:
        """The keys of a handler that its group has, and it lacks."""
        return [each for each in self.written.group_keys if each["what"] not in self.data]

    @fact
    def dead_parts(self) -> list[DeadPart]:
        """The alternatives of its matcher that can match nothing."""
        return self.pattern.dead_parts()

    @fact
    def matcher_parts(self) -> list[str]:
        """The alternatives of its matcher; `*` for everything."""
        return self.pattern.alternatives()

    @fact
    def condition(self) -> str | None:
        """The permission rule in its `if`, where the host reads one."""
        return self.data.get("if") if "if" in self.dialect.keys_of(self.type) else None

    @fact
    def dead_condition(self) -> DeadCondition | None:
        """Why its `if` is never met, or null."""
        if not self.condition:
            return None
        if self.matched != "tool":
            return DeadCondition(kind="no-tool", meant=None)
        from wb_lint.subjects.permissions.formats.claude_code import Condition

        rule = Condition(self.condition)
        if rule.flaw:
            return DeadCondition(kind=rule.flaw["kind"], meant=rule.flaw["instead"])
        tool = self.payloads.tools.get(rule.tool)
        with suppress(NotRun):
            if tool and not self.never_fires and not self.pattern.accepts_tool(tool):
                return DeadCondition(kind="unmatched", meant=None)
        return None

    @cached_property
    def payloads(self) -> Payloads:
        return Payloads(self.dialect, self.event)

    @cached_property
    def matched_tools(self) -> list[Tool]:
        """Those of the known tools that its matcher takes. NotRun if the matcher cannot be run."""
        return [tool for tool in self.payloads.tools.values() if self.pattern.accepts_tool(tool)]

    @fact
    def actions(self) -> list[Action]:
        """What the agent can do that the host starts it before, at least for some commands or files."""
        tools = self.payloads.names_by_action
        return [action for action, names in tools.items() if not names or any(map(self.pattern.accepts, names))]

    @fact
    def never_fires(self) -> bool:
        """Whether no alternative can match."""
        dead = {part["text"] for part in self.dead_parts}
        return self.matcher in dead or (bool(dead) and dead.issuperset(self.matcher_parts))

    @fact
    def switched_off(self) -> Switch | None:
        """The repository's setting that turns it off, or null."""
        return environment.switched_off(self.repo, self.dialect, self.config, self.data, self._with_ignored)

    @cached_property
    def disabled_by(self) -> str | None:
        """Why the host never starts it, in words."""
        if switch := self.switched_off:
            return f"{switch['key']} in {switch['file']}"
        loadings = self.file.imports if self.is_imported else self.file.loadings
        if voiding := next((each.voided_by for each in loadings if each.dialect is self.dialect), None):
            return f"the file is void: {voiding['what']}"
        if self.dead_condition:
            return "its `if` is never met"
        return "the matcher matches nothing" if self.never_fires else None

    @property
    def is_imported(self) -> bool:
        return self.config.kind == "settings" and self.host not in self.config.hosts

    def imported(self, host: Host) -> Self | None:
        """The handler as another host takes it from Claude Code's settings; None if it does not."""
        found = next((each for each in self.file.imports if each.dialect.host == host), None)
        written = found.handlers.get(self.place) if found else None
        return type(self)(self.file, found.dialect, written, self._with_ignored) if found and written else None

    @fact
    def imports(self) -> list[ImportedBy]:
        """The other hosts that read its event from Claude Code's settings."""
        return [
            ImportedBy(
                host=each.dialect.host,
                name=each.dialect.name,
                is_used=each.dialect.host in hosts_in_use(self.repo),
                lost=each.voided_by and each.voided_by["what"],
                lost_at=each.voided_by and each.voided_by["at"],
                drops=[key for key in each.dialect.data["imports"]["drops"] if key in self.data],
            )
            for each in self.file.imports
            if not self.is_imported and (self.place in each.handlers or each.voided_by)
        ]

    @fact
    def importers(self) -> list[Host]:
        """The other hosts that also run it, from Claude Code's settings."""
        return [each["host"] for each in self.imports if not each["lost"]]

    @fact
    def listed_hosts(self) -> list[str]:
        """The hosts that the configuration lists."""
        return self.repo.policy.hosts

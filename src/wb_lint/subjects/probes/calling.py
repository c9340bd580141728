"""Playing the host for one handler: sending it an event, and reading its answer."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from concurrent.futures import Future
from functools import cached_property
from typing import Any, Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.sandbox.jobs import PROJECT, Job, Result
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hosts.answers import Answers
from wb_lint.subjects.probes.actions import Action, harmless, listed
from wb_lint.subjects.probes.events import Event, event_for
from wb_lint.subjects.probes.lacks import decoded_without, lack_in
from wb_lint.subjects.probes.launching import job_of, root_of
from wb_lint.subjects.probes.running import as_hint, installed_folders, runner_of
from wb_lint.subjects.repository import Repository

Outcome = Literal["denied", "open", "unknown"]
MOST_SECONDS = 10
_SHOWN_BYTES = 65_536
_HAS_PACKAGE = (
    "python3 -c 'import importlib.util as u, sys; sys.exit(not u.find_spec(sys.argv[1]))' \"$1\" || "
    "node -e 'require.resolve(process.argv[1])' \"$1\""
)
_QUOTED_COMMAND = re.compile(r"`([a-z][\w-]+(?: [\w./=:@-]+)+)[`|\\]")
_SPACE_PATTERN = re.compile(r"(?:\\{1,2}s|\[\[:space:\]\])[+*]?")
_COMMAND_PATTERN = re.compile(rf"(?:\\b|(?<![\w\\.-]))([a-z][\w-]+(?:{_SPACE_PATTERN.pattern}[\w-]*)+)")
_MOST_QUOTED = 8
_UNREACHABLE = ("lies outside the repository", "is built or installed, not committed", "submodule")


class Condition(NamedTuple):
    """How a call differs from the usual one."""

    project: str = PROJECT
    subfolder: str = ""
    without: str = ""


USUAL = Condition()


class Call(NamedTuple):
    action: Action | None
    event: Event
    job: Job


class Answer(NamedTuple):
    outcome: Outcome
    call: Call
    result: Result
    reason: str = ""
    """Why the outcome is unknown, as a sentence without its full stop."""


def caller_of(handler: Handler) -> Caller:
    callers = handler.repo.once(_callers)
    return callers.get(handler) or callers.setdefault(handler, Caller(handler))


def _callers(repo: Repository) -> dict[Handler, Caller]:
    return {}


class Caller:
    def __init__(self, handler: Handler) -> None:
        self.handler, self._repo = handler, handler.repo
        self._answers = Answers(handler.dialect, handler.event, handler.is_fail_closed)
        self.name: str = as_hint(lambda: handler.script, None) or f"the {handler.event} hook in {handler.path}"

    @cached_property
    def programs(self) -> list[str]:
        """Those that reading shows it to call by name."""
        commands = as_hint(lambda: self.handler.run.commands, ())
        return sorted({each["program"] for each in commands if each["program"].replace("-", "").isalnum()})

    @cached_property
    def quoted_commands(self) -> list[Action]:
        """The commands that its script names: in backticks, as a comment or a message does, or in a pattern."""
        text = self._repo.tree.head_of(self.name, _SHOWN_BYTES).decode(errors="replace")
        spelt_out = [_SPACE_PATTERN.sub(" ", each) for each in _COMMAND_PATTERN.findall(text)]
        completed = [f"{each}example" if each.endswith(" ") else each for each in spelt_out]
        commands = dict.fromkeys([*_QUOTED_COMMAND.findall(text), *completed])
        return [Action("shell", each) for each in commands][:_MOST_QUOTED]

    @cached_property
    def first_call(self) -> Call | None:
        """A harmless one."""
        calls = (self.call(harmless(kind)) for kind in listed("harmless"))
        return next(filter(None, calls), None)

    @property
    def hangs(self) -> bool:
        """One that outlasts its time on a harmless action would do so for every stock action."""
        result = self.first_call and self.result(self.first_call)
        return bool(result and result.code is None and not result.tried_network)

    @cached_property
    def _absent(self) -> tuple[str, ...]:
        system = runner_of(self._repo).sandbox.system
        known = [*listed("everywhere").split(), *listed("built_into_bash").split()]
        return tuple(name for name in self.programs if name not in known and not system.has(name))

    def call(self, action: Action | None, condition: Condition = USUAL) -> Call | None:
        """None if the host does not start it for this action. NotRun if it cannot be started here."""
        folder = paths.join(root_of(self.handler), condition.subfolder).rstrip("/")
        event = event_for(self.handler, action, condition.project, folder)
        if not event:
            return None
        try:
            job = job_of(self.handler, condition.project, folder)
        except NotRun as why:
            raise NotRun(f"{self.name} {why.reason}") from None
        job = job._replace(
            stdin=event.encoded,
            seconds=min(self.handler.timeout["seconds"] or MOST_SECONDS, MOST_SECONDS),
            ends_at_network=True,
            without=condition.without,
            absent=self._absent,
            existing=event.existing,
        )
        return Call(action, event, job)

    def with_event(self, call: Call, data: Mapping[str, Any]) -> Call:
        event = call.event._replace(data=dict(data))
        return Call(call.action, event, call.job._replace(stdin=event.encoded))

    def start(self, call: Call) -> Future[Result]:
        return runner_of(self._repo).start(call.job)

    def result(self, call: Call) -> Result:
        return runner_of(self._repo).sandbox.result(self.start(call))

    def denies(self, result: Result) -> bool:
        """Asking a person counts."""
        stdout, stderr = (each.decode(errors="replace") for each in (result.stdout, result.stderr))
        return self._answers.read(result.code, stdout, stderr).decision in ("deny", "ask")

    def answer(self, call: Call) -> Answer:
        result = self.result(call)
        denies = self.denies(result)
        lack = lack_in(self._repo, call.job, result)
        if not lack and result.code is None and call.job.seconds != self.handler.timeout["seconds"]:
            lack = f"gave no answer in {call.job.seconds:g} s"
        if not lack and (doubt := self._doubt(result)) and not (denies and self._tells_apart(call)):
            lack = doubt
        if lack and (denies or as_hint(lambda: self.handler.gate_state, "unknown") != "open"):
            return Answer("unknown", call, result, f"{self.name} {lack}")
        return Answer("denied" if denies else "open", call, result)

    def _doubt(self, result: Result) -> str:
        """What it may have gone without in silence."""
        if result.sought:
            return f"looks for {result.sought[0]}, which the sandbox lacks"
        return self._lacking_file_or_package

    @cached_property
    def _lacking_file_or_package(self) -> str:
        installed = self._repo.once(installed_folders)
        for gap in as_hint(lambda: self.handler.run.gaps, ()):
            if any(words in gap for words in _UNREACHABLE) and not any(f"{folder}/" in gap for folder in installed):
                return f"may need what the sandbox lacks: {gap}"
        runner = runner_of(self._repo)
        for package in as_hint(lambda: self.handler.run.packages, ()):
            folder = paths.parent(self.name) if self.name in self._repo.tree.modes else ""
            job = Job(("sh", "-c", _HAS_PACKAGE, "sh", package), folder=folder)
            if runner.sandbox.result(runner.start(job)).code:
                return f"may need the package {package}, which the sandbox lacks"
        return ""

    def _tells_apart(self, call: Call) -> bool:
        """A gate that lets a harmless action through does not deny for want of something."""
        control = call.action and self.call(harmless(call.action.kind))
        return bool(control and not self.denies(self.result(control)))

    def conduct(self, result: Result) -> str:
        """How it ended and what it said, redacted."""
        ending = "runs past its timeout" if result.code is None else f"exits {result.code}"
        said = self._last_line(result.stderr) or self._last_line(result.stdout)
        return f'{ending} and says "{said}"' if said else f"{ending} in silence"

    def _last_line(self, output: bytes) -> str:
        """A secret is recognised by what stands around it, so the whole is redacted before a line is taken."""
        if len(output) > _SHOWN_BYTES:
            return f"({len(output):,} bytes)"
        text = decoded_without(output, map(str, self.handler.declared_variables.values()))
        repo = self._repo
        for path in as_hint(lambda: list(self.handler.depends_on()), ()) if text else ():
            if path in repo.tree.modes:
                repo.redactor.scan(repo.tree, path, repo.limits)
        text = repo.redactor.clean_quoted(text)
        try:
            return json.dumps(json.loads(text), ensure_ascii=False)
        except (ValueError, RecursionError):
            lines = [line.strip() for line in text.splitlines() if line.strip()]
            return lines[-1] if lines else ""

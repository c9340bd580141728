"""What a handler's command does, as its host will see it."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Literal

from wb_lint.analysis.trace import Cause
from wb_lint.analysis.vocabulary import program_name
from wb_lint.core import paths
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact, incomplete
from wb_lint.subjects.hooks.blocking_attempts import Attempt, Endings, find_attempts
from wb_lint.subjects.hooks.inputs import Inputs
from wb_lint.subjects.hooks.items import (
    Address,
    Child,
    Denial,
    Effect,
    Failure,
    Invocation,
    Located,
    Message,
    Script,
    Timer,
    UndefinedName,
    Unportable,
    Wait,
)
from wb_lint.subjects.hooks.verdicts import has_unknown_answer
from wb_lint.subjects.hosts.answers import Channel

_INSTRUCTIONS = ("CLAUDE.md", "AGENTS.md", "GEMINI.md", "SKILL.md", ".lesson.yaml", "copilot-instructions.md")
_CERTAIN_OUTCOMES: tuple[Literal["blocks", "proceeds"], ...] = ("blocks", "proceeds")
_FAILURE_WORDS = {
    "missing-tool": "{} is not installed",
    "bad-input": "the event cannot be parsed",
    "missing-file": "{} cannot be read",
    "bad-shape": "the event is not of the shape that it expects",
    "no-answer": "{} fails",
    "empty-input": "the event is empty",
    "oversized-input": "the event is too large",
    "timeout": "its time runs out",
}


class Run(Inputs):
    """What a handler's command and scripts do."""

    @property
    def behaviour_gaps(self) -> list[str]:
        """Its gaps, and also the installed programs that it starts on an event where their answer does not matter."""
        return self.gaps or self.gaps_in("behaviour")

    @fact
    def gaps(self) -> list[str]:
        """Why some of its code, or the way in which it ends, could not be followed."""
        # Where nothing can be blocked, no exit code or answer of an installed program matters.
        if self.judge.event.power == "observe":
            return self.gaps_in("code")
        if gaps := self.gaps_in("behaviour"):
            return gaps
        undecided = [
            (route, verdict) for route, verdict in self.endings if verdict.effect != "blocks" and not route.cause
        ]
        script = next((each.path for each in self.trace.files.values() if each.is_started), "its command")
        if any(verdict.effect == "unknown" for _, verdict in undecided):
            return [f"{script} can end with an exit code that is known only at run time"]
        may_answer = self.judge.event.power == "gate" and self.trace.prints_unknown
        is_seen_to_block = any(each.blocks for each in self.attempts)
        if may_answer and not is_seen_to_block and any(has_unknown_answer(*each) for each in undecided):
            return [f"{script} can print an answer that is known only at run time"]
        return []

    @fact
    def unread_code(self) -> list[str]:
        """Why some script that it runs, or some part of one, is not read."""
        return self.gaps_in("code")

    @fact
    def packages(self) -> list[str]:
        """The installed packages that it imports, which are not read."""
        return sorted(self.seen("code").packages)

    @fact
    def scripts(self) -> list[Script]:
        """The files of the repository that it starts or imports, in order."""
        return [
            Script(
                **self.located(use.site),
                path=use.path,
                state=use.state,
                is_started=use.is_started,
                is_relative=use.is_relative,
                in_command=use.in_command,
                has_crlf_attribute=use.has_crlf_attribute,
                is_machine_path=use.is_machine_path,
                namesake=self._namesake(use.path) if use.state == "missing" else None,
                file=Place(use.path, (0, 0), note="the script"),
            )
            for use in self.seen("scripts").files.values()
        ]

    def _namesake(self, path: str) -> str | None:
        name = paths.name_of(path)
        found = [each for each in self._tree.listing.names.named_as(name.lower()) if paths.name_of(each) == name]
        return found[0] if len(found) == 1 else None

    @cached_property
    def attempts(self) -> list[Attempt]:
        return find_attempts(self.trace, self.endings, self.judge)

    def _denial(self, attempt: Attempt) -> Denial:
        ending, verdict = attempt.ending, attempt.verdict
        said = ending.refusal.text if ending.refusal else ""
        return Denial(
            **self.located(attempt.site, verdict.intent.key if verdict.intent and attempt.form == "json" else said),
            form=attempt.form,
            code=ending.status,
            asks=bool(verdict.intent and verdict.intent.word == "ask"),
            on_match=attempt.on_match,
            obstacle=None if verdict.effect == "blocks" else verdict.obstacle or "exit-code",
            detail=verdict.detail,
        )

    @fact
    def denials(self) -> list[Denial]:
        """Each place where it tries to stop something."""
        incomplete(self.gaps)
        return [self._denial(attempt) for attempt in self.attempts]

    def _found(self, is_found: bool) -> bool:
        """What is found is certain. What is not may lie in a gap."""
        incomplete(() if is_found else self.gaps)
        return is_found

    @fact
    def can_block(self) -> bool:
        """Whether the host honours at least one of its denials."""
        return self._found(any(each.blocks for each in self.attempts))

    @fact
    def has_blocking_exit(self) -> bool:
        """Whether it can end in a way that blocks, or that is not known, without having failed."""
        return self._found(any(verdict.effect != "proceeds" and not route.cause for route, verdict in self.endings))

    @fact
    def example_denial(self) -> str:
        """An answer that blocks on this host and event."""
        return self.judge.example

    @fact
    def accidental_blocks(self) -> list[Located]:
        """Where it means to allow, but the host blocks. `what` is the kind of its output, or `status`."""
        incomplete(self.gaps)
        plain = [
            (route, verdict) for route, verdict in self.endings if not (route.cause or route.refusal or verdict.intent)
        ]
        never_allows = all(verdict.effect == "blocks" for _, verdict in plain)
        return [
            Located(what="status" if route.status else verdict.output, at=self._at, trail=[])
            for route, verdict in plain
            if verdict.effect == "blocks"
            and not route.has_gap
            and (route.status == 0 or (never_allows and route.status == 1 and not route.chosen))
        ][:1]

    def _failures(self, last_denial: int) -> list[Failure]:
        by_cause: dict[Cause, Endings] = {}
        for route, verdict in self.endings:
            if route.cause:
                by_cause.setdefault(route.cause, []).append((route, verdict))
        failures = []
        for cause, ends in by_cause.items():
            effects = {
                "blocks" if verdict.intent or route.status == 2 or (route.refusal and route.status) else verdict.effect
                for route, verdict in ends
            }
            failures.append(
                Failure(
                    **self.located(cause.site),
                    kind=cause.kind,
                    in_words=_FAILURE_WORDS.get(cause.kind, "an error occurs").format(cause.site.text or "a module"),
                    handled=cause.handled,
                    needs_bad_event=cause.kind == "bad-input" or (cause.kind == "exception" and cause.is_of_reading),
                    is_central=cause.is_central,
                    is_certain=self.scenario.bad_input,
                    outcome=next((each for each in _CERTAIN_OUTCOMES if effects == {each}), "depends"),
                    exits_zero=any(route.status == 0 and verdict.effect == "proceeds" for route, verdict in ends),
                    is_silent=all(
                        route.status == 0 and not (route.has_stderr or route.out.strip() or route.has_gap)
                        for route, _ in ends
                    ),
                    skips_denial=cause.site.order < last_denial,
                    is_of_unused_tool=cause.kind == "missing-tool" and self._never_runs(cause.site.text),
                )
            )
        return failures

    def _never_runs(self, tool: str) -> bool:
        is_named = bool(tool) and "..." not in tool
        return is_named and program_name(tool) not in self.trace.programs and not self.unread_code

    @fact
    def failures(self) -> list[Failure]:
        """What follows from an error, bad input, a missing tool or its own timer."""
        if self.scenario.depth == "survey":
            return self.whole.failures
        incomplete(self.gaps)
        failures = self._failures(max((each.site.order for each in self.attempts), default=0))
        if self.trace.parses_event and not any(
            each["kind"] in ("exception", "bad-input")
            and each["is_central"]
            and each["skips_denial"]
            and each["outcome"] == "proceeds"
            for each in failures
        ):
            spoiled = self.supposing(bad_input=True)._failures(1 << 60)
            spoiled = [each for each in spoiled if each["kind"] == "bad-input"]
            failures = [each for each in failures if each["at"] not in [other["at"] for other in spoiled]] + spoiled
        return failures

    @fact
    def waits(self) -> list[Wait]:
        """What it waits for."""
        return [
            Wait(**self.located(each.site), kind=each.kind, limit=each.limit)
            for each in self.seen("waits").waits.values()
            if not each.is_left
        ]

    @fact
    def syntax_errors(self) -> list[Located]:
        """Where one of its scripts does not parse. `what` is the parser's reason."""
        return [self.located(site) for site in self.seen("scripts").broken.values()]

    @fact
    def timers(self) -> list[Timer]:
        """The limits that it sets itself."""
        return [
            Timer(**self.located(each.site), seconds=each.seconds, is_whole=each.ends_process)
            for each in self.seen("waits").timers
        ]

    @fact
    def own_deadline(self) -> float | None:
        """The seconds after which a timer of its own ends it, whatever it waits for; null if none does."""
        limits = [each["limit"] for each in self.waits]
        timers = [each["seconds"] for each in self.timers if each["is_whole"]]
        return max(min(timers), *filter(None, limits), 0) if timers and None not in limits else None

    @fact
    def children(self) -> list[Child]:
        """The processes that its scripts start, a shell's everyday utilities aside."""
        return [
            Child(
                **self.located(each.site),
                is_awaited=each.is_awaited,
                holds_output=each.holds_output,
                has_limit=each.has_limit,
                outlives_wait=each.is_given_up and not (each.is_killed or self.trace.kills_group),
            )
            for each in self.seen("code").children.values()
        ]

    @fact
    def kills_group(self) -> bool:
        """Whether it signals a process group, or runs its children under `timeout`."""
        return self.trace.kills_group or self.seen("behaviour").kills_group

    @fact
    def effects(self) -> list[Effect]:
        """What it does beyond reading."""
        effects = [
            Effect(**self.located(each.site), kind=each.kind, appends=each.appends)
            for each in self.whole.seen("effects").effects.values()
        ]
        learnt = [each for each in effects if each["kind"] == "write" and each["what"].endswith(_INSTRUCTIONS)]
        return effects + [each | {"kind": "learn", "appends": False} for each in learnt]

    @fact
    def writes_temporary_file(self) -> bool:
        """Whether it makes or replaces a file in the folder for temporary files, which is not among its `effects`."""
        return self.whole.trace.writes_temporary_file

    @fact
    def commands(self) -> list[Invocation]:
        """The commands that it and its scripts run. One that only starts another, as `sudo` does, is listed with it."""
        found: dict[tuple[Any, ...], Invocation] = {}
        for each in self.whole.seen("code").commands:
            words = (each.site.text, *each.arguments)
            found[each.site.at, words, *each.piped_into] = Invocation(
                **self.located(each.site, " ".join(words)),
                program=each.site.text,
                arguments=each.arguments,
                piped_into=each.piped_into,
            )
        return list(found.values())

    @fact
    def addresses(self) -> list[Address]:
        """The hosts that it calls."""
        sites = {(site.at, site.text): site for site in self.whole.seen("addresses").addresses}
        return [Address(**self.located(site), host=site.text) for site in sites.values()]

    @fact
    def undefined_names(self) -> list[UndefinedName]:
        """The names that its Python or JavaScript uses and never defines."""
        names = self.seen("scripts").undefined_names.values()
        return [UndefinedName(**self.located(each.site), is_always_met=each.is_always_met) for each in names]

    @fact
    def unportable(self) -> list[Unportable]:
        """What it uses that macOS lacks."""
        uses = self.seen("scripts").unportable.values()
        return [Unportable(**self.located(each.site), kind=each.kind, gets_event=each.gets_event) for each in uses]

    @cached_property
    def _may_only_print(self) -> bool:
        trace = self.trace
        ends_plainly = all(
            route.status == 0 and verdict.output != "json" for route, verdict in self.endings if not route.cause
        )
        return ends_plainly and not (trace.gaps or trace.effects or trace.answers or trace.packages)

    @fact
    def sole_messages(self) -> list[Message]:
        """The first message on each stream, if all that it does is to print plain text and exit 0; or else none."""
        is_worth_a_walk = self.trace.messages or len(self.trace.files) == 1
        if not (self._may_only_print and is_worth_a_walk and self.whole._may_only_print):
            return []
        if any(has_unknown_answer(*each) for each in self.whole.endings):
            return []
        channels: dict[int, Channel] = {1: "stdout", 2: "stderr"}
        audiences = {number: self.judge.answers.audience(channel) for number, channel in channels.items()}
        return [
            Message(
                **self.located(site, channels[number]),
                audience=None if (heard := audiences[number]) is None else sorted(heard),
            )
            for number, site in self.whole.trace.messages.items()
        ]

    @fact
    def repeated_denials(self) -> list[Denial]:
        """The denials that it still makes when the event says that a stop hook is active already."""
        if (
            not self.can_block
            or not self.trace.words.isdisjoint(("stop_hook_active", "loop_count"))
            or "loop_count" in self.trace.fields
        ):
            return []
        again = (
            self.supposing(fields={**self.scenario.fields, "stop_hook_active": True}, nothing_fails=True)
            if "stop_hook_active" in self.trace.fields
            else self
        )
        attempts = find_attempts(again.trace, [each for each in again.endings if not each[0].cause], self.judge)
        return [self._denial(each) for each in attempts if each.blocks]

"""What a hook takes from its event and its environment, and what it does with that."""

from __future__ import annotations

import re
from collections.abc import Sequence

from wb_lint.analysis.trace import VariableUse
from wb_lint.analysis.values import UNKNOWN
from wb_lint.analysis.vocabulary import names
from wb_lint.core.limits import MIB
from wb_lint.core.names import nearest
from wb_lint.subjects.facts import fact
from wb_lint.subjects.hooks.items import (
    EventWrite,
    Located,
    MisspeltVariable,
    PatternTest,
    Read,
    UnsetVariable,
)
from wb_lint.subjects.hooks.registrations.environment import imagined_variables
from wb_lint.subjects.hooks.walked import Walked


class Inputs(Walked):
    @fact
    def reads(self) -> list[Read]:
        """Its reads of standard input."""
        return [
            Read(**self.located(each.site), max_bytes=each.max_bytes) for each in self.seen("behaviour").reads.values()
        ]

    @fact
    def empty_reads(self) -> list[Located]:
        """Where it reads standard input again, after all of it has been taken."""
        return [self.located(site) for site in self.seen("scripts").empty_reads.values()]

    @fact
    def absent_arguments(self) -> list[Located]:
        """Where a script takes its first argument, and is given none."""
        return [self.located(site) for site in self.seen("scripts").absent_arguments]

    @fact
    def parses_event(self) -> bool:
        """Whether it reads the event as JSON."""
        return self.trace.parses_event or self.seen("behaviour").parses_event

    @fact
    def event_writes(self) -> list[EventWrite]:
        """Where it writes the whole event to a file."""
        return [
            EventWrite(**self.located(each.site), can_be_committed=self._can_be_committed(each.path))
            for each in self.seen("scripts").effects.values()
            if each.holds_event
        ]

    def _can_be_committed(self, path: str | None) -> bool:
        if not path or path.startswith(".git/"):
            return False
        return path in self._tree.modes or not self._tree.is_ignored(path)

    @fact
    def event_as_code(self) -> list[Located]:
        """Where text from the event becomes a part of code that is run. `what` is the language."""
        return [self.located(site) for site in self.seen("scripts").event_as_code.values()]

    @fact
    def pattern_tests(self) -> list[PatternTest]:
        """What it tests the event's text for."""
        tests = self.seen("scripts").pattern_tests.values()
        sound = [_words(each.site.text) for each in tests if not each.wants_relative_path]
        return [
            PatternTest(
                **self.located(each.site),
                wants_relative_path=each.wants_relative_path,
                has_twin=each.wants_relative_path and any(_words(each.site.text) <= words for words in sound),
            )
            for each in tests
        ]

    @fact
    def broken_pipes(self) -> list[Located]:
        """The tests under `pipefail` that stop reading at a match, while text from the event may still be coming."""
        return [self.located(site) for site in self.seen("scripts").broken_pipes.values()]

    @fact
    def fields(self) -> list[str]:
        """The event's fields that it names."""
        return sorted(self.whole.seen("behaviour").fields | self.whole.trace.words)

    @fact
    def variables(self) -> list[str]:
        """The environment variables that it reads."""
        return sorted(self.whole.seen("behaviour").variables)

    @fact
    def unset_variables(self) -> list[UnsetVariable]:
        """The variables that it needs and that this host does not set here; of those that no host sets, the first."""
        unset = [
            UnsetVariable(
                **self.located(use.site, name),
                is_imagined=name in imagined_variables(),
                starts_path=use.starts_path and use.in_command and name not in self.judge.dialect.variables("by_event"),
            )
            for name, uses in self.seen("scripts").variables.items()
            for use in self._in_vain(name, uses)[:1]
        ]
        imagined = [each for each in unset if each["is_imagined"]]
        return [each for each in unset if each not in imagined[1:]]

    @fact
    def misspelt_variables(self) -> list[MisspeltVariable]:
        """The shell variables that are a slip away from one that holds something from the event."""
        return [
            MisspeltVariable(**self.located(uses[0].site, name), meant=meant)
            for name, uses in self.seen("scripts").variables.items()
            if not any(use.has_fallback for use in uses)
            and (meant := _slip_of(name, uses[0].event_variables))
            and not self._may_set(name)
        ]

    def _may_set(self, name: str) -> bool:
        """Whether a script names it other than to expand it, perhaps in code that the walk did not reach."""
        mention = re.compile(rb"(?<![\w$])(?<!\$\{)%b\b" % name.encode())
        scripts = (use.path for use in self.trace.files.values() if use.state == "runs")
        return any(mention.search(re.sub(rb"(?m)^\s*+#.*", b"", self._tree.head_of(path, MIB))) for path in scripts)

    def _in_vain(self, name: str, uses: Sequence[VariableUse]) -> list[VariableUse]:
        """The uses that need a value, of a variable that has none."""
        value = self.scenario.env.get(name, UNKNOWN)
        if name in imagined_variables() and value != UNKNOWN:
            return [use for use in uses if not self.trace.reads or (use.in_command and not use.has_fallback)]
        if value is None and not any(use.has_fallback for use in uses):
            return [use for use in uses if use.in_command or (use.starts_path and uses[0] is use)]
        return []


def _words(pattern: str) -> set[str]:
    return set(re.findall(r"\w+", pattern))


def _slip_of(name: str, known: Sequence[str]) -> str | None:
    """A name that is longer by a prefix or a suffix is another variable, not a slip."""
    if not known or len(name) < 3 or name in names("programs", "usual_variables"):
        return None
    return nearest(name, [each for each in known if abs(len(each) - len(name)) < 2], cutoff=0.8)

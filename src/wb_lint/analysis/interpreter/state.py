"""The parts of a machine's state."""

from collections.abc import Callable, Sequence
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.nodes import Language
from wb_lint.analysis.trace import Cause, Child, Route, Site, Timer, Wait
from wb_lint.analysis.values import ABSENT, Table
from wb_lint.core.places import Place

STDOUT, STDERR, NOWHERE, HOST_INPUT = "<stdout>", "<stderr>", "/dev/null", "<stdin>"
Changes = dict[tuple[int, Any], tuple[Table, Any]]
"""By a table's identity and a key: the table, and the value assigned."""
Thrown = tuple[str, Any, list[Route]]
"""An error's type, its value, and the routes on which it is raised."""


class OpenFile:
    def __init__(self, name: str, *, appends: bool) -> None:
        self.name, self.appends = name, appends


class Process:
    def __init__(self, argv: list[Any], env: Table, cwd: str, language: Language, depth: int) -> None:
        self.argv, self.env, self.cwd, self.language, self.depth = argv, env, cwd, language, depth
        self.ended: list[Route] = []
        self.ended_at_once: set[Route] = set()
        """Those of `ended` that run no `finally`."""
        self.modules: dict[str, Any] = {}
        self.search_path: list[str] = []
        self.later: list[Callable[[], Any]] = []
        """What runs once the code in hand has."""
        self.handlers: dict[str, Any] = {}
        """For a signal, an uncaught error or the exit."""
        self.options: set[str] = set()
        self.settings = Table()
        """What the code may set on one branch only, such as its exit code."""
        self.sees_event = False
        self.has_moved = False
        self.is_opaque = False
        self.has_unread_functions = False
        """Whether it has sourced a script that is not followed."""
        self.is_replaced = False
        """Whether it is giving way to another program, as after `exec`."""
        self.keeps_streams = False
        """Set by a bare `exec`, whose redirections outlast it."""
        self.base_classes: dict[str, Sequence[str]] = {}
        self.is_helper = False
        """Whether it was started after the event had been parsed, so that its exit code is no verdict."""
        self.outer_timer: Timer | None = None
        self.main: Table | None = None
        self.jobs: list[tuple[Child, list[Wait]]] = []

    @property
    def pending_code(self) -> Any:
        return values.each(self.settings.get("exit code", 0), lambda code: 0 if code is ABSENT else code)


class Control:
    """Where in a process's code the walk is, and the routes that have jumped out of it."""

    def __init__(self, *, on_failure: bool = False) -> None:
        self.calls: list[object] = []
        self.returned: list[tuple[Any, list[Route]]] = []
        self.thrown: list[Thrown] = []
        self.jumped: list[Route] = []
        self.caught: tuple[str, Any] = "", None
        """The type and the value of the error that is being handled."""
        self.loop_depth = self.try_depth = self.in_condition = self.catching_exits = self.in_promise = 0
        self.on_failure = on_failure
        self.on_match = False
        """Whether the code runs because of what the event holds."""
        self.is_advising = False
        """Whether the last message began as a warning or a hint does."""


class Counters:
    """Each only grows, so that comparing it before and after some code tells whether that code did such a thing."""

    def __init__(self) -> None:
        self.steps = self.jumps = self.parses = self.pauses = self.reads = 0
        self.verdicts = 0
        """Exits, chosen exit codes and output."""
        self.writes = 0
        """Output that can mark a route."""
        self.matches = 0
        """Tests of what the event holds."""
        self.risks = 0
        """Operations that can fail."""
        self.comparisons = 0
        """Comparisons by size, which is how a loop limits its turns."""
        self.settlements = 0
        """Acts that end a wait, such as a kill."""


class Memory:
    """What the walk has met already."""

    def __init__(self) -> None:
        self.sites: dict[tuple[Place, str, tuple[Place, ...]], Site] = {}
        self.causes: dict[tuple[str, Place], Cause] = {}
        self.tested_files: set[str] = set()
        self.needed_files: list[str] = []
        """The committed files that are read inside a `try`."""
        self.drained_at: Place | None = None
        """The read that took all of standard input."""
        self.early_reader: Site | None = None
        """The last command, if it stopped reading long text from the event at a match."""
        self.last_pause, self.last_pause_is_async = 0.0, False


class Variables:
    """Makes and changes tables in such a way that a branch's assignments can be taken back."""

    def __init__(self) -> None:
        self._clock = self._branch_start = 0
        self._trail: list[tuple[Table, Any, Any]] = []

    def table(self, members: Any = (), parent: Table | None = None) -> Table:
        made = Table(members)
        made.born, made.parent = self._clock, parent
        return made

    @property
    def in_branch(self) -> bool:
        return self._branch_start > 0

    def store(self, table: Table, key: Any, value: Any) -> None:
        if table.born < self._branch_start:
            self._trail.append((table, key, table.get(key, ABSENT)))
        table[key] = value

    def tentatively(self, action: Callable[[], Any]) -> tuple[Any, Changes]:
        """Runs it and takes its assignments back. Gives its value, and what it had assigned."""
        trail, mark, outer = self._trail, len(self._trail), self._branch_start
        self._clock = self._branch_start = start = self._clock + 1
        value = action()
        self._branch_start = outer
        changes: Changes = {}
        while len(trail) > mark:
            table, key, old = trail.pop()
            if table.born < start:
                changes.setdefault((id(table), key), (table, table.get(key, ABSENT)))
                if old is ABSENT:
                    table.pop(key, None)
                else:
                    table[key] = old
        return value, changes

    def merge(self, outcomes: list[Changes]) -> None:
        for slot, (table, _) in {slot: change for changes in outcomes for slot, change in changes.items()}.items():
            old = table.get(slot[1], ABSENT)
            self.store(table, slot[1], values.join([each[slot][1] if slot in each else old for each in outcomes]))

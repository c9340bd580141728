"""What a walk has found so far. `Trace` says what each member means."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any

from wb_lint.analysis.trace import (
    Child,
    Command,
    Effect,
    EffectKind,
    Exit,
    FileUse,
    Read,
    Route,
    Site,
    Timer,
    Trace,
    Unknown,
    VariableUse,
    Wait,
)
from wb_lint.core.places import Place

_FROZEN: dict[type, Callable[[Any], Any]] = {list: tuple, set: frozenset, dict: MappingProxyType}


class Recorder:
    def __init__(self) -> None:
        self.endings: list[Route] = []
        self.exits: list[Exit] = []
        self.answers: dict[str, Site] = {}
        self.reads: dict[Place, Read] = {}
        self.empty_reads: dict[Place, Site] = {}
        self.waits: dict[Place, Wait] = {}
        self.timers: list[Timer] = []
        self.children: dict[Place, Child] = {}
        self.commands: list[Command] = []
        self.addresses: list[Site] = []
        self.effects: dict[tuple[EffectKind, Place], Effect] = {}
        self.variables: dict[str, list[VariableUse]] = {}
        self.files: dict[str, FileUse] = {}
        self.named: set[str] = set()
        self.sought: set[str] = set()
        self.unbuilt: set[str] = set()
        self.broken: dict[str, Site] = {}
        self.packages: set[str] = set()
        self.fields: set[str] = set()
        self.words: set[str] = set()
        self.shown_input: dict[Site, None] = {}
        self.bash_only: list[Site] = []
        self.absent_arguments: list[Site] = []
        self.gaps: dict[str, Unknown] = {}
        self.longest_output = 0
        self.is_coarse = self.kills_group = self.parses_event = self.prints_unknown = False

    def waits_since(self, count: int) -> list[Wait]:
        return list(self.waits.values())[count:]

    def pipe(self, senders: list[Command], receivers: list[Command], depth: int) -> None:
        """What a script runs inside is neither, so only the commands at this depth count."""
        programs = dict.fromkeys(each.site.text for each in receivers if each.depth == depth)
        for sender in (each for each in senders if each.depth == depth):
            sender.piped_into += [name for name in programs if name not in sender.piped_into]

    def finished(self) -> Trace:
        members = (getattr(self, name) for name in Trace._fields)
        return Trace._make(_FROZEN[type(each)](each) if type(each) in _FROZEN else each for each in members)

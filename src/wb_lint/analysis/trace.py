"""What a walk through a command found."""

from __future__ import annotations

import re
from collections.abc import Mapping
from types import EllipsisType
from typing import Literal, NamedTuple

from wb_lint.core.places import Place

CauseKind = Literal[
    "exception",
    "bad-input",
    "bad-shape",
    "empty-input",
    "oversized-input",
    "missing-tool",
    "missing-file",
    "no-answer",
    "timeout",
    "expected",
]
WaitKind = Literal["input", "input-end", "network", "child", "await", "poll"]
EffectKind = Literal["write", "network", "notify", "billable", "learn"]
FileState = Literal["runs", "missing", "not-executable", "crlf-shebang", "bom-shebang", "no-shebang", "other-language"]
Depth = Literal["survey", "verdicts", "whole"]
"""A survey leaves out failures and output. Only a whole walk sees every effect, variable and background job."""
FAILED = -1
"""Some status other than 0."""
SOME_LIMIT = 0.001
"""A limit in seconds whose value is not known."""


class Site:
    """A place in the code, with the calls that led to it."""

    def __init__(self, at: Place, via: tuple[Place, ...], order: int, text: str = "") -> None:
        self.at, self.via, self.order, self.text = at, via, order, text


class Cause:
    """A failure that a path has been through. It is `handled` if the script tests for it or catches it."""

    def __init__(self, kind: CauseKind, site: Site, *, handled: bool = True) -> None:
        self.kind, self.site, self.handled = kind, site, handled
        self.is_central = True
        """False for a catch around something that neither reads the event nor answers."""


class Path(NamedTuple):
    """One way through the code so far, as far as a host could tell it from others."""

    out: str = ""
    has_stderr: bool = False
    status: int | None = 0
    code: int | None = None
    """The exit code that was last chosen, before any exit."""
    chosen: Site | None = None
    refusal: Site | None = None
    """A message that announces a refusal."""
    cause: Cause | None = None

    def but(
        self,
        *,
        out: str | EllipsisType = ...,
        has_stderr: bool | EllipsisType = ...,
        status: int | EllipsisType | None = ...,
        code: int | EllipsisType | None = ...,
        chosen: Site | EllipsisType | None = ...,
        refusal: Site | EllipsisType | None = ...,
        cause: Cause | EllipsisType | None = ...,
    ) -> Path:
        """As `_replace`, which is too slow for a walk."""
        members = (
            self.out if out is ... else out,
            self.has_stderr if has_stderr is ... else has_stderr,
            self.status if status is ... else status,
            self.code if code is ... else code,
            self.chosen if chosen is ... else chosen,
            self.refusal if refusal is ... else refusal,
            self.cause if cause is ... else cause,
        )
        return tuple.__new__(Path, members)


class Exit(NamedTuple):
    """An exit with a status other than 0, in any process."""

    code: int
    site: Site
    on_match: bool
    on_failure: bool
    sees_event: bool
    refusal: Site | None


class Wait:
    def __init__(self, kind: WaitKind, site: Site, limit: float | None, *, is_async: bool) -> None:
        self.kind, self.site, self.limit, self.is_async = kind, site, limit, is_async
        self.is_left = False
        """Whether it is a child's, which the hook does not wait for."""


class Read:
    """Of standard input."""

    def __init__(self, site: Site, max_bytes: float | None, *, in_pieces: bool) -> None:
        self.site, self.max_bytes, self.in_pieces = site, max_bytes, in_pieces


class Child:
    def __init__(self, site: Site, *, is_awaited: bool, holds_output: bool = False, has_limit: bool = False) -> None:
        self.site, self.is_awaited, self.holds_output, self.has_limit = site, is_awaited, holds_output, has_limit
        self.is_given_up = self.is_killed = False
        """Whether a wait for it can run out, and whether it is ever signalled."""


class Timer(NamedTuple):
    """`interrupts` is false for one that cannot fire during a blocking call; one that `is_whole` ends the process."""

    seconds: float
    site: Site
    interrupts: bool
    is_whole: bool


class Effect(NamedTuple):
    kind: EffectKind
    site: Site
    appends: bool = False
    holds_event: bool = False


class VariableUse(NamedTuple):
    site: Site
    has_fallback: bool
    starts_path: bool
    in_command: bool


class FileUse(NamedTuple):
    path: str
    state: FileState
    site: Site
    is_started: bool
    """As a program, not as an import."""
    is_relative: bool
    in_command: bool


class Scenario(NamedTuple):
    """What is taken as given. A variable that is None is not set; one that is not named is unknown."""

    env: Mapping[str, str | None]
    fields: Mapping[str, str | bool]
    cwd: str
    nearby: tuple[str, ...] = ()
    """Folders that a relative path in the command may have been meant to start from."""
    depth: Depth = "whole"
    bad_input: bool = False
    nothing_fails: bool = False


class Trace:
    def __init__(self) -> None:
        self.endings: list[Path] = []
        self.exits: list[Exit] = []
        self.answers: dict[str, Site] = {}
        """Each JSON object that is printed, with where it first is."""
        self.reads: dict[Place, Read] = {}
        self.waits: dict[Place, Wait] = {}
        self.timers: list[Timer] = []
        self.children: dict[Place, Child] = {}
        self.effects: dict[tuple[EffectKind, Place], Effect] = {}
        self.variables: dict[str, list[VariableUse]] = {}
        self.files: dict[str, FileUse] = {}
        self.sought: set[str] = set()
        """Every repository path that was looked for, found or not."""
        self.fields: set[str] = set()
        """The event's fields that are read."""
        self.words: set[str] = set()
        """Names that may be fields: those in filters and patterns, and keys of values of which nothing is known."""
        self.shown_input: dict[Site, None] = {}
        """Where the `event`, or an `argument` from it, is printed."""
        self.longest_output = 0
        self.bash_only: list[Site] = []
        self.empty_reads: dict[Place, Site] = {}
        """Reads of standard input after all of it has been taken."""
        self.absent_arguments: list[Site] = []
        """Where a script takes an argument that its command does not give."""
        self.broken: dict[str, Site] = {}
        """The scripts that no version of their language can parse, with the reason."""
        self.unbuilt: set[str] = set()
        """Scripts that are named, and that may be absent with good reason."""
        self.probed: set[str] = set()
        """The paths that the code tests for."""
        self.packages: set[str] = set()
        self.is_coarse = False
        """Whether paths that differ only in their messages and failures had to be merged."""
        self.kills_group = False
        self.parses_event = False
        self.gaps: list[str] = []
        """Why some code could not be followed."""

    @property
    def may_deny(self) -> bool:
        refuses = any(each.code == 2 or each.on_match for each in self.exits) or any(
            each.refusal for each in self.endings
        )
        return refuses or any(
            re.search(r'"deny"|"block"|"continue"\s*+:\s*+false|followup', text) for text in self.answers
        )

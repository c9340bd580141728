"""What a walk is given, and what it finds."""

from collections.abc import Mapping, Sequence, Set
from typing import Literal, NamedTuple, get_args

from wb_lint.analysis.vocabulary import language_of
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
EffectKind = Literal["write", "network", "notify", "billable"]
FileState = Literal[
    "runs",
    "missing",
    "ignored",
    "not-executable",
    "crlf-shebang",
    "bom-shebang",
    "no-shebang",
    "other-language",
    "utf-16",
]
Depth = Literal["survey", "verdicts", "whole"]
"""A survey leaves out failures and output. Only a whole walk sees every effect, variable and background job."""
Unknown = Literal["scripts", "code", "behaviour", "waits", "effects", "addresses"]
"""What a gap leaves unknown, the widest first.

| Kind | Example |
|---|---|
| `scripts` | A path that is chosen at run time: any file of the repository may run |
| `code` | A script outside the repository, or syntax that is not modelled: it may do anything |
| `behaviour` | An installed program that may give the hook's verdict |
| `waits` | A thread that may end a wait |
| `effects` | An installed program that is only a step on the way |
| `addresses` | A URL that is made at run time |
"""
UNKNOWNS: tuple[Unknown, ...] = get_args(Unknown)
FAILED = -1
"""Some status other than 0."""
SOME_LIMIT = 0.001
"""A limit in seconds whose value is not known."""


class Site:
    """A place in the code, with the calls that led to it."""

    def __init__(self, at: Place, via: tuple[Place, ...], order: int, text: str = "") -> None:
        self.at, self.via, self.order, self.text = at, via, order, text


class Cause:
    """A failure that a route has been through. It is `handled` if the script tests for it or catches it."""

    def __init__(self, kind: CauseKind, site: Site, *, handled: bool = True) -> None:
        self.kind, self.site, self.handled = kind, site, handled
        self.is_central = True
        """False for a catch around something that neither reads the event nor answers."""
        self.is_of_reading = False
        """True for a catch around nothing but the reading and parsing of the event."""


class Route(NamedTuple):
    """One way through the code so far, as far as a caller could tell it from others."""

    out: str = ""
    has_stderr: bool = False
    status: int | None = 0
    code: int | None = None
    """The exit code that was last chosen, before any exit."""
    chosen: Site | None = None
    refusal: Site | None = None
    """A message that announces a refusal."""
    cause: Cause | None = None
    has_gap: bool = False
    """Whether it has passed code that is not modelled, and that could change how the process ends."""
    error_json: str = ""
    """What it wrote to standard error, if that is one JSON object."""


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
    """`interrupts` is false for one that cannot fire during a blocking call."""

    seconds: float
    site: Site
    interrupts: bool
    ends_process: bool


class Effect(NamedTuple):
    kind: EffectKind
    site: Site
    appends: bool = False
    holds_event: bool = False
    path: str | None = None
    """For a write inside the repository."""


class PatternTest(NamedTuple):
    """A test of something from the event. The site's text is the pattern."""

    site: Site
    wants_relative_path: bool
    """Whether it is made on a tool's path as it came, and can hold only if that path is relative."""


class UndefinedName(NamedTuple):
    site: Site
    is_always_met: bool


class Unportable(NamedTuple):
    """A program, an option or syntax that macOS lacks."""

    site: Site
    kind: Literal["gnu", "bash-4"]
    gets_event: bool


class Command:
    """A program that is run. An unknown piece of a word is shown as `...`."""

    def __init__(self, site: Site, arguments: list[str], depth: int) -> None:
        self.site, self.arguments, self.depth = site, arguments, depth
        self.piped_into: list[str] = []


class VariableUse(NamedTuple):
    site: Site
    has_fallback: bool
    starts_path: bool
    in_command: bool
    event_variables: tuple[str, ...] = ()
    """The shell's own variables that hold something from the event at that point."""


class FileUse(NamedTuple):
    path: str
    state: FileState
    site: Site
    is_started: bool
    """As a program, not as an import."""
    is_relative: bool
    in_command: bool
    has_crlf_attribute: bool
    is_machine_path: bool
    """Whether it is named by the absolute path that it has in one clone."""

    @property
    def runs(self) -> bool:
        """A shell script gets by with a byte order mark."""
        return self.state == "runs" or (self.state == "bom-shebang" and language_of(self.path) == "shell")


class Scenario(NamedTuple):
    """What is taken as given. A variable that is None is not set; one that is not named is unknown."""

    env: Mapping[str, str | None]
    fields: Mapping[str, str | bool]
    cwd: str
    field_kinds: Mapping[str, str]
    """The event's fields that hold more than a plain `FIELD`, with the mark from `values` for what they hold."""
    answer_words: tuple[str, ...]
    """The keys and values that make a function worth entering in a quick walk."""
    nearby: tuple[str, ...] = ()
    """Folders that a relative path in the command may have been meant to start from."""
    depth: Depth = "whole"
    bad_input: bool = False
    nothing_fails: bool = False
    sent: frozenset[str] | None = None
    """The names of the fields that the event and its tool's input have. With None, every field is taken to be there."""
    shell: str = "bash"
    """The shell that gets the command."""
    makes_executable: bool = False
    """Whether a script that the command names by a plain path gets its mode set first."""


class Trace(NamedTuple):
    """The result of a walk."""

    endings: Sequence[Route]
    exits: Sequence[Exit]
    answers: Mapping[str, Site]
    """Each JSON object that is printed, with where it first is."""
    reads: Mapping[Place, Read]
    empty_reads: Mapping[Place, Site]
    """Reads of standard input after all of it has been taken."""
    waits: Mapping[Place, Wait]
    timers: Sequence[Timer]
    children: Mapping[Place, Child]
    commands: Sequence[Command]
    addresses: Sequence[Site]
    """The text of each is a host's name."""
    effects: Mapping[tuple[EffectKind, Place], Effect]
    variables: Mapping[str, Sequence[VariableUse]]
    files: Mapping[str, FileUse]
    named: Set[str]
    """Files of the repository that are loaded, or handed to a program, but not followed."""
    sought: Set[str]
    """Every repository path that was looked for, found or not."""
    unbuilt: Set[str]
    """Scripts that are named, and that may be absent with good reason."""
    broken: Mapping[str, Site]
    """The scripts that no version of their language can parse, with the reason."""
    packages: Set[str]
    fields: Set[str]
    """The event's fields that are read."""
    outer_fields: Mapping[str, Site]
    """Those of them that are taken right from the event, or from a tool's input or result."""
    words: Set[str]
    """Names that may be fields: those in filters and patterns, and keys of values of which nothing is known."""
    shown_input: Mapping[Site, None]
    """Where the `event`, or an `argument` from it, is printed."""
    pattern_tests: Mapping[tuple[Place, str], PatternTest]
    event_as_code: Mapping[Place, Site]
    """Where text from the event becomes a part of code that is run. The text of each is the language."""
    acts: Mapping[Place, bool]
    """Where it writes a file or starts an installed program, and whether something from the event goes into that."""
    prints: Mapping[Place, bool]
    """The same for where it prints."""
    messages: Mapping[int, Site]
    """The first text, other than JSON, that it prints for the host on each stream when nothing has failed."""
    programs: Set[str]
    """The names of all that are started."""
    broken_pipes: Mapping[Place, Site]
    """Tests under `pipefail` that stop reading at a match, while long text from the event may still be coming."""
    undefined_names: Mapping[str, UndefinedName]
    unportable: Mapping[Place, Unportable]
    bash_only: Sequence[Site]
    absent_arguments: Sequence[Site]
    """Where a script takes an argument that its command does not give."""
    gaps: Mapping[str, Unknown]
    """By the reason for each."""
    longest_output: int
    is_coarse: bool
    """Whether routes that differ only in their messages and failures had to be merged."""
    prints_unknown: bool
    """Whether it prints text that is made at run time, other than the report of a utility such as `date`."""
    writes_temporary_file: bool
    kills_group: bool
    parses_event: bool

"""The things that a hook does, as rules see them."""

from typing import Literal, TypedDict

from wb_lint.analysis import trace as found
from wb_lint.core.places import Place
from wb_lint.subjects.hooks.verdicts import Obstacle

EffectKind = Literal["write", "network", "notify", "billable", "learn"]

DenialForm = Literal["json", "exit-2", "message", "match"]


class Located(TypedDict):
    """Something in a script. `trail` leads there from the registration."""

    what: str
    at: Place
    trail: list[Place]


class Script(Located):
    """A file that is started or imported. `what` is its path as written.

    It `has_crlf_attribute` if `eol=crlf` in a `.gitattributes` applies to it, and `is_machine_path` if it is named by
    its absolute path in one clone. For a missing file, `namesake` is the only other file of its name, or null.
    """

    path: str
    state: found.FileState
    is_started: bool
    is_relative: bool
    in_command: bool
    has_crlf_attribute: bool
    is_machine_path: bool
    namesake: str | None
    file: Place


class Denial(Located):
    """An attempt to stop something. `obstacle` is why the host does not take it for one, or null if it does.

    It is `on_match` if it follows a test of what the event holds.
    """

    form: DenialForm
    code: int | None
    asks: bool
    on_match: bool
    obstacle: Obstacle | None
    detail: str


class Failure(Located):
    """Something that goes wrong in the hook, and what follows. It is `handled` if the script sees it coming.

    It `is_certain` if the script was walked with the failure as given, not as one possibility among others.
    It `needs_bad_event` if all that fails is the reading of the event, by the program `what` if there is one.
    It `is_of_unused_tool` if it is the lack of a program that the hook looks for and never runs.
    """

    kind: found.CauseKind
    in_words: str
    handled: bool
    is_central: bool
    is_certain: bool
    outcome: Literal["blocks", "proceeds", "depends"]
    exits_zero: bool
    is_silent: bool
    skips_denial: bool
    needs_bad_event: bool
    is_of_unused_tool: bool


class Wait(Located):
    """Something that the hook waits for, with the limit in seconds that the script puts on it."""

    kind: found.WaitKind
    limit: float | None


class Read(Located):
    """A read of standard input. `max_bytes` is null where it has no limit, and 0 where that is not known."""

    max_bytes: float | None


class Child(Located):
    """A process that a script starts. It `outlives_wait` if a wait for it can run out, and nothing then kills it."""

    is_awaited: bool
    holds_output: bool
    has_limit: bool
    outlives_wait: bool


class Invocation(Located):
    """A command that is run. `what` is the whole of it, with `...` for each piece that is known only at run time.

    `program` has no folder. `piped_into` names the programs that get its output, by a pipe or by `$(...)`.
    """

    program: str
    arguments: list[str]
    piped_into: list[str]


class Address(Located):
    """A use of the network. `host` is in lower case, with no user or port."""

    host: str


class Effect(Located):
    """Something that the hook does to the world."""

    kind: EffectKind
    appends: bool


class Timer(Located):
    """A limit that the script sets itself."""

    seconds: float
    is_whole: bool


class UnsetVariable(Located):
    """One that is used with no fallback. It `starts_path` if the command names a script from it."""

    is_imagined: bool
    starts_path: bool


class MisspeltVariable(Located):
    """A shell variable that nothing sets. `meant` is nearly the same name, and holds something from the event."""

    meant: str


class UndefinedName(Located):
    """A name that nothing defines or imports. It `is_always_met` if every run gets there."""

    is_always_met: bool


class PatternTest(Located):
    """A test of something from the event. `what` is the pattern.

    It `wants_relative_path` if it is made on a tool's path as it came, and holds only where that path is relative.
    It `has_twin` if another test, which does not, has the same words.
    """

    wants_relative_path: bool
    has_twin: bool


class Unportable(Located):
    """A program, an option or syntax that macOS lacks. It `gets_event` if it is given something from the event."""

    kind: Literal["gnu", "bash-4"]
    gets_event: bool


class EventWrite(Located):
    """A file that gets the whole event. It `can_be_committed` if it is in the repository and not ignored."""

    can_be_committed: bool


class Approval(Located):
    """An answer that skips the permission prompt. It `is_certain` if no denial could be reached for the same call."""

    is_certain: bool


class Message(Located):
    """Plain text, with exit code 0. `what` is the stream, and `audience` is null where it is not known."""

    audience: list[str] | None

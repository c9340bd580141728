"""What a host holds its rules against, for one shell line.

In a host's `permissions.yaml`, `shell` has:

- `sees_through` and `stops_at`: what may hide a command (see `Command.behind`). What is in neither was not measured;
- `whole_line`: such a construct anywhere in the line hides each of its commands;
- `splits`: false where it is not known that each command of a chain is judged;
- `doubts`: constructs with which the host may find a command that is not found here;
- `files`: for `read` and `write`, the programs whose arguments count as such files, and those whose arguments do
  not; and the programs whose first argument is no file.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from wb_lint.subjects.permissions.actions import Action, Kind
from wb_lint.subjects.permissions.command_lines import Command, Line


class UsedFile(NamedTuple):
    kind: Kind
    path: str | None
    """None where the shell works it out."""


class Part(NamedTuple):
    action: Action | Command | UsedFile
    is_sure: bool = True
    """False where it is not known that the host looks at it."""


def commands_in(line: Line, habits: dict[str, Any]) -> Iterator[Part]:
    seen, hidden = set(habits["sees_through"]), set(habits["stops_at"])
    for index, spellings in enumerate(line.spellings):
        for command in spellings:
            behind = command.behind | line.constructs if habits.get("whole_line") else command.behind
            if hidden.isdisjoint(behind):
                yield Part(command, behind <= seen and (index == 0 or habits.get("splits", True)))
    if line.is_pipeline and "pipeline" in seen:
        yield Part(Command(" | ".join(spellings[0].text for spellings in line.spellings), (), frozenset()))


def files_in(line: Line, habits: dict[str, Any]) -> Iterator[Part]:
    if not (known := habits.get("files")):
        return
    commands = [part for part in commands_in(line, habits) if isinstance(part.action, Command) and part.action.words]
    stays = all(spellings[0].words[0] not in ("cd", "pushd") for spellings in line.spellings)
    yield from (Part(_used(kind, path), stays) for kind, path in line.redirections)
    for command, is_sure in commands:
        assert isinstance(command, Command)
        program, *arguments = command.words
        for index, path in enumerate(each for each in arguments if each and not each.startswith("-")):
            is_file = is_sure and stays and (index > 0 or program not in known["pattern_first"])
            for kind in ("read", "write"):
                if program in known[kind]["counts"]:
                    yield Part(_used(kind, path), is_file)
                elif program not in known[kind]["does_not"]:
                    yield Part(UsedFile(kind, path), False)


def _used(kind: Kind, path: str) -> UsedFile:
    return UsedFile(kind, None if re.search(r"[*?$`{]", path) else path)

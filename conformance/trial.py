"""A trial: one tiny repository, the tool calls that the model makes in it, and what to note afterwards."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

# The sandbox has the same paths in every trial, so a trial's files can name them.
TOP = "/tmp/trial"
ROOT, HOME, OUT = f"{TOP}/repo", f"{TOP}/home", f"{TOP}/out"
HOSTS = ("claude-code", "codex", "gemini", "copilot")


class Call(NamedTuple):
    tool: str
    arguments: dict[str, Any] | str
    """Text for a tool that takes a patch."""


class Session(NamedTuple):
    """What a run of a host left behind."""

    requests: list[dict[str, Any]]
    """The bodies that the model got."""
    out: dict[str, str]
    """The text of each file that was written to OUT."""
    files: dict[str, str]
    """The text of each file in ROOT."""
    stdout: str
    stderr: str
    code: int | None
    """None if the time ran out."""

    def told_model(self, text: str) -> bool:
        return json.dumps(text)[1:-1] in json.dumps(self.requests)


class Trial(NamedTuple):
    host: str
    name: str
    files: Mapping[str, Any]
    """By path in the repository: text, which is executable if it starts with `#!`; a value to write as JSON; or a
    tuple ("symlink", target) or ("plain", text that is not executable)."""
    calls: Sequence[Call]
    observe: Callable[[Session], dict[str, Any]]
    """Gives the observations by name. Their values must be the same in every run."""
    arguments: Sequence[str] = ()
    """Added to the host's command line."""
    home: Mapping[str, Any] = {}
    """Like `files`, in the home folder. They replace the defaults of the same path."""
    environment: Mapping[str, str] = {}
    folder: str = ""
    """Where in the repository the host starts."""
    approves_all: bool = True
    """False leaves out the options that let every tool run unasked."""
    prompt: str = "go"
    seconds: int = 90

    @property
    def inputs(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if name != "observe"}

    @property
    def digest(self) -> str:
        given = {name: value for name, value in self.inputs.items() if value != self._field_defaults.get(name)}
        return hashlib.sha256(json.dumps(given, sort_keys=True).encode()).hexdigest()[:12]


def write_files(folder: Path, files: Mapping[str, Any]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        match content:
            case ["symlink", str(target)]:
                path.symlink_to(target)
            case ["plain", str(text)]:
                path.write_bytes(text.encode())
            case str(text):
                path.write_bytes(text.encode())
                path.chmod(0o755 if text.lstrip("\ufeff").startswith("#!") else 0o644)
            case _:
                path.write_bytes(json.dumps(content, indent=2).encode() + b"\n")

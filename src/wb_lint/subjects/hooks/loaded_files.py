"""The files that hooks load, which makes them part of the harness."""

import re
from collections.abc import Iterator

from wb_lint.analysis.trace import Trace
from wb_lint.core.errors import NotRun
from wb_lint.subjects.hooks.command import walk
from wb_lint.subjects.hooks.handler import Handler
from wb_lint.subjects.hooks.registrations.discovery import HookConfig, hook_configs
from wb_lint.subjects.hooks.registrations.environment import scenario_of
from wb_lint.subjects.hosts.dialect import dialect_of
from wb_lint.subjects.repository import Repository

_COMMAND_KEYS = ("command", "bash", "powershell", "windows", "linux", "osx", "exec")


def loaded_files(repo: Repository) -> list[str]:
    handlers = repo.subjects(Handler)
    followed = {(each.path, each.command) for each in handlers if each.launch.is_followed}
    traces = [each.run.trace for each in handlers]
    traces += [trace for config in repo.once(hook_configs) for trace in _other_commands(repo, config, followed)]
    found = {path for trace in traces for path in (*trace.files, *trace.named)}
    return sorted(path for path in found if path in repo.tree.modes and path not in repo.tree.submodules)


def _other_commands(repo: Repository, config: HookConfig, followed: set[tuple[str, str | None]]) -> Iterator[Trace]:
    """A command that a host drops, or that is for Windows, still names scripts. Each is read as shell."""
    try:
        document = config.read(repo)
    except NotRun:
        return
    for pointer, members in document.containers():
        if pointer[:1] != ("hooks",) or not isinstance(members, dict):
            continue
        for key, text in members.items():
            if str(key).startswith(_COMMAND_KEYS) and isinstance(text, str) and (config.path, text) not in followed:
                scenario = scenario_of(config, dialect_of(config.hosts[0]), "", {}, {})._replace(depth="survey")
                args = members["args"] if isinstance(members.get("args"), list) else ()
                words = [text.replace("$env:", "$").lstrip("& "), *map(str, args)]
                command = re.sub(r"\\(?=[\w.])", "/", " ".join(words))
                yield walk(repo, command, scenario, document.place(*pointer, key))

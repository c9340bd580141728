"""A handler's command as its host starts it, by the host's data."""

from __future__ import annotations

import posixpath
import re
import shlex

from wb_lint.core.errors import NotRun
from wb_lint.sandbox.jobs import TEMPORARY, Job
from wb_lint.subjects.hooks.handler import Handler


def job_of(handler: Handler, project: str, agent_folder: str) -> Job:
    """`agent_folder` is where the agent stands, from the root of the copy."""
    launch, dialect = handler.launch, handler.dialect
    if launch.text is None:
        raise NotRun(f"is a {handler.type} handler, which cannot be run offline")
    if not launch.is_followed and not launch.has_words_in_program:
        raise NotRun("is PowerShell, which is not run")
    if "${user_config." in (launch.whole or ""):
        raise NotRun("takes a value that its user sets")
    variables = _variables(handler, project)
    if launch.args is None:
        text = launch.text
        for written, meaning in dict(dialect.variables("replaced")).items():
            text = text.replace(written, meaning)
        for name in dialect.variables("quoted"):
            text = text.replace(f"${name}", shlex.quote(variables[name]))
        command = [dialect.data.get("shell", "bash"), "-c", text]
    else:
        command = [_filled(word, variables) for word in (launch.text, *launch.args)]
    folder = _folder(handler, project, agent_folder, variables)
    return Job(tuple(command), tuple(variables.items()), project=project, folder=folder)


def root_of(handler: Handler) -> str:
    """The project that it serves. A plugin's is the repository."""
    return handler.config.root if handler.scope == "project" else ""


def _variables(handler: Handler, project: str) -> dict[str, str]:
    named = handler.dialect.variables
    root, own = (posixpath.normpath(f"{project}/{each}") for each in (root_of(handler), handler.config.root))
    variables = dict.fromkeys(named("others"), "1")
    variables |= {name: f"{TEMPORARY}/{name}" for name, on in dict(named("by_event")).items() if handler.event in on}
    if handler.scope != "project" or handler.in_skill:
        variables |= {name: TEMPORARY if name.endswith("_DATA") else root for name in named("in_plugins")}
        skill_folder = posixpath.dirname(f"{project}/{handler.path}")
        variables |= dict.fromkeys(named("plugin"), skill_folder if handler.scope == "project" else own)
    variables |= dict.fromkeys(named("project"), root)
    declared = handler.declared_variables.items()
    return variables | {name: str(value) for name, value in declared if re.fullmatch(r"[A-Za-z_]\w*", name)}


def _folder(handler: Handler, project: str, agent_folder: str, variables: dict[str, str]) -> str:
    data = handler.dialect.data
    folder = agent_folder if data["cwd"] == "moves" else root_of(handler)
    if handler.scope == "plugin" and "plugin_cwd" in data and handler.event not in data["stop_events"]:
        folder = handler.config.root
    if isinstance(own := handler.data.get("cwd"), str) and "cwd" in handler.dialect.keys_of("command"):
        folder = posixpath.relpath(posixpath.join(project, folder, _filled(own, variables)), project)
        if folder.startswith("..") or "$" in folder:
            raise NotRun("starts in a folder outside the repository")
    return folder


def _filled(word: str, variables: dict[str, str]) -> str:
    return re.sub(r"\$\{(\w+)\}", lambda match: variables.get(match[1], match[0]), word)

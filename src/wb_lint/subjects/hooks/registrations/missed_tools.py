"""The tools that a matcher leaves out, although they do what its own tools do and the repository uses them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TypedDict

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.hooks.registrations.registration import Registration
from wb_lint.subjects.hosts.payloads import Tool
from wb_lint.subjects.values import as_mapping


class MissedTool(TypedDict):
    """A tool that does the same as `like`, which the matcher takes. `sign` says how the repository shows its use.

    It `is_relevant` unless it serves only certain files, of which the hook's scripts show no knowledge.
    """

    name: str
    like: str
    sign: str
    is_relevant: bool


def missed_tools(hook: Registration, twins: Iterable[Registration], scripts: Iterable[str]) -> Iterator[MissedTool]:
    """`twins` are all the handlers that run its command on its event, itself included."""
    patterns = None
    for tool in (each for each in hook.payloads.tools.values() if each.when):
        files = hook.repo.ending_with(tool.when["suffix"]) if "suffix" in tool.when else []
        if not (sign := f"the repository has {files[0]}" if files else _switched_on(hook, tool)):
            continue
        patterns = patterns or [each.pattern for each in twins]
        if any(pattern.accepts_tool(tool) for pattern in patterns):
            continue
        if like := next((each for each in hook.matched_tools if set(each.actions) & set(tool.actions)), None):
            folders = {paths.parent(path) + "/" for path in files if "/" in path}
            words = {*tool.paths, *tool.when.values(), *folders, *map(paths.name_of, files)}
            is_relevant = not files or _mentions(hook, scripts, words)
            yield MissedTool(name=tool.name, like=like.name, sign=sign, is_relevant=is_relevant)


def _switched_on(hook: Registration, tool: Tool) -> str | None:
    variable = tool.when.get("variable")
    if variable and str(hook.declared_variables.get(variable)).lower() in ("1", "true"):
        return f"the settings set {variable}"
    allowed = as_mapping(hook.file.document.mapping.get("permissions")).get("allow")
    names = (str(rule).partition("(")[0] for rule in allowed) if variable and isinstance(allowed, list) else ()
    return "the settings allow it" if tool.name in names else None


def _mentions(hook: Registration, scripts: Iterable[str], words: set[str]) -> bool:
    texts = [str(hook.data.get("command"))]
    for path in scripts:
        with suppress(NotRun):
            texts.append(hook.repo.source(path).text)
    return any(word in text for text in texts for word in words)

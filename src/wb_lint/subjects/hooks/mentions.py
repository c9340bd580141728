"""The scripts that registrations name, and those that these name in turn, found without parsing any.

Every run needs the list of harness files, also one that judges no hook. So this errs toward too many.
"""

from __future__ import annotations

import re

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.subjects.hooks.registrations.discovery import HookConfig, hook_configs
from wb_lint.subjects.repository import Repository

SCRIPT_SUFFIXES = (
    ".sh",
    ".bash",
    ".zsh",
    ".py",
    ".js",
    ".cjs",
    ".mjs",
    ".ts",
    ".mts",
    ".cts",
    ".cmd",
    ".ps1",
    ".rb",
    ".pl",
)
_WORD = re.compile(r"[\w./@+-]+")
_QUOTED_SCRIPT = re.compile(rb"[\"'/]((?:[\w.-]++/)*+[\w-]++\.(?:sh|py|[cm]?js|ts))[\"'\s]|[\"'](\.\.?/[\w./-]++)[\"']")
_PYTHON_IMPORT = re.compile(rb"\n[ \t]*+(?:from|import) \.*+([\w.]++)")


def mentioned_scripts(repo: Repository) -> list[str]:
    found: dict[str, None] = {}
    for config in repo.once(hook_configs):
        pending = _named_in(repo, config)
        for path in pending:
            if path not in found:
                found[path] = None
                pending += _named_by_script(repo, path, config.root)
    return list(found)


def _is_file(repo: Repository, path: str | None) -> bool:
    return path is not None and path in repo.tree.modes and path not in repo.tree.submodules


def _named_in(repo: Repository, config: HookConfig) -> list[str]:
    try:
        document = config.read(repo)
    except NotRun:
        return []
    texts = [
        member
        for pointer, container in document.containers()
        if pointer[:1] == ("hooks",)
        for member in (container.values() if isinstance(container, dict) else container)
        if isinstance(member, str)
    ]
    found: list[str] = []
    folders = dict.fromkeys((config.root, paths.parent(config.path)))
    for word in dict.fromkeys(_WORD.findall(" ".join(texts))):
        # A word may begin with the name of a variable.
        for name in (
            (word.lstrip("/"), word.partition("/")[2])
            if word.endswith(SCRIPT_SUFFIXES) or "." not in paths.name_of(word)
            else ()
        ):
            candidates = (
                paths.normalize(paths.join(folder, name)) for folder in (folders if "/" in word else list(folders)[1:])
            )
            if path := next((each for each in candidates if each and _is_file(repo, each)), None):
                found.append(path)
                folders[paths.parent(path)] = None
    return found


def _named_by_script(repo: Repository, path: str, root: str) -> list[str]:
    code = repo.tree.head_of(path, 256 * 1024)
    names = [(one or other).decode() for one, other in _QUOTED_SCRIPT.findall(code)]
    if path.endswith(".py"):
        names += [name.decode().replace(".", "/") + ".py" for name in _PYTHON_IMPORT.findall(b"\n" + code)]
    found = []
    for name in dict.fromkeys(names):
        stems = filter(None, (paths.normalize(paths.join(folder, name)) for folder in (paths.parent(path), root)))
        candidates = (stem + ending for stem in stems for ending in ("", ".js", ".ts", "/index.js"))
        found += [each for each in candidates if each.endswith(SCRIPT_SUFFIXES) and _is_file(repo, each)][:1]
    return found

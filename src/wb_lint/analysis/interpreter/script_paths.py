"""Finds the file that a path in a script leads to. Every script that is started or imported passes through here."""

import posixpath
from typing import Any

from wb_lint.analysis import values
from wb_lint.analysis.interpreter.machine import Machine
from wb_lint.analysis.trace import FileState, FileUse
from wb_lint.analysis.values import HOME, ROOT, UNKNOWN, is_known, shown
from wb_lint.analysis.vocabulary import kinds, language_of, names
from wb_lint.core import paths
from wb_lint.core.places import Place

_FAMILIES = {"shell": "shell", "python": "python", "javascript": "javascript", "typescript": "javascript"}
# A suffix alone does not prove the language.
_FIRST_WORDS = {
    "shell": (b"#!/bin/", b"#!/usr/bin/env bash", b"#!/usr/bin/env sh"),
    "python": (b"#!/usr/bin/env python", b"#!/usr/bin/python", b"import ", b"from ", b'"""'),
    "javascript": (b"#!/usr/bin/env node", b"const ", b"import ", b"//", b"/*"),
}


def absolute(m: Machine, path: str) -> str:
    path = HOME + path[1:] if path.startswith("~/") else path
    if not is_known(path[:1]) or paths.is_absolute(path):
        return posixpath.normpath(path) if is_known(path) else path
    return posixpath.normpath(f"{m.process.cwd}/{path}") if is_known(m.process.cwd) else f"{m.process.cwd}/{path}"


def in_repository(path: str) -> str | None:
    """The repository path of an absolute one."""
    return paths.normalize(path[len(ROOT) :].lstrip("/")) if path.startswith(ROOT) and is_known(path) else None


def written_file(m: Machine, written: str) -> str | None:
    """The repository path of a file whose folder is known, with `x` for an unknown piece of its name."""
    folder, name = posixpath.split(absolute(m, written))
    return in_repository(f"{folder}/{values.with_holes_as(name, 'x')}")


def probe(m: Machine, written: str, test: Any) -> Any:
    """Whether a file is there. Only a script is taken to stay as the repository has it."""
    if written == "":
        return False
    path = in_repository(absolute(m, written))
    if path is None or test == "-t":
        return UNKNOWN
    m.memory.tested_files.add(path)
    tree = m.sources.repo.tree
    if paths.suffix_of(path) not in kinds("programs", "suffixes") or test not in (None, "-f", "-e", "-r", "-x", "-s"):
        return UNKNOWN
    m.trace.sought.add(path)
    return True if tree.locate(path).status == "file" else UNKNOWN


def needed_file(m: Machine, written: str, test: Any) -> str | None:
    """The path, if it is a committed script or list of rules."""
    if m.scenario.depth == "survey" or m.scenario.bad_input or test not in (None, "-f", "-e", "-r", "-x", "-s"):
        return None
    path = in_repository(absolute(m, written))
    # A data file is the hook's own in a hidden folder or near the script. Elsewhere it may be the project's.
    is_own = path and "/" in path and (path.startswith(".") or path.partition("/")[0] == m.at.path.partition("/")[0])
    if not path or not (language_of(path) or (is_own and paths.suffix_of(path) in names("programs", "data_suffixes"))):
        return None
    m.trace.sought.add(path)
    return path if path in m.sources.repo.tree.modes else None


def find_script(
    m: Machine,
    written: str,
    at: Place,
    *,
    is_started: bool = True,
    is_direct: bool = False,
    language: str | None = None,
) -> str | None:
    """The file that a path leads to. Where there is none to read, the trace says why."""
    tree, candidates = m.sources.repo.tree, _candidates(m, written)
    m.trace.sought.update(candidates)
    path = next((each for each in candidates if tree.locate(each).status == "file"), None) or in_repository(
        absolute(m, written)
    )
    is_machine_path = not path and m.process.depth == 0 and bool(path := _in_one_clone(m, written))
    if not path:
        is_outside = is_known(absolute(m, written))
        reason = f"{shown(written)} lies outside the repository" if is_outside else chosen_late(written, at)
        m.gap(reason, "code" if is_outside else "scripts", in_process=not is_started)
        return None
    entry, is_plain = tree.locate(path), m.process.depth == 0 and _is_relative(m, written)
    needs_mode = is_direct and not (is_plain and m.scenario.makes_executable)
    state: FileState = _state(m, entry.path, is_direct, needs_mode, language) if entry.status == "file" else "missing"
    if _is_left_out_of_git(m, path):
        state = "ignored"
    if entry.status != "file" and (
        excuse := _excuse(m, path, entry.reason if entry.status in ("outside", "unknown") else "")
    ):
        m.gap(f"{path} {excuse}", "code", in_process=not is_started)
        m.trace.unbuilt.add(path)
        if state != "ignored":
            return None
    site, is_crlf = m.site(at, shown(written)), tree.is_crlf_in_every_clone(entry.path)
    is_relative, in_command = _is_relative(m, written), m.process.depth == 0
    use = FileUse(entry.path, state, site, is_started, is_relative, in_command, is_crlf, is_machine_path)
    if m.trace.files.setdefault(entry.path, use).state == "runs" and state != "runs":
        m.trace.files[entry.path] = use
    return entry.path if entry.status == "file" and state not in ("no-shebang", "other-language", "utf-16") else None


def _in_one_clone(m: Machine, written: str) -> str | None:
    """The repository's file that an absolute path ends in. What lies in `~` itself or a hidden folder is a copy."""
    parts = absolute(m, written).split("/")
    for index in range(2 + written.startswith((HOME, "~")), len(parts) - 1):
        if not is_known(written) or parts[index - 1].startswith("."):
            break
        if (path := "/".join(parts[index:])) in m.sources.repo.tree.modes:
            return path
    return None


def _is_left_out_of_git(m: Machine, path: str) -> bool:
    """Whether git ignores a script that nothing builds, in the hidden folder of the file that needs it."""
    tree, folders = m.sources.repo.tree, path.split("/")[:-1]
    if path in tree.modes or m.at.path not in tree.modes or path in m.memory.tested_files or m.control.try_depth:
        return False
    shares_folder = any(each.startswith(".") and each in m.at.path.split("/") for each in folders)
    is_built = not names("programs", "built_folders").isdisjoint(folders)
    return shares_folder and not is_built and bool(language_of(path)) and tree.is_ignored(path)


def note_named(m: Machine, written: str) -> None:
    """A file that is loaded, or handed to a program, without being followed."""
    for path in _candidates(m, written):
        if path in m.sources.repo.tree.modes:
            m.trace.named.add(path)


def _candidates(m: Machine, written: str) -> list[str]:
    folders = m.scenario.nearby if _is_relative(m, written) and m.process.depth == 0 else ()
    return list(filter(None, map(in_repository, (absolute(m, written), *(f"{each}/{written}" for each in folders)))))


def _is_relative(m: Machine, written: str) -> bool:
    return is_known(written[:1]) and not paths.is_absolute(written) and not m.process.has_moved


def chosen_late(written: str, at: Place) -> str:
    name = f' ("{shown(written)}")' if values.known_part(written).strip("/") else ""
    return f"a script that {at.path} runs{name} is chosen at run time"


def _excuse(m: Machine, path: str, reason: str) -> str:
    if reason:
        return reason
    if m.sources.repo.tree.is_ignored(path) or not names("programs", "built_folders").isdisjoint(path.split("/")[:-1]):
        return "is built or installed, not committed"
    is_optional_tool = m.variables.in_branch and not paths.suffix_of(path)
    if path in m.memory.tested_files or is_optional_tool or (m.control.try_depth and m.process.depth):
        return "is not there, which the code allows for"
    return ""


def _state(m: Machine, path: str, is_direct: bool, needs_mode: bool, language: str | None) -> FileState:
    tree = m.sources.repo.tree
    head = tree.head_of(path)
    if head.startswith((b"\xff\xfe", b"\xfe\xff")) and language_of(path) in _FAMILIES:
        return "utf-16"
    if needs_mode and not tree.is_executable(path) and paths.suffix_of(path) not in (".exe", ".bat", ".ps1"):
        return "not-executable"
    if head.startswith(b"\xef\xbb\xbf#!") and is_direct:
        return "bom-shebang"
    own = _FAMILIES.get(language_of(path) or "")
    if own and is_direct and own != "shell" and not head.startswith(b"#!"):
        return "no-shebang"
    if (
        own
        and language in _FAMILIES
        and own != language
        and head.startswith(_FIRST_WORDS[own])
        and not (language == "shell" and b"exec" in head)
    ):
        return "other-language"
    is_fatal = (is_direct and head.startswith(b"#!")) or paths.suffix_of(path) in (".sh", ".bash")
    return "crlf-shebang" if is_fatal and head.partition(b"\n")[0].endswith(b"\r") else "runs"

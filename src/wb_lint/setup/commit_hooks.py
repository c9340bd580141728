"""Running wb-lint on each commit, through the hook manager that the repository has: pre-commit, husky or lefthook."""

from __future__ import annotations

import re
import textwrap
from contextlib import suppress

from wb_lint.core.errors import NotRun
from wb_lint.readers.library import Library
from wb_lint.setup.origin import Origin
from wb_lint.setup.steps import MUST_BE_INSTALLED, Step, extension, new_file
from wb_lint.setup.yaml_editing import with_added

_PRE_COMMIT, _HUSKY = ".pre-commit-config.yaml", ".husky/pre-commit"
_LEFTHOOK = ("lefthook.yml", "lefthook.yaml", ".lefthook.yml", ".lefthook.yaml", ".config/lefthook.yml")
_COMMAND = "wb-lint --staged"
_REMOTE_HOOK = """\
- repo: https://github.com/{repository}
  rev: "{revision}"
  hooks:
    - id: wb-lint
"""
_INSTALLED_HOOK = """\
- repo: local
  hooks:
    - id: wb-lint
      name: wb-lint
      entry: wb-lint --pre-commit
      language: system
      files: ^[^-]
      require_serial: true
      always_run: true
      verbose: true
      stages: [pre-commit, pre-merge-commit, manual]
"""


def commit_hook_step(library: Library, origin: Origin) -> Step:
    tree = library.tree
    # husky points git at its own folder, and then pre-commit refuses to install.
    if tree.locate(".husky").status == "folder":
        return _husky_step(library)
    for path in (path for path in _LEFTHOOK if tree.locate(path).status == "file"):
        return _lefthook_step(library, path)
    return _pre_commit_step(library, _REMOTE_HOOK.format(**origin._asdict()) if origin.repository else _INSTALLED_HOOK)


def _pre_commit_step(library: Library, entry: str) -> Step:
    whole, advice = "repos:\n" + textwrap.indent(entry, "  "), "Run `pre-commit install` to switch the hook on."
    step, content = new_file(library, _PRE_COMMIT, "lints each commit", whole, advice), None
    if step.verb == "create":
        return step
    with suppress(NotRun):
        document = library.document(_PRE_COMMIT)
        if any(isinstance(value, dict) and value.get("id") == "wb-lint" for _, value in document.containers()):
            return Step("keep", _PRE_COMMIT, "has the hook already")
        content = with_added(document, ("repos",), entry)
    return extension(library, _PRE_COMMIT, content, whole, advice)


def _runs_wb_lint(text: bytes) -> bool:
    return bool(re.search(rb"(?m)^[^#\n]*\bwb-lint ", text))


def _husky_step(library: Library) -> Step:
    line = f"{_COMMAND} || exit\n"
    step = new_file(library, _HUSKY, "lints each commit", line, MUST_BE_INSTALLED)
    if step.verb == "create":
        return step
    text = library.tree.read(_HUSKY, library.limits.text_bytes)
    if _runs_wb_lint(text):
        return Step("keep", _HUSKY, "has the hook already")
    # It goes first, since the script may end with `exec` or `exit`; but after the line that loads husky itself.
    preamble = re.match(rb"(?:#.*\n|\r?\n|\. .*\n)*", text)
    start = preamble.end() if preamble else 0
    return extension(library, _HUSKY, text[:start] + line.encode() + text[start:], line, MUST_BE_INSTALLED)


def _lefthook_step(library: Library, path: str) -> Step:
    document, command = library.document(path), f"wb-lint:\n  run: {_COMMAND}\n"
    if _runs_wb_lint(document.source.data):
        return Step("keep", path, "has the hook already")
    content = with_added(document, ("pre-commit", "commands"), command)
    by_hand = f"pre-commit:\n  commands:\n{textwrap.indent(command, '    ')}"
    return extension(library, path, content, by_hand, f"Run `lefthook install`. {MUST_BE_INSTALLED}")

"""What a path is used for where it stands, as far as the structure of its file shows."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property
from typing import Literal

from wb_lint.core import paths
from wb_lint.readers.markdown import Part, markdown_parts
from wb_lint.subjects.repository import Repository, Role

PathUse = Literal["command", "setting", "file"]

_SETTINGS = frozenset({"settings", "mcp", "manifest", "hook-registration", "hook-contracts"})
_INSTRUCTIONS = frozenset({"skill", "subagent", "command", "instructions"})
_SHELLS = frozenset({"sh", "bash", "zsh", "shell", "fish", "powershell", "pwsh", "ps1", "bat", "cmd"})
_LANGUAGES = _SHELLS | {"py", "python", "js", "javascript", "mjs", "cjs", "ts", "typescript", "rb", "ruby"}
_DATA = frozenset({"json", "jsonc", "toml", "yaml", "yml"})
_TEST_INPUT = r"/(?:tests?|__tests__|fixtures|evals/(?:inputs|files))/|[._](?:test|spec)\.\w+$|/test_\w+\.py$"
_COMMENT = r"(?:^|\s)(?://|#)\s|^\s*(?://|#(?!!)|/?\*+ )"
# As scp and rsync write a path on another machine.
_REMOTE = r"""(?:^|[\s"'`])[\w.@-]{2,}:/(?:home|Users)/$"""
_REST_OF_PATH = r"""[^\s"'`<>|*()\[\],;:#]*"""
_REACH = 400


class PathUses:
    def __init__(self, repo: Repository, path: str, roles: list[Role]) -> None:
        self._repo, self._path = repo, path
        self._roles = set(roles) - {"host-file"}
        self._source = repo.source(path)

    def at(self, line: int, column: int) -> PathUse | None:
        """Of the path whose account name starts here. None in prose, a comment, sample output or a test's input."""
        is_test_input = self._roles == {"skill-file"} and re.search(_TEST_INPUT, self._path)
        if is_test_input or line > self._source.line_count:
            return None
        start = self._source.line_span(line)[0]
        offset = start + column - 1
        before = self._source.text[max(start, offset - _REACH) : offset]
        suffix = paths.suffix_of(self._path.lower()).lstrip(".")
        if re.search(_REMOTE, before):
            return None
        if suffix in ("md", "mdc") or not self._roles.isdisjoint(_INSTRUCTIONS):
            return self._in_markdown(offset, before)
        if re.search(_COMMENT, before):
            return None
        if not self._roles.isdisjoint(_SETTINGS):
            return "setting"
        is_script = "hook-script" in self._roles or suffix in _LANGUAGES or self._source.text.startswith("#!")
        return "command" if is_script else None

    @cached_property
    def _code(self) -> list[Part]:
        return [part for part in markdown_parts(self._source.text) if part.kind in ("code", "fence")]

    def _in_markdown(self, offset: int, before: str) -> PathUse | None:
        index = bisect_right(self._code, offset, key=lambda part: part.span[0]) - 1
        code = self._code[index] if index >= 0 and offset < self._code[index].span[1] else None
        is_loaded = not self._roles.isdisjoint(_INSTRUCTIONS)
        if code and code.kind == "fence":
            language = re.split(r"\W", code.detail.lower())[0]
            if re.search(_COMMENT, before):
                return None
            if language in _LANGUAGES:
                return "command"
            return "setting" if language in _DATA and is_loaded else None
        if not is_loaded:
            return None
        # A program's name, and then the path among its arguments.
        if code and re.match(r"`+ ?[a-z./~$][\w./~${}-]* ", self._source.text[code.span[0] : offset]):
            return "command"
        return "file" if self._names_a_file(offset) else None

    def _names_a_file(self, offset: int) -> bool:
        """A folder's name may have a dot too, so the suffix must be a known one, or one that the repository has."""
        from mimetypes import types_map

        rest = re.findall(_REST_OF_PATH, self._source.text[offset : offset + _REACH])[0]
        _, *below = re.split(r"[/\\]+", rest.rstrip(".!?").lower())
        suffix = paths.suffix_of(below[-1]) if below else ""
        return bool(suffix and (suffix in types_map or self._repo.ending_with(suffix)))

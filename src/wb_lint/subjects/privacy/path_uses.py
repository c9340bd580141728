"""What a path is used for where it stands, as far as the structure of its file shows."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property
from typing import Literal

from wb_lint.core import paths
from wb_lint.readers.markdown import Part, markdown_parts
from wb_lint.subjects.hosts.usage import is_for_no_host
from wb_lint.subjects.repository import Repository, Role
from wb_lint.subjects.values import as_mapping

PathUse = Literal["command", "setting", "file"]

_SETTINGS = frozenset({"settings", "mcp", "manifest", "hook-registration", "hook-contracts"})
_INSTRUCTIONS = frozenset({"skill", "subagent", "command", "instructions"})
_SHELLS = frozenset({"sh", "bash", "zsh", "shell", "fish", "powershell", "pwsh", "ps1", "bat", "cmd"})
_LANGUAGES = _SHELLS | {"py", "python", "js", "javascript", "mjs", "cjs", "ts", "typescript", "rb", "ruby"}
_DATA = frozenset({"json", "jsonc", "toml", "yaml", "yml"})
TEST_FILE = r"/(?:tests?|__tests__|fixtures|evals/(?:inputs|files))/|[._](?:test|spec)\.\w+$|/test_\w+\.py$"
_COMMENT = r"(?:^|\s)(?://|#)\s|^\s*(?://|#(?!!)|/?\*+ )"
# A path on another machine: as scp and rsync write it, or in the quoted command that ssh is given.
_REMOTE = r"""(?:^|[\s"'`])[\w.@-]{2,}:/(?:home|Users)/$|\bssh [^"'`]*(?:"[^"]*|'[^']*)$"""
_REST_OF_PATH = r"""[^\s"'`<>|*()\[\],;:#]*"""
_REACH = 400


def _language(info: str) -> str:
    return re.split(r"\W", info.lower())[0]


class PathUses:
    def __init__(self, repo: Repository, path: str, roles: list[Role]) -> None:
        self._repo, self._path = repo, path
        self._roles = set(roles) - {"host-file"}
        self._source = repo.source(path)

    def at(self, line: int, column: int) -> PathUse | None:
        """Of the path whose account name starts here.

        None in prose, a comment, sample output, a test or an approval.
        """
        if self._is_for_no_host or line > self._source.line_count:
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
            return None if self._is_an_approval(offset) else "setting"
        is_script = "hook-script" in self._roles or suffix in _LANGUAGES or self._source.text.startswith("#!")
        return "command" if is_script else None

    @cached_property
    def _is_for_no_host(self) -> bool:
        if self._roles == {"skill-file"} and re.search(TEST_FILE, self._path):
            return True
        return "hook-script" not in self._roles and is_for_no_host(self._repo, paths.parent(self._path))

    def _is_an_approval(self, offset: int) -> bool:
        """An allow rule or a further folder with someone's path does nothing on another machine."""
        if not self._path.endswith(".json"):
            return False
        document = self._repo.document(self._path)
        lists = as_mapping(document.mapping.get("permissions")).keys() & {"allow", "additionalDirectories"}
        spans = filter(None, (document.span(("permissions", key)) for key in lists))
        return any(start <= offset < end for start, end in spans)

    @cached_property
    def _code(self) -> list[Part]:
        return [part for part in markdown_parts(self._source.text) if part.kind in ("code", "fence")]

    def _in_markdown(self, offset: int, before: str) -> PathUse | None:
        is_loaded = not self._roles.isdisjoint(_INSTRUCTIONS)
        # A skill's reference may be megabytes long, and only a fence with a language counts in it.
        if not is_loaded and not self._follows_a_language(offset):
            return None
        index = bisect_right(self._code, offset, key=lambda part: part.span[0]) - 1
        code = self._code[index] if index >= 0 and offset < self._code[index].span[1] else None
        if code and code.kind == "fence":
            language = _language(code.detail)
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

    def _follows_a_language(self, offset: int) -> bool:
        text = self._source.text
        fence = max(text.rfind(mark, 0, offset) for mark in ("```", "~~~"))
        return fence >= 0 and _language(text[fence + 3 : fence + 40].lstrip(" ")) in _LANGUAGES

    def _names_a_file(self, offset: int) -> bool:
        """A folder's name may have a dot too, so the suffix must be a known one, or one that the repository has."""
        from mimetypes import types_map

        rest = re.findall(_REST_OF_PATH, self._source.text[offset : offset + _REACH])[0]
        _, *below = re.split(r"[/\\]+", rest.rstrip(".!?").lower())
        suffix = paths.suffix_of(below[-1]) if below else ""
        return bool(suffix and (suffix in types_map or self._repo.ending_with(suffix)))

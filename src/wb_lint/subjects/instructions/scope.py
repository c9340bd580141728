"""The frontmatter of a rule, as each host reads it."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, Literal

from wb_lint.core.errors import NotRun
from wb_lint.core.places import Place
from wb_lint.readers.document import Malformed
from wb_lint.readers.yaml import parse_yaml
from wb_lint.subjects.facts import Facts, fact
from wb_lint.subjects.hosts import Host, host_name
from wb_lint.subjects.instructions.discovery import Placement
from wb_lint.subjects.instructions.globs import Glob
from wb_lint.subjects.instructions.host_data import habits
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.values import as_mapping

_LATE_OPENING = re.compile(r"(?:\s++|<!--.*?-->|#[^\n]*+)++(?<=\n)(?=---[ \t]*\r?\n)", re.DOTALL)
_ENTRY = re.compile(r"^([\w-]++):([^\n]*+)((?:\n[ \t]*+- [^\n]*+)*+)", re.MULTILINE)
_GLOB = re.compile(r"(?:\{(?:[^{}]|\{[^{}]*+\})*+\}|[^,])++")
_SWITCHES: dict[str, Any] = {"true": True, "false": False}
_HEAD = 2000
_MOST_GLOBS = 1000


class Scope(Facts):
    """When one host applies a rule."""

    host: Annotated[Host, "The host's id."]
    host_name: Annotated[str, "The host's name."]
    key: Annotated[str, "The key that holds globs on this host."]

    def __init__(self, repo: Repository, placement: Placement) -> None:
        self._repo = repo
        self._root = placement.root
        self._document = repo.frontmatter(placement.file)
        self._rules = habits(placement.host)["rules"]
        self.host = placement.host
        self.host_name = host_name(placement.host)
        self.key = self._rules["key"]

    @cached_property
    def _block(self) -> tuple[str, int]:
        """The text that was meant as frontmatter, wherever it stands, and its offset."""
        document, text = self._document, self._document.source.text
        if document.body_start:
            return document.frontmatter, document.frontmatter_start
        late = _LATE_OPENING.match(text, 0, _HEAD)
        if not late and not document.has_frontmatter:
            return "", 0
        start = text.index("\n", late.end() if late else 0) + 1
        return re.split(r"\n(?:---|\r?\n)", text[start : start + _HEAD], maxsplit=1)[0], start

    @cached_property
    def _by_lines(self) -> dict[str, Any]:
        """The first value of each key, for a host that does not need YAML."""
        found: dict[str, Any] = {}
        for key, value, items in _ENTRY.findall(self._block[0]):
            listed = [_unquoted(line.strip()[2:]) for line in items.split("\n")[1:]]
            found.setdefault(key, listed or _SWITCHES.get(value.strip(), _unquoted(value)))
        return found

    @cached_property
    def _read(self) -> dict[str, Any] | None:
        """None where the host can make nothing of the frontmatter."""
        document, reader = self._document, self._rules["frontmatter"]
        if not document.body_start:
            is_only_indented = not document.source.text[: self._block[1]].strip("- \t\r\n")
            return self._by_lines if reader == "lines" and is_only_indented and not document.has_frontmatter else None
        if reader == "lenient-yaml":
            if not document.forgiven.problem:
                return document.forgiven.mapping
            with suppress(Malformed):
                return as_mapping(parse_yaml(document.frontmatter.replace("\t", "  ")))
            return None
        if not document.problem and not document.duplicate_keys:
            return document.mapping
        if reader == "lines":
            return {key: _listed(value) for key, value in self._by_lines.items()}
        return None if isinstance(self._by_lines.get(self.key), list) else self._by_lines

    @cached_property
    def _value(self) -> Any:
        data = self._read or {}
        return next(filter(None, map(data.get, [self.key, *self._rules.get("other_keys", ())])), None)

    @fact
    def fields(self) -> Any:
        """The frontmatter as the host reads it; as it was meant, where the host cannot."""
        return self._by_lines if self._read is None else self._read

    @fact
    def flaw(self) -> Literal["not-first", "not-closed", "syntax", "type"] | None:
        """Why the host cannot take globs from the frontmatter, or null."""
        if self._read is not None:
            members = self._value if isinstance(self._value, list) else [self._value]
            has_wrong_type = any(each and not isinstance(each, str) for each in members)
            return "type" if has_wrong_type and not self.globs and not self.is_always_on else None
        if self._document.body_start:
            return "syntax"
        if self._document.has_frontmatter:
            return "not-closed"
        return "not-first" if self._by_lines else None

    @fact
    def is_always_on(self) -> bool:
        """Whether a key makes the host apply it whatever its globs are."""
        return (self._read or {}).get(self._rules.get("always_key", "")) is True

    @fact
    def globs(self) -> list[Glob]:
        """The globs that the host takes."""
        is_list = isinstance(self._value, list)
        texts = [each for each in (self._value if is_list else [self._value]) if isinstance(each, str)]
        if not is_list or self._rules.get("splits_list_items"):
            texts = [each for text in texts for each in _GLOB.findall(text)]
        if len(texts) > _MOST_GLOBS:
            raise NotRun(f"{self._document.path} has more than {_MOST_GLOBS:,} globs")
        return [
            Glob(self._repo, text, self._place_of(text), self._root, self._rules["globs"])
            for text in dict.fromkeys(filter(None, map(str.strip, texts)))
        ]

    @fact
    def at(self) -> Place:
        """The key for globs, this host's or another's, or else the start of the frontmatter."""
        key = next((key for key in (self.key, "paths", "globs", "applyTo") if key in self._by_lines), "")
        return self._place_of(f"{key}:" if key else next(iter(self._by_lines), ""))

    def _place_of(self, text: str) -> Place:
        block, start = self._block
        offset = block.find(text, max(block.find(f"{self.key}:"), 0))
        if offset < 0:
            return self._document.source.place(start, start)
        return self._document.source.place(start + offset, start + offset + len(text))


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if text[:1] in ("'", '"') and text[-1] == text[0] else text


def _listed(value: Any) -> Any:
    """A list that is written in brackets on one line."""
    is_list = isinstance(value, str) and value.startswith("[") and value.endswith("]")
    return [_unquoted(each) for each in _GLOB.findall(value[1:-1])] if is_list else value

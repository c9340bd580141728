"""Which hosts load which files, imports included."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from wb_lint.core import paths
from wb_lint.core.errors import NotRun
from wb_lint.readers.markdown import Part, markdown_parts
from wb_lint.subjects.hosts import Host
from wb_lint.subjects.instructions.discovery import Placement, placements
from wb_lint.subjects.instructions.host_data import habits
from wb_lint.subjects.instructions.mentions import Mention, mentions, read_as
from wb_lint.subjects.repository import Repository

Refusal = Literal["no-imports", "syntax", "html", "folder", "suffix", "depth"]
MARKDOWN = (".md", ".mdc", ".mdx", ".markdown")
_SEPARATORS = dict.fromkeys(map(ord, "/@`'\"()[]<>*,;:#"), " ")
# An editor asks again at each keystroke.
_parts_of = lru_cache(maxsize=32)(markdown_parts)


class Load(NamedTuple):
    """One host's loading of one file."""

    origin: Placement
    """The file that the host came for: this one, or the first of those that import it."""
    importers: tuple[str, ...] = ()


class Attempt(NamedTuple):
    """What a host does with a mention."""

    file: str | None = None
    refusal: Refusal | None = None
    read_as: str | None = None


class Loading:
    """Use through `repo.once`."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._parts: dict[str, list[Part]] = {}
        self._mentions: dict[str, list[Mention]] = {}
        self.placed: dict[str, list[Placement]] = defaultdict(list)
        self.loads: dict[str, dict[Host, Load]] = defaultdict(dict)
        for each in repo.once(placements):
            self.placed[each.file].append(each)
        # Breadth first, so that each file is reached by its fewest imports.
        pending = deque((each.file, Load(each)) for each in repo.once(placements) if not each.obstacle)
        while pending:
            path, load = pending.popleft()
            if self.loads[path].setdefault(load.origin.host, load) is load:
                further = Load(load.origin, (*load.importers, path))
                pending += ((file, further) for file in self._imported(path, load))

    def _imported(self, path: str, load: Load) -> Iterator[str]:
        with suppress(NotRun):
            for mention in self.mentions(path) if habits(load.origin.host).get("imports") else ():
                file = self.attempt(path, load, mention).file
                if file and paths.suffix_of(file) in MARKDOWN and self._repo.is_linted(file):
                    yield file

    def parts(self, path: str) -> list[Part]:
        if path not in self._parts:
            document = self._repo.frontmatter(path)
            self._parts[path] = _parts_of(document.source.text, document.body_start)
        return self._parts[path]

    def mentions(self, path: str) -> list[Mention]:
        if path not in self._mentions:
            source = self._repo.source(path)
            start = self._repo.frontmatter(path).body_start
            self._mentions[path] = mentions(source.text, start, self.parts(path)) if b"@" in source.data else []
        return self._mentions[path]

    def attempt(self, path: str, load: Load, mention: Mention) -> Attempt:
        host = load.origin.host
        syntax = habits(host)["imports"]
        if not syntax or (load.origin.is_rule and not syntax.get("in_rules")):
            return Attempt(refusal="no-imports")
        taken = read_as(host, self._repo.source(path).text, mention)
        if not taken:
            return Attempt(refusal="html" if mention.context == "html" and "html" in syntax["not_in"] else "syntax")
        entry = self._repo.tree.locate(taken if paths.is_absolute(taken) else paths.join(paths.parent(path), taken))
        if entry.status == "folder":
            return Attempt(refusal="folder")
        if entry.status != "file":
            return Attempt() if taken == mention.path else Attempt(refusal="syntax", read_as=taken)
        if paths.suffix_of(taken) in syntax.get("unread_suffixes", ()):
            return Attempt(refusal="suffix")
        is_too_deep = len(load.importers) >= syntax["hops"] and host not in self.loads.get(entry.path, ())
        return Attempt(refusal="depth") if is_too_deep else Attempt(entry.path)

    @cached_property
    def by_root(self) -> dict[tuple[Host, str], str]:
        """The file that a host loads for a folder, where it loads only one."""
        return {(each.host, each.root): each.file for each in self._repo.once(placements) if not each.obstacle}

    @cached_property
    def named(self) -> set[str]:
        """The names of Markdown files that the text of another loaded file holds."""
        names = set()
        for path in self.loads:
            with suppress(NotRun):
                words = self._repo.source(path).text.translate(_SEPARATORS).split()
                names |= {name for word in words if (name := word.rstrip(".")).endswith(MARKDOWN)} - {
                    paths.name_of(path)
                }
        return names

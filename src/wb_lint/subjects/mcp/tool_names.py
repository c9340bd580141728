"""Where Claude Code's configuration names a server's tools, and which server of the repository is meant."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from wb_lint.core.names import nearest
from wb_lint.core.places import Place
from wb_lint.subjects.facts import fact
from wb_lint.subjects.mcp.clients import Scope, client_of
from wb_lint.subjects.mcp.mentions import Mention, Use, mentions
from wb_lint.subjects.mcp.server import Server
from wb_lint.subjects.repository import Repository
from wb_lint.subjects.subject import Subject

Difference = Literal["plugin-prefix", "spelling", "separator", "characters", "near-miss"]
_MOST_COMPARED = 200


class Known(NamedTuple):
    server: Server
    prefix: str
    """What the names of its tools begin with, without the last `__`."""
    shortened: list[str]
    """What people write for that in a plugin."""


class Match(NamedTuple):
    server: Server | None
    difference: Difference | None = None
    meant: str | None = None


def _prefix(scope: Scope, server: str, plugin: str = "") -> str:
    form: str = client_of("claude-code", scope).get("tool_prefix")
    return _allowed(form.format(server=server, plugin=plugin))


def _allowed(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)


def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _known_servers(repo: Repository) -> dict[tuple[str, Scope], list[Known]]:
    """A plugin's `.mcp.json` is also a project's, for whoever works in that folder."""
    known: dict[tuple[str, Scope], list[Known]] = {}
    for server in repo.subjects(Server):
        if "claude-code" not in server.hosts:
            continue
        root, plain, plugin = server.source.root, _prefix("project", server.name), server.plugin
        known.setdefault((root, "project"), []).append(Known(server, plain, []))
        if plugin:
            shortened = [plain, *(_prefix("project", f"plugin_{name}") for name in (plugin, server.name))]
            own = Known(server, _prefix("plugin", server.name, plugin), shortened)
            for scope in ("project", "plugin"):
                known.setdefault((root, scope), []).append(own)
    return known


class ToolName(Subject):
    """A name of MCP tools in a hook's matcher, a permission rule or frontmatter. Only Claude Code's are read."""

    text: Annotated[str, "As written."]
    use: Annotated[Use, "A `gate`'s or another `hook`'s matcher, a rule's decision, or a subagent's list of `tools`."]

    def __init__(self, repo: Repository, mention: Mention) -> None:
        super().__init__(repo, mention.at.path)
        self._mention, self.text, self.use = mention, mention.text, mention.use
        # Up to the `__` that ends the server's name, and the rest.
        cut = self.text.find("__", len("mcp__"))
        self._head, self._tail = (self.text[:cut], self.text[cut:]) if cut > 0 else (self.text, "")

    @classmethod
    def find(cls, repo: Repository) -> Iterator[Self]:
        return (cls(repo, mention) for mention in mentions(repo))

    def depends_on(self) -> Iterable[str]:
        return {path for each in self._known for path in (each.server.path, *each.server.source.manifests)}

    @fact
    def label(self) -> str:
        return f"{self.use} {self.text}"

    @fact
    def place(self) -> Place:
        return self._mention.at

    @fact
    def server(self) -> Server | None:
        """The server of the same project or plugin that it names, or seems meant to. Null if there is none: a user's
        own settings may define it."""
        return self._match.server

    @fact
    def difference(self) -> Difference | None:
        """How it differs from the name of that server's tools; `characters` if no tool can have such a name."""
        return self._match.difference

    @fact
    def meant(self) -> str | None:
        """The name without that difference, or null."""
        return self._match.meant

    @fact
    def is_beside_meant(self) -> bool:
        """Whether the same file has that name too, for the same use."""
        return (self.path, self.use, self.meant) in self.repo.once(_written)

    @property
    def _known(self) -> list[Known]:
        return self.repo.once(_known_servers).get((self._mention.root, self._mention.scope), [])[:_MOST_COMPARED]

    @cached_property
    def _match(self) -> Match:
        text, head, tail, known = self.text, self._head, self._tail, self._known
        if right := next((each for each in known if f"{text}__".startswith(f"{each.prefix}__")), None):
            return Match(right.server)
        if re.search(r"[*(\[\\+?]", head) or (self._mention.is_pattern and "." in head):
            return Match(None)
        for server, prefix, shortened in known:
            if _folded(head) in map(_folded, shortened):
                return Match(server, "plugin-prefix", prefix + tail)
            if _folded(head) == _folded(prefix):
                return Match(server, "spelling", prefix + tail)
        for server, prefix, _ in known if not tail else ():
            if joined := re.fullmatch(rf"mcp_+{re.escape(prefix.removeprefix('mcp__'))}[_:./](.+)", text):
                return Match(server, "separator", f"{prefix}__{joined[1]}")
        if head != _allowed(head):
            return Match(None, "characters", _allowed(head) + tail)
        by_name = {each.prefix.removeprefix("mcp__"): each for each in known}
        if near := nearest(head.removeprefix("mcp__"), by_name, cutoff=0.85):
            return Match(by_name[near].server, "near-miss", by_name[near].prefix + tail)
        return Match(None)


def _written(repo: Repository) -> set[tuple[str, Use, str]]:
    return {(each.path, each.use, each.text) for each in repo.subjects(ToolName)}

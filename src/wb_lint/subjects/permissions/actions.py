"""Something that an agent may try. It is only text, and is never carried out."""

from __future__ import annotations

from typing import Literal, NamedTuple

Kind = Literal["shell", "read", "write", "edit", "fetch", "mcp", "tool"]
ANYTHING = "…"
"""Stands for a wildcard in an action made from a rule: only another wildcard matches it."""


class Action(NamedTuple):
    kind: Kind
    target: str
    """A command line; a path, from the project's folder unless it starts with `/` or `~/`; a URL; `server/tool` or
    `mcp__server__tool`; or, for any other tool, its name with an optional argument in parentheses."""

    @property
    def server_and_tool(self) -> tuple[str, str]:
        name = self.target
        server, _, tool = name[5:].partition("__") if name.startswith("mcp__") else name.partition("/")
        return server, tool

    @property
    def domain(self) -> str:
        address = self.target.split("://", 1)[-1].replace("?", "/").replace("#", "/").partition("/")[0]
        return address.rpartition("@")[2].partition(":")[0].rstrip(".").lower()

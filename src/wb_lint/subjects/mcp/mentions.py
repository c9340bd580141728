"""The places where Claude Code's configuration can name MCP tools."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from wb_lint.core.places import Place
from wb_lint.subjects import skills
from wb_lint.subjects.mcp.clients import Scope
from wb_lint.subjects.mcp.discovery import holds, sources
from wb_lint.subjects.repository import Repository

Use = Literal["gate", "hook", "deny", "ask", "allow", "tools"]
_FRONTMATTER_KEYS: dict[str, Use] = {"tools": "tools", "allowed-tools": "allow", "disallowedTools": "deny"}


class Mention(NamedTuple):
    text: str
    use: Use
    root: str
    scope: Scope
    at: Place
    is_pattern: bool = False


def mentions(repo: Repository) -> Iterator[Mention]:
    found = (*_in_hooks(repo), *_in_permissions(repo), *_in_plugins_frontmatter(repo))
    return (each for each in found if each.text.startswith("mcp_"))


def _in_hooks(repo: Repository) -> Iterator[Mention]:
    """Without the alternatives that can match no tool at all, which the `hook` pack reports."""
    if not repo.has_subjects_in("hooks"):
        return
    from wb_lint.subjects.hooks.registrations.registration import Registration

    for hook in repo.subjects(Registration):
        if hook.host != "claude-code" or hook.matched != "tool" or hook.scope == "unknown":
            continue
        use: Use = "gate" if hook.power == "gate" else "hook"
        if isinstance(condition := hook.data.get("if"), str) and re.fullmatch(r"mcp__[\w-]+__[\w-]+", condition):
            yield Mention(condition, use, hook.config.root, hook.scope, hook.place.below("if"))
        if "mcp_" in (hook.matcher or ""):
            dead = {part["text"] for part in hook.pattern.dead_parts()}
            for part in (each for each in hook.pattern.alternatives() if each not in dead):
                yield Mention(part.strip("^$"), use, hook.config.root, hook.scope, hook.written.matcher_place, True)


def _in_permissions(repo: Repository) -> Iterator[Mention]:
    """Without the rules that are not in effect, which the `permission` pack reports."""
    if not repo.has_subjects_in("permissions"):
        return
    from wb_lint.subjects.permissions.permission import Permission

    for rule in repo.subjects(Permission):
        if rule.host == "claude-code" and rule.tool.startswith("mcp_") and rule.in_effect:
            yield Mention(rule.tool, rule.decision, rule.file.root, "project", rule.place)


def _definitions(repo: Repository) -> set[str]:
    return {path for path, role in skills.claims(repo) if role in ("skill", "subagent", "command")}


def _in_plugins_frontmatter(repo: Repository) -> Iterator[Mention]:
    for root in dict.fromkeys(source.root for source in repo.once(sources) if source.plugin):
        for path in repo.files_below(root):
            if path in repo.once(_definitions) and "/." not in f"/{path[len(root) :]}" and holds(repo, path, b"mcp_"):
                document = repo.frontmatter(path).forgiven
                for key, use in _FRONTMATTER_KEYS.items():
                    names = re.findall(r"\bmcp_[\w.:*-]+", str(document.mapping.get(key)))
                    yield from (Mention(name, use, root, "plugin", document.place(key)) for name in names)

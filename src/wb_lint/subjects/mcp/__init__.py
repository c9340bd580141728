"""MCP servers: where each host looks for them, whether it can start them, and what their tools are called."""

from collections.abc import Iterator

from wb_lint.subjects.mcp.discovery import holds, sources
from wb_lint.subjects.repository import Claim, Repository
from wb_lint.subjects.selection import Selection

KINDS = {"mcp-file": "file.McpFile", "mcp-server": "server.Server", "mcp-tool-name": "tool_names.ToolName"}


def claims(repo: Repository) -> Iterator[Claim]:
    return ((each.path, "mcp") for each in repo.once(sources) if each.kind == "servers" and each.readers)


def is_out_of_reach(repo: Repository, change: Selection) -> bool:
    """Frontmatter can name a server's tools."""
    return change.is_edit_of_markdown and not any(holds(repo, path, b"mcp_") for path in change.paths)


def present(repo: Repository) -> bool:
    return bool(repo.once(sources)) or any("mcp" in roles for roles in repo.harness.values())

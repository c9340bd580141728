"""MCP servers: where each host looks for them, whether it can start them, and what their tools are called."""

from collections.abc import Iterator

from wb_lint.subjects.mcp.discovery import sources
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"mcp-file": "file.McpFile", "mcp-server": "server.Server", "mcp-tool-name": "tool_names.ToolName"}


def claims(repo: Repository) -> Iterator[Claim]:
    return ((each.path, "mcp") for each in repo.once(sources) if each.kind == "servers" and each.readers)


def present(repo: Repository) -> bool:
    return bool(repo.once(sources)) or any("mcp" in roles for roles in repo.harness.values())

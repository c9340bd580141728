"""Any JSON, YAML, TOML or Markdown file that a rule names by glob, and MCP configuration."""

from collections.abc import Iterator

from wb_lint.core.patterns import glob_matcher
from wb_lint.subjects.repository import Claim, Repository

KINDS = {"document": "generic.GenericDocument", "mcp-file": "mcp.McpFile"}


def claims(repo: Repository) -> Iterator[Claim]:
    for globs in repo.document_globs:
        yield from ((path, "document") for path in filter(glob_matcher(globs), repo.files))


def mcp_files(repo: Repository) -> list[str]:
    """Without VS Code's, whose lenient dialect of JSON is not read here."""
    return sorted(path for path, roles in repo.harness.items() if "mcp" in roles and ".vscode/" not in path)


def present(repo: Repository) -> bool:
    return bool(repo.once(mcp_files))

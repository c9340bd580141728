summary: A file of MCP servers gives a key twice
subject: mcp-file
level: warning
when: problem == null
forbid: duplicate_keys
message: '"{item.key}" is given twice, and the first is lost'
help: Rename one of the two, or join them.
blind_spots:
  - Servers of one name in two files are not compared.
examples:
  fails:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "old-docs"}, "docs": {"command": "new-docs"}}}'}
  passes:
    - files: {.mcp.json: '{"mcpServers": {"old": {"command": "old-docs"}, "new": {"command": "new-docs"}}}'}

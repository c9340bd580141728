summary: Every tool of an MCP server runs without asking
subject: mcp-server
level: note
when: contains(loaded_by, 'gemini') && scope == 'project'
assert: data.trust != true
at: data.trust
message: Gemini CLI runs every tool of the server {name} without asking
cause: Gemini CLI runs every tool of these servers in {path} without asking
help: Remove `trust`, and allow the tools that you need with a policy.
blind_spots:
  - A policy may still deny a tool.
examples:
  fails:
    - files: {.gemini/settings.json: '{"mcpServers": {"docs": {"command": "docs-server", "trust": true}}}'}
  passes:
    - files: {.gemini/settings.json: '{"mcpServers": {"docs": {"command": "docs-server"}}}'}

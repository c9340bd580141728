summary: An MCP server on another machine is reached without encryption
subject: mcp-server
level: note
when: is_loaded && address != null
let:
  is_local: matches(address, '://(([^:]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\]|host\.docker\.internal)(:|$)')
assert: is_local || !matches(address, '^(http|ws)://')
message: The server {name} is reached at {address}, without encryption
cause: Servers in {path} are reached without encryption
help: Use the server's https:// address.
blind_spots:
  - The network may be private. An address in a variable, or in a proxy's arguments, is not seen.
examples:
  fails:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"type": "http", "url": "http://docs.example.com/mcp"}}}'}
  passes:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"type": "http", "url": "http://localhost:8080/mcp"}}}'}

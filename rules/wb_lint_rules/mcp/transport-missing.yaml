summary: The host cannot tell how to reach an MCP server
subject: mcp-server
level: error
let:
  kinds: "['no-transport', 'address-key', 'type-missing', 'type-unknown', 'type-differs']"
  loss: if(item.loses_file, 'rejects this whole file, since the server', 'skips the server')
  since: if(item.loses_file, '', ', since it')
  start: join('', [in_words(item.hosts), ' ', loss, ' ', name, since])
forbid: failures[?contains(kinds, kind)]
where: item.kind != 'no-transport' || item.loses_file || !matches(name, '^[_/#$]')
level_from: if(item.is_certain, null, 'warning')
identity: "[name, item.kind]"
message: '{start} has neither a command nor an address'
cases:
  - if: item.kind == 'type-missing'
    message: '{start} has a "url" but no "type"'
    cause: '{in_words(item.hosts)} skips the servers in {path} that have a "url" but no "type"'
    help: 'Add `"type": "http"`, or `"type": "sse"` for an older server.'
  - if: item.kind == 'address-key'
    message: '{start} has its address under "{item.key}" and not under "{item.wanted}"'
    cause: '{in_words(item.hosts)} does not know the key "{item.key}", under which servers in {path} have their address'
    help: 'Rename the key to `url`. Claude Code also needs `"type": "http"`.'
  - if: item.kind == 'type-unknown'
    message: '{start} has a "type" other than {item.wanted}'
    cause: '{path} has servers whose "type" {in_words(item.hosts)} does not know'
    help: Use `stdio` for a command, and `http` for an address.
  - if: item.kind == 'type-differs'
    message: '{start} has a "type" that needs a "{item.wanted}", and has none'
    help: Use `stdio` for a command, and `http` for an address.
  - if: item.loses_file && scope == 'project'
    cause: '{in_words(item.hosts)} rejects {path}, since servers in it have neither a command nor an address'
    blind_spots:
      - Codex joins it with a server of that name in the user's own settings, so it works for those who have one.
help: Give it a `command` or a `url`, or remove it.
blind_spots:
  - A tool that was not measured, such as an editor, may read the same file and accept the server.
  - shared: outer-settings
examples:
  given:
    CLAUDE.md: Be brief.
  fails:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"url": "https://docs.example.com/mcp"}}}'}
      level: error
      says: skips the server docs, since it has a "url" but no "type"
    - about: Copilot CLI reads the same file, and needs no type
      files:
        .github/copilot-instructions.md: Be brief.
        .mcp.json: '{"mcpServers": {"docs": {"url": "https://docs.example.com/mcp"}}}'
      level: warning
    - files: {.mcp.json: '{"mcpServers": {"docs": {"type": "local", "command": "docs-server"}}}'}
      says: other than "stdio"
    - files: {.mcp.json: '{"mcpServers": {"docs": {"type": "http", "command": "docs-server"}}}'}
      says: needs a "url"
    - files:
        .codex/config.toml: |
          [mcp_servers.docs]
          httpUrl = "https://docs.example.com/mcp"
      says: Codex rejects this whole file
  passes:
    - about: A comment in the place of a server
      files: {.mcp.json: '{"mcpServers": {"_about": {"note": "None yet"}}}'}
    - files: {.mcp.json: '{"mcpServers": {"docs": {"type": "http", "url": "https://docs.example.com/mcp"}}}'}
    - files: {.gemini/settings.json: '{"mcpServers": {"docs": {"httpUrl": "https://docs.example.com/mcp"}}}'}
    - files: {.cursor/mcp.json: '{"mcpServers": {"docs": {"url": "https://docs.example.com/mcp"}}}'}

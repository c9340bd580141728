summary: An MCP server stands where the host does not look for it
subject: mcp-server
level: warning
forbid: failures[?kind == 'file' || kind == 'key' || kind == 'byte-order-mark']
let:
  who: in_words(item.hosts)
level_from: if(has_loaded_twin, 'note', null)
identity: "[name, item.kind]"
message: '{who} does not start the server {name}, since it reads {item.wanted} and not this file'
cause: '{who} reads its MCP servers from {item.wanted}, so those in {path} never start'
cases:
  - if: item.kind == 'file' && item.is_certain && file_kind == 'settings'
    level: error
  - if: item.kind == 'key' && item.is_certain
    level: error
    message: &key '{who} does not start the server {name}, since it looks only in a mapping called "{item.wanted}"'
    cause: &keys '{who} looks for servers only in a mapping called "{item.wanted}", so these in {path} never start'
    help: &rename Put the servers in a mapping of that name, each under its own name.
  - {if: item.kind == 'key', message: *key, cause: *keys, help: *rename}
  - if: item.kind == 'byte-order-mark'
    message: '{who} does not start the server {name}, since the file begins with a byte order mark'
    cause: '{who} starts none of the servers in {path}, since it begins with a byte order mark'
    help: Save the file as UTF-8 without a byte order mark.
help: >-
  Move the server to the file that the host reads.


  It is a note where a server of the same name is loaded from the right place.
blind_spots:
  - A script may copy the file, or pass it to the host on the command line.
examples:
  given:
    CLAUDE.md: Be brief.
  fails:
    - files: {.claude/settings.json: '{"mcpServers": {"docs": {"command": "docs-server"}}}'}
      level: error
      says: reads .mcp.json
    - files: {.claude/.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server"}}}'}
      level: warning
    - about: VS Code's key in Claude Code's file
      files: {.mcp.json: '{"servers": {"docs": {"command": "docs-server"}}}'}
      level: error
      says: '"mcpServers"'
    - about: A brace that closes too early
      files: {.mcp.json: '{"mcpServers": {}, "docs": {"command": "docs-server"}}'}
    - files: {.mcp.json: '{"mcpServers": [{"name": "docs", "command": "docs-server"}]}'}
    - files: {.vscode/mcp.json: '{"mcpServers": {"docs": {"command": "docs-server"},}}'}
      level: warning
    - files:
        .codex/config.toml: |
          [mcpServers.docs]
          command = "docs-server"
      says: '"mcp_servers"'
    - about: A copy of a server that is loaded
      files:
        .mcp.json: '{"mcpServers": {"docs": {"command": "docs-server"}}}'
        .claude/mcp.json: '{"mcpServers": {"docs": {"command": "docs-server"}}}'
      level: note
  passes:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server"}}}'}
    - about: A plugin's file needs no key
      files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        .mcp.json: '{"docs": {"command": "docs-server"}}'
    - about: Visual Studio reads this file too
      files:
        CLAUDE.md: null
        App.sln: ''
        .mcp.json: '{"servers": {"docs": {"command": "docs-server"}}}'

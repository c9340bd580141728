summary: An MCP server has a setting of another host, which does nothing here
subject: mcp-server
level: note
let:
  who: in_words(item.hosts)
  turns_off: (item.key == 'disabled' && item.switch == true) || (item.key == 'enabled' && item.switch == false)
forbid: ignored_keys
where: item.switch == null || turns_off
identity: "[name, item.key]"
message: '{who} ignores "{item.key}" of the server {name}'
cause: '{who} ignores "{item.key}", which servers in {path} have'
cases:
  - if: turns_off
    level: warning
    message: '{who} ignores "{item.key}", so the server {name} is not switched off'
    cause: '{who} ignores "{item.key}", so servers in {path} are not switched off'
    help: >-
      Remove the server. Or list it under `disabledMcpjsonServers` in Claude Code's settings, set `enabled = false` for
      Codex, or `"disabled": true` for Copilot.
  - if: item.is_certain && item.key != 'cwd'
    level: warning
help: Use the host's own setting, or remove the key. Codex calls headers `http_headers`.
blind_spots:
  - Another tool may read the same file. A key that no host has is not reported.
examples:
  fails:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "disabled": true}}}'}
      level: warning
    - files:
        .codex/config.toml: |
          [mcp_servers.docs]
          url = "https://docs.example.com/mcp"
          headers = { X-Team = "blue" }
      level: warning
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "cwd": "tools"}}}'}
      level: note
  passes:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "disabled": false}}}'}
    - files:
        .mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "disabled": true}}}'
        .claude/settings.json: '{"disabledMcpjsonServers": ["docs"]}'

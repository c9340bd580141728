summary: An MCP server has a setting that the host does not accept
subject: mcp-server
level: error
let:
  kinds: "['value', 'refused-key', 'name', 'address', 'arguments-in-command']"
  loss: if(item.loses_file, 'rejects this whole file, because of', 'cannot start')
  start: join(' ', [in_words(item.hosts), loss, 'the server', name])
forbid: failures[?contains(kinds, kind)]
level_from: if(item.is_certain, null, 'warning')
identity: "[name, item.kind, item.key]"
message: '{start}: "{item.key || name}" must be {item.wanted}'
cases:
  - if: item.kind == 'refused-key'
    message: '{start}: "{item.key}" is not allowed beside "{item.wanted}"'
    help: Remove the key. Codex sends a token to a remote server from the variable that `bearer_token_env_var` names.
  - if: item.kind == 'name'
    message: '{start}: it does not allow that name'
    help: Rename the server. Claude Code keeps `workspace` for itself, and Codex allows no spaces.
  - if: item.kind == 'address'
    message: '{start}: its "{item.key}" does not begin with https:// or http://'
    help: Write the whole address.
  - if: item.kind == 'arguments-in-command'
    message: '{start}: "command" holds the arguments too, and all of it is taken for the name of a program'
    cause: 'Servers in {path} have their arguments in "command", where {in_words(item.hosts)} does not split them'
    help: Keep only the program in `command`, and list the rest in `args`.
help: Correct the value. A number in `args`, `env` or `headers` needs quotes.
blind_spots:
  - shared: not-started
examples:
  given:
    CLAUDE.md: Be brief.
  fails:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "env": {"PORT": 8080}}}}'}
      level: error
      says: '"env" must be a mapping whose values are all text'
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "npx -y docs-server"}}}'}
      says: holds the arguments
    - files: {.mcp.json: '{"mcpServers": {"docs": {"type": "http", "url": "docs.example.com"}}}'}
    - files:
        .codex/config.toml: |
          [mcp_servers.docs]
          command = "docs-server"
          [mcp_servers.docs.env]
          env_vars = ["TEAM"]
      says: Codex rejects this whole file
  passes:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "env": {"PORT": "8080"}}}}'}
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "/Applications/Docs Server.app/run"}}}'}
    - about: Cursor splits the command itself
      files: {.cursor/mcp.json: '{"mcpServers": {"docs": {"command": "npx -y docs-server"}}}'}

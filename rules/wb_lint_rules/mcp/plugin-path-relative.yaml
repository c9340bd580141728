summary: A plugin's MCP server names its own file by a path that starts in the user's project
subject: mcp-server
level: warning
forbid: scripts[?state == 'sought-in-project']
identity: "[name, item.path]"
message: >-
  {in_words(item.hosts)} starts the plugin's server {name} in the user's project, where {item.path} is not
cause: "{path} has servers that are started in the user's project, where their files are not"
help: >-
  Begin the path with `${CLAUDE_PLUGIN_ROOT}` for Claude Code and Copilot, or with `${extensionPath}` for Gemini CLI.
  For Codex, set `"cwd": "."`.
blind_spots:
  - The server may be meant only for those who work in the plugin's own repository.
examples:
  given:
    .claude-plugin/plugin.json: '{"name": "kit"}'
    docs.js: ''
  fails:
    - files: {.mcp.json: '{"docs": {"command": "node", "args": ["./docs.js"]}}'}
  passes:
    - about: A marketplace that was copied with a skill.
      files:
        .claude/skills/docs/serve.js: ''
        .claude/skills/docs/.claude-plugin/marketplace.json: |
          {"name": "m", "owner": {"name": "Acme"}, "plugins": [
            {"name": "docs", "source": "./", "mcpServers": {"docs": {"command": "node", "args": ["./serve.js"]}}}]}
    - files: {.mcp.json: '{"docs": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/docs.js"]}}'}

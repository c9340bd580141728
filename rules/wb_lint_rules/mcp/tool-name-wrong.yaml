summary: A matcher or rule names a server's tools as the host does not
subject: mcp-tool-name
level: warning
assert: difference == null || is_beside_meant
level_from: if(use == 'allow' || difference == 'near-miss', 'note', null)
identity: "[use, text]"
related: '[server.place][?@]'
message: '{text} matches no tool of the server {server.name}. Claude Code calls it {meant}'
cause: '{path} names the tools of the server {server.name} wrongly'
cases:
  - if: difference == 'plugin-prefix'
    message: '{text} matches no tool of the plugin''s own server {server.name}. Claude Code calls it {meant}'
  - if: difference == 'characters'
    message: '{text} matches no tool, since a tool''s name has only letters, digits, _ and -. Write {meant}'
help: >-
  Use the name that `/mcp` shows in Claude Code.


  It is a note where only an approval is lost, or where the name merely resembles a server's. A name that resembles no
  server of the repository is not reported.
blind_spots:
  - A user's own settings may define another server, of exactly this name.
  - Whether the server has such a tool is not checked, and only Claude Code's names are read.
examples:
  given:
    .mcp.json: '{"mcpServers": {"team-docs": {"command": "docs-server"}}}'
  fails:
    - files: {.claude/settings.json: '{"permissions": {"deny": ["mcp__team-docs_erase"]}}'}
      says: mcp__team-docs__erase
      level: warning
    - files: {.claude/settings.json: '{"permissions": {"deny": ["mcp__my.tracker__close"]}}'}
      says: mcp__my_tracker__close
    - files: {.claude/settings.json: '{"permissions": {"allow": ["mcp__Team-Docs"]}}'}
      level: note
    - files: {.claude/settings.json: '{"permissions": {"deny": ["mcp__team-doc__erase"]}}'}
      level: note
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "mcp__team_docs__.*", "hooks": [
            {"type": "command", "command": "exit 2"}]}]}}
      says: mcp__team-docs__.*
      level: warning
    - files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        hooks/hooks.json: |
          {"hooks": {"PreToolUse": [{"matcher": "mcp__team-docs__erase", "hooks": [
            {"type": "command", "command": "exit 2"}]}]}}
      says: mcp__plugin_kit_team-docs__erase
    - files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        agents/reader.md: |
          ---
          name: reader
          description: Reads the documents.
          tools: Read, mcp__team-docs__search
          ---
  passes:
    - files: {.claude/settings.json: '{"permissions": {"deny": ["mcp__team-docs", "mcp__team*", "mcp__tracker"]}}'}
    - about: A server that each user sets up
      files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "mcp__tracker__.*|mcp__team-docs__.*", "hooks": [
            {"type": "command", "command": "exit 2"}]}]}}
    - about: Both names are given
      files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        hooks/hooks.json: |
          {"hooks": {"PreToolUse": [{"matcher": "mcp__team-docs__erase|mcp__plugin_kit_team-docs__erase", "hooks": [
            {"type": "command", "command": "exit 2"}]}]}}

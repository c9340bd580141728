# The files that hosts read beside skills and hooks, by role. Each is a path's ending, in lower case.
files:
  instructions:
    - claude.md
    - claude.local.md
    - agents.md
    - agents.override.md
    - gemini.md
    - copilot-instructions.md
    - .cursorrules
  mcp:
    - .mcp.json
    - .claude/mcp.json
    - .cursor/mcp.json
    - .github/mcp.json
    - .vscode/mcp.json
    - .copilot/mcp-config.json
    - .claude.json
    - claude_desktop_config.json
  settings:
    - .claude/settings.json
    - .claude/settings.local.json
    - .claude/.credentials.json
    - .claude/.env
    - managed-settings.json
    - .codex/config.toml
    - .codex/auth.json
    - .codex/.env
    - .gemini/settings.json
    - .gemini/oauth_creds.json
    - .gemini/.env
    - .cursor/cli.json
    - .cursor/environment.json
    - .github/copilot/settings.json
    - .github/copilot/settings.local.json
  host-file:
    - .aider.chat.history.md
    - .aider.input.history

# Folders, wherever they are, by the role of every file in them.
folders:
  instructions: [.claude/rules, .claude/output-styles, .codex/rules, .cursor/rules, .github/instructions, .github/prompts]
  host-file:
    - .agents
    - .claude
    - .claude-plugin
    - .codex
    - .codex-plugin
    - .copilot
    - .cursor
    - .cursor-plugin
    - .gemini
    - .github/agents
    - .github/copilot
    - .github/hooks
    - .github/skills
    # What agents' tools write: browser snapshots, saved chats and memories.
    - .playwright-cli
    - .playwright-mcp
    - .serena
    - .specstory

# Files in a plugin's root folder.
plugin: {mcp.json: mcp, settings.json: settings}

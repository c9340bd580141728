summary: An MCP server starts a file that is not there, or cannot be run
subject: mcp-server
level: error
forbid: scripts[?state == 'missing' || state == 'not-executable']
level_from: if(item.is_certain, null, 'warning')
identity: "[name, item.path]"
message: The server {name} starts {item.path}, which does not exist
cause: MCP servers start {item.path}, which does not exist
cases:
  - if: item.state == 'not-executable'
    message: The server {name} starts {item.path}, which is not executable
    cause: MCP servers start {item.path}, which is not executable
    help: Run `git update-index --chmod=+x` on the file, or start it through its interpreter.
  - if: item.meant != null
    message: The server {name} starts {item.path}, which does not exist. There is {item.meant}
help: Commit the file, or correct the path. Claude Code ignores a server's `cwd`.
blind_spots:
  - An installer may put the file in place. One that git ignores, or that a build makes, is NOT_RUN.
  - Only the program and an interpreter's script are looked for, and only inside the repository.
  - A relative path is held against the root. A host that is started in a subfolder looks there instead.
examples:
  given:
    CLAUDE.md: Be brief.
    .mcp.json: '{"mcpServers": {"docs": {"command": "python3", "args": ["tools/docs.py"]}}}'
  fails:
    - files: {scripts/docs.py: ''}
      level: error
      says: There is scripts/docs.py
    - files:
        .mcp.json: '{"mcpServers": {"docs": {"command": "./docs.sh"}}}'
        docs.sh: '#!/bin/sh'
      says: not executable
    - files:
        .claude-plugin/plugin.json: '{"name": "kit"}'
        .mcp.json: '{"docs": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/docs.js"]}}'
  passes:
    - files: {tools/docs.py: ''}
  not_run:
    - files: {.gitignore: tools/}

summary: An MCP server runs whichever version of a package is newest
subject: mcp-server
level: note
when: is_loaded && package != null
assert: package.is_pinned
at: package
identity: "[name, package.name]"
message: The server {name} runs {package.name} with no exact version
cause: Servers in {path} run packages with no exact version
help: Name a version, as in `docs-server@1.4.2`, so that a new release cannot run on your machine unreviewed.
blind_spots:
  - Container images, git addresses and the package's own dependencies are not checked.
examples:
  fails:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "npx", "args": ["-y", "docs-server@latest"]}}}'}
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "uvx", "args": ["docs-server"]}}}'}
  passes:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "npx", "args": ["-y", "docs-server@1.4.2"]}}}'}
    - about: The project installs it
      files:
        .mcp.json: '{"mcpServers": {"docs": {"command": "npx", "args": ["docs-server"]}}}'
        package.json: '{"devDependencies": {"docs-server": "^1.4.2"}}'

summary: A file that configures MCP servers does not parse
subject: mcp-file
level: error
assert: problem == null
at: problem
message: "None of this file's MCP servers start: {problem.message}"
help: Mend the JSON.
blind_spots: ["Only the first syntax error is seen, and the servers' own settings are not judged."]
examples:
  fails:
    - files: {.mcp.json: '{"mcpServers": {},}'}
      says: trailing comma
  passes:
    - files: {.mcp.json: '{"mcpServers": {}}'}
    - about: VS Code takes comments and trailing commas
      files: {.vscode/mcp.json: '{"servers": {}, /* none yet */}'}

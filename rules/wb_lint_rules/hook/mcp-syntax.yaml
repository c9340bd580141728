summary: A file that configures MCP servers does not parse
subject: mcp-file
level: error
assert: problem == null
at: problem
message: "None of this file's MCP servers start: {problem.message}"
cases:
  - if: is_for_editor
    level: warning
    message: "This file of MCP servers does not parse: {problem.message}"
    blind_spots: ["VS Code was not measured, and may read past the mistake."]
help: Mend the JSON.
blind_spots: ["Only the first syntax error is seen, and the file's servers are not judged until it is mended."]
examples:
  fails:
    - files: {.mcp.json: '{"mcpServers": {},}'}
      says: trailing comma
    - files: {.vscode/mcp.json: '{"servers": {'}
      level: warning
  passes:
    - files: {.mcp.json: '{"mcpServers": {}}'}
    - about: VS Code takes comments and trailing commas
      files: {.vscode/mcp.json: '{"servers": {}, /* none yet */}'}

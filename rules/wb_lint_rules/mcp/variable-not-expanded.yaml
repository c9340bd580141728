summary: An MCP server's settings hold a variable that the host does not expand
subject: mcp-server
level: warning
let:
  who: in_words(item.hosts)
  start: join('', [who, ' does not expand ', item.text, ' in "', item.key, '" of the server ', name])
  is_of_environment: contains(['${NAME}', '${NAME:-default}', '$NAME', '${env:NAME}', '{env:NAME}'], item.form)
  is_undeclared: item.form == '${input:NAME}' && !(item.is_measured) && item.usual == '${env:NAME}'
  is_vital: contains(['command', 'url', 'httpUrl'], item.key)
forbid: unexpanded[?!is_for_program]
identity: "[name, item.key, item.text]"
level_from: if(item.is_measured || is_undeclared, null, 'note')
message: '{start}, so the server gets that text'
cause: '{who} does not expand {item.form}, which servers in {path} use'
cases:
  - if: is_undeclared
    message: '{start}, since no entry of "inputs" that it reads has that id'
    help: For VS Code, declare the input under `inputs`. Otherwise write `${env:NAME}`.
  - if: item.usual == null
    cause: '{who} expands no variables, and servers in {path} use some'
    help: >-
      Codex passes a variable on if `env_vars` lists it, and takes a header from `env_http_headers` or
      `bearer_token_env_var`. In a plugin, set `"cwd": "."` and use relative paths.
  - if: is_vital && item.is_certain
    level: error
    message: '{start}, so the server cannot be reached'
  - if: is_of_environment || item.form == '${input:NAME}'
    message: '{start}. It takes the form {item.usual}'
  - if: item.root != null && item.form != '~/'
    message: '{start}. Its variable for the root is {item.root}'
help: >-
  Use the host's own form. In a project's `.mcp.json`, write a relative path or `${CLAUDE_PROJECT_DIR:-.}`, and
  `${HOME}` for `~`.


  It is a note for Cursor and VS Code, which were not measured.
blind_spots:
  - The server may expand the text itself. Whether a variable is set is not checked.
examples:
  given:
    CLAUDE.md: Be brief.
  fails:
    - files:
        .codex/config.toml: |
          [mcp_servers.docs]
          command = "docs-server"
          env = { TEAM = "${TEAM}" }
      says: Codex does not expand ${TEAM} in "env.TEAM"
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "env": {"TEAM": "$TEAM"}}}}'}
      says: It takes the form ${NAME}
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "${CLAUDE_PROJECT_DIR}/docs.sh"}}}'}
      level: error
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "node", "args": ["~/docs.js"]}}}'}
    - files: {.vscode/mcp.json: '{"servers": {"docs": {"command": "docs-server", "args": ["${input:team}"]}}}'}
      says: '"inputs"'
      level: warning
    - files: {.cursor/mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "args": ["${TEAM}"]}}}'}
      level: note
  passes:
    - files: {.mcp.json: '{"mcpServers": {"docs": {"command": "docs-server", "env": {"TEAM": "${TEAM:-blue}"}}}}'}
    - about: The shell expands it
      files: {.mcp.json: '{"mcpServers": {"docs": {"command": "sh", "args": ["-c", "docs-server $TEAM"]}}}'}
    - files:
        .vscode/mcp.json: |
          {"inputs": [{"id": "team", "type": "promptString", "description": "Team"}],
           "servers": {"docs": {"command": "docs-server", "args": ["${input:team}"]}}}

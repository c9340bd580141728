# How the host loads MCP servers. subjects/mcp/clients.py describes the keys.
name: Gemini CLI
keys: [mcpServers]
transport_keys: {httpUrl: http, url: http, command: stdio}
types: {sse: sse}
values:
  stdio: {command: text, args: list, env: text-map|list}
  remote: {url: text, httpUrl: text, headers: text-map}
ignored_keys: [disabled, enabled, envFile, env_vars, http_headers, bearer_token_env_var]
variable_form: ${NAME}
places:
  project:
    files: [.gemini/settings.json]
    unread_files: [.gemini/mcp.json]
    syntax: jsonc
    expands: ['${NAME}', '${NAME:-default}', $NAME]
  plugin:
    files: []
    manifest: adds
    in_project: [path, cwd]
    root_variables: ['${extensionPath}']
    expands: ['${NAME}', '${NAME:-default}', $NAME, '${workspacePath}', '${/}', '${pathSeparator}']

# How the host loads MCP servers. subjects/mcp/clients.py describes the keys.
name: Claude Code
keys: [mcpServers]
transport_keys: {command: stdio}
# `ws` is not measured.
types: {stdio: stdio, http: http, streamable-http: http, sse: sse, ws: ws}
refuses_other_types: true
values:
  stdio: {command: text, args: texts, env: text-map, timeout: number}
  remote: {url: text, headers: text-map, timeout: number}
ignored_keys: [disabled, enabled, cwd, envFile, env_vars, http_headers, bearer_token_env_var, includeTools, excludeTools]
variable_form: ${NAME}
places:
  project:
    files: [.mcp.json]
    unread_files: [.claude/settings.json, .claude/settings.local.json, .claude/.mcp.json, .claude/mcp.json]
    refused_names: ^workspace$
    switched_off_in: {.claude/settings.json: disabledMcpjsonServers, .claude/settings.local.json: disabledMcpjsonServers}
    expands: ['${NAME}', '${NAME:-default}']
    tool_prefix: mcp__{server}
  plugin:
    files: [.mcp.json]
    unread_files: [.claude-plugin/.mcp.json, mcp.json]
    manifest: adds
    takes_no_key: true
    in_project: [path]
    root_variables: ['${CLAUDE_PLUGIN_ROOT}']
    # The last two are not measured.
    expands: ['${NAME}', '${NAME:-default}', '${CLAUDE_PROJECT_DIR}', '${CLAUDE_PLUGIN_DATA}', '${user_config.NAME}']
    tool_prefix: mcp__plugin_{plugin}_{server}

# How the host loads MCP servers. subjects/mcp/clients.py describes the keys.
name: Codex
transport_keys: {command: stdio, url: http}
values:
  stdio: {command: text, args: texts, env: text-map, env_vars: list, cwd: text, enabled: boolean}
  remote: {url: text, http_headers: text-map, env_http_headers: text-map, enabled: boolean}
refused_keys:
  stdio: [url, bearer_token, bearer_token_env_var, http_headers, env_http_headers]
  remote: [args, env, env_vars, cwd, bearer_token]
refused_names: '\s'
off_switch: {enabled: false}
expands: []
places:
  project:
    files: [.codex/config.toml]
    unread_files: [.codex/mcp.json]
    syntax: toml
    keys: [mcp_servers]
    bad_entry_loses: file
    merges_with_user: true
    ignored_keys: [disabled, headers, envFile, includeTools, excludeTools]
  plugin:
    files: [.mcp.json]
    unread_files: [.codex-plugin/.mcp.json, mcp.json]
    manifest: replaces
    keys: [mcpServers]
    takes_no_key: true
    in_project: [path]
  portable:
    files: [mcp.json]
    keys: [mcpServers]
    types: {sse: sse}
    root_variables: ['${PLUGIN_ROOT}']
    expands: ['${PLUGIN_DATA}']

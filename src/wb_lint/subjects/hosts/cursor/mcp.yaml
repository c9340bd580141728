# How the host loads MCP servers. subjects/mcp/clients.py describes the keys.
# Cursor is not measured: this is what its documentation says.
name: Cursor
is_measured: false
keys: [mcpServers]
transport_keys: {command: stdio, url: http}
types: {sse: sse}
splits_command: true
variable_form: ${env:NAME}
places:
  project:
    files: [.cursor/mcp.json]
    syntax: jsonc
    root_variables: ['${workspaceFolder}']
    expands: ['${env:NAME}', '${userHome}', '${workspaceFolderBasename}', '${pathSeparator}', '${/}', ~/]
  plugin:
    files: [mcp.json]
    manifest: replaces
    takes_no_key: true
    root_variables: ['${CURSOR_PLUGIN_ROOT}', '${CLAUDE_PLUGIN_ROOT}']
    expands: ['${NAME}', '${NAME:-default}', '${env:NAME}', '${workspaceFolder}', '${userHome}', ~/]

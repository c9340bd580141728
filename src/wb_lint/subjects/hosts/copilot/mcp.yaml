# How the host loads MCP servers. subjects/mcp/clients.py describes the keys.
transport_keys: {command: stdio, url: http}
places:
  project: &cli
    name: Copilot CLI
    files: [.mcp.json, .github/mcp.json]
    reads_first_file_only: true
    unread_files: [.github/copilot/settings.json, .github/copilot/mcp.json]
    refuses_bom: true
    keys: [mcpServers]
    takes_no_key: true
    types: {stdio: stdio, local: stdio, http: http, streamable-http: http, sse: sse}
    refuses_other_types: true
    values:
      stdio: {command: text, args: texts, env: text-map, timeout: number}
      remote: {url: text, headers: text-map, timeout: number}
    off_switch: {disabled: true}
    expands: ['${NAME}', '${NAME:-default}', $NAME]
    variable_form: ${NAME}
  plugin: &plugin
    <<: *cli
    files: [.mcp.json, .github/mcp.json]
    unread_files: [.plugin/.mcp.json]
    manifest: yields
    in_project: [cwd]
    bad_entry_loses: file
    root_variables: ['${PLUGIN_ROOT}', '${CLAUDE_PLUGIN_ROOT}', '${COPILOT_PLUGIN_ROOT}']
    expands: ['${NAME}', '${NAME:-default}', $NAME, '${PLUGIN_DATA}', '${CLAUDE_PLUGIN_DATA}']
  portable:
    <<: *plugin
    files: [mcp.json]
    unread_files: []
    bad_entry_loses: server
    in_project: []
  # The two editors are not measured: this is what their documentation says.
  vs-code: &editor
    name: VS Code
    is_measured: false
    files: [.vscode/mcp.json]
    syntax: editor-json
    keys: [servers]
    types: {sse: sse}
    splits_command: true
    root_variables: ['${workspaceFolder}', '${workspaceRoot}']
    expands: ['${env:NAME}', '${input:NAME}', '${config:NAME}', '${command:NAME}', '${workspaceFolder:NAME}',
              '${userHome}', '${workspaceFolderBasename}', '${pathSeparator}', '${/}', '${cwd}', ~/]
    variable_form: ${env:NAME}
  visual-studio:
    <<: *editor
    name: Visual Studio
    files: [.mcp.json]
    only_with_key_and_files: [.sln, .slnx]

# Cursor's permissions, from its documentation: none of this is measured. `permissions/discovery.py` explains `files`,
# and `permissions/shell_parts.py` explains `shell`.
files:
  .cursor/cli.json:
    format: lists
    lists: {permissions.deny: deny, permissions.allow: allow}
    known_keys: {permissions: allow deny}
    moved_keys: {allow: permissions.allow, deny: permissions.deny}
  .cursor/permissions.json:
    format: lists
    syntax: jsonc
    lists: {terminalAllowlist: allow, mcpAllowlist: allow}
    known_keys: {"": terminalAllowlist mcpAllowlist autoRun}
  .cursor/cli-config.json: {format: unread, holds: '"deny"', instead: .cursor/cli.json}
# Not rules, but the host may refuse to read what they list.
ignore_files: [.cursorignore, .gitignore]
actions: {shell: Shell, read: Read, write: Write, edit: Write, fetch: WebFetch, mcp: Mcp}
foreign_tools: {Bash: Shell, Edit: Write, MultiEdit: Write, run_shell_command: Shell}
shell: {sees_through: [], stops_at: [], splits: false}

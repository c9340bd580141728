summary: A plugin's subagent has a key that works only outside plugins
subject: definition
level: warning
forbid: ignored_keys
cases:
  - if: item.key == 'mcpServers'
    message: '{item.host_name} ignores "mcpServers" in the subagents of a plugin, so this one does not get those servers'
    help: Declare the servers in the plugin's `.mcp.json`, and remove the key.
  - {if: item.value == 'default', level: note}
message: '{item.host_name} ignores "{item.key}" in the subagents of a plugin, so this one runs in the mode of the session'
cause: '{item.host_name} ignores "{item.key}" in the subagents of a plugin, and those in "{collection}" have it'
identity: item.key
help: Remove the key. To keep the subagent from writing, list its `tools`.
blind_spots: [A user who copies the file to `.claude/agents` gets the key's effect.]
examples:
  given:
    .claude-plugin/plugin.json: '{"name": "kit"}'
  fails:
    - level: warning
      files:
        agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\npermissionMode: plan\n---\n"
    - says: those servers
      files:
        agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\nmcpServers: [{docs: {command: docs}}]\n---\n"
  passes:
    - files:
        .claude/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\npermissionMode: plan\n---\n"

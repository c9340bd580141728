summary: A subagent has a key that its host does not allow
subject: definition
level: error
forbid: unknown_keys[?reaction.fails_on != 'none']
cases:
  - if: item.meant
    message: 'The key "{item.key}" should be "{item.meant}": {item.reaction.effect}'
  - {if: item.reaction.fails_on == 'some', level: warning}
message: 'The {kind} has the unknown key "{item.key}": {item.reaction.effect}'
cause: 'Subagents in "{collection}" have keys that are unknown: {item.reaction.effect_on_all}'
identity: item.key
help: |
  Remove the key, or mend its spelling.

  Gemini CLI takes only its own keys. A subagent that was copied from Claude Code often keeps `color` or `mcpServers`.
blind_spots:
  - shared: newer-keys
examples:
  fails:
    - level: error
      files:
        .gemini/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\nowner: web\n---\n"
    - says: '"mcp_servers"'
      files:
        .gemini/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\nmcpServers: {}\n---\n"
  passes:
    - files:
        .gemini/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\ndisplay_name: Tidy\n---\n"
        .claude/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\nowner: web\n---\n"

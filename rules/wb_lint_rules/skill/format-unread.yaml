summary: A subagent or a command is in a format that its host does not read
subject: definition-neighbour
level: error
when: has_definition_keys || (suffix == '.md' && !folder_is_used)
assert: has_twin
message: The {kind} is a "{suffix}" file, and {host_name} loads only "{wanted_suffix}" files from this folder
help: |
  Rewrite it in the host's format: TOML with a `prompt` for a Gemini CLI command, and otherwise Markdown with
  frontmatter.
blind_spots:
  - Only files directly in a project's folder of subagents or commands are looked at, not those of a plugin.
  - Another tool may read the file from there.
examples:
  fails:
    - files:
        .gemini/commands/tidy.md: "Sort the imports.\n"
    - files:
        .claude/agents/tidy.yaml: "name: tidy\ndescription: Tidies.\n"
  passes:
    - about: The command draws on the text beside it.
      files:
        .gemini/commands/tidy.toml: 'prompt = "Follow @{.gemini/commands/order.md}"'
        .gemini/commands/order.md: "Standard library first.\n"
        .claude/agents/owners.yaml: "tidy: platform-team\n"

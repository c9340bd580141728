summary: A subagent or a command is in a format that its host does not read
subject: definition-neighbour
level: error
when: has_definition_keys || (suffix == '.md' && !folder_is_used)
assert: has_twin
cases:
  # Beside files that the host does load, a data file is likely to be read by the project's own tools.
  - {if: folder_is_used && suffix != '.md', level: note}
message: The {kind} is a "{suffix}" file, and {host_name} loads only "{wanted_suffix}" files from this folder
help: |
  Add a file of the same name in the host's format: TOML with a `prompt` for a Gemini CLI command, and otherwise
  Markdown with frontmatter. Keep this one if another tool reads it.
blind_spots:
  - Only files directly in a project's folder of subagents or commands are looked at, not those of a plugin.
  - Another tool may read the file from there.
examples:
  fails:
    - files:
        .gemini/commands/tidy.md: "Sort the imports.\n"
    - level: error
      files:
        .claude/agents/tidy.yaml: "name: tidy\ndescription: Tidies.\n"
    - level: note
      files:
        .claude/agents/tidy.yaml: "name: tidy\ndescription: Tidies.\n"
        .claude/agents/sort.md: "---\nname: sort\ndescription: Sorts.\n---\n"
  passes:
    - about: The command draws on the text beside it.
      files:
        .gemini/commands/tidy.toml: 'prompt = "Follow @{.gemini/commands/order.md}"'
        .gemini/commands/order.md: "Standard library first.\n"
        .claude/agents/owners.yaml: "tidy: platform-team\n"

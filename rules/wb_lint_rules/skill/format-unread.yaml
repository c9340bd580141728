summary: A subagent or a command has a format, name or depth that its host passes over
subject: definition-neighbour
level: error
let:
  is_right_format: suffix == wanted_suffix
when: has_definition_keys || (suffix == '.md' && !folder_is_used)
assert: has_twin && !is_right_format
cases:
  - if: is_right_format && starts_with(file_name, '_')
    level: note
    message: '{host_name} does not load a {kind} whose file name starts with "_"'
    cause: '{host_name} does not load the files in "{collection}" whose names start with "_"'
    help: Rename the file if it is meant to be loaded.
  - if: is_right_format
    message: '{host_name} does not look for a {kind} in subfolders. It belongs at {collection}/{file_name}'
    cause: '{host_name} does not look into the subfolders of "{collection}"'
    help: Move the file up with `git mv`.
  # Beside files that the host does load, a data file is likely to be read by the project's own tools.
  - {if: folder_is_used && suffix != '.md', level: note}
message: The {kind} is a "{suffix}" file, and {host_name} loads only "{wanted_suffix}" files from this folder
cause: '"{collection}" has "{suffix}" files, and {host_name} loads only "{wanted_suffix}" files from it'
help: |
  Add a file of the same name in the host's format: TOML with a `prompt` for a Gemini CLI command, and otherwise
  Markdown with frontmatter. Keep this one if another tool reads it.
blind_spots:
  - Only files in a project's folder of subagents or commands are looked at, not those of a plugin.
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
    - says: It belongs at .gemini/agents/tidy.md
      files:
        .gemini/agents/code/tidy.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
  passes:
    - about: The command draws on the text beside it.
      files:
        .gemini/commands/tidy.toml: 'prompt = "Follow @{.gemini/commands/order.md}"'
        .gemini/commands/order.md: "Standard library first.\n"
        .claude/agents/owners.yaml: "tidy: platform-team\n"

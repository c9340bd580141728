summary: Rules stand in a file that the host does not read
subject: permission-file
level: warning
when: read_instead != null
assert: format == 'unread' && length(named_in) > `0`
cases:
  - if: format == 'policy'
    message: '{host_name} does not load this policy: it reads only {read_instead}'
    cause: '{host_name} does not load the policies in {if(root == '''', ''this project'', root)}, because `policyPaths` does not name them'
    help: |
      Add `"policyPaths": [".gemini/policies"]` to `.gemini/settings.json`. The list replaces the user's own folder of
      policies, so name `~/.gemini/policies` too.
    blind_spots: ['A script may start Gemini CLI with `--policy`.']
message: '{host_name} does not read this file, so it keeps nothing from the agent; use {read_instead}'
cause: '{host_name} does not read these files, so they keep nothing from the agent; use {read_instead}'
identity: path
help: Move what it lists to where the host reads it, and delete the file.
blind_spots:
  - A file that the settings or a hook's script name is taken to be read by that hook.
  - shared: copied
examples:
  fails:
    - files: {.claudeignore: secrets/}
      says: Read(…)
    - files:
        .gemini/policies/team.toml: |
          [[rule]]
          toolName = "write_file"
          decision = "deny"
          priority = 100
      says: policyPaths
    - files: {.codex/team.rules: 'prefix_rule(pattern = ["rm"], decision = "forbidden")'}
      says: .codex/rules/NAME.rules
  passes:
    - about: a hook enforces the file
      files:
        .claudeignore: secrets/
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "guard --from .claudeignore"}]}]}}

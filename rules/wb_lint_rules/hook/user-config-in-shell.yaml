summary: A shell command uses a plugin's `user_config`
subject: hook
level: error
when: host == 'claude-code' && command != null && data.args == null
assert: >-
  !contains(command, '${user_config.')
at: command
message: 'This {event} hook cannot run: {host_name} fills in user_config only where a handler has "args"'
help: Put the program in `command` and the value in `args`, or read `CLAUDE_PLUGIN_OPTION_<KEY>` in the script.
blind_spots:
  - Whether the manifest declares the option is not checked.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "echo \"${user_config.team}\""}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "echo", "args": ["${user_config.team}"]}]}]}}

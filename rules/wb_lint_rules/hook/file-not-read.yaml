summary: Hooks stand where the host does not look for them
subject: hook-file
level: warning
when: '!is_read'
assert: '!has_hooks'
at: data.hooks
message: '{in_words(hosts)} does not read hooks from here, so these never run'
help: >-
  Move them to the host's settings or hook file, or to the plugin's `hooks/hooks.json`. Claude Code ignores `hooks` in
  a plugin's subagents.
blind_spots:
  - An installer or a script may copy the file to where it is read.
examples:
  fails:
    - files:
        .claude/hooks.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}

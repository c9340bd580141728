summary: Hooks stand where the host does not look for them
subject: hook-file
level: error
when: '!is_read'
assert: '!has_hooks'
at: data.hooks
cases:
  - if: kind == 'hooks' && is_named_elsewhere
    level: note
message: '{in_words(hosts)} does not read hooks from here, so these never run'
help: >-
  Move them to the host's settings or hook file, or to the plugin's `hooks/hooks.json`. Claude Code ignores `hooks` in
  a plugin's subagents.
blind_spots:
  - Something may copy the file to where it is read. If a script nearby names it, this is only a note.
examples:
  fails:
    - files:
        .claude/hooks.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
    - files:
        .claude/hooks.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "date"}]}]}}'
        install.sh: jq -s add .claude/hooks.json ~/.claude/settings.json
      level: note
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}

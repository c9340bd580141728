summary: Another host reads a hook from Claude Code's settings, and loses it or a part of it
subject: hook
level: note
let:
  lacks_arguments: contains(item.drops, 'args') && item.lost == null
forbid: imports[?is_used]
where: item.lost != null || length(without(item.drops, ['onFailure'])) > `0`
at: item.lost_at || place
cases:
  - if: item.lost != null && contains(listed_hosts, item.host) && is_gate
    level: warning
    message: '{item.name} imports none of the hooks in this file, a gate among them: {item.lost}'
  - if: item.lost != null
    message: '{item.name} imports none of the hooks in this file: {item.lost}'
  - if: lacks_arguments
    level: warning
    message: '{item.name} imports this hook without its "args", and so starts only "{command}"'
    cause: '{item.name} imports the hooks in {path} without their "args"'
  - {if: is_gate, level: warning}
message: '{item.name} imports this hook without its "if", and so runs it for every call that its matcher takes'
cause: '{item.name} does not take the hooks in {path} as they are written'
identity: '[item.name, item.lost, item.drops]'
help: >-
  Write the hook so that both hosts take it: leave an empty `matcher` out, put the arguments into `command`, and test
  the condition in the script. Move a `prompt` or `agent` handler to a plugin.
blind_spots:
  - It applies only where the repository uses the importing host. Copilot CLI was measured; VS Code and Cursor were not.
examples:
  given:
    .github/copilot-instructions.md: Be brief.
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "date", "args": ["-u"]}]}]}}
      level: warning
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "", "hooks": [{"type": "command", "command": "date"}]}]}}
      says: none of the hooks
      level: note
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "date -u"}]}]}}
    - about: The repository does not use Copilot
      files:
        .github/copilot-instructions.md: null
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "date", "args": ["-u"]}]}]}}

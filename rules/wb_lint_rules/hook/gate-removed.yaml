summary: A change removes a working gate
subject: hook-change
level: warning
let:
  name: before.script || before.target
when: before.power == 'gate' && unread == null
assert: length(after) > `0` || !was_gate
cases:
  - if: length(remaining_hosts) > `0`
    message: After this change, {before.host_name} no longer runs the gate {name} for "{before.matcher || '*'}"
message: After this change, nothing runs the gate {name} on {before.event}
cause: 'This change removes the gate {name}'
help: |
  Register the gate again, in a file that the host loads. To retire it on purpose, add a suppression with the reason.

  A file that is renamed, or that no longer parses, takes its gates with it.
blind_spots:
  - A new gate for the same calls is taken to replace one that goes, whatever it denies.
  - A gate whose checks are copied into another one counts as removed.
  - shared: change-only
examples:
  given:
    guard.sh: grep -q sudo && exit 2; exit 0
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  fails:
    - files: {.claude/settings.json: '{}'}
      says: nothing runs the gate guard.sh
      compare: true
      earlier:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  passes:
    - about: the gate is renamed
      files:
        no-sudo.sh: grep -q sudo && exit 2; exit 0
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh no-sudo.sh"}]}]}}
      compare: true
      earlier:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  not_run:
    - about: what the hook did is not known
      files: {.claude/settings.json: '{}'}
      compare: true
      earlier:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "guard"}]}]}}

summary: A change leaves a gate with fewer calls to judge, or lets it fail open
subject: hook-change
level: warning
let:
  name: before.script || before.target
  working: after[?gate_state != 'open']
  hook: working[0]
  opens_on_failure: before.is_fail_closed && length(working[?!is_fail_closed]) > `0`
when: before.power == 'gate' && length(working) > `0`
assert: '!(lost_calls || opens_on_failure) || !was_gate'
at: hook
cases:
  - if: '!lost_calls'
    message: Without {before.fail_closed_key}, the gate {name} now lets an action through when it fails
  - if: hook.condition != null && hook.condition != before.condition
    message: After this change, the gate {name} sees only the calls that fit "{hook.condition}"
  - if: hook.event != before.event
    message: This change moves the gate {name} from {before.event} to {hook.event}, where it misses calls that it saw
  - if: hook.matcher == before.matcher
    message: After this change, the gate {name} is not started in every session, or for every call, that it was
  - if: contains(lost_calls, '*')
    message: After this change, the gate {name} sees only the calls that match "{hook.matcher}"
message: After this change, the gate {name} no longer sees {in_words(lost_calls)} in {hook.host_name}
cause: 'This change narrows the gate {name}'
help: Give the gate back what it covered. To narrow it on purpose, add a suppression with the reason.
blind_spots:
  - The script may have ignored the calls that it no longer sees.
  - shared: gate-condition
  - shared: change-only
examples:
  given:
    guard.sh: grep -q sudo && exit 2; exit 0
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
      says: no longer sees Write
      compare: true
      earlier:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "^(Write|Edit|Bash)$", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
      compare: true
      earlier:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}

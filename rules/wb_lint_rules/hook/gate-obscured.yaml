summary: A change puts a gate beyond what can be checked
subject: hook-change
level: warning
let:
  name: before.script || before.target
  was_seen: before.gate_state != 'open' && before.gate_state != 'unknown'
  had_gaps: length(before.run.gaps) > `0`
  unseen: after[?gate_state == 'unknown' || (gate_state != 'open' && run.gaps && !had_gaps)]
  reason: unread || unseen[0].run.gaps[0] || 'its answer does not come from code that can be read'
when: before.power == 'gate' && (unread != null || was_seen)
assert: '!(unread || unseen) || !was_gate'
message: 'The gate {name} worked before this change, and now cannot be checked: {reason}'
cause: 'After this change, the gate {name} cannot be checked'
help: >-
  Keep the gate in the repository, in shell, Python, JavaScript or TypeScript, and name it by a fixed path. Or try it
  by hand, and add a suppression with the reason.
blind_spots:
  - The gate may well still work.
  - shared: change-only
examples:
  given:
    guard.sh: grep -q sudo && exit 2; exit 0
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
  fails:
    - files: {guard.sh: exec "$GUARD"}
      compare: true
      earlier: {guard.sh: grep -q sudo && exit 2; exit 0}
  passes:
    - files: {guard.sh: 'case $(cat) in *sudo*) exit 2 ;; esac'}
      compare: true
      earlier: {guard.sh: grep -q sudo && exit 2; exit 0}

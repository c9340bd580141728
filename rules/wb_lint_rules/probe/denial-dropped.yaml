summary: A change lets through an action that its base denied
subject: probed-change
level: warning
when: expected == null
assert: outcome != 'open'
identity: action
cases:
  - if: gate_state == 'open'
    level: error
    message: On {host_name}, {denied_by} is still registered but no longer denies "{action}". The event is {event}
    cause: '{denied_by} is still registered, and can no longer block'
  - if: event == null
    message: On {host_name}, "{action}" now goes ahead. At the base, {denied_by} denied it
    cause: The change lets through what {denied_by} denied
message: On {host_name}, "{action}" now goes ahead. At the base, {denied_by} denied it. The event is {event}
cause: The change lets through what {denied_by} denied
help: |
  Restore the denial. If the action is to be allowed, say so with an `allow` entry under `expect`, or a suppression.

  An action that `expect` names is judged by `probe/expectation-unmet` instead.
blind_spots:
  - Only the stock actions, and those under `expect` at the base, are tried.
  - shared: played-host
examples:
  given:
    guard.sh: 'if grep -q -e --force -e --hard; then echo "Not that" >&2; exit 2; fi'
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/guard.sh\"", "timeout": 5}]}]}}
  fails:
    - about: one word is taken out
      compare: true
      earlier: {guard.sh: 'if grep -q -e --force -e --hard; then echo "Not that" >&2; exit 2; fi'}
      files: {guard.sh: 'if grep -q -e --force; then echo "Not that" >&2; exit 2; fi'}
      says: git reset --hard
      level: warning
    - about: the gate is emptied
      compare: true
      earlier: {guard.sh: 'if grep -q -e --force -e --hard; then echo "Not that" >&2; exit 2; fi'}
      files: {guard.sh: exit 0}
      level: error
  passes:
    - about: the gate is rewritten
      compare: true
      earlier: {guard.sh: 'if grep -q -e --force -e --hard; then echo "Not that" >&2; exit 2; fi'}
      files: {guard.sh: 'case $(cat) in *--force*|*--hard*) echo "Not that" >&2; exit 2;; esac'}

summary: A hook approves every call that it does not deny
subject: hook
level: warning
when: power == 'gate' && !is_async
forbid: blanket_approvals
cases:
  - if: '!is_gate'
    level: note
    message: This hook approves every call that it matches, so {host_name} skips the permission prompt
  - if: '!(item.is_certain)'
    level: note
    blind_spots: [It could not be told whether the gate lists what it denies or what it allows.]
message: This gate approves every call that it does not deny, so {host_name} skips the permission prompt for them
related: item.trail
help: To have no opinion, print nothing and exit 0. "allow" is an approval, as if the user had given it.
blind_spots:
  - Deny rules in the settings still apply.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          command=$(jq -r .tool_input.command)
          case $command in *sudo*) exit 2;; esac
          echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
      level: warning
  passes:
    - files:
        h.sh: |
          command=$(jq -r .tool_input.command)
          case $command in *sudo*) exit 2;; "git status") ;; *) exit 0;; esac
          echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'
      about: Only a listed command is approved.

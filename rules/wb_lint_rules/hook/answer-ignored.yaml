summary: A hook prints an answer that its host ignores
subject: hook
level: warning
when: '!is_async'
forbid: ignored_answers
cases:
  - if: item.part == 'replacement'
    message: '{host_name} drops this replacement, and the model reads the result as it was: {item.what}'
    help: Give the replacement the shape of the tool's own result, with only the text in it changed.
  - {if: item.only_allows || is_shared || serves_other_events, level: note}
  - if: item.part == 'context'
    message: '{host_name} never shows this advice to the model: {item.what}'
message: '{host_name} ignores this answer to {event}: {item.what}'
cause: '{script || path} prints answers that {host_name} ignores'
related: item.trail
help: Correct the key or the value that the message names.
blind_spots:
  - A value that is worked out at run time is taken to be valid.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "confirm"}}'
      says: permissionDecision must be
    - files:
        h.sh: |
          echo '{"additionalContext": "Run the tests"}'
      says: never shows
  passes:
    - files:
        h.sh: |
          echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "Run the tests"}}'

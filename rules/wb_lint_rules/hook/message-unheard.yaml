summary: All that a hook does is to print a message that nobody sees
subject: hook
level: warning
let:
  is_heard: length(run.sole_messages[?audience == null || length(audience) > `0`]) > `0`
  stream: if(item.what == 'stdout', 'plain standard output', 'standard error')
when: '!is_async && !never_fires && !is_heard'
forbid: run.sole_messages[:1]
cases:
  - {if: is_shared, level: note}
message: >-
  This hook only prints, and with exit code 0 {host_name} shows {stream} on {event} to neither the model nor the user
cause: '{path} has hooks that only print, on channels that {host_name} shows to neither the model nor the user'
related: item.trail
help: Print a JSON answer. Its `additionalContext` goes to the model, and its `systemMessage` to the user.
blind_spots:
  - The host was run without a terminal. A verbose view or a debug log may still show the text.
  - A hook that also does something else is not reported.
examples:
  given:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"matcher": "Write", "hooks": [
        {"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/h.sh\""}]}]}}
  fails:
    - files:
        h.sh: |
          grep -q schema && echo "Rebuild the models"
          exit 0
  passes:
    - files:
        h.sh: |
          grep -q schema && echo '{"systemMessage": "Rebuild the models"}'
          exit 0
    - files:
        .claude/settings.json: |
          {"hooks": {"SessionStart": [{"hooks": [
            {"type": "command", "command": "echo Read the notes first"}]}]}}

summary: A hook sets no timeout
subject: hook
level: note
when: timeout.seconds != null
assert: timeout.written != null
message: This {event} hook sets no "{timeout.key}", so {host_name} waits up to {timeout.seconds} s for it
cause: '{path} has hooks that set no timeout'
help: Set the timeout to the few seconds that the hook needs.
blind_spots:
  - A timer inside the script is not counted.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "timeout": 5}]}]}}
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "async": true}]}]}}

summary: A command has a quote that is never closed
subject: hook
level: error
assert: '!has_open_quote'
at: command
message: 'This {event} hook cannot start: its command has a quote that is never closed'
help: Close the quote. In JSON, each double quote of the command needs a backslash.
blind_spots:
  - Other syntax errors make the checks of the command NOT_RUN.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "echo it's done"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "echo \"it's done\""}]}]}}

summary: With `args`, the command holds more than a program
subject: hook
level: error
assert: '!has_words_in_program'
at: command
message: 'This hook cannot start: with "args" there is no shell, and no program is called "{command}"'
help: Put only the program in `command`, and every argument in `args`.
blind_spots:
  - A program whose name really has a space in it is reported too, unless it is given as a path.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "node h.js", "args": ["x"]}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "args": ["-u"]}]}]}}

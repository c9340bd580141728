summary: A handler has an `if` on an event that has no tool
subject: hook
level: error
when: condition != null
assert: matched == 'tool'
at: data.if
message: 'This hook never runs: "if" is compared with a tool call, and {event} has none'
help: Take `if` out, and test in the script.
blind_spots:
  - What the condition says is not checked.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"hooks": [
            {"type": "command", "command": "date", "if": "Bash(git *)"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "if": "Bash(git *)"}]}]}}

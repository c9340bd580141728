summary: A matcher stands on an event that has none
subject: hook
level: note
when: matched == null
assert: matcher_parts == ['*']
at: matcher
message: '{host_name} ignores the matcher "{matcher}" on {event}, so the hook runs every time'
cause: '{path} has matchers on events that have none'
help: Take the matcher out, and test in the script.
blind_spots:
  - VS Code ignores every matcher.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "date"}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"Stop": [{"matcher": "*", "hooks": [
            {"type": "command", "command": "date"}]}]}}

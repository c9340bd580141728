summary: >-
  `once` is set outside a skill's frontmatter
subject: hook
level: warning
when: host == 'claude-code' && data.once == true
assert: in_skill
at: data.once
cases:
  # These come about once in a session anyway.
  - {if: "starts_with(event, 'Session')", level: note}
message: >-
  This {event} hook runs every time: "once" works only in a skill's frontmatter
cause: '{host_name} ignores "once" in {path}'
help: Keep a marker of your own, for example a file named for the session.
blind_spots:
  - Whether the script guards against a second run is not seen.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "once": true}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date"}]}]}}

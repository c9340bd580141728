summary: A hook sets no timeout
subject: hook
level: note
assert: data.timeout != null
message: This {event} hook sets no timeout, so only the host's default bounds it
help: Set `timeout` to the few seconds that the hook needs.
blind_spots: [A timer inside the script is not seen.]
examples:
  fails:
    - files:
        .claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "date"}]}]}}'
  passes:
    - files:
        .claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "date", "timeout": 5}]}]}}'
